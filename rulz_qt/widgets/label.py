"""A label that follows the theme and never reads its text as markup."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QLabel, QWidget

from rulz_qt.theme import MEDIUM, theme
from rulz_qt.widgets.text import LEFT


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

    def _restyle(self) -> None:
        self.setFont(theme.widget_font(self._size, self._weight))
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, QColor(getattr(theme.colours, self._colour)))
        self.setPalette(palette)
