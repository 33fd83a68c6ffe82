"""A notice under the board, for a lost link, a full disk or a new host; and the countdown."""

import math

from PySide6.QtCore import QDeadlineTimer, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.game.zoom import zoomed
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.text import CENTRE, SMALLEST, draw_text, text_height

_GLYPH, _MARGIN = 46, 10
_URGENT_SECONDS = 5
_COUNTDOWN_HEIGHT = 28


class Banner(Canvas):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text = ""
        self.from_afar = self._is_trouble = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_text(self, text: str, *, is_trouble: bool) -> None:
        self.text, self._is_trouble = text, is_trouble
        self.setAccessibleName(text)
        self.update()
        announce(self, text)

    def least_height(self, width: float) -> float:
        """For its words to be whole, in the smallest letters."""
        return text_height(self.text, width - _GLYPH - _MARGIN, SMALLEST / theme.text_scale, BOLD) + 8

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        wash, edge = (
            (colours.bad_wash, colours.bad) if self._is_trouble else (colours.gold_wash, colours.gold_deep)
        )
        rounded(painter, rect, 12, wash, edge, 2)
        glyph = icon("warning" if self._is_trouble else "network")
        glyph(painter, QRectF(12, rect.center().y() - 12, 24, 24), edge)
        size = 18 if self.from_afar else 14
        draw_text(painter, rect.adjusted(_GLYPH, 3, -_MARGIN, -3), self.text, size, colours.ink, BOLD)


class Countdown(Canvas):
    #: It has come into view, or left it.
    toggled = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._deadline = QDeadlineTimer(0)
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._tick)
        self.seconds = 0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def run(self, seconds: float | None) -> None:
        self._deadline = QDeadlineTimer(round(min(seconds or 0, 86400) * 1000))
        self._timer.start()
        self._tick()

    def _tick(self) -> None:
        seconds = math.ceil(self._deadline.remainingTime() / 1000)
        if seconds != self.seconds:
            self.seconds = seconds
            self.setAccessibleName(self._text())
            self.update()
        if (seconds > 0) == self.isHidden():
            self.setVisible(seconds > 0)
            self.toggled.emit()
        if seconds <= 0:
            self._timer.stop()

    def _text(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, rect = theme.colours, zoomed(painter, rect, _COUNTDOWN_HEIGHT)
        rounded(
            painter, rect, rect.height() / 2, colours.bad if self.seconds <= _URGENT_SECONDS else colours.ink
        )
        icon("hourglass")(painter, QRectF(8, rect.center().y() - 8, 16, 16), colours.sheet)
        draw_text(painter, rect.adjusted(24, 0, -6, 0), self._text(), 15, colours.sheet, HEAVY, CENTRE)
