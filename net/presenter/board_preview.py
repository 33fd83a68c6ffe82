"""What the board shows of a move before it is made: its path, its stops, and where the pawns end up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from core.board import Board
from core.events import Climbed, Event, Landed, Walked


@dataclass
class Stop:
    """The end of one move."""

    square: int
    steps: int = 0
    climbs: int = 0

    @property
    def label(self) -> str:
        """A climb is a step too, in the direction of the rest of the move, if there is any."""
        if not self.steps:
            return str(self.climbs)
        return f"−{self.climbs - self.steps}" if self.steps < 0 else f"+{self.steps + self.climbs}"


@dataclass
class Preview:
    #: Pairs of squares to join with dots.
    links: set[tuple[int, int]] = field(default_factory=set)
    #: By square: the last move that ends there.
    stops: dict[int, Stop] = field(default_factory=dict)
    #: By seat: where the pawn ends up.
    ends: dict[int, int] = field(default_factory=dict)

    @classmethod
    def of(cls, board: Board, events: Iterable[Event]) -> "Preview":
        preview = cls()
        under_way: dict[int, Stop] = {}
        for event in events:
            if isinstance(event, Walked | Climbed):
                stop = under_way.setdefault(event.seat, Stop(event.end))
                stop.square = preview.ends[event.seat] = event.end
                if isinstance(event, Walked):
                    stop.steps += event.steps
                    preview.links.update(pairwise(route(board, event.start, event.steps)))
                else:
                    stop.climbs += 1
                    preview.links.add((event.start, event.end))
            elif isinstance(event, Landed) and event.seat in under_way:
                preview.stops[event.square] = under_way.pop(event.seat)
        preview.stops.update((stop.square, stop) for stop in under_way.values())
        return preview


def route(board: Board, start: int, steps: int) -> list[int]:
    """The squares of a walk, `start` first. Of many whole laps, only one is kept."""
    lap = len(board.ring(start))
    shown = min(abs(steps), lap + abs(steps) % lap)
    return [board.step(start, step if steps > 0 else -step) for step in range(shown + 1)]
