"""Where everything is on a board of any shape, in scene units."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from core.board import Board
from rulz_qt.art.drawing import centred

SCENE = QRectF(0, 0, 512, 512)

#: The margin above is headroom for the pawns of the top row.
_BASE = QRectF(4, 8, 504, 488)
_WIDEST_BAND = 84.0
_SMALLEST_PAWN = 32.0
_LARGEST_PAWN = 64.0
#: As shares of a band's width.
_WALL = 0.19
_TILE = 0.8

#: By the number of pawns on a square: their size, then each one's offset, as shares of a lone pawn's size.
#: The bottom left corner is kept for the square's colour.
_CROWDS = {
    1: (1.0, ((0.0, 0.0),)),
    2: (0.8, ((-0.24, -0.08), (0.28, 0.1))),
    3: (0.68, ((-0.28, -0.16), (0.3, -0.16), (0.12, 0.26))),
    4: (0.6, ((-0.3, -0.18), (0.2, -0.18), (-0.02, 0.3), (0.4, 0.3))),
    5: (0.54, ((-0.38, -0.16), (0.0, -0.16), (0.38, -0.16), (-0.02, 0.3), (0.38, 0.3))),
    6: (0.48, ((-0.38, -0.16), (0.0, -0.16), (0.38, -0.16), (-0.14, 0.3), (0.12, 0.3), (0.38, 0.3))),
}


class Tier(NamedTuple):
    top: QRectF
    #: The width of the ledge that the squares lie on.
    band: float
    #: The height of the wall that shows below `top`.
    wall: float


class Layout:
    def __init__(self, board: Board) -> None:
        self.board = board
        #: One for each floor, then the summit.
        self.tiers: list[Tier] = []
        #: By square, the finish included.
        self.tiles: list[QRectF] = []
        top, wall = _BASE, 11.0
        for ring, columns in zip(board.rings, _columns(board), strict=True):
            across = min(top.width() / columns, _WIDEST_BAND)
            down = across * top.height() / top.width() - across * _WALL * 0.3
            self.tiers.append(Tier(top, across, wall))
            track = top.adjusted(across / 2, down / 2, -across / 2, -down / 2)
            self.tiles += (centred(at, across * _TILE, down * _TILE) for at in _around(track, len(ring)))
            wall = across * _WALL
            top = top.adjusted(across, down, -across, -down - wall)
        self.tiers.append(Tier(top, self.tiers[-1].band, wall))
        self.tiles.append(top)

    def centre(self, square: int) -> QPointF:
        return self.tiles[square].center()

    def floor(self, square: int) -> int:
        """The finish counts as one more floor."""
        return len(self.board.rings) if square == self.board.finish else self.board.floor_of[square]

    def stand(self, square: int, place: int = 0, crowd: int = 1) -> QRectF:
        """Where a pawn is drawn, as number `place` of the `crowd` on a square."""
        size = min(max(self.tiles[square].width() * 1.1, _SMALLEST_PAWN), _LARGEST_PAWN)
        share, offsets = _CROWDS[crowd]
        x, y = offsets[place]
        return kept_in_scene(centred(self.centre(square) + QPointF(x, y - 0.1) * size, size * share))

    def route(self, start: int, steps: int) -> list[int]:
        """The squares of a walk, `start` first. Of many whole laps, only one is kept."""
        lap = len(self.board.ring(start))
        shown = min(abs(steps), lap + abs(steps) % lap)
        return [self.board.step(start, step if steps > 0 else -step) for step in range(shown + 1)]

    def ladder(self, square: int) -> QLineF:
        """From the far side of its square to just inside its target, whose symbol stays in sight."""
        foot, target = self.tiles[square], self.tiles[self.board.ladders[square]]
        # Aiming at the nearest part of the target keeps a ladder upright when the two are nearly in line.
        x, y = (min(foot.width(), target.width()) * 0.3, min(foot.height(), target.height()) * 0.3)
        line = QLineF(foot.center(), _nearest_in(target.adjusted(x, y, -x, -y), foot.center()))
        return QLineF(line.pointAt(-y / line.length()), line.pointAt(1 - y * 0.45 / line.length()))

    def neighbour(self, square: int, towards: QPointF) -> int:
        """The next square in a direction on the screen: along the floor if it runs that way, else off it."""

        def ahead(other: int) -> float:
            return QPointF.dotProduct(self.centre(other) - self.centre(square), towards)

        def aside(other: int) -> float:
            return (self.centre(other) - self.centre(square) - towards * ahead(other)).manhattanLength()

        floor = self.floor(square)
        if square != self.board.finish:
            for other in (self.board.step(square, 1), self.board.step(square, -1)):
                if ahead(other) > 1:
                    return other
        near = [other for other in range(len(self.tiles)) if abs(self.floor(other) - floor) == 1]
        reach = self.tiers[floor].band / 3
        candidates = (other for other in near if ahead(other) > reach)
        return min(candidates, key=lambda other: ahead(other) + 3 * aside(other), default=square)

    def nearest_on_floor(self, square: int, floor: int) -> int:
        return min(
            (other for other in range(len(self.tiles)) if self.floor(other) == floor),
            key=lambda other: QLineF(self.centre(square), self.centre(other)).length(),
            default=square,
        )


def kept_in_scene(rect: QRectF) -> QRectF:
    x, y = rect.width() / 2, rect.height() / 2
    return centred(_nearest_in(SCENE.adjusted(x, y, -x, -y), rect.center()), rect.width(), rect.height())


def _nearest_in(area: QRectF, point: QPointF) -> QPointF:
    return QPointF(
        min(max(point.x(), area.left()), area.right()), min(max(point.y(), area.top()), area.bottom())
    )


def _columns(board: Board) -> list[int]:
    """How many squares wide each floor is: enough for its own, and for the floors that stand on it."""
    widths = [2]
    for ring in reversed(board.rings):
        widths.insert(0, max(ceil(len(ring) / 4) + 1, widths[0] + 2))
    return widths[:-1]


def _around(track: QRectF, count: int) -> Iterator[QPointF]:
    """Clockwise from the top left, with a square on each corner."""
    corners = (track.topLeft(), track.topRight(), track.bottomRight(), track.bottomLeft())
    for side, turn in enumerate((0, 2, 1, 3)):
        # Opposite sides take the odd squares first, which keeps the ring balanced.
        squares = count // 4 + (turn < count % 4)
        edge = QLineF(corners[side], corners[(side + 1) % 4])
        yield from (edge.pointAt(index / squares) for index in range(squares))
