"""The board: floors that are rings of squares, joined by ladders.

A square is one number across all floors, counted from the bottom; the finish comes after the last.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeVar

from core.cards import COLOURS, Half
from core.files.mistakes import Cause, Mistake

T = TypeVar("T")

FORWARD = 1
BACKWARD = -1
#: The limits of what the window can draw.
MAX_FLOORS = 5
MIN_SQUARES = 4
MAX_SQUARES = 60

_COLOUR_BY_WORD = {colour.word: colour for colour in COLOURS}


@dataclass(slots=True, unsafe_hash=True)
class Floorplan:
    """A board that can be drawn, but may have mistakes. Only a wrong size raises `Mistake`.

    Built from each floor's words (`start`, `red`, `ladder:9`, `ladder:finish`), and never changed.
    """

    floors: tuple[tuple[str, ...], ...]

    #: -1 when there is none.
    start: int = field(init=False, compare=False, repr=False)
    finish: int = field(init=False, compare=False, repr=False)
    #: The squares of each floor.
    rings: tuple[range, ...] = field(init=False, compare=False, repr=False)
    #: For each square, the finish aside: its word, its floor (from 0), and its colour.
    words: tuple[str, ...] = field(init=False, compare=False, repr=False)
    floor_of: tuple[int, ...] = field(init=False, compare=False, repr=False)
    colours: tuple[Half | None, ...] = field(init=False, compare=False, repr=False)
    #: Where each ladder square leads.
    ladders: dict[int, int] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self._check_size()
        rings, first = [], 0
        for floor in self.floors:
            rings.append(range(first, first + len(floor)))
            first += len(floor)
        self.rings, self.finish = tuple(rings), first
        self.floor_of = tuple(floor for floor, ring in enumerate(rings) for _ in ring)
        self.words = tuple(word for floor in self.floors for word in floor)
        self.colours = tuple(map(_COLOUR_BY_WORD.get, self.words))
        self.ladders = {
            square: top for square in range(first) if (top := self._ladder_top(square)) is not None
        }
        self.start = self.words.index("start") if "start" in self.words else -1

    def _check_size(self) -> None:
        if not 1 <= len(self.floors) <= MAX_FLOORS:
            raise Mistake(Cause.FLOOR_COUNT, count=len(self.floors), least=1, most=MAX_FLOORS)
        for floor, count in enumerate(map(len, self.floors), 1):
            if not MIN_SQUARES <= count <= MAX_SQUARES:
                raise Mistake(Cause.FLOOR_SIZE, floor=floor, count=count, least=MIN_SQUARES, most=MAX_SQUARES)

    def _ladder_top(self, square: int) -> int | None:
        kind, _, target = self.words[square].partition(":")
        above = self.floor_of[square] + 1
        if kind != "ladder":
            return None
        if above == len(self.rings):
            return self.finish if target == "finish" else None
        is_there = re.fullmatch(r"[0-9]{1,6}", target) and int(target) < len(self.rings[above])
        return self.rings[above][int(target)] if is_there else None

    def mistakes(self) -> Iterator[Mistake]:
        """All that keeps it from being a `Board`."""
        for square, word in enumerate(self.words):
            if word != "start" and word not in _COLOUR_BY_WORD and square not in self.ladders:
                yield self._mistake_at(square)
        for floor, ring in enumerate(self.rings, 1):
            if self.ladders.keys().isdisjoint(ring):
                yield Mistake(Cause.NO_WAY_UP, floor=floor)
        if self.start not in self.rings[0]:
            yield Mistake(Cause.NO_START)
        for square, word in enumerate(self.words):
            if word == "start" and square != self.start:
                yield Mistake(Cause.EXTRA_START, square=self.name(square))

    def _mistake_at(self, square: int) -> Mistake:
        name, word, above = self.name(square), self.words[square], self.floor_of[square] + 1
        if word.partition(":")[0] != "ladder":
            return Mistake(Cause.UNKNOWN_SQUARE, square=name, word=word)
        if above == len(self.rings):
            return Mistake(Cause.LAST_LADDER, square=name, word=word)
        last = len(self.rings[above]) - 1
        return Mistake(Cause.LADDER_TO_NOWHERE, square=name, word=word, floor=above + 1, last=last)

    def ring(self, square: int) -> range:
        return self.rings[self.floor_of[square]]

    def height(self, square: int) -> int:
        """Its floor, with the finish as one more."""
        return len(self.rings) if square == self.finish else self.floor_of[square]

    def step(self, square: int, steps: int) -> int:
        """The square that many steps on, on the same floor; backward when negative."""
        ring = self.rings[self.floor_of[square]]
        return ring[(square - ring.start + steps) % len(ring)]

    def name(self, square: int) -> str:
        """`2:9` is floor 2, square 9."""
        if square == self.finish:
            return "finish"
        return f"{self.floor_of[square] + 1}:{square - self.ring(square).start}"

    def square(self, name: str) -> int:
        found = re.fullmatch(r"([0-9]{1,6}):([0-9]{1,6})", name.strip())
        if not found:
            raise ValueError(f"{name[:40]!r} is not a square: write floor:square, such as '1:0'")
        floor, index = int(found[1]), int(found[2])
        if not 1 <= floor <= len(self.rings):
            raise ValueError(f"square {name!r} is off the board: the floors are 1 to {len(self.rings)}")
        ring = self.rings[floor - 1]
        if index >= len(ring):
            raise ValueError(
                f"square {name!r} is off the board: floor {floor} has squares 0 to {len(ring) - 1}"
            )
        return ring[index]


@dataclass(slots=True, unsafe_hash=True)
class Board(Floorplan):
    """One that can be played on. Raises its first `Mistake`."""

    #: By direction and square: the steps until the pawn stands on a ladder (0 on one).
    to_ladder: dict[int, tuple[int, ...]] = field(init=False, compare=False, repr=False)
    #: By direction, colour and square: the steps to each other square of that colour on the floor.
    to_colour: dict[int, dict[Half, list[list[int]]]] = field(init=False, compare=False, repr=False)
    #: By square, then number of forward steps up to a whole lap: the ladders passed.
    _passed: tuple[tuple[int, ...], ...] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        Floorplan.__post_init__(self)  # A dataclass with slots cannot use a bare `super()`.
        for mistake in self.mistakes():
            raise mistake
        is_ladder = [square in self.ladders for square in range(self.finish)]
        self.to_ladder = {
            direction: tuple(lap.index(True) for lap in self._laps(is_ladder, direction))
            for direction in (FORWARD, BACKWARD)
        }
        self.to_colour = {direction: self._colour_steps(direction) for direction in (FORWARD, BACKWARD)}
        self._passed = tuple(tuple(accumulate(lap, initial=0)) for lap in self._laps(is_ladder, FORWARD))

    def _laps(self, by_square: Sequence[T], direction: int) -> Iterator[list[T]]:
        """For each square, the values met on a lap that starts with it."""
        for ring in self.rings:
            floor = by_square[ring.start : ring.stop]
            for at in range(len(floor)):
                onward = [*floor[at + 1 :], *floor[:at]]
                yield [floor[at], *onward[::direction]]

    def _colour_steps(self, direction: int) -> dict[Half, list[list[int]]]:
        found: dict[Half, list[list[int]]] = {colour: [[] for _ in self.colours] for colour in COLOURS}
        for square, lap in enumerate(self._laps(self.colours, direction)):
            for steps, colour in enumerate(lap[1:], 1):
                if colour is not None:
                    found[colour][square].append(steps)
        return found

    def ladders_passed(self, square: int, steps: int) -> int:
        """How many of these forward steps leave a ladder square."""
        passed = self._passed[square]
        if steps < len(passed):
            return passed[steps]
        laps, rest = divmod(steps, len(passed) - 1)
        return laps * passed[-1] + passed[rest]
