"""How far each place is from the finish, in turns, for a pawn that no rule helps or hinders."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from core import engine, moves
from core.board import Board
from core.bots.portable import total
from core.chance import ScriptedChance
from core.settings import Settings
from core.state import State

FACES = range(1, 7)
_PRECISION = 1e-6

_Place = tuple[int, int]
_Table = list[list[float]]


class Race:
    """Worked out with the engine, so it holds for any board and any price of a ladder."""

    def __init__(self, settings: Settings) -> None:
        """The tables are empty until `work_out` has been run to its end."""
        self._settings = settings
        self.price = settings.ladder_price
        #: By square, then tokens up to the price: the turns still to play, from the start of one.
        self.turns: _Table = []
        #: The same for a pawn that has moved before its roll, and so gets no free ladder.
        self.turns_once_moved: _Table = []

    def work_out(self) -> Iterator[None]:
        """In short steps, since the largest board takes half a second."""
        if self.turns:
            return
        settings, board, purses = self._settings, self._settings.board, range(self.price + 1)
        table = [[0.0] * len(purses) for _ in range(board.finish + 1)]
        rolls = {}
        for tokens, square in product(reversed(purses), reversed(range(board.finish))):
            rolls[square, tokens] = _rolls(settings, (square, tokens), has_moved=False)
            yield
        change = 1.0
        while change > _PRECISION:
            change = 0.0
            for (square, tokens), ends in rolls.items():
                turns = _after(table, ends)
                change = max(change, abs(turns - table[square][tokens]))
                table[square][tokens] = turns
            yield
        once_moved = table[:]
        for square in board.ladders:
            once_moved[square] = [
                _after(table, _rolls(settings, (square, tokens), has_moved=True)) for tokens in purses
            ]
            yield
        self.turns_once_moved, self.turns = once_moved, table

    def turns_left(self, state: State, seat: int) -> float:
        late = state.has_moved and not state.has_rolled and seat == state.active
        table = self.turns_once_moved if late else self.turns
        return table[state.squares[seat]][min(state.tokens[seat], self.price)]


def _after(table: _Table, ends: list[_Place]) -> float:
    return 1 + total(table[square][tokens] for square, tokens in ends) / len(ends)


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
    for _ in preparation(settings):
        pass
    return _race(settings.board, settings.ladder_price)


def preparation(settings: Settings) -> Iterator[None]:
    """The steps after which `race_for` takes no time."""
    return _race(settings.board, settings.ladder_price).work_out()


@lru_cache(maxsize=8)
def _race(board: Board, price: int) -> Race:
    return Race(Settings(board, (), ladder_price=price))
