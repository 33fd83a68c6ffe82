"""The pieces that help pages are made of."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.cards import Half
from core.scenarios.notation import parse_columns
from core.words.rules import rule_text
from rulz_qt import art
from rulz_qt.art.drawing import draw_lettering, rounded, square_in
from rulz_qt.i18n import language
from rulz_qt.screens.parts.pictures import paint_rule
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, row
from rulz_qt.widgets.picture import Picture

_KEY_HEIGHT = 34


def point(picture: Half | str, title: str, text: str) -> Box:
    """A paragraph beside half a card, or beside a glyph."""
    paint = partial(_paint_badge, picture)
    words = column(Label(title, 20, weight=HEAVY), Label(text, 17), STRETCH, gap=1)
    return row(column(Picture(62, 62, paint), STRETCH, gap=0), (words, 1), gap=14)


def example(notation: str) -> Picture:
    """A rule, written as in scenario files."""
    laid = parse_columns(notation)
    return Picture(780, 160, partial(paint_rule, laid=laid), rule_text(language(), laid), elastic=True)


def shortcut(keys: str, effect: str) -> Box:
    return row(Picture(124, _KEY_HEIGHT, partial(_paint_key, keys), keys), (Label(effect), 1), gap=14)


def _paint_badge(picture: Half | str, painter: QPainter, rect: QRectF) -> None:
    if isinstance(picture, Half):
        art.paint_chip(painter, square_in(rect, 0.9), picture)
    else:
        rounded(painter, square_in(rect, 0.9), 12, theme.colours.gold_wash)
        art.icon(picture)(painter, square_in(rect, 0.55), theme.colours.ink)


def _paint_key(keys: str, painter: QPainter, rect: QRectF) -> None:
    colours, top = theme.colours, rect.adjusted(0, 0, 0, -3)
    rounded(painter, rect, 8, colours.paper_line)
    rounded(painter, top, 8, colours.sheet, colours.paper_line)
    draw_lettering(painter, top.adjusted(6, 0, -6, 0), keys, 15 * theme.text_scale, colours.ink)
