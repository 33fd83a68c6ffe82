"""One player's best move of a game, and the best that they missed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from random import Random
from typing import NamedTuple

from core import engine, events, moves
from core.bots.advice import hint
from core.bots.chances import chance_after, win_chances
from core.bots.expert import STYLE, Style
from core.bots.lookahead import LoadedDie, Plan, face_down
from core.bots.prospects import Levels
from core.events import Event
from core.moves import Kind, Move
from core.view import View

#: A missed move that gains no more chance than this is not worth showing.
_NOTABLE = 0.01
#: Every decision gets a first look, and the few that seem worst get the whole search.
_FIRST_LOOK = replace(STYLE, simulations=0, traps=0, beam=2)
_SECOND_LOOKS = 3
_ROUTINE = (Kind.DRAW, Kind.ROLL, Kind.END)
_FORCED = (*_ROUTINE, Kind.APPLY)


class BestMove(NamedTuple):
    #: The position in which the move was made, or could have been: its index in the history, and its view.
    step: int
    view: View
    plan: Plan
    #: The player's chance of winning without the plan, and with it.
    before: float
    after: float


class BestMoves(NamedTuple):
    #: `before` is the chance had they just played on, and `after` what it promised, or gave if that was more.
    played: BestMove | None
    #: `before` is the chance that their own play left them.
    missed: BestMove | None


class _Choice(NamedTuple):
    step: int
    view: View
    plan: Plan
    #: Once the rules that the plan set off have run.
    outcome: View
    turn_end: View


def best_moves(history: Iterable[tuple[View, Sequence[Event]]], levels: Levels = ()) -> BestMoves:
    """`history` is as for `review`, but its views are one seat's own."""
    choices = list(_choices(list(history)))
    played = [_played(choice, levels) for choice in choices if choice.plan[0].kind not in _FORCED]
    doubtful = sorted(choices, key=lambda choice: -_gain(_missed(choice, levels, _FIRST_LOOK)))
    missed = [_missed(choice, levels, STYLE) for choice in doubtful[:_SECOND_LOOKS]]
    return BestMoves(_best(played, 0), _best(missed, _NOTABLE))


def _gain(move: BestMove | None) -> float:
    return move.after - move.before if move else 0.0


def _best(found: Iterable[BestMove | None], least: float) -> BestMove | None:
    return max((move for move in found if _gain(move) > least), key=_gain, default=None)


def _played(choice: _Choice, levels: Levels) -> BestMove:
    step, view, plan, outcome, _ = choice
    plainest = [move for move in view.legal if move.kind is Kind.APPLY] if view.must_apply else view.legal[:1]
    before = max(chance_after(view, (move,), levels) for move in plainest)
    after = max(chance_after(view, plan, levels), win_chances(outcome, levels)[view.active])
    return BestMove(step, view, plan, before, after)


def _missed(choice: _Choice, levels: Levels, style: Style) -> BestMove | None:
    step, view, plan, _, turn_end = choice
    advice = hint(view, Random(step), None, levels, style)
    if advice.move == plan[0] or advice.move.kind in _ROUTINE:
        return None
    assert view.seat is not None
    # They may have done as well later in the turn.
    before = max(chance_after(view, plan, levels), win_chances(turn_end, levels)[view.seat])
    return BestMove(step, view, advice.plan, before, advice.chance)


def _choices(history: Sequence[tuple[View, Sequence[Event]]]) -> Iterator[_Choice]:
    """Each move that the seat made in its own turns, with those that led on from it to a rule."""
    turn_ends = {before.turn: after for (before, _), (after, _) in pairwise(history)}
    made = [
        (step, view, move)
        for step, ((view, _), (_, happened)) in enumerate(pairwise(history))
        if view.may_build and (move := _move_behind(view, happened))
    ]
    index = 0
    while index < len(made):
        step, view, move = made[index]
        plan = _leading_to_a_rule(view, (move for _, _, move in islice(made, index, None))) or (move,)
        index += len(plan)
        later = (after for after, _ in islice(history, made[index - 1][0] + 1, None))
        outcome = next((after for after in later if not (after.question or after.must_apply)), history[-1][0])
        yield _Choice(step, view, plan, outcome, turn_ends[view.turn])


def _leading_to_a_rule(view: View, made: Iterable[Move]) -> Plan:
    """These moves up to the first rule applied, or none if the turn goes on without one."""
    state, plan = face_down(view), []
    for move in made:
        if move.kind in _ROUTINE or engine.check(state, view.active, move):
            break
        engine.play(state, view.active, move, LoadedDie(1))
        plan.append(move)
        if move.kind is Kind.APPLY:
            return tuple(plan)
    return ()


def _move_behind(view: View, happened: Sequence[Event]) -> Move | None:
    """The active player's move from a rest, read off its events, since a save holds no moves."""
    move = next(filter(None, map(_move_told_by, happened)), None)
    mine = move == moves.END or all(getattr(event, "seat", view.seat) == view.seat for event in happened[:1])
    return move if move and mine and not engine.check(face_down(view), view.active, move) else None


def _move_told_by(event: Event) -> Move | None:
    move = None
    match event:
        case events.Drew():
            move = moves.DRAW
        case events.Rolled():
            move = moves.ROLL
        case events.TurnStarted():
            move = moves.END
        case events.RuleCreated():
            move = moves.create(event.rule.laid)
        case events.RuleExtended():
            move = moves.plus(event.row, event.plus, event.rule.laid[-event.added :])
        case events.Cheated():
            move = moves.cheat(event.row, event.card)
        case events.RuleApplied():
            move = moves.apply(event.row)
        case events.Declared():
            move = moves.declare(event.row)
        case events.Discarded():
            move = moves.discard(event.card)
        case events.TokensChanged(cause=events.TokenCause.DROPPED):
            move = moves.DROP_TOKEN
    return move
