"""Trying a few moves on a copy of the game, once for each face of the die when luck has a say."""

from collections.abc import Sequence

from core import engine, moves
from core.bots.quick_answers import settle
from core.bots.race import FACES, Race
from core.cards import Card, Half
from core.listening import is_automatic
from core.moves import Kind, Move
from core.questions import ClimbQuestion
from core.state import State
from core.view import View, hidden_count, state_behind

Plan = tuple[Move, ...]

FACE_DOWN = Card(Half.RED, Half.ONE)


class LoadedDie:
    """Chance that always shows one face, and counts the times that it was consulted."""

    __slots__ = ("face", "used")

    def __init__(self, face: int) -> None:
        self.face = face
        self.used = 0

    def roll(self) -> int:
        self.used += 1
        return self.face

    def pick(self, count: int) -> int:
        self.used += 1
        return self.face % count

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards


def face_down(view: View) -> State:
    """The game, with one plain card standing for all those that the seat cannot see."""
    return state_behind(view, (FACE_DOWN,) * hidden_count(view))


def outcomes(state: State, seat: int, plan: Sequence[Move], race: Race) -> list[State]:
    """The equally likely positions at the rest after the plan: one, or six."""
    ends = []
    for face in FACES:
        end, die = state.copy(), LoadedDie(face)
        for move in plan:
            engine.play(end, seat, move, die)
        settle(end, race, die)
        ends.append(end)
        if not die.used:
            break
    return ends


def needs_a_vote(state: State, move: Move) -> bool:
    return move.kind is Kind.DECLARE and not is_automatic(state.rules[move.row])


def surely_wins(state: State, seat: int, plan: Plan) -> bool:
    """Whether the plan wins on every face of one roll, with nobody else to ask."""
    for face in FACES:
        end, die = state.copy(), LoadedDie(face)
        for move in plan:
            if needs_a_vote(end, move):
                return False
            engine.play(end, seat, move, die)
        while isinstance(end.question, ClimbQuestion) and end.question.seat == seat:
            engine.play(end, seat, moves.CLIMB, die)
        if end.winner != seat or die.used > 1:
            return False
    return True
