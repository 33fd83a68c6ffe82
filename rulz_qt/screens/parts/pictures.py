"""Illustrations, made of the game's own board, cards and pawns."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core import sets
from core.cards import Half
from core.columns import Column
from core.rule import Laid
from core.words.rules import rule_sentence
from rulz_qt import art
from rulz_qt.art.drawing import centred, draw_lettering, rounded, saved, square_in
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language
from rulz_qt.rule_table.chips import coloured, draw_heading
from rulz_qt.theme import theme
from rulz_qt.widgets.text import CENTRE, draw_text

#: Where each pawn stands in a race that is well under way.
_RACE = ("3:4", "2:3", "1:5", "1:25", "2:17", "1:11")
_HEADING_TEXT = 15


def paint_race(painter: QPainter, rect: QRectF) -> None:
    board = sets.standard().board
    paint_board(painter, rect, board, [board.square(name) for name in _RACE])


def paint_rule(painter: QPainter, rect: QRectF, laid: Sequence[Laid]) -> None:
    """A line of the rule table, 780 by 160, with its sentence under it."""
    colours = theme.colours
    rounded(painter, rect, 14, colours.sheet, colours.paper_line)
    width = (rect.width() - 14) / len(Column)
    for column in Column:
        slot = QRectF(12 + column * width, 12, width - 10, 92)
        rounded(painter, slot, 9, colours.paper_shade)
        draw_heading(painter, QRectF(slot.left(), slot.top(), slot.width(), 26), column, _HEADING_TEXT)
        cards = [each for each in laid if each.column is column]
        for place, each in enumerate(cards):
            x = slot.center().x() + (place - (len(cards) - 1) / 2) * 58
            art.paint_chip(painter, centred(QPointF(x, 70), 48), each.half, each.direction)
    words = rect.adjusted(14, 106, -14, -4)
    draw_text(painter, words, coloured(rule_sentence(language(), laid)), 18, colours.ink, align=CENTRE)


def paint_ladder_passed(painter: QPainter, rect: QRectF) -> None:
    """A stretch of a floor, 780 by 100."""
    colours = theme.colours
    rounded(painter, rect, 14, colours.paper_shade)
    art.paint_die(painter, centred(QPointF(70, 52), 56), 4)
    squares = [centred(QPointF(190 + 86 * place, 62), 60) for place in range(5)]
    for square, colour in zip(squares, (Half.GREEN, Half.RED, None, Half.BLUE, Half.YELLOW), strict=True):
        if colour is None:
            rounded(painter, square_in(square, 0.92), 11, colours.ink)
            art.icon("ladder")(painter, square_in(square, 0.7), colours.gold)
        else:
            art.paint_half(painter, square, colour)
    painter.setPen(QPen(QColor(colours.ink), 3, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
    for square in squares[:-1]:
        painter.drawArc(QRectF(square.center().x() + 4, 10, 78, 50), 10 * 16, 160 * 16)
    art.paint_pawn(painter, squares[-1].adjusted(-6, -18, 6, -6), 2)
    art.paint_token(painter, centred(QPointF(700, 52), 52))
    draw_lettering(painter, centred(QPointF(644, 52), 50), "+1", 32, colours.ink)


def paint_waiting_pawns(painter: QPainter, rect: QRectF) -> None:
    """Six pawns in a line, 420 by 110."""
    for pawn in range(len(_RACE)):
        with _turned(painter, QPointF(45 + 66 * pawn, 50 + pawn % 2 * 12), 6 if pawn % 2 else -6):
            art.paint_pawn(painter, centred(QPointF(), 84), pawn)


@contextmanager
def _turned(painter: QPainter, centre: QPointF, degrees: float) -> Iterator[None]:
    with saved(painter):
        painter.translate(centre)
        painter.rotate(degrees)
        yield
