"""A whole game as its rules and its review are read from it: a record, or the updates that a guest heard."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core import events
from core.bots.coach import BestMoves, Levels, Review, best_moves, review
from core.rule import Rule
from core.scenarios.missed import Miss, misses
from core.view import View
from net.messages.events import AnyEvent, SeatGiven, TableEvent
from net.messages.notices import Update
from net.presenter.hosts import begins_at_new_host
from net.storage.saves import Record

#: For a seat, or None for anybody: each view of the game, and the events that led to it. It can be pickled.
History = Callable[[int | None], Iterable[tuple[View, Sequence[AnyEvent]]]]


class Invention(NamedTuple):
    #: As it last stood.
    rule: Rule
    #: The step at which it was laid, if that was seen.
    step: int | None = None
    #: Each addition with Plus: its step, and who made it.
    additions: tuple[tuple[int, int], ...] = ()


def inventions(standing: Iterable[Rule], happened: Iterable[tuple[int, AnyEvent]]) -> list[Invention]:
    """Every rule, oldest first. `standing` makes up for the events that were missed."""
    found = {rule.serial: Invention(rule) for rule in standing}
    for step, event in happened:
        match event:
            case events.RuleCreated(rule=rule):
                found[rule.serial] = found.get(rule.serial, Invention(rule))._replace(step=step)
            case events.RuleExtended(rule=rule):
                known = found.get(rule.serial, Invention(rule))
                longest = max(known.rule, rule, key=lambda each: len(each.laid))
                found[rule.serial] = Invention(longest, known.step, (*known.additions, (step, event.seat)))
            case events.RuleRemoved(rule=rule):
                found[rule.serial] = found.get(rule.serial, Invention(rule))._replace(rule=rule)
    return [found[serial] for serial in sorted(found)]


def seats_given(happened: Iterable[tuple[int, AnyEvent]]) -> tuple[tuple[int, SeatGiven], ...]:
    return tuple((step, event) for step, event in happened if isinstance(event, SeatGiven))


def is_inherited(record: Record) -> bool:
    """Whether it begins in mid-game, where its table went on without a lost host."""
    return begins_at_new_host(record.recent_events(2, until=min(1, len(record) - 1)))


def recorded(record: Record, seat: int | None) -> Iterator[tuple[View, Sequence[AnyEvent]]]:
    """Its steps are the record's positions."""
    for position in map(record.position, range(len(record))):
        yield position.view(seat), position.events


def heard(updates: Sequence[Update], seat: int | None) -> Iterator[tuple[View, Sequence[AnyEvent]]]:
    for update in updates:
        view = update.view if seat is None else update.views.get(seat, update.view)
        # A fresh update's events are the recent past, not what led from the last position heard.
        yield view, () if update.fresh else update.events


def review_of(history: History, levels: Levels) -> Review:
    return review(_in_the_engine(history, None), levels)


def best_moves_of(history: History, seat: int, levels: Levels, since: int = 0) -> BestMoves:
    """`since` is the step at which the seat's present owner got it."""
    found = best_moves(islice(_in_the_engine(history, seat), since, None), levels)
    return BestMoves(*(move and move._replace(step=move.step + since) for move in found))


def misses_of(history: History, seat: int, since: int, effort: int) -> list[Miss]:
    return misses((view for view, _ in islice(history(seat), since, None)), effort)


def _in_the_engine(history: History, seat: int | None) -> Iterator[tuple[View, list[events.Event]]]:
    for view, happened in history(seat):
        yield view, [event for event in happened if not isinstance(event, TableEvent)]
