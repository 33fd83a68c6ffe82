"""`rulz join HOST:PORT`"""

import argparse
from typing import TYPE_CHECKING, Any

from rulz_qt.cli import play
from rulz_qt.cli.opening import open_window

if TYPE_CHECKING:
    from rulz_qt.widgets.window import MainWindow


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
    def opening(window: "MainWindow") -> None:
        from rulz_qt.lan.join_screen import join_at

        join_at(window, arguments.address, arguments.name)

    return open_window(opening, arguments.lang)
