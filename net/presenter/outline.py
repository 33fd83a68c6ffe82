"""Where a record's rounds, new rules and climbs are."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from core import events
from core.rule import Rule
from net.messages.events import AnyEvent
from net.presenter.hindsight import inventions, seats_given
from net.storage.saves import Record, SaveError


class Landmark(Enum):
    ROUND = auto()
    RULE = auto()
    CLIMB = auto()


class Mark(NamedTuple):
    #: The position just after it happened.
    step: int
    kind: Landmark
    seat: int
    round: int
    rule: Rule | None = None


class Outline:
    def __init__(self, record: Record) -> None:
        first = record.position(0).view()
        self.last = len(record) - 1
        self.marks = [Mark(0, Landmark.ROUND, first.active, first.round)]
        self.happened, current = list(_readable_events(record)), first.round
        self.rules = inventions(first.rules, self.happened)
        self.seats_given = seats_given(self.happened)
        for index, event in self.happened:
            match event:
                case events.TurnStarted() if event.round != current:
                    current = event.round
                    self.marks.append(Mark(index, Landmark.ROUND, event.seat, current))
                case events.RuleCreated():
                    self.marks.append(Mark(index, Landmark.RULE, event.seat, current, event.rule))
                case events.Climbed():
                    self.marks.append(Mark(index, Landmark.CLIMB, event.seat, current))

    def of(self, kind: Landmark) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind is kind]

    def beyond(self, index: int, kind: Landmark, direction: int) -> Mark | None:
        """The nearest such mark after (1) or before (-1) a position."""
        return next(
            (mark for mark in self.of(kind)[::direction] if (mark.step - index) * direction > 0), None
        )

    def round_at(self, index: int) -> int:
        return (self.beyond(index + 1, Landmark.ROUND, -1) or self.marks[0]).round


def _readable_events(record: Record) -> Iterator[tuple[int, AnyEvent]]:
    for index in range(len(record)):
        # A damaged step is reported to whoever goes there; the rest of the game can still be watched.
        with suppress(SaveError):
            yield from ((index, event) for event in record.events(index))
