"""The plane geometry of boards: boxes, lines through points, and the outlines of floors."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import cos, dist, hypot, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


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

    def at(self, unit: Point) -> Point:
        """Where a point lies if the box runs from -1 to 1 both ways."""
        return self.x + self.width * (unit[0] + 1) / 2, self.y + self.height * (unit[1] + 1) / 2

    def unit(self, point: Point) -> Point:
        """The reverse of `at`."""
        return (point[0] - self.x) / self.width * 2 - 1, (point[1] - self.y) / self.height * 2 - 1


class Shape:
    """A polygon whose sides all touch the unit circle, or that circle itself.

    A smaller copy is thus as far from one side as from any other, so the floors of a board are one shape in
    smaller and smaller boxes. Angles are in degrees, clockwise from the right.
    """

    def __init__(self, facing: Sequence[float], *, is_round: bool = False) -> None:
        """`facing` has the way that each side faces, clockwise. The squares start with the first side."""
        self.is_round = is_round
        self.normals = [towards(angle) for angle in facing]
        self.corners = [
            ((x + next_x) / (share := 1 + x * next_x + y * next_y), (y + next_y) / share)
            for (x, y), (next_x, next_y) in pairwise([self.normals[-1], *self.normals])
        ]

    def fitted(self, room: Box) -> Box:
        """The box in which it just fills `room`."""
        xs, ys = zip(*self.corners, strict=True)
        across, down = room.width / (max(xs) - min(xs)), room.height / (max(ys) - min(ys))
        return Box.around((room.x - min(xs) * across, room.y - min(ys) * down), 2 * across, 2 * down)

    def reach(self, unit: Point) -> float:
        """0 at the centre, and 1 on the outline."""
        return hypot(*unit) if self.is_round else max(x * unit[0] + y * unit[1] for x, y in self.normals)

    def edge(self, angle: float) -> Point:
        way = towards(angle)
        return between((0, 0), way, 1 / self.reach(way))

    def spread(self, count: int) -> Iterator[Point]:
        """Points along the outline, as far apart as they can be with one on each corner."""
        if self.is_round:
            yield from (towards(240 + 360 * at / count) for at in range(count))
            return
        sides = list(pairwise([*self.corners, self.corners[0]]))
        lengths, counts = [round(dist(*side), 6) for side in sides], [0] * len(sides)
        # Among equals, every other side comes first, which keeps the ring balanced.
        turns = [*range(0, len(sides), 2), *range(1, len(sides), 2)]
        for _ in range(count):
            counts[max(turns, key=lambda side: lengths[side] / (counts[side] + 1))] += 1
        for (start, end), points in zip(sides, counts, strict=True):
            yield from (between(start, end, at / points) for at in range(points))


def towards(angle: float) -> Point:
    # Rounded, so that an upright side is exactly upright.
    return round(cos(radians(angle)), 12), round(sin(radians(angle)), 12)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def spaced(line: Sequence[Point], gap: float) -> list[Point]:
    """Points at equal steps of about `gap` along a line, from its first to its last."""
    marks = list(accumulate((dist(*leg) for leg in pairwise(line)), initial=0.0))
    steps, points = max(1, round(marks[-1] / gap)), [line[0]]
    for far in (marks[-1] * step / steps for step in range(1, steps)):
        leg = bisect_left(marks, far) - 1
        points.append(between(line[leg], line[leg + 1], (far - marks[leg]) / (marks[leg + 1] - marks[leg])))
    return [*points, line[-1]]


def smoothed(line: Sequence[Point]) -> list[Point]:
    """With each corner cut, and the same ends."""
    return [line[0], *(between(*leg, share) for leg in pairwise(line) for share in (0.25, 0.75)), line[-1]]
