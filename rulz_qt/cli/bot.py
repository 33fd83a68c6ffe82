"""`rulz bot HOST:PORT`: a computer player that joins a table as any other client does."""

import argparse
import math
from functools import partial
from typing import Any

from core.levels import DEFAULT_LEVEL
from rulz_qt.cli.values import BOT_NAMES, bot_name


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("bot", help="join a hosted game as a computer player")
    parser.add_argument(
        "place", nargs="+", metavar="WHERE", help="HOST:PORT, or an invitation, whole or in pieces"
    )
    parser.add_argument("--name", default="", help="started again under the same name, it gets its seat back")
    parser.add_argument(
        "--level", type=partial(bot_name, noun="level"), default=DEFAULT_LEVEL, help=BOT_NAMES
    )
    parser.add_argument(
        "--pace", type=_seconds, metavar="SECONDS", help="wait before each move (default: only for people)"
    )
    parser.add_argument("--password", default="")
    parser.add_argument(
        "--go-on-after",
        type=_seconds,
        metavar="SECONDS",
        help="once the host has been away that long, go on without it, and host if need be",
    )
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
    # Imported late, so that the other commands start without the network's libraries.
    import asyncio

    from net.lan.invitation import parse_place
    from rulz_qt.cli.bot_guest import BotGuest, Orders
    from rulz_qt.cli.headless import exit_code
    from rulz_qt.cli.terminal import warn

    try:
        # A messenger may have put spaces in an invitation.
        place = parse_place(" ".join(arguments.place))
    except ValueError as error:
        warn(str(error))
        return 2
    orders = Orders(
        arguments.name, arguments.level, arguments.pace, arguments.password, arguments.go_on_after
    )
    return asyncio.run(exit_code(BotGuest(orders).play(place)))
