"""Reading a bot's intent off the positions that it foresaw."""

from collections.abc import Sequence
from itertools import takewhile
from statistics import fmean

from core.bots.intent import Aim, Intent
from core.bots.lookahead import Plan, face_down, outcomes
from core.bots.race import Race, race_for
from core.cards import TAKINGS
from core.moves import Kind, Move
from core.questions import TargetQuestion, TheftQuestion
from core.state import State
from core.view import View

#: In turns: a smaller change is not worth a word.
_NOTICEABLE = 0.1
#: Those that are read off the outcome of a plan.
_GAINS = (Aim.CLIMB, Aim.REACH_LADDER, Aim.ADVANCE, Aim.GAIN_TOKENS, Aim.GAIN_CARDS, Aim.CHAIN, Aim.SLOW)


def evident_intent(state: State, move: Move) -> Intent | None:
    """The intent of a move that speaks for itself."""
    question, board = state.question, state.settings.board
    if move.kind is Kind.CLIMB and question is not None:
        last = board.ladders[state.squares[question.seat]] == board.finish
        return Intent(Aim.WIN if last else Aim.CLIMB)
    if move.kind is Kind.CHEAT:
        return Intent(Aim.DODGE, row=move.row)
    if move.kind is Kind.ESCAPE and state.run is not None:
        return Intent(Aim.DODGE, row=state.run.row)
    if move.kind is Kind.DUMP and isinstance(question, TheftQuestion):
        return Intent(Aim.DENY, seat=question.thief)
    if isinstance(question, TargetQuestion):
        return Intent(Aim.SLOW if question.half in TAKINGS else Aim.GIVE_TO_WEAKEST, seat=move.seat)
    return None


def plan_intent(view: View, plan: Plan, first: Intent | None) -> Intent | None:
    """What a whole plan gains. `first`, the intent of its first move, only guessed at the later choices."""
    steps = list(takewhile(lambda move: move.kind not in (Kind.DRAW, Kind.ROLL, Kind.END), plan))
    if view.question is not None or not (first.aim in _GAINS if first else len(steps) > 1):
        return first
    assert view.seat is not None
    state, race = face_down(view), race_for(view.settings)
    return gain_intent(state, outcomes(state, view.seat, steps, race), view.seat, race)


def gain_intent(before: State, ends: Sequence[State], seat: int, race: Race) -> Intent | None:
    """The main thing that the seat gains at once in these outcomes, if it gains anything."""
    board = before.settings.board

    def mostly(cases: list[bool]) -> bool:
        return 2 * sum(cases) >= len(cases)

    def gained(player: int) -> float:
        return race.turns_left(before, player) - fmean(race.turns_left(end, player) for end in ends)

    if any(end.winner == seat for end in ends):
        return Intent(Aim.WIN)
    if mostly([end.squares[seat] not in board.ring(before.squares[seat]) for end in ends]):
        return Intent(Aim.CLIMB)
    victim = min((other for other in range(len(before.squares)) if other != seat), key=gained)
    if -gained(victim) > max(gained(seat), _NOTICEABLE):
        return Intent(Aim.SLOW, seat=victim)
    if gained(seat) > _NOTICEABLE:
        if before.has_rolled and mostly([end.squares[seat] in board.ladders for end in ends]):
            return Intent(Aim.REACH_LADDER)
        tokens = round(fmean(end.tokens[seat] for end in ends)) - before.tokens[seat]
        return Intent(Aim.GAIN_TOKENS, amount=tokens) if tokens > 0 else Intent(Aim.ADVANCE)
    cards = round(fmean(len(end.hands[seat]) for end in ends)) - len(before.hands[seat])
    return Intent(Aim.GAIN_CARDS, amount=cards) if cards > 0 else None
