"""Looking back over a game: everyone's chances turn by turn, the turning points, and what each rule did."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.bots.chances import win_chances
from core.bots.prospects import Levels
from core.events import Climbed, Event, RuleApplied
from core.rule import Rule
from core.view import View

_TURNING_POINTS = 3
#: The least gain in one turn that makes it a turning point.
_SWING = 0.1


class Point(NamedTuple):
    """Everyone's chance of winning at the start of the game, or at the end of a turn."""

    #: The position's index in the history.
    step: int
    round: int
    #: Whose turn it was; None for the start.
    player: int | None
    chances: tuple[float, ...]


class TurningPoint(NamedTuple):
    #: The index in `Review.points` of the turn's end.
    point: int
    #: Who gained the most in that turn, and their chance before and after.
    seat: int
    before: float
    after: float
    #: The rule that did the most for them in that turn; None if the die did more.
    rule: Rule | None
    climbed: bool


class RuleImpact(NamedTuple):
    #: As it last stood.
    rule: Rule
    times_applied: int
    #: By seat: the chance of winning gained, or lost, while the rule ran. They add up to 0.
    swings: tuple[float, ...]


class Credit(NamedTuple):
    rule: Rule
    seat: int
    swing: float


class Review(NamedTuple):
    points: tuple[Point, ...]
    #: The biggest few, in the order of play.
    turning_points: tuple[TurningPoint, ...]
    #: Every rule that was applied, the most telling first.
    rules: tuple[RuleImpact, ...]
    #: The most that one rule gave to one player, and the most that one cost.
    best_gift: Credit | None
    worst_blow: Credit | None


class _MoveImpact(NamedTuple):
    rule: Rule | None
    swings: list[float]
    events: Sequence[Event]


def review(history: Iterable[tuple[View, Sequence[Event]]], levels: Levels = ()) -> Review:
    """`history` is the first position and then one entry a move: the view after it, and its events."""
    points: list[Point] = []
    steps: list[_MoveImpact] = []
    before: View | None = None
    chances: tuple[float, ...] = ()
    for step, (view, events) in enumerate(history):
        # A rule's answers are many and its swing is one, so it is judged when it is over.
        earlier, chances = chances, chances if view.run and chances else win_chances(view, levels)
        if before is None:
            points.append(Point(step, view.round, None, chances))
            steps.append(_MoveImpact(None, [0.0] * len(chances), events))
        else:
            swings = [new - old for new, old in zip(chances, earlier, strict=True)]
            steps.append(_MoveImpact(_rule_at_work(before, view, events), swings, events))
            if view.turn != before.turn:
                points.append(Point(step, before.round, before.active, chances))
        before = view
    if before is not None and points[-1].step != len(steps) - 1:
        points.append(Point(len(steps) - 1, before.round, before.active, chances))
    rules = _impacts(steps)
    shares = [Credit(impact.rule, *swing) for impact in rules for swing in enumerate(impact.swings)]
    return Review(
        tuple(points),
        _turning_points(points, steps),
        rules,
        max((credit for credit in shares if credit.swing > 0), key=_size, default=None),
        max((credit for credit in shares if credit.swing < 0), key=_size, default=None),
    )


def _size(credit: Credit) -> float:
    return abs(credit.swing)


def _rule_at_work(before: View, after: View, events: Sequence[Event]) -> Rule | None:
    if before.run is not None:
        return before.rules[before.run.row]
    return next((after.rules[event.row] for event in events if isinstance(event, RuleApplied)), None)


def _impacts(steps: Sequence[_MoveImpact]) -> tuple[RuleImpact, ...]:
    impacts: dict[int, RuleImpact] = {}
    for rule, swings, events in steps:
        if rule is not None:
            _, times, totals = impacts.get(rule.serial, (rule, 0, [0.0] * len(swings)))
            times += sum(isinstance(event, RuleApplied) for event in events)
            impacts[rule.serial] = RuleImpact(rule, times, tuple(map(sum, zip(totals, swings, strict=True))))
    return tuple(sorted(impacts.values(), key=lambda impact: -max(map(abs, impact.swings))))


def _turning_points(points: Sequence[Point], steps: Sequence[_MoveImpact]) -> tuple[TurningPoint, ...]:
    found = []
    for index, (start, end) in enumerate(pairwise(points), 1):
        gains = [new - old for new, old in zip(end.chances, start.chances, strict=True)]
        seat = gains.index(max(gains))
        # The favourite crossing the line turns nothing.
        expected = end.chances[seat] == 1 and start.chances[seat] > 0.5
        if gains[seat] >= _SWING and not expected:
            turn = steps[start.step + 1 : end.step + 1]
            rule = max(turn, key=lambda step: step.swings[seat]).rule
            events = (event for step in turn for event in step.events)
            climbed = any(isinstance(event, Climbed) and event.seat == seat for event in events)
            found.append(TurningPoint(index, seat, start.chances[seat], end.chances[seat], rule, climbed))
    biggest = sorted(found, key=lambda point: point.before - point.after)[:_TURNING_POINTS]
    return tuple(sorted(biggest, key=lambda point: point.point))
