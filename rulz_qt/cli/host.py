"""`rulz host`: a table on the LAN, with no display."""

import argparse
import gc
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core import sets
from core.levels import BotName, pawns_for
from core.settings import MAX_PLAYERS, MIN_PLAYERS
from rulz_qt.cli.values import BOT_NAMES, bot_name, check_pawns, within

if TYPE_CHECKING:
    from net.lan.host import Host
    from net.web.invitation import Invitation
    from net.web.phones import Phones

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
    parser.add_argument("--set", type=Path, metavar="FILE", help="another board and deck")
    parser.add_argument("--name", default="RULZ", help="as guests see it in their list")
    parser.add_argument("--password", default="")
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

    try:
        asyncio.run(_host(arguments))
    except (HostError, SaveError) as error:
        print(f"rulz: {error}", file=sys.stderr)
        if isinstance(error, SaveError) and error.last_good_round is not None:
            print(f"Open it in the window to go on from round {error.last_good_round}.", file=sys.stderr)
        return 2
    return 0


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
        sets.load(arguments.set) if arguments.set else sets.standard(),
        arguments.name,
        seats,
        [Player("", pawn, bot.level) for pawn, bot in zip(pawns, arguments.bots, strict=True)],
        password=arguments.password,
        options=Options(turn_seconds=arguments.turn_timer),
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


async def _invite(phones: "Phones", *, is_asked: bool) -> "Invitation | None":
    """A resumed table opens to its phones again, but goes on without them if it cannot."""
    from net.lan.host import HostError

    try:
        return await phones.open() if is_asked or phones.was_open else None
    except HostError as error:
        if is_asked:
            raise
        print(f"rulz: phones cannot join: {error}", file=sys.stderr)
        return None


async def _host(arguments: argparse.Namespace) -> None:
    import asyncio

    from net.client.autoplay import outcome
    from net.lan.host import HostError
    from net.messages.notices import Notice, SaveFailed, SaveRecovered, Update
    from net.web.phones import Phones
    from rulz_qt.cli.consent import ask_at_terminal
    from rulz_qt.cli.qr_code import print_invitation

    host = await _open(arguments)
    phones = Phones(host)
    saved_to = host.path
    path = arguments.resume or arguments.save or saved_to

    def warn(notice: Notice | None) -> None:
        nonlocal path, saved_to
        if host.path not in (None, saved_to):
            path = saved_to = host.path
            print(f"Saving to {path}", flush=True)
        if isinstance(notice, SaveFailed):
            print(f"rulz: {path}: cannot save ({notice.cause}); the game goes on", file=sys.stderr)
        elif isinstance(notice, SaveRecovered):
            print(f"rulz: {path}: saved again", file=sys.stderr)

    def free_last_game(notice: Notice) -> None:
        # Its parts refer to each other, and Python would let ten games pile up before it looked.
        if isinstance(notice, Update) and notice.fresh and notice.number == 0:
            asyncio.get_running_loop().call_soon(gc.collect)

    try:
        failure = host.client.save_failure
        if failure is not None and arguments.save is not None and not failure.disk_full:
            raise HostError(f"{path}: cannot save there ({failure.cause})")
        warn(failure)
        host.client.subscribe(warn)
        host.client.subscribe(free_last_game)
        invitation = await _invite(phones, is_asked=arguments.phones)
        where = ", ".join(map(str, host.addresses)) or f"port {host.port}, with no network"
        print(f"Hosting on {where}\nSaving to {path}", flush=True)
        if invitation is not None:
            print_invitation(invitation)
        ask_at_terminal(host)
        if not arguments.once:
            await asyncio.Event().wait()
        last = await host.result()
        await phones.wait_told()
    finally:
        if arguments.resume is not None:
            # So that the same command works again.
            host.room.keep_lobby()
        host.close()
        await asyncio.gather(host.wait_closed(), phones.wait_closed())
    print(json.dumps(outcome(last)), flush=True)
