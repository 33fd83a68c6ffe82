"""`rulz host`: a table on the LAN, with no display."""

import argparse
import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.levels import BotName, pawns_for
from core.settings import MAX_PLAYERS, MIN_PLAYERS
from rulz_qt.cli.values import BOT_NAMES, add_set_option, bot_name, check_pawns, chosen_set, within

if TYPE_CHECKING:
    from net.lan.host import Host
    from net.messages.notices import Update

_DEFAULT_SEATS = 4


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("host", help="host a game on the LAN, with no window")
    parser.add_argument("--bind", metavar="ADDR", help="listen and announce on this address only")
    parser.add_argument("--port", type=within(0, 65535), metavar="N", help="if it is busy, the next free one")
    parser.add_argument("--seats", type=within(MIN_PLAYERS, MAX_PLAYERS), metavar="N", help="bots included")
    parser.add_argument("--bots", type=_bots, default=[], metavar="LEVEL,…", help=BOT_NAMES)
    parser.add_argument("--phones", action="store_true", help="let phones join, and show the code to scan")
    parser.add_argument("--autostart", action="store_true", help="start when the seats are full")
    parser.add_argument("--once", action="store_true", help="print the result and exit when the game ends")
    parser.add_argument("--save", type=Path, metavar="FILE", help="a new file (default: in the data folder)")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with this save, and save to it")
    add_set_option(parser)
    parser.add_argument("--name", default="RULZ", help="as guests see it in their list")
    parser.add_argument("--password", default="")
    parser.add_argument(
        "--encrypted-only", action="store_true", help="refuse earlier releases, whose link is plain"
    )
    parser.add_argument("--turn-timer", type=within(0, 3600), default=0, metavar="SECONDS")
    parser.set_defaults(run=run)


def _bots(text: str) -> list[BotName]:
    bots = [bot_name(word, "level") for word in text.split(",") if word.strip()]
    if len(bots) > MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"a table has at most {MAX_PLAYERS} seats")
    check_pawns(bots)
    return bots


def run(arguments: argparse.Namespace) -> int:
    # Imported late, here and below, so that the other commands start without the network's libraries.
    import asyncio

    from net.lan.host import HostError
    from net.storage.saves import SaveError
    from rulz_qt.cli.headless import exit_code

    try:
        return asyncio.run(exit_code(_host(arguments)))
    except (HostError, SaveError) as error:
        print(f"rulz: {error}", file=sys.stderr)
        if isinstance(error, SaveError) and error.last_good_round is not None:
            print(f"Open it in the window to go on from round {error.last_good_round}.", file=sys.stderr)
        return 2


async def _open(arguments: argparse.Namespace) -> "Host":
    from net.lan import host
    from net.lan.addresses import DEFAULT_PORT
    from net.messages.notices import Options
    from net.messages.players import Player
    from net.storage import paths

    common = {"bind": arguments.bind, "headless": True, "autostart": arguments.autostart}
    if arguments.resume is not None:
        if arguments.save is not None and arguments.save.resolve() != arguments.resume.resolve():
            raise host.HostError("--resume goes on saving to the same file, so --save cannot name another")
        return await host.resume(arguments.resume, port=arguments.port, **common)
    seats = arguments.seats or max(_DEFAULT_SEATS, len(arguments.bots))
    if len(arguments.bots) > seats:
        raise host.HostError(f"{len(arguments.bots)} bots do not fit in {seats} seats")
    pawns = pawns_for([bot.pawn for bot in arguments.bots])
    return await host.open_table(
        chosen_set(arguments.set),
        arguments.name,
        seats,
        [Player("", pawn, bot.level) for pawn, bot in zip(pawns, arguments.bots, strict=True)],
        password=arguments.password,
        options=Options(turn_seconds=arguments.turn_timer, encrypted_only=arguments.encrypted_only),
        path=_unused(arguments.save) if arguments.save else paths.new_save(),
        port=DEFAULT_PORT if arguments.port is None else arguments.port,
        **common,
    )


def _unused(path: Path) -> Path:
    from net.lan.host import HostError

    with suppress(OSError):
        if path.is_file() and not path.stat().st_size:
            path.unlink()
        if path.is_file():
            raise HostError(f"{path}: this file exists: go on with --resume, or name another")
    if os.path.lexists(path):
        raise HostError(f"{path}: cannot save there (it is not a file)")
    return path


def _refuse_plain_guests(host: "Host") -> None:
    """At a table that took them until now. Its own client is not in charge, so cannot ask."""
    from net.lan.host import HostError
    from net.messages.requests import SetOptions
    from net.table.attendees import Member

    if host.fingerprint is None:
        raise HostError("--encrypted-only takes the Python package cryptography")
    options = replace(host.room.options, encrypted_only=True)
    host.room.handle(Member("", lambda _: None, is_host=True), SetOptions(options))


async def _host(arguments: argparse.Namespace) -> "Update | None":
    import asyncio

    from net.lan.host import HostError
    from rulz_qt.cli.headless import Headless
    from rulz_qt.cli.terminal import Keyboard

    host = await _open(arguments)
    table = Headless(host, Keyboard(), arguments.resume or arguments.save)
    try:
        failure = host.client.save_failure
        if failure is not None and arguments.save is not None and not failure.disk_full:
            raise HostError(f"{arguments.resume or arguments.save}: cannot save there ({failure.cause})")
        if arguments.encrypted_only and not host.room.options.encrypted_only:
            _refuse_plain_guests(host)
        await table.open(needs_phones=arguments.phones)
        return await table.run(host.result() if arguments.once else asyncio.Future())
    finally:
        if arguments.resume is not None:
            # So that the same command works again.
            host.room.keep_lobby()
        await table.close()
