"""What is drawn over the squares to explain something: rings, badges, and the preview of a move."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from net.presenter.board_preview import Preview
from net.presenter.board_shapes import spaced
from net.presenter.offer import Tone
from net.presenter.rolls import Roll
from rulz_qt.art import icon, paint_die, paint_half, paint_pawn
from rulz_qt.art.drawing import INK, WHITE, centred, draw_lettering, lettering_width, rounded, saved
from rulz_qt.board.layout import Layout, kept_in_scene
from rulz_qt.theme import faded, theme

_BADGE_HEIGHT = 22
_BADGE_TEXT = 14
_DOT_SPACING = 14
_DIE = 21


def paint_ring(painter: QPainter, layout: Layout, square: int, colour: str) -> None:
    """Light between two dark lines, so that it shows on any square."""
    tile, radius = layout.tiles[square], layout.radius(square)
    rounded(painter, tile.adjusted(-5, -5, 5, 5), radius + 5, None, INK, 7)
    rounded(painter, tile.adjusted(-3.3, -3.3, 3.3, 3.3), radius + 3.3, None, colour, 3.6)


def paint_badge(painter: QPainter, tile: QRectF, text: str, fill: str, ink: str, glyph: str = "") -> None:
    lead = 14 if glyph else 0
    width = min(max(lettering_width(text, _BADGE_TEXT) + 15 + lead, _BADGE_HEIGHT), 150)
    badge = kept_in_scene(centred(tile.topRight() + QPointF(-5, 1), width, _BADGE_HEIGHT))
    rounded(painter, badge, _BADGE_HEIGHT / 2, fill, ink, 1.5)
    if glyph:
        icon(glyph)(painter, centred(QPointF(badge.left() + 13, badge.center().y()), 14), ink)
    draw_lettering(painter, badge.adjusted(6 + lead, 0, -6, 0), text, _BADGE_TEXT, ink)


def paint_trail(painter: QPainter, layout: Layout, preview: Preview, animals: Sequence[int]) -> None:
    """The dots, the squares where moves end, and the ghosts."""
    ways = (layout.plain.way(*link) for link in preview.links)
    dots = [QPointF(*dot) for way in ways for dot in spaced(way, _DOT_SPACING)[:-1]]
    for colour, width in ((INK, 8.5), (WHITE, 5.5)):
        painter.setPen(QPen(QColor(colour), width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
        painter.drawPoints(QPolygonF(dots))
    for square in preview.stops:
        if square in preview.ends.values():
            rounded(painter, layout.tiles[square], layout.radius(square), faded(WHITE, 0.35))
        paint_ring(painter, layout, square, WHITE)
    with saved(painter):
        painter.setOpacity(0.62)
        for seat, square in preview.ends.items():
            crowd = [other for other, end in preview.ends.items() if end == square]
            paint_pawn(painter, layout.stand(square, crowd.index(seat), len(crowd)), animals[seat])


def paint_steps(painter: QPainter, layout: Layout, preview: Preview) -> None:
    for square, stop in preview.stops.items():
        paint_badge(painter, layout.face(square), stop.label, INK, WHITE, "ladder" if stop.climbs else "")


def colour_chip(layout: Layout, square: int) -> QRectF:
    return QRectF(*layout.plain.colour_chip(square))


def paint_colour_chip(painter: QPainter, layout: Layout, square: int) -> None:
    if (colour := layout.board.colours[square]) is not None:
        chip = colour_chip(layout, square)
        rounded(painter, chip.adjusted(-1, -1, 1, 1), chip.width() * 0.27, WHITE)
        paint_half(painter, chip, colour)


def paint_dice(painter: QPainter, layout: Layout, dice: Sequence[Roll]) -> None:
    """Each on the square where its roll ends, or is last known; three to a line."""
    rims = {Tone.GOOD: theme.colours.good, Tone.BAD: theme.colours.bad}
    for square in {roll.square for roll in dice}:
        here = [roll for roll in dice if roll.square == square]
        corner = layout.tiles[square].bottomRight() + QPointF(-6, -6)
        for index, roll in enumerate(here):
            line, at = divmod(index, 3)
            across = min(3, len(here) - 3 * line)
            die = kept_in_scene(centred(corner + QPointF(at + 1 - across, -line) * (_DIE - 1), _DIE))
            rounded(painter, die.adjusted(-1, -1, 1, 1), 6, rims.get(roll.tone, INK))
            paint_die(painter, die, roll.face)
            if not roll.sure:
                query = centred(die.topRight() + QPointF(-2, 0), 12)
                rounded(painter, query, 6, INK)
                draw_lettering(painter, query, "?", 10, WHITE)
