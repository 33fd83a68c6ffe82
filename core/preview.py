"""What a move would do, worked out by the real engine from a view alone: a player's look ahead."""

from collections.abc import Iterable
from typing import NamedTuple

from core import engine, moves
from core.bits import members
from core.cards import Card, Half
from core.chance import OutOfDiceError, ScriptedChance
from core.events import Event
from core.moves import Move
from core.questions import ClimbQuestion, Question, VerdictQuestion
from core.refusal import Refusal
from core.state import State
from core.view import View, events_for, hidden_count, state_behind, view_of

# Stands for every card that the seat cannot see. It bears no Cheat, so nobody is supposed to cheat.
_FACE_DOWN = Card(Half.RED, Half.ONE)
_MAX_ANSWERS = 200


class Outlook(NamedTuple):
    events: list[Event]
    #: The position afterwards. Cards that the seat would gain in it are stand-ins.
    view: View
    #: False if the look ahead stopped at a roll of the die.
    complete: bool

    @property
    def next_rows(self) -> tuple[int, ...]:
        """The rules that the active player would then have triggered."""
        return members(self.view.triggered) if self.complete else ()


def _stand_in(view: View) -> State:
    return state_behind(view, (_FACE_DOWN,) * hidden_count(view))


def refusal_of(view: View, move: Move) -> Refusal | None:
    """What the table would say to this move. Legality never depends on what the seat cannot see."""
    if view.seat is None:
        return Refusal.NO_SUCH_PLAYER
    return engine.check(_stand_in(view), view.seat, move)


def foresee(view: View, plan: Iterable[Move], dice: Iterable[int] = ()) -> Outlook:
    """Play legal moves of this seat up to the next rest, or up to a roll that `dice` does not supply.

    Questions on the way get their plainest answer: climb, allow, the first target, the Action done.
    """
    assert view.seat is not None
    state, chance = _stand_in(view), ScriptedChance(dice)
    log: list[Event] = []
    try:
        for move in plan:
            engine.play(state, view.seat, move, chance, log)
        for _ in range(_MAX_ANSWERS):
            if state.question is None:
                break
            engine.play(state, state.question.seat, _plain_answer(state, state.question), chance, log)
        complete = state.question is None
    except OutOfDiceError:
        complete = False
    return Outlook(events_for(log, ()), view_of(state, view.seat), complete)


def failure_brings_else(view: View) -> bool:
    """Whether the running rule's ELSE will apply if the Action that awaits its verdict is failed."""
    run, question = view.run, view.question
    if run is None or question is None or question.seat != run.seat:
        return False
    return run.effect < view.rules[run.row].else_from < len(view.rules[run.row].effects)


def _plain_answer(state: State, question: Question) -> Move:
    if isinstance(question, ClimbQuestion):
        return moves.CLIMB
    if isinstance(question, VerdictQuestion):
        # Failing an UNLESS shows what the rule itself does.
        return moves.FAILED if question.excuse else moves.DONE
    return engine.legal(state, question.seat)[0]
