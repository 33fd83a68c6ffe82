"""Where things are on `resources/art/journey/island.svg`, in its own units."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

ISLAND = QRectF(0, 0, 840, 620)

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


def road(stops: int = len(STOPS)) -> QPainterPath:
    """A smooth curve through so many stops, from the first."""
    path, points = QPainterPath(STOPS[0]), [STOPS[0], *STOPS, STOPS[-1]]
    for at in range(stops - 1):
        before, start, end, after = points[at : at + 4]
        path.cubicTo(start + (end - before) / 4, end - (after - start) / 4, end)
    return path
