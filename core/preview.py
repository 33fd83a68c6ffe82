"""What a move would do, worked out by the real engine from a view alone: a player's look ahead."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, assert_never

from core import engine, moves, questions
from core.bits import members
from core.cards import Card, Half
from core.chance import OutOfDiceError, ScriptedChance
from core.events import Event
from core.moves import Move
from core.questions import Question
from core.refusal import Refusal
from core.state import State
from core.view import View, events_for, hidden_count, state_behind, view_of

# Stands for every card that the seat cannot see. It bears no Cheat, so nobody is supposed to cheat.
_FACE_DOWN = Card(Half.RED, Half.ONE)
_MAX_ANSWERS = 200
#: Fewer, as `follow` is called for six faces, and each may go through every rule.
_MAX_STEPS_OF_A_RULE = 40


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


class Supposed(Enum):
    """An answer that `follow` takes for granted in order to go on."""

    YOU_CLIMB = auto()
    FIRST_TARGET = auto()
    OTHERS_CLIMB = auto()
    NOBODY_DUMPS = auto()
    NOBODY_CHEATS = auto()


class Unknown(Enum):
    """What `follow` cannot see past."""

    WHICH_RULE = auto()
    #: Whether the player takes the roll that UNLESS offers.
    ESCAPE = auto()
    DIE = auto()
    #: Whether an Action is done, when the rule goes one way or another on it.
    ACTION = auto()
    #: Another player's choice, or a rule of theirs.
    OTHERS = auto()
    TOO_LONG = auto()


class Course(NamedTuple):
    """A whole chain. With nothing supposed and nothing unknown, it is what will happen."""

    #: The move itself, then each rule that it leads to.
    legs: tuple[Outlook, ...]
    supposed: frozenset[Supposed]
    unknown: Unknown | None

    @property
    def events(self) -> list[Event]:
        return [event for leg in self.legs for event in leg.events]

    @property
    def view(self) -> View:
        return self.legs[-1].view

    @property
    def rows(self) -> list[int]:
        """The rule of each leg after the first."""
        return [leg.next_rows[0] for leg in self.legs[:-1]]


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
            engine.play(state, state.question.seat, plain_answer(state, state.question), chance, log)
        complete = state.question is None
    except OutOfDiceError:
        complete = False
    return Outlook(events_for(log, ()), view_of(state, view.seat), complete)


def follow(view: View, move: Move, dice: Iterable[int] = ()) -> Course:
    """Play a legal move of the active seat, then every rule that it sets off, as far as can be known."""
    assert view.seat is not None
    state, chance = _stand_in(view), ScriptedChance(dice)
    # Any hidden card may bear Cheat, and a discreet game asks whoever holds one.
    state.settings = replace(view.settings, discreet=True)
    legs: list[Outlook] = []
    supposed: set[Supposed] = set()
    while True:
        log: list[Event] = []
        try:
            engine.play(state, view.seat, move, chance, log)
            unknown = _answer_while_known(state, chance, log, supposed)
        except OutOfDiceError:
            unknown, state.triggered = Unknown.DIE, 0
        legs.append(Outlook(events_for(log, ()), view_of(state, view.seat), unknown is None))
        rows = legs[-1].next_rows
        if len(rows) != 1:
            return Course(tuple(legs), frozenset(supposed), Unknown.WHICH_RULE if rows else unknown)
        move = moves.apply(rows[0])


def _answer_while_known(
    state: State, chance: ScriptedChance, log: list[Event], supposed: set[Supposed]
) -> Unknown | None:
    for _ in range(_MAX_STEPS_OF_A_RULE):
        if state.question is None:
            return None
        doubt = _doubt(state, state.question)
        if isinstance(doubt, Unknown):
            return doubt
        if doubt is not None:
            supposed.add(doubt)
        engine.play(state, state.question.seat, plain_answer(state, state.question), chance, log)
    return Unknown.TOO_LONG


def _doubt(state: State, question: Question) -> Supposed | Unknown | None:
    """None if every answer leads to the same squares, tokens and sizes of hands."""
    own = question.seat == state.active
    match question:
        case questions.ClimbQuestion():
            return Supposed.YOU_CLIMB if own else Supposed.OTHERS_CLIMB
        case questions.TargetQuestion():
            return Supposed.FIRST_TARGET if own else Unknown.OTHERS
        case questions.TheftQuestion():
            return Unknown.OTHERS if own else Supposed.NOBODY_DUMPS
        case questions.CheatQuestion():
            return Supposed.NOBODY_CHEATS
        case questions.DiscardQuestion():
            return None
        case questions.VerdictQuestion():
            return Unknown.ACTION if question.excuse or failure_brings_else(state) else None
        case questions.EscapeQuestion():
            return Unknown.ESCAPE
        case questions.RuleQuestion():
            return Unknown.OTHERS
    assert_never(question)


def failure_brings_else(view: View | State) -> bool:
    """Whether the running rule's ELSE will apply if the Action that awaits its verdict is failed."""
    run, question = view.run, view.question
    if run is None or question is None or question.seat != run.seat:
        return False
    return run.effect < view.rules[run.row].else_from < len(view.rules[run.row].effects)


def plain_answer(state: State, question: Question) -> Move:
    if isinstance(question, questions.ClimbQuestion):
        return moves.CLIMB
    if isinstance(question, questions.VerdictQuestion):
        # Failing an UNLESS shows what the rule itself does.
        return moves.FAILED if question.excuse else moves.DONE
    return engine.legal(state, question.seat)[0]
