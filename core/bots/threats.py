"""Who could win on their next turn, from public facts alone: no card is laid, and nobody steps in."""

from collections.abc import Generator, Iterable, Iterator
from typing import NamedTuple

from core import engine, moves
from core.bits import has
from core.bots.lookahead import face_down
from core.bots.race import FACES
from core.cards import Half
from core.chance import OutOfDiceError, ScriptedChance
from core.engine.triggers import must_apply
from core.moves import Kind, Move
from core.preview import failure_brings_else, plain_answer
from core.questions import ClimbQuestion, DiscardQuestion, TargetQuestion, VerdictQuestion
from core.state import State
from core.view import View

#: Under this, most marks would not come true: `tests/benchmarks/foresight.py` measures that.
LIKELY = 0.66
#: Pawns further down than this many floors are not looked at.
_FLOORS = 2
#: The most ends of a turn that are looked at for one player. What lies beyond counts as no win.
_EFFORT = 500
#: And the most moves that are played.
_MOST_MOVES = 800
_MOST_MOVES_IN_A_ROW = 60
_MOVES_IN_A_STEP = 40
#: What is left of a chance that rests on a vote, or on another player's die or answer.
_NEARLY = 0.9
_ANSWERED_PLAINLY = ClimbQuestion | DiscardQuestion | TargetQuestion | VerdictQuestion
_ORDER = {Kind.ROLL: -1, Kind.DRAW: 1}
_SETS_OFF = {Kind.DISCARD: Half.DISCARD.bit, Kind.DROP_TOKEN: Half.LOSE_TOKEN.bit}


class Threat(NamedTuple):
    seat: int
    #: 1 only if it needs no luck, and nobody's good will.
    chance: float
    #: The move that the best way starts with.
    move: Move
    #: The rows that it may go through.
    rows: int
    #: If that move is the roll: the faces after which no more luck is needed.
    faces: tuple[int, ...]
    #: The turn in question is the one being played.
    this_turn: bool


class _Way(NamedTuple):
    chance: float = 0.0
    rows: int = 0
    faces: tuple[int, ...] = ()


_NO_WAY = _Way()


def threat(view: View, seat: int) -> Generator[None, None, Threat | None]:
    """In short steps: this seat's best chance, if any, in the rest of its turn or else in its next."""
    board = view.settings.board
    if view.winner is not None or board.floor_of[view.squares[seat]] < len(board.rings) - _FLOORS:
        return None
    state = face_down(view._replace(seat=None, hand=()))
    if seat == view.active:
        found = yield from _Search(seat).threat(state, this_turn=True)
        if found or not view.has_rolled or view.run or view.question or view.must_apply:
            return found
    state.run, state.question, state.waiting = None, None, ()
    for _ in range((seat - view.active - 1) % len(view.squares) + 1):
        engine.play(state, state.active, moves.END, ScriptedChance())
    lapsed = len(view.rules) - len(state.rules)
    found = yield from _Search(seat).threat(state, this_turn=False)
    return found and found._replace(rows=found.rows << lapsed)


class _Dice(ScriptedChance):
    """Only the player's own rolls are tried face by face: under All, there would be too many."""

    def __init__(self, state: State, dice: Iterable[int]) -> None:
        super().__init__(dice)
        self._state, self.guessed = state, False

    def roll(self) -> int:
        run = self._state.run
        if run is None or run.subject == self._state.active:
            return super().roll()
        self.guessed = True
        return FACES[0]


class _Search:
    """The player chooses their best move, luck is averaged, and the others give their plainest answer.

    A win is certain only if it also comes with each of their other answers.
    """

    def __init__(self, seat: int) -> None:
        self._seat, self._moves_left = seat, _MOST_MOVES

    def threat(self, state: State, *, this_turn: bool) -> Generator[None, None, Threat | None]:
        if state.question is not None and state.question.seat < 0:
            return None
        move, way = yield from self._best(state, _EFFORT, _MOST_MOVES_IN_A_ROW)
        rows = way.rows | (1 << state.run.row if state.run else 0)
        return Threat(self._seat, way.chance, move, rows, way.faces, this_turn) if way.chance else None

    def _best(self, state: State, effort: float, depth: int) -> Generator[None, None, tuple[Move, _Way]]:
        options = list(self._options(state))
        ways = []
        for move in options:
            way = yield from self._after(state, move, (), effort / len(options), depth - 1)
            ways.append((move, way))
            if way.chance == 1 and not isinstance(state.question, VerdictQuestion):
                break
        move, way = max(ways, key=lambda each: round(each[1].chance, 9), default=(moves.END, _NO_WAY))
        if isinstance(state.question, VerdictQuestion):
            return move, _either([way for _, way in ways])
        if way.chance == 1 and state.question is not None and state.question.seat != self._seat:
            for answer in engine.legal(state, state.question.seat):
                if (
                    answer != move
                    and (yield from self._after(state, answer, (), effort, depth - 1)).chance < 1
                ):
                    return move, way._replace(chance=_NEARLY)
        return move, way

    def _after(
        self, state: State, move: Move, dice: tuple[int, ...], effort: float, depth: int
    ) -> Generator[None, None, _Way]:
        self._moves_left -= 1
        if not self._moves_left % _MOVES_IN_A_STEP:
            yield
        if effort < 1 or not depth or self._moves_left < 0:
            return _NO_WAY
        end = state.copy()
        chance = _Dice(end, dice)
        try:
            engine.play(end, state.question.seat if state.question else self._seat, move, chance)
        except OutOfDiceError:
            ways = []
            for face in FACES:
                ways.append((yield from self._after(state, move, (*dice, face), effort / len(FACES), depth)))
            sure = tuple(face for face, way in zip(FACES, ways, strict=True) if way.chance == 1)
            return _either(ways)._replace(faces=sure if move is moves.ROLL else ())
        way = _Way(end.winner == self._seat)
        if end.winner is None:
            _, way = yield from self._best(end, effort, depth)
        if not way.chance:
            return _NO_WAY
        share = _NEARLY if chance.guessed or move.kind is Kind.DECLARE else 1
        return _Way(way.chance * share, way.rows | (1 << move.row if move.kind is Kind.APPLY else 0))

    def _options(self, state: State) -> Iterator[Move]:
        question = state.question
        if question is None:
            yield from self._options_at_rest(state)
        elif isinstance(question, VerdictQuestion) and (question.excuse or failure_brings_else(state)):
            yield from (moves.DONE, moves.FAILED)
        elif question.seat != self._seat or isinstance(question, _ANSWERED_PLAINLY):
            yield plain_answer(state, question)
        else:
            yield from (move for move in engine.legal(state, self._seat) if move.kind is not Kind.CHEAT)

    def _options_at_rest(self, state: State) -> Iterator[Move]:
        """Of ways that are as good, the first is named: so the roll comes first, and the draw last."""
        needed = 0
        for row, rule in enumerate(() if must_apply(state) else state.rules):
            needed |= 0 if has(state.spent, row) else rule.needs
        for move in sorted(engine.legal(state, self._seat), key=lambda move: _ORDER.get(move.kind, 0)):
            if move.kind in _SETS_OFF:
                wanted = bool(needed & _SETS_OFF[move.kind])
                needed &= ~_SETS_OFF[move.kind]
            else:
                wanted = move.kind not in (Kind.END, Kind.CHEAT)
            if wanted:
                yield move


def _either(ways: list[_Way]) -> _Way:
    """Ways that are equally likely."""
    rows = 0
    for way in ways:
        rows |= way.rows
    return _Way(sum(way.chance for way in ways) / len(ways), rows)
