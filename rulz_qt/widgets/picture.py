"""A drawing that takes its place in a layout."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Canvas


class Picture(Canvas):
    """`paint` always gets a `width` by `height` rectangle, which is scaled to fit the room there is."""

    def __init__(
        self,
        width: float,
        height: float,
        paint: Callable[[QPainter, QRectF], object],
        name: str = "",
        *,
        elastic: bool = False,
    ) -> None:
        super().__init__()
        self._frame, self._paint = QRectF(0, 0, width, height), paint
        self.setAccessibleName(name)
        if not elastic:
            self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(self._frame.width()), theme.px(self._frame.height()))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        fit = min(rect.width() / self._frame.width(), rect.height() / self._frame.height())
        painter.translate(rect.center())
        painter.scale(fit, fit)
        painter.translate(-self._frame.center())
        self._paint(painter, QRectF(self._frame))
