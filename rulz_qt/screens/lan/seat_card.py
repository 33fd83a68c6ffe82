"""One seat of a lobby, drawn as a card with a large pawn."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.words.names import pawn_name
from net.presenter.lobby import Presence, SeatCard
from rulz_qt import art
from rulz_qt.art.drawing import draw_lettering, rounded, square_in
from rulz_qt.i18n import language, plural, say
from rulz_qt.screens.lan.link_note import plain_mark
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.text import CENTRE

_LEAST_PAWN = 48
_CORNER = 40
_MARGIN = (10, 10)
_LONG_NAME = 14
_CAPTION_COLOURS = {Presence.READY: "good", Presence.AWAY: "bad"}


class TakenSeat(Paper):
    """`edit` and `remove` go in its corners, and `level` in place of its caption."""

    def __init__(
        self, seat: SeatCard, edit: QWidget | None, remove: QWidget | None, level: QWidget | None
    ) -> None:
        self._seat = seat
        pawn = Picture(
            _LEAST_PAWN, _LEAST_PAWN, self._paint_pawn, pawn_name(language(), seat.pawn), elastic=True
        )
        phone = Picture(_CORNER, _CORNER, _paint_phone) if seat.on_phone else None
        wins = plural("{n} win", "{n} wins", seat.wins)
        crown = Picture(_CORNER, _CORNER, partial(_paint_wins, seat.wins), wins) if seat.wins else None
        name = Label(seat.name, 24 if len(seat.name) < _LONG_NAME else 16, weight=HEAVY, align=CENTRE)
        caption = Label(seat.caption, 15, _CAPTION_COLOURS.get(seat.presence, "ink_soft"), BOLD, align=CENTRE)
        plain = plain_mark(seat.name, "ink_soft", _CORNER) if seat.is_plain else None
        top = row(_corner(edit, crown or phone, plain), (pawn, 1), _corner(remove), gap=0)
        under = caption if level is None else row(STRETCH, level, STRETCH, gap=0)
        super().__init__(column((top, 1), name, under, gap=0, margin=_MARGIN))

    def _paint_pawn(self, painter: QPainter, rect: QRectF) -> None:
        painter.setOpacity(0.35 if self._seat.presence is Presence.AWAY else 1)
        art.paint_pawn(painter, rect, self._seat.pawn)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        if self._seat.presence is Presence.READY:
            rounded(painter, rect.adjusted(0, 0, 0, -4), 18, theme.colours.good)
            rounded(painter, rect.adjusted(3, 3, -3, -7), 15, theme.colours.good_wash)


class FreeSeat(Canvas):
    """The shadow of a pawn that is still to be had."""

    def __init__(self, pawn: int) -> None:
        super().__init__()

        def paint(painter: QPainter, rect: QRectF) -> None:
            painter.setOpacity(0.16)
            art.paint_pawn(painter, square_in(rect, 0.8), pawn)

        shadow = Picture(_LEAST_PAWN, _LEAST_PAWN, paint, elastic=True)
        words = Label(say("Free seat"), 18, "text_soft", align=CENTRE)
        self.setLayout(column((shadow, 1), words, gap=0, margin=(10, 16)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect.adjusted(0, 0, 0, -4), 18, None, theme.colours.outline, 2, dashed=True)


def _corner(*parts: QWidget | None) -> Box:
    """As wide when it is empty, so that the pawn stays in the middle."""
    return column(Picture(_CORNER, 0.1, lambda *_: None), *filter(None, parts), STRETCH, gap=0)


def _paint_phone(painter: QPainter, rect: QRectF) -> None:
    art.icon("phone")(painter, square_in(rect, 0.7), theme.colours.ink_soft)


def _paint_wins(wins: int, painter: QPainter, rect: QRectF) -> None:
    rounded(painter, rect, 12, theme.colours.gold)
    art.icon("crown")(painter, QRectF(12, 2, 16, 16), theme.colours.ink)
    draw_lettering(painter, QRectF(0, 16, rect.width(), 22), str(wins), 20, theme.colours.ink)
