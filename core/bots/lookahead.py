"""Trying a few moves on a copy of the game, once for each face of the die when luck has a say."""

from collections.abc import Sequence

from core import engine
from core.bots.quick_answers import settle
from core.bots.race import FACES, Race
from core.cards import Card, Half
from core.moves import Move
from core.state import State
from core.view import View, hidden_count, state_behind

Plan = tuple[Move, ...]

_FACE_DOWN = Card(Half.RED, Half.ONE)


class LoadedDie:
    """Chance that always shows one face, and remembers whether it was consulted."""

    __slots__ = ("face", "used")

    def __init__(self, face: int) -> None:
        self.face = face
        self.used = False

    def roll(self) -> int:
        self.used = True
        return self.face

    def pick(self, count: int) -> int:
        self.used = True
        return self.face % count

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards


def face_down(view: View) -> State:
    """The game, with one plain card standing for all those that the seat cannot see."""
    return state_behind(view, (_FACE_DOWN,) * hidden_count(view))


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
