"""An invitation on a terminal: its address, its short code and its QR code."""

import ctypes
import os
import sys
from itertools import zip_longest

from net.web.invitation import Invitation

#: In modules. A reader needs this much white round the code.
_MARGIN = 4
#: From the part of the palette that themes leave alone, so the code is the same on a dark terminal.
_BLACK_ON_WHITE, _ON_BLACK, _ON_WHITE, _RESET = (
    "\x1b[38;5;16;48;5;231m",
    "\x1b[48;5;16m",
    "\x1b[48;5;231m",
    "\x1b[0m",
)
_HALVES = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def print_invitation(invitation: Invitation) -> None:
    """A pipe or a file is given the words alone."""
    print(f"Phones: {invitation.url}")
    print(f"Or type {invitation.address} in a browser, then the code {invitation.code}")
    if sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        _allow_colours()
        print(drawing(invitation.modules(), sys.stdout.encoding))
    sys.stdout.flush()


def _allow_colours() -> None:
    """Windows' older console prints colour codes as text, until it is told otherwise."""
    if sys.platform == "win32":
        kernel, mode, colours = ctypes.windll.kernel32, ctypes.c_ulong(), 0x4
        output = kernel.GetStdHandle(-11)
        if kernel.GetConsoleMode(output, ctypes.byref(mode)):
            kernel.SetConsoleMode(output, mode.value | colours)


def drawing(modules: list[list[bool]], encoding: str) -> str:
    side, blank = [False] * _MARGIN, [[False] * (len(modules) + 2 * _MARGIN)] * _MARGIN
    rows = [*blank, *([*side, *row, *side] for row in modules), *blank]
    try:
        "".join(_HALVES.values()).encode(encoding)
    except UnicodeError:
        lines = ["".join(f"{_ON_BLACK if dark else _ON_WHITE}  " for dark in row) for row in rows]
    else:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=blank[0])
        lines = [
            _BLACK_ON_WHITE + "".join(_HALVES[both] for both in zip(*pair, strict=True)) for pair in pairs
        ]
    return "\n".join(line + _RESET for line in lines)
