"""The line at the foot of each of the bench's pages."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from net.presenter.offer import Status, Tone
from rulz_qt.art import icon
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.text import draw_text


def draw_status(painter: QPainter, rect: QRectF, status: Status) -> None:
    if status.text:
        colours = theme.colours
        colour = {Tone.GOOD: colours.good, Tone.BAD: colours.bad}.get(status.tone, colours.ink_soft)
        icon(status.tone.value)(painter, QRectF(rect.left(), rect.center().y() - 8, 16, 16), colour)
        draw_text(painter, rect.adjusted(22, 0, 0, 0), status.text, 13.5, colour, BOLD)
