"""Plain answers to the engine's questions, given for every player while a bot looks ahead."""

from collections.abc import Callable

from core import engine, moves
from core.bits import members
from core.board import FORWARD
from core.bots.race import Race
from core.cards import COLOURS, TAKINGS, Card, Half
from core.chance import Chance
from core.engine.effects import targets
from core.moves import Move
from core.questions import (
    CheatQuestion,
    ClimbQuestion,
    DiscardQuestion,
    EscapeQuestion,
    Question,
    RuleQuestion,
    TargetQuestion,
    TheftQuestion,
    VerdictQuestion,
)
from core.state import State

#: More than a card of the standard deck can ask for, under every x2 and All.
MAX_ANSWERS = 1000

_WORTH = {
    **dict.fromkeys(COLOURS, 3),
    Half.ROLL: 4,
    Half.GAIN_TOKEN: 6,
    Half.DRAW: 3,
    Half.TAKE_TOKEN: 2,
    Half.X2: 2,
}


def card_worth(card: Card) -> int:
    """A rough rank, for choosing what to discard."""
    return _WORTH.get(card.top, 1) + _WORTH.get(card.bottom, 1)


def answer(state: State, question: Question, race: Race, chance: Chance) -> Move:
    match question:
        case ClimbQuestion():
            return moves.CLIMB
        case VerdictQuestion():
            return moves.DONE if chance.pick(2) else moves.FAILED
        case TargetQuestion():
            choose = min if question.half in TAKINGS else max
            others = targets(state, question.seat, question.half)
            return moves.target(choose(others, key=lambda seat: race.turns_left(state, seat)))
        case DiscardQuestion():
            return moves.discard(min(state.hands[question.seat], key=card_worth))
        case RuleQuestion():
            return moves.apply(members(question.rows)[0])
        case EscapeQuestion():
            return moves.ESCAPE if question.direction == FORWARD else moves.ALLOW
        case TheftQuestion() | CheatQuestion():
            return moves.ALLOW


def settle(
    state: State, race: Race, chance: Chance, answer: Callable[[State, Question, Race, Chance], Move] = answer
) -> None:
    """Answer every question, up to the next rest or the end of the game. An endless rule is cut short."""
    for _ in range(MAX_ANSWERS):
        if (question := state.question) is None:
            return
        engine.play(state, question.seat, answer(state, question, race, chance), chance)
    state.question, state.run, state.waiting = None, None, ()
