"""The journey's island and its road, in the units of `resources/art/journey/island.svg`."""

from math import ceil, floor, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from core.words.sets import SET_NAMES
from rulz_qt.art import paint_pawn
from rulz_qt.art.drawing import INK, WHITE, centred, draw_lettering, draw_svg, lettering_width, rounded
from rulz_qt.i18n import say
from rulz_qt.theme import theme

ISLAND = QRectF(0, 0, 840, 620)
SEA = "#3b9bd0"

_ROAD, _ROAD_EDGE, _ROAD_AHEAD = "#fff6dd", "#8a6a3c", "#c9b68c"
_NAME_TEXT = 16
_PAWN = 54
_HOP = 14
#: From one stop to the next.
HOPS = 3

#: By set: the middle of its region's name, then of each of its stops.
_REGIONS = {
    "garden": ((152, 578), (88, 520), (214, 502), (156, 398)),
    "harbour": ((170, 44), (222, 290), (196, 190), (240, 98)),
    "hive": ((430, 40), (366, 96), (486, 152), (388, 238)),
    "glacier": ((360, 580), (452, 348), (362, 436), (474, 532)),
    "volcano": ((670, 580), (598, 524), (738, 522), (766, 404)),
    "castle": ((618, 306), (706, 294), (608, 226), (712, 176)),
}
NAMES = {name: QPointF(*points[0]) for name, points in _REGIONS.items()}
STOPS = [QPointF(*point) for points in _REGIONS.values() for point in points[1:]]


def paint_island(painter: QPainter, reached: float, pawn: int) -> None:
    """The pawn is over the stop of that number, or between two. The caller draws the sea and the stops."""
    draw_svg(painter, ISLAND, "journey/island")
    _draw_road(painter, floor(reached))
    for region, middle in NAMES.items():
        name = say(SET_NAMES[region])
        label = centred(middle, min(lettering_width(name, _NAME_TEXT) + 24, 130), 25)
        rounded(painter, label, 7, _ROAD, INK)
        draw_lettering(painter, label.adjusted(8, 0, -8, 0), name, _NAME_TEXT, INK)
    paint_pawn(painter, _pawn_box(reached), pawn)


def _pawn_box(reached: float) -> QRectF:
    last, share = floor(reached), reached % 1
    under = _road(last, ceil(reached)).pointAtPercent(share) if share else STOPS[last - 1]
    return centred(under - QPointF(0, 22 + _PAWN / 2 + _HOP * abs(sin(pi * HOPS * share))), _PAWN)


def _draw_road(painter: QPainter, reached: int) -> None:
    """Golden as far as the player has come."""
    whole, travelled = _road(1, len(STOPS)), _road(1, reached)
    for path, colour, width, style in (
        (whole, _ROAD_EDGE, 19, Qt.PenStyle.SolidLine),
        (whole, _ROAD, 15, Qt.PenStyle.SolidLine),
        (whole, _ROAD_AHEAD, 3.5, Qt.PenStyle.DotLine),
        (travelled, theme.colours.gold, 15, Qt.PenStyle.SolidLine),
        (travelled, WHITE, 3.5, Qt.PenStyle.DotLine),
    ):
        painter.strokePath(path, QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap))


def _road(first: int, last: int) -> QPainterPath:
    """A smooth curve through the stops of these numbers, and those between."""
    path, points = QPainterPath(STOPS[first - 1]), [STOPS[0], *STOPS, STOPS[-1]]
    for at in range(first - 1, last - 1):
        before, start, end, after = points[at : at + 4]
        path.cubicTo(start + (end - before) / 4, end - (after - start) / 4, end)
    return path
