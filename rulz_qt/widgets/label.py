"""A label that follows the theme and never reads its text as markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from rulz_qt.theme import MEDIUM, theme
from rulz_qt.widgets.text import LEFT, breakable


class Label(QLabel):
    """`colour` names a field of the theme's palette: "ink" on paper, "text" in the room."""

    def __init__(
        self,
        text: str = "",
        size: float = 16,
        colour: str = "ink",
        weight: QFont.Weight = MEDIUM,
        parent: QWidget | None = None,
        *,
        align: Qt.AlignmentFlag = LEFT,
        wrap: bool = True,
    ) -> None:
        super().__init__(parent)
        self._size, self._colour, self._weight = size, colour, weight
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAlignment(align | Qt.AlignmentFlag.AlignVCenter)
        self.setWordWrap(wrap)
        if wrap:
            # Or else one long word, such as a path, would widen the whole screen.
            self.setMinimumWidth(1)
        self.setText(text)
        self._restyle()
        theme.changed.connect(self._restyle)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        self._text = text
        self._wrap()

    def _wrap(self) -> None:
        shown = self._text
        if self.wordWrap() and self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            shown = breakable(shown, self.fontMetrics(), self.width())
        super().setText(shown)
        if (name := "" if shown == self._text else self._text) != self.accessibleName():
            self.setAccessibleName(name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()

    def _restyle(self) -> None:
        self.setFont(theme.widget_font(self._size, self._weight))
        self._wrap()
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(getattr(theme.colours, self._colour)))
        self.setPalette(palette)
