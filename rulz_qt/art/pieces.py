"""Pawns, tokens, stars, the die and the coin."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from core.levels import CHARACTERS
from rulz_qt.art.drawing import INK, draw_svg, saved, square_in, stamp, stamp_svg

#: By face: the pips on a grid that runs from -1 to 1.
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


def paint_pawn(painter: QPainter, rect: QRectF, pawn: int) -> None:
    stamp_svg(painter, rect, f"pawns/{CHARACTERS[pawn]}")


def paint_token(painter: QPainter, rect: QRectF) -> None:
    stamp_svg(painter, rect, "token")


def paint_star(painter: QPainter, rect: QRectF, earned: bool = True, outline: str = INK) -> None:
    stamp_svg(painter, rect, "star" if earned else "star_empty", outline)


def paint_coin(painter: QPainter, rect: QRectF, heads: bool) -> None:
    stamp_svg(painter, rect, "coin_heads" if heads else "coin_tails")


def paint_die(painter: QPainter, rect: QRectF, face: int) -> None:
    stamp(painter, square_in(rect), f"die {face}", lambda inner, box: draw_die(inner, box, face))


def draw_die(painter: QPainter, rect: QRectF, face: int) -> None:
    draw_svg(painter, rect, "die")
    draw_pips(painter, rect.translated(0, -rect.height() * 0.012), face)


def draw_pips(painter: QPainter, rect: QRectF, face: int) -> None:
    radius = rect.width() * (0.125 if face == 1 else 0.083)
    with saved(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(INK))
        for x, y in PIPS[face]:
            painter.drawEllipse(rect.center() + QPointF(x, y) * rect.width() * 0.21, radius, radius)
