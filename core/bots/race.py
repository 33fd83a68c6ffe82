"""How far each place is from the finish, in turns, for a pawn that no rule helps or hinders."""

from functools import lru_cache

from core import engine, moves
from core.board import Board
from core.chance import ScriptedChance
from core.settings import Settings
from core.state import State

FACES = range(1, 7)
_PRECISION = 1e-6

_Place = tuple[int, int]


class Race:
    """Worked out with the engine, so it holds for any board and any price of a ladder."""

    def __init__(self, settings: Settings) -> None:
        board = settings.board
        self.price = settings.ladder_price
        purses = range(self.price + 1)
        #: By square, then tokens up to the price: the turns still to play, from the start of one.
        self.turns = [[0.0] * len(purses) for _ in range(board.finish + 1)]
        places = [(square, tokens) for tokens in reversed(purses) for square in reversed(range(board.finish))]
        rolls = {place: _rolls(settings, place, has_moved=False) for place in places}
        change = 1.0
        while change > _PRECISION:
            change = 0.0
            for (square, tokens), ends in rolls.items():
                turns = self._after(ends)
                change = max(change, abs(turns - self.turns[square][tokens]))
                self.turns[square][tokens] = turns
        #: The same for a pawn that has moved before its roll, and so gets no free ladder.
        self.turns_once_moved = self.turns[:]
        for square in board.ladders:
            self.turns_once_moved[square] = [
                self._after(_rolls(settings, (square, tokens), has_moved=True)) for tokens in purses
            ]

    def _after(self, ends: list[_Place]) -> float:
        return 1 + sum(self.turns[square][tokens] for square, tokens in ends) / len(ends)

    def turns_left(self, state: State, seat: int) -> float:
        late = state.has_moved and not state.has_rolled and seat == state.active
        table = self.turns_once_moved if late else self.turns
        return table[state.squares[seat]][min(state.tokens[seat], self.price)]


def _rolls(settings: Settings, place: _Place, *, has_moved: bool) -> list[_Place]:
    ends = []
    for face in FACES:
        state, chance = State.blank(settings, 2), ScriptedChance([face])
        state.squares[0], state.tokens[0] = place
        state.has_moved = has_moved
        engine.play(state, 0, moves.ROLL, chance)
        while state.question is not None:
            engine.play(state, 0, moves.CLIMB, chance)
        ends.append((state.squares[0], min(state.tokens[0], settings.ladder_price)))
    return ends


def race_for(settings: Settings) -> Race:
    return _race(settings.board, settings.ladder_price)


@lru_cache(maxsize=8)
def _race(board: Board, price: int) -> Race:
    return Race(Settings(board, (), ladder_price=price))
