"""Where everything is on a board of any shape, in the units of `SCENE`."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil, dist
from typing import NamedTuple, Protocol

from core.cards import Half

Point = tuple[float, float]


class Drawable(Protocol):
    """What is drawn of a `Board`. An unfinished one may have no start, and ladders that lead nowhere."""

    @property
    def rings(self) -> Sequence[range]: ...
    @property
    def colours(self) -> Sequence[Half | None]: ...
    @property
    def ladders(self) -> Mapping[int, int | None]: ...
    @property
    def start(self) -> int | None: ...
    @property
    def finish(self) -> int: ...


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float) -> "Box":
        return Box.around(self.centre, self.width - 2 * across, self.height - 2 * down)

    def nearest(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.x), self.x + self.width), min(max(y, self.y), self.y + self.height)


SCENE = Box(0, 0, 512, 512)

#: The margin above is headroom for the pawns of the top row.
_BASE = Box(4, 8, 504, 488)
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
    top: Box
    #: The width of the ledge that the squares lie on.
    band: float
    #: The height of the wall that shows below `top`.
    wall: float


class BoardLayout:
    def __init__(self, board: Drawable) -> None:
        self.board = board
        #: One for each floor, then the summit.
        self.tiers: list[Tier] = []
        #: By square, the finish included.
        self.tiles: list[Box] = []
        top, wall = _BASE, 11.0
        for ring, columns in zip(board.rings, _columns(board), strict=True):
            across = min(top.width / columns, _WIDEST_BAND)
            down = across * top.height / top.width - across * _WALL * 0.3
            self.tiers.append(Tier(top, across, wall))
            track = top.inset(across / 2, down / 2)
            self.tiles += (Box.around(at, across * _TILE, down * _TILE) for at in _around(track, len(ring)))
            wall, top = across * _WALL, top.inset(across, down)
            top = top._replace(height=top.height - wall)
        self.tiers.append(Tier(top, self.tiers[-1].band, wall))
        self.tiles.append(top)

    def stand(self, square: int, place: int = 0, crowd: int = 1) -> Box:
        """Where a pawn is drawn, as number `place` of the `crowd` on a square."""
        size = min(max(self.tiles[square].width * 1.1, _SMALLEST_PAWN), _LARGEST_PAWN)
        share, offsets = _CROWDS[crowd]
        (x, y), (right, down) = self.tiles[square].centre, offsets[place]
        return kept_in_scene(
            Box.around((x + right * size, y + (down - 0.1) * size), size * share, size * share)
        )

    def colour_chip(self, square: int) -> Box:
        """At the corner of a square, where it shows the colour that pawns hide."""
        tile, side = self.tiles[square], self.stand(square).width * 0.34
        return kept_in_scene(
            Box.around((tile.x + side * 0.15, tile.y + tile.height - side * 0.3), side, side)
        )

    def ladder(self, square: int, top: int) -> tuple[Point, Point]:
        """From the far side of its square to just inside its target, whose symbol stays in sight."""
        foot, target = self.tiles[square], self.tiles[top]
        # Aiming at the nearest part of the target keeps a ladder upright when the two are nearly in line.
        x, y = min(foot.width, target.width) * 0.3, min(foot.height, target.height) * 0.3
        start, end = foot.centre, target.inset(x, y).nearest(foot.centre)
        length = dist(start, end)
        return _between(start, end, -y / length), _between(start, end, 1 - y * 0.45 / length)


def kept_in_scene(box: Box) -> Box:
    return Box.around(SCENE.inset(box.width / 2, box.height / 2).nearest(box.centre), box.width, box.height)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _columns(board: Drawable) -> list[int]:
    """How many squares wide each floor is: enough for its own, and for the floors that stand on it."""
    widths = [2]
    for ring in reversed(board.rings):
        widths.insert(0, max(ceil(len(ring) / 4) + 1, widths[0] + 2))
    return widths[:-1]


def _around(track: Box, count: int) -> Iterator[Point]:
    """Clockwise from the top left, with a square on each corner."""
    right, bottom = track.x + track.width, track.y + track.height
    corners = ((track.x, track.y), (right, track.y), (right, bottom), (track.x, bottom))
    for side, turn in enumerate((0, 2, 1, 3)):
        # Opposite sides take the odd squares first, which keeps the ring balanced.
        squares = count // 4 + (turn < count % 4)
        yield from (_between(corners[side], corners[(side + 1) % 4], at / squares) for at in range(squares))
