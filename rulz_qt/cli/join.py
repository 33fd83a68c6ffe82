"""`rulz join HOST:PORT`, or `rulz join INVITATION`"""

import argparse
from functools import partial
from typing import Any

from rulz_qt.cli import play
from rulz_qt.cli.opening import open_window


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("join", help="open the window on a game that somebody is hosting")
    parser.add_argument(
        "place",
        nargs="+",
        metavar="HOST:PORT|INVITATION",
        help="the port may be left out; an invitation may have spaces and line breaks in it",
    )
    parser.add_argument("--name", help="default: the name that you last played under")
    play.add_language_option(parser)
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, arguments: argparse.Namespace) -> int:
    from net.lan.invitation import parse_place

    try:
        place = str(parse_place(" ".join(arguments.place)))
    except ValueError as error:
        parser.error(str(error))
    return open_window(lambda window: window.go.to_join(place, arguments.name), arguments.lang)
