"""The pictures of challenges and reactions."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.cards import COLOURS
from rulz_qt.art import paint_die, paint_half
from rulz_qt.art.drawing import part, stamp_svg

_THROWS = ("rock", "paper", "scissors")


def paint_reaction(painter: QPainter, rect: QRectF, name: str) -> None:
    stamp_svg(painter, rect, f"reactions/{name}")


def paint_throw(painter: QPainter, rect: QRectF, throw: int) -> None:
    stamp_svg(painter, rect, f"challenges/{_THROWS[throw]}")


def paint_colour(painter: QPainter, rect: QRectF, index: int) -> None:
    paint_half(painter, rect, COLOURS[index])


def paint_emblem(painter: QPainter, rect: QRectF, name: str) -> None:
    """What stands for a challenge, in a square."""
    if name == "colours":
        for index, x, y in ((0, 0, 0), (2, 0.5, 0), (4, 0, 0.5), (3, 0.5, 0.5)):
            paint_colour(painter, part(rect, x, y, 0.5), index)
    elif name == "die":
        paint_die(painter, rect, 5)
    elif name == "duel":
        for throw, x, y in ((1, 0.2, -0.02), (0, -0.03, 0.44), (2, 0.46, 0.42)):
            paint_throw(painter, part(rect, x, y, 0.58), throw)
    else:
        stamp_svg(painter, rect, f"challenges/{name}")
