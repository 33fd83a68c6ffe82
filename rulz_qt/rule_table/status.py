"""The line at the foot of each of the bench's pages."""

from enum import Enum
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from rulz_qt.art import icon
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.text import draw_text


class Tone(Enum):
    """A status line's mood, and its icon."""

    PLAIN = "help"
    GOOD = "check"
    BAD = "warning"
    HINT = "hint"


class Status(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.text:
            colours = theme.colours
            colour = {Tone.GOOD: colours.good, Tone.BAD: colours.bad}.get(self.tone, colours.ink_soft)
            icon(self.tone.value)(painter, QRectF(rect.left(), rect.center().y() - 8, 16, 16), colour)
            draw_text(painter, rect.adjusted(22, 0, 0, 0), self.text, 13.5, colour, BOLD)
