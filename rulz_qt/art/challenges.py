"""The pictures of challenges and reactions."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.actions import Action, is_refereed
from core.cards import COLOURS, Half
from rulz_qt.art import icon, paint_die, paint_half
from rulz_qt.art.drawing import INK, WHITE, part, rounded, square_in, stamp_svg

_THROWS = ("rock", "paper", "scissors")


def paint_reaction(painter: QPainter, rect: QRectF, name: str) -> None:
    stamp_svg(painter, rect, f"reactions/{name}")


def paint_throw(painter: QPainter, rect: QRectF, throw: int) -> None:
    stamp_svg(painter, rect, f"challenges/{_THROWS[throw]}")


def paint_colour(painter: QPainter, rect: QRectF, index: int) -> None:
    paint_half(painter, rect, COLOURS[index])


def mark_chip(painter: QPainter, chip: QRectF, action: Action | None) -> None:
    """Over an Action's chip: the picture of what the table referees, with the card's own in the corner."""
    if action is None or not is_refereed(action):
        return
    rounded(painter, square_in(chip, 0.9), chip.width() * 0.18, WHITE)
    face = square_in(chip, 0.76)
    if action.kind == "challenge":
        paint_emblem(painter, face, str(action["name"]))
    elif action.kind == "reaction":
        paint_reaction(painter, face, str(action["name"]))
    else:
        icon("chat" if action.kind == "word" else "hourglass")(painter, face, INK)
    paint_half(painter, part(chip, 0.62, 0.6, 0.54), Half.ACTION)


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
