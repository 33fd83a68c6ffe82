"""Where everything is on a board of any shape, in the units of `SCENE`."""

from itertools import pairwise
from math import atan2, degrees, dist, hypot
from typing import NamedTuple

from core.board import Floorplan
from net.presenter.board_looks import Look, Tile, look_of
from net.presenter.board_shapes import Box, Point, between, smoothed, spaced

SCENE = Box(0, 0, 512, 512)

_WIDEST_BAND = 84.0
_SMALLEST_PAWN = 32.0
_LARGEST_PAWN = 64.0
#: As a share of a band's width.
_WALL = 0.19
#: As shares of a square's width.
_LADDER = 0.42
_ROUNDED_OFF = 0.14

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
    #: The boxes of the board's shape for its outline, and for the line through its squares.
    top: Box
    track: Box
    #: The width of the ledge that the squares lie on.
    band: float
    #: The height of the wall that shows below `top`.
    wall: float


class BoardLayout:
    def __init__(self, board: Floorplan, look: Look | None = None) -> None:
        self.board, self.look = board, look or look_of(board)
        #: One for each floor, then the summit.
        self.tiers: list[Tier] = []
        #: By square, the finish included.
        self.tiles: list[Box] = []
        shape, tile = self.look.shape, self.look.tile
        rings = [list(shape.spread(len(ring))) for ring in board.rings]
        top, wall = shape.fitted(self.look.room), self.look.plinth
        for ring, columns in zip(rings, _columns(rings), strict=True):
            across = min(top.width / columns, _WIDEST_BAND)
            down = across * top.height / top.width - across * _WALL * 0.3
            track = top.inset(across / 2, down / 2)
            self.tiers.append(Tier(top, track, across, wall))
            width, height = (across, down) if tile is Tile.SQUARE else (min(across, down),) * 2
            self.tiles += (
                Box.around(track.at(at), width * tile.value[0], height * tile.value[1]) for at in ring
            )
            wall, top = across * _WALL, top.inset(across, down)
            top = top._replace(height=top.height - wall)
        self.tiers.append(Tier(top, top, self.tiers[-1].band, wall))
        self.tiles.append(top)

    def face(self, square: int) -> Box:
        """A box whose corners are on the square even if it is round, for what is pinned to them."""
        tile = self.tiles[square]
        share = 0 if self.look.tile is Tile.SQUARE else _ROUNDED_OFF
        return tile.inset(tile.width * share, tile.height * share)

    def square_at(self, point: Point) -> int:
        """The nearest one."""
        faces = [self.face(square) for square in range(len(self.tiles))]
        return min(range(len(faces)), key=lambda square: dist(faces[square].nearest(point), point))

    def emblem(self) -> Box:
        """The square of the summit that its drawing and its name fill."""
        summit = self.tiles[-1]
        side = min(summit.width - 8, summit.height - 7, 190)
        return Box.around(summit.centre, side, side)

    def stand(self, square: int, place: int = 0, crowd: int = 1) -> Box:
        """Where a pawn is drawn, as number `place` of the `crowd` on a square."""
        tile = self.tiles[square]
        size = min(max(tile.width * 1.1, tile.height * 1.1, _SMALLEST_PAWN), _LARGEST_PAWN)
        share, offsets = _CROWDS[crowd]
        # At the scene's edge a crowd moves as one, or its outer pawns would be pushed onto the others.
        room = kept_in_scene(Box.around(tile.centre, size * (1.4 if crowd > 1 else 1), 0))
        (x, y), (right, down) = room.centre, offsets[place]
        return kept_in_scene(
            Box.around((x + right * size, y + (down - 0.1) * size), size * share, size * share)
        )

    def colour_chip(self, square: int) -> Box:
        """At the corner of a square, where it shows the colour that pawns hide."""
        tile, side = self.face(square), self.stand(square).width * 0.34
        return kept_in_scene(
            Box.around((tile.x + side * 0.15, tile.y + tile.height - side * 0.3), side, side)
        )

    def ladder_width(self, square: int) -> float:
        return min(self.tiles[square].width, self.tiles[self.board.ladders[square]].width) * _LADDER

    def ladder(self, square: int) -> list[Point]:
        """From the far side of its square to just inside its target, whose symbol stays in sight."""
        target = self.board.ladders[square]
        head, overhang = self.tiles[target], min(self.tiles[square].height, self.tiles[target].height) * 0.3
        start, *bends, _ = self.way(square, target)
        bends = [bend for bend in bends if head.nearest(bend) != bend]
        last = bends[-1] if bends else start
        end = self._aim(square, last)
        first = bends[0] if bends else end
        return [
            between(start, first, -overhang / dist(start, first)),
            *bends,
            between(end, last, overhang * 0.45 / dist(end, last)),
        ]

    def _aim(self, square: int, coming_from: Point) -> Point:
        """The nearest part of a ladder's target, which keeps it upright when the two are nearly in line."""
        foot, head = self.tiles[square], self.tiles[self.board.ladders[square]]
        inner = head.inset(min(foot.width, head.width) * 0.3, min(foot.height, head.height) * 0.3)
        if self.look.tile is Tile.SQUARE:
            return inner.nearest(coming_from)
        return between(head.centre, coming_from, 1 / hypot(*inner.unit(coming_from)))

    def way(self, start: int, end: int) -> list[Point]:
        """From the centre of a square to that of the next one walked or climbed to, in about equal steps."""
        line = [self.tiles[start].centre, self.tiles[end].centre]
        if (
            self.board.ladders.get(start) != end
            or end == self.board.finish
            or not self._crosses_summit(start)
        ):
            return line
        # It follows the edge of the floor that it leads to, where it hides no symbol.
        tier = self.tiers[self.board.floor_of[end]]
        edge = tier.top._replace(height=tier.top.height + tier.wall / 2)
        first, last = (degrees(atan2(*reversed(edge.unit(point)))) for point in line)
        turn = (last - first + 180) % 360 - 180
        around = [edge.at(self.look.shape.edge(first + turn * step / 60)) for step in range(61)]
        gap = self.tiles[end].width
        bends = spaced(around, gap * 0.6)[1:-1]
        return spaced(smoothed(smoothed([line[0], *bends, line[1]])), gap * 0.5)

    def _crosses_summit(self, square: int) -> bool:
        summit, margin = self.tiers[-1], self.ladder_width(square) * 0.7
        block = summit.top._replace(height=summit.top.height + summit.wall).inset(-margin, -margin)
        start = self.tiles[square].centre
        # The ladder and the pawn that climbs it aim at different points of the target.
        ends = self._aim(square, start), self.tiles[self.board.ladders[square]].centre
        points = (point for end in ends for point in spaced((start, end), margin / 2))
        return any(self.look.shape.reach(block.unit(point)) < 1 for point in points)


def kept_in_scene(box: Box) -> Box:
    return Box.around(SCENE.inset(box.width / 2, box.height / 2).nearest(box.centre), box.width, box.height)


def _columns(rings: list[list[Point]]) -> list[float]:
    """How many squares wide each floor is: enough for its own, and for the floors that stand on it."""
    widths = [2.0]
    for ring in reversed(rings):
        closest = min(dist(*pair) for pair in pairwise([*ring, ring[0]]))
        widths.insert(0, max(2 / closest + 1, widths[0] + 2))
    return widths[:-1]
