"""Boards as pictures to click. A file of the library is read only once its picture is in sight."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from core.board import Floorplan
from rulz_qt import art
from rulz_qt.art.drawing import rounded, saved, square_in, stamp
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.text import CENTRE, draw_text

_PICTURE = 176
_NAME, _DETAIL = 17, 13


class Face(NamedTuple):
    #: A board, or the name of a glyph.
    picture: Floorplan | str
    detail: str
    is_locked: bool = False


class BoardTile(Button):
    def __init__(
        self, name: str, face: Callable[[], Face], action: Callable[[], object], look: Look = Look.PAPER
    ) -> None:
        super().__init__(name, look)
        self._face = face
        self.radius, self.on_paper = 16, look is Look.PAPER
        self.when_clicked(action)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(_PICTURE), theme.px(_PICTURE + 26 + (_NAME + _DETAIL) * 1.3 * theme.text_scale))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.sizeHint().height())

    def on_pointed(self, arrived: bool) -> None:
        self.setAccessibleDescription(self._face().detail)

    def _draw_face(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        colours, (picture, detail, is_locked) = theme.colours, self._face()
        frame = square_in(QRectF(10, rect.top() + 10, rect.width() - 20, _PICTURE), 1)
        if isinstance(picture, str):
            disc = square_in(frame, 0.66)
            wash, colour = (
                (colours.bad_wash, colours.bad) if picture == "warning" else (colours.gold_wash, colours.ink)
            )
            rounded(painter, disc, disc.width() / 2, wash)
            art.icon(picture)(painter, square_in(disc, 0.56), colour)
        else:
            key = f"{type(picture).__name__} {language().code} {picture.floors}"
            with saved(painter):
                painter.setOpacity(0.5 if is_locked else 1)
                stamp(painter, frame, key, lambda inner, box: paint_board(inner, box, picture))
        if is_locked:
            disc = square_in(frame, 0.3)
            rounded(painter, disc, disc.width() / 2, colours.paper)
            art.icon("lock")(painter, square_in(disc, 0.6), colours.ink)
        name = QRectF(8, rect.top() + _PICTURE + 14, rect.width() - 16, _NAME * 1.3 * theme.text_scale)
        draw_text(painter, name, self.label, _NAME, ink, HEAVY, CENTRE)
        under = QRectF(8, name.bottom(), name.width(), _DETAIL * 1.3 * theme.text_scale)
        soft = {Look.ROOM: colours.text_soft, Look.PAPER: colours.ink_soft}.get(self.look, ink)
        draw_text(painter, under, detail, _DETAIL, soft, align=CENTRE)


def columns() -> int:
    return 3 if theme.portrait else 5
