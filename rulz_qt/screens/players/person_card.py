"""A person of the household, as a large pawn over a name."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from net.storage.profiles import Profile
from rulz_qt import art
from rulz_qt.art.drawing import rounded, square_in
from rulz_qt.i18n import say
from rulz_qt.screens.parts.people import shown_name
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.text import CENTRE, draw_text

_PICTURE, _MARGIN, _MARK = 92, 8, 26


class Card(Button):
    """A picture over its label."""

    def __init__(self, label: str, look: Look = Look.ROOM) -> None:
        super().__init__(label, look, size=17)
        self.radius = 16

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_PICTURE), theme.px(_PICTURE + 2 * _MARGIN + 28 * theme.text_scale))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _draw_face(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        inside = rect.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        self._draw_picture(painter, QRectF(inside.left(), inside.top(), inside.width(), _PICTURE))
        draw_text(painter, inside.adjusted(0, _PICTURE, 0, 0), self.label, self.text_size, ink, HEAVY, CENTRE)

    def _draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        art.icon("plus")(painter, square_in(rect, 0.55), theme.colours.accent_text)


class PersonCard(Card):
    def __init__(self, person: Profile, *, is_playing: bool) -> None:
        super().__init__(shown_name(person), Look.PAPER if is_playing else Look.ROOM)
        self._pawn, self._is_playing = person.pawn, is_playing
        if is_playing:
            self.setAccessibleDescription(say("{name} is playing", name=self.label))

    def _draw_picture(self, painter: QPainter, rect: QRectF) -> None:
        art.paint_pawn(painter, square_in(rect, 1), self._pawn)
        if self._is_playing:
            mark = QRectF(rect.right() - _MARK, rect.top(), _MARK, _MARK)
            rounded(painter, mark, _MARK / 2, theme.colours.good)
            art.icon("check")(painter, square_in(mark, 0.7), theme.colours.sheet)
