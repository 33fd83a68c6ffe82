"""A wide button with a picture, a title and a line under it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from rulz_qt import art
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.text import draw_text

_DETAIL_SIZE = 14


class Tile(Button):
    def __init__(
        self, glyph: str, title: str, detail: str, action: Callable[[], object], look: Look, size: float = 18
    ) -> None:
        super().__init__(title, look, size=size, icon=art.icon(glyph))
        self.detail = detail
        self.radius = 16
        self.setAccessibleDescription(detail)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.when_clicked(action)

    def _line_heights(self) -> tuple[float, float]:
        leading = 1.25 * theme.text_scale
        return self.text_size * leading, _DETAIL_SIZE * leading if self.detail else 0

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(sum(self._line_heights()) + 14 + self.text_size * 0.6))

    def _draw_face(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        colours, side = theme.colours, self.text_size * 1.35
        in_room = self.look is Look.ROOM
        if self.icon_painter is not None:
            square = QRectF(rect.left() + 18, rect.center().y() - side / 2, side, side)
            self.icon_painter(painter, square, colours.accent_text if in_room else ink)
        title, detail = self._line_heights()
        left = rect.left() + side + 30
        words = QRectF(left, rect.center().y() - (title + detail) / 2, rect.right() - left - 10, title)
        draw_text(painter, words, self.label, self.text_size, ink, HEAVY)
        soft = {Look.ROOM: colours.text_soft, Look.PAPER: colours.ink_soft}.get(self.look, ink)
        draw_text(
            painter, QRectF(left, words.bottom(), words.width(), detail), self.detail, _DETAIL_SIZE, soft
        )
