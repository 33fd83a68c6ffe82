"""A widget that places its own children, in design units."""

from PySide6.QtCore import QEvent, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Canvas


class Panel(Canvas):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        theme.changed.connect(self._restyle)

    def arrange(self) -> None:
        """Place the children. Called when the size or the theme changes."""

    def retranslate(self) -> None:
        """Set the children's labels. Called when the language changes."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        pass

    def _restyle(self) -> None:
        self.arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.retranslate()
            self._restyle()
        super().changeEvent(event)
