"""The line at the foot of each of the bench's pages."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from net.presenter.offer import Status, Tone
from rulz_qt.art import icon
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.text import draw_text, text_height

_TEXT, _LARGE_TEXT = 13.5, 18
_GLYPH = 22


def tone_colour(tone: Tone) -> str:
    colours = theme.colours
    return {Tone.GOOD: colours.good, Tone.BAD: colours.bad}.get(tone, colours.ink_soft)


def status_height(status: Status, width: float) -> float:
    """The least in which it is whole, and still easy to read."""
    return text_height(status.text, width - _GLYPH, _TEXT - 1.5, BOLD) + 3 if status.text else 0


def draw_status(painter: QPainter, rect: QRectF, status: Status, *, large: bool = False) -> None:
    if status.text:
        colour = tone_colour(status.tone)
        icon(status.tone.value)(painter, QRectF(rect.left(), rect.center().y() - 8, 16, 16), colour)
        draw_text(
            painter,
            rect.adjusted(_GLYPH, 0, 0, 0),
            status.text,
            _LARGE_TEXT if large else _TEXT,
            colour,
            BOLD,
        )
