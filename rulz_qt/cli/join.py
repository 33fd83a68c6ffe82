"""`rulz join HOST:PORT`"""

import argparse
from typing import Any

from rulz_qt.cli import play
from rulz_qt.cli.opening import open_window


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("join", help="open the window on a game that somebody is hosting")
    parser.add_argument("address", type=_address, metavar="HOST:PORT", help="the port may be left out")
    parser.add_argument("--name", help="default: the name that you last played under")
    play.add_language_option(parser)
    parser.set_defaults(run=run)


def _address(text: str) -> str:
    from net.lan.addresses import parse_address

    try:
        return str(parse_address(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def run(arguments: argparse.Namespace) -> int:
    return open_window(lambda window: window.go.to_join(arguments.address, arguments.name), arguments.lang)
