"""`rulz bot HOST:PORT`: a computer player that joins a table as any other client does."""

import argparse
import json
import math
import sys
from functools import partial
from typing import TYPE_CHECKING, Any

from core.levels import CHARACTERS, DEFAULT_LEVEL
from rulz_qt.cli.values import BOT_NAMES, bot_name

if TYPE_CHECKING:
    from net.client import Client
    from net.lan.addresses import Address

#: Seconds for which it keeps trying while the host is away.
PATIENCE = 60.0


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("bot", help="join a hosted game as a computer player")
    parser.add_argument("address", metavar="HOST:PORT")
    parser.add_argument("--name", default="", help="started again under the same name, it gets its seat back")
    parser.add_argument(
        "--level", type=partial(bot_name, noun="level"), default=DEFAULT_LEVEL, help=BOT_NAMES
    )
    parser.add_argument(
        "--pace", type=_seconds, metavar="SECONDS", help="wait before each move (default: only for people)"
    )
    parser.add_argument("--password", default="")
    parser.set_defaults(run=run)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= 3600:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 3600")
    return seconds


def run(arguments: argparse.Namespace) -> int:
    # Imported late, here and below, so that the other commands start without the network's libraries.
    import asyncio

    from net.lan.addresses import parse_address

    try:
        address = parse_address(arguments.address)
    except ValueError as error:
        print(f"rulz: {error}", file=sys.stderr)
        return 2
    return asyncio.run(_play(address, arguments))


async def _play(address: "Address", arguments: argparse.Namespace) -> int:
    from random import Random

    from net.client.autoplay import Autoplayer, GameLost, outcome
    from net.lan.guest import JoinError

    try:
        client = await _join(address, arguments)
    except JoinError as error:
        print(f"rulz: cannot join {address}: {error}", file=sys.stderr)
        return 1
    try:
        print(f"Joined {address}", flush=True)
        _warn_if_recast(client, arguments.level.pawn)
        last = await Autoplayer(client, arguments.level.level, arguments.pace, PATIENCE, Random()).play()
    except GameLost as error:
        print(f"rulz: {error}", file=sys.stderr)
        return 1
    finally:
        client.close()
        await client.wait_closed()
    print(json.dumps(outcome(last)), flush=True)
    return 0


def _warn_if_recast(client: "Client", wish: int | None) -> None:
    lobby = client.lobby
    given = lobby.players[lobby.seats[0]].pawn if lobby and lobby.seats else wish
    if wish is not None and given is not None and given != wish:
        print(f"rulz: the {CHARACTERS[wish]} is not free: playing the {CHARACTERS[given]}", file=sys.stderr)


async def _join(address: "Address", arguments: argparse.Namespace) -> "Client":
    import asyncio

    from core.files.user_text import clean
    from net.lan import guest
    from net.lan.search import ABSENT
    from net.messages.players import MAX_NAME, Player
    from net.table.timing import USUAL

    loop = asyncio.get_running_loop()
    player = Player(clean(arguments.name, MAX_NAME), arguments.level.pawn or 0, arguments.level.level)
    deadline, pause = loop.time() + PATIENCE, USUAL.retry
    while True:
        try:
            return await guest.join(address, [player], password=arguments.password)
        except guest.JoinError as error:
            if error.cause not in guest.PASSING or loop.time() > deadline:
                raise
            pause = USUAL.retry if error.cause in ABSENT else USUAL.slower(pause)
        await asyncio.sleep(pause)
