"""A lobby's one line about encryption, and the padlocks that go with it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from net.client import Client
from net.presenter.encryption import encrypted_links, plain_links
from rulz_qt import art
from rulz_qt.art.drawing import square_in
from rulz_qt.i18n import language, say
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import set_tooltip
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Box, row
from rulz_qt.widgets.picture import Picture


def link_note(client: Client) -> Box:
    if warning := plain_links(language(), client):
        risk = say("Others on this network could see the cards and the chat.")
        words = Label(f"{warning} {risk}", 14, "accent_text")
        return row(_padlock("lock_open", "accent_text", 28), (words, 1), gap=2)
    words = Label(encrypted_links(language(), client), 13, "text_soft")
    return row(_padlock("lock", "text_soft", 22), (words, 1), gap=2)


def plain_mark(name: str, colour: str, side: float) -> Picture:
    """Beside somebody whose link is not encrypted."""
    mark, words = _padlock("lock_open", colour, side), say("Not encrypted for {name}", name=name)
    mark.setAccessibleName(words)
    set_tooltip(mark, words)
    return mark


def _padlock(glyph: str, colour: str, side: float) -> Picture:
    return Picture(side, side, partial(_paint, glyph, colour))


def _paint(glyph: str, colour: str, painter: QPainter, rect: QRectF) -> None:
    art.icon(glyph)(painter, square_in(rect, 0.7), getattr(theme.colours, colour))
