"""Cards, and the chips that they shrink to on the rule table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from core.cards import EXCHANGES, Half
from rulz_qt.art.drawing import (
    INK,
    WHITE,
    centred,
    draw_lettering,
    draw_svg,
    mixed,
    rounded,
    saved,
    square_in,
    stamp,
    stamp_svg,
)
from rulz_qt.art.halves import draw_half
from rulz_qt.theme import SQUARE_COLOURS

_CARD = QRectF(-43, -67, 86, 134)
_EDGE = "#b9ab8a"
_LOWER_PAPER = "#ece4d1"
_LOWER_INK = "#56626f"
_TILT = 10
#: How far a chip's picture reaches beyond its rectangle, for the tilt and the badge.
_CHIP_MARGIN = 0.12

#: The wash behind a half says its family at a glance.
_FAMILY_COLOURS = {
    **SQUARE_COLOURS,
    **dict.fromkeys((Half.DRAW, Half.DISCARD, Half.TAKE_CARD, Half.GIVE_CARD), "#5b8fdc"),
    **dict.fromkeys((Half.GAIN_TOKEN, Half.LOSE_TOKEN, Half.TAKE_TOKEN, Half.GIVE_TOKEN), "#ffc247"),
    Half.ACTION: "#e83e8c",
    Half.PLUS: "#14a06f",
    Half.CHEAT: "#8a5fd6",
}
_PLAIN_FAMILY = "#8fa5bf"
#: Their pictures stay upright on the lower half: upside down, "take" would point the way of "give".


def paint_card(
    painter: QPainter, rect: QRectF, top: Half, bottom: Half, top_label: str, bottom_label: str
) -> None:
    def draw(inner: QPainter, box: QRectF) -> None:
        inner.translate(box.center())
        inner.scale(box.width() / _CARD.width(), box.height() / _CARD.height())
        rounded(inner, _CARD, 10, WHITE, _EDGE, 1)
        _draw_end(inner, top, top_label, mixed(_FAMILY_COLOURS.get(top, _PLAIN_FAMILY), WHITE, 0.8), INK)
        inner.rotate(180)
        _draw_end(inner, bottom, bottom_label, _LOWER_PAPER, _LOWER_INK, veiled=True)

    stamp(painter, rect, f"card {top} {bottom} {top_label!r} {bottom_label!r}", draw)


def _draw_end(
    painter: QPainter, half: Half, label: str, paper: str, ink: str, *, veiled: bool = False
) -> None:
    rounded(painter, QRectF(-39.5, -63.5, 79, 62.5), 7, paper)
    picture = centred(QPointF(0, -44), 32 if veiled else 36)
    with saved(painter):
        if veiled and half in EXCHANGES:
            painter.translate(picture.center() * 2)
            painter.rotate(180)
        draw_half(painter, picture, half)
    if veiled:
        rounded(painter, picture.adjusted(-1, -1, 1, 1), 0, f"#60{paper[1:]}")
    draw_lettering(painter, centred(QPointF(0, -19), 74, 14), label, 11 if veiled else 12.5, ink)


def paint_card_back(painter: QPainter, rect: QRectF) -> None:
    stamp_svg(painter, rect, "card_back")


def paint_chip(painter: QPainter, rect: QRectF, half: Half, direction: int = 0) -> None:
    """A `direction` of 1 or -1 tilts the chip forward or backward, and adds an arrow."""
    reach = 1 + 2 * _CHIP_MARGIN

    def draw(inner: QPainter, box: QRectF) -> None:
        side = box.width() / reach
        inner.translate(box.center())
        with saved(inner):
            inner.rotate(_TILT * direction)
            tile = centred(QPointF(), side)
            rounded(inner, tile.translated(0, side * 0.035), side * 0.22, _EDGE)
            rounded(inner, tile, side * 0.22, WHITE, _EDGE, side * 0.03)
            draw_half(inner, square_in(tile, 0.84), half)
        if direction:
            badge = centred(QPointF(direction, 1) * side * 0.385, side * 0.46)
            rounded(inner, badge, badge.width() / 2, INK, WHITE, side * 0.04)
            draw_svg(inner, square_in(badge, 0.8), "glyphs/right" if direction > 0 else "glyphs/left", WHITE)

    stamp(painter, square_in(rect, reach), f"chip {half} {direction}", draw)
