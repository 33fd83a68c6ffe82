"""A line of the ending's lists: a picture, a headline, and a remark under it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Control, set_tooltip
from rulz_qt.widgets.text import draw_text, text_height

#: Opens the replay at a position.
Jump = Callable[[int], object]

_HEADLINE = 14
_REMARK = 13
_PADDING = 5


class ListLine(Control):
    on_paper = True
    radius = 9.0

    def __init__(
        self, headline: str, remark: str, picture: Callable[[QPainter, QRectF], object], indent: float
    ) -> None:
        """`picture` is given the `indent` at the left."""
        super().__init__()
        self.headline, self.remark, self.shaded = headline, "", False
        self._picture, self._indent, self._leads = picture, indent, False
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAccessibleName(headline)
        self.set_remark(remark)
        theme.changed.connect(self.updateGeometry)

    def set_remark(self, remark: str) -> None:
        self.remark = remark
        self.setAccessibleDescription(remark or " ")
        self.updateGeometry()
        self.update()

    def lead_to(self, jump: Jump | None, index: int | None) -> None:
        if jump is not None and index is not None:
            self._leads = True
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            set_tooltip(self, say("Watch this moment"), self.remark)
            self.clicked.connect(lambda: jump(index))

    def _heights(self, width: float) -> tuple[float, float]:
        room = width - self._indent - _PADDING
        remark = text_height(self.remark, room, _REMARK) if self.remark else 0
        return text_height(self.headline, room, _HEADLINE, BOLD), remark

    def heightForWidth(self, width: int) -> int:
        return theme.px(max(32, sum(self._heights(width / theme.scale))) + 2 * _PADDING)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(32 + 2 * _PADDING))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        plain = colours.paper_shade if self.shaded else None
        rounded(painter, rect, self.radius, colours.gold_wash if self.hovered and self._leads else plain)
        self._picture(painter, QRectF(0, 0, self._indent, rect.height()))
        headline, remark = self._heights(rect.width())
        top = (rect.height() - headline - remark) / 2
        area = QRectF(self._indent, top, rect.width() - self._indent - _PADDING, headline)
        draw_text(painter, area, self.headline, _HEADLINE, colours.ink, BOLD)
        area = QRectF(area.left(), area.bottom(), area.width(), remark)
        draw_text(painter, area, self.remark, _REMARK, colours.ink_soft)
