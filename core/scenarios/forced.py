"""A win or a climb that nothing can stop: no roll, no unseen card, no failed Action and no rival's answer.

It starts from a view, so it cannot depend on what is hidden. One `blank` card stands for all the unseen
ones, at their worst: a rival can always play it as Cheat, and the learner can only discard it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from itertools import product
from typing import TypeVar

from core import engine, moves
from core.cards import Card, Half
from core.chance import ScriptedChance
from core.events import Event, Log
from core.moves import Kind, Move
from core.questions import VerdictQuestion
from core.scenarios.candidates import candidates
from core.scenarios.lessons import LEARNER
from core.scenarios.solver import OutOfEffortError, Position, Solver
from core.state import State
from core.view import View, hidden_count, state_behind

#: The cards and tokens that a proof may spend, and the moves that the search for one may play.
MOST_SPENT = 4
EFFORT = 6_000

_T = TypeVar("_T")
_Told = tuple[State, Log]


class Goal(Enum):
    WIN = auto()
    CLIMB = auto()


class ForcedSolver(Solver):
    """`view` is of the active player, with no question open. In `start`, they sit in the learner's seat."""

    def __init__(self, view: View, goal: Goal) -> None:
        super().__init__()
        self.seat, self.blank = view.active, _blank(view)
        self.start = Position(_turned(state_behind(view, (self.blank,) * hidden_count(view))))
        board = view.settings.board
        here = view.squares[view.active]
        self._height = board.height(board.finish) if goal is Goal.WIN else board.height(here) + 1

    def solve(self, effort: int = EFFORT) -> bool:
        self.effort = effort
        return self.proves(self.start, MOST_SPENT)

    def is_reached(self, state: State) -> bool:
        height = state.settings.board.height(state.squares[LEARNER])
        return height >= self._height and state.winner in (None, LEARNER)

    def is_sure(self, move: Move) -> bool:
        """False if it counts on an Action being granted, or on what an unseen card is."""
        if move.kind is Kind.DISCARD:
            return True
        is_unseen = move.card == self.blank or any(laid.card == self.blank for laid in move.laid)
        return not is_unseen and move.kind is not Kind.DECLARE

    def choices(self, state: State, budget: int) -> Iterator[tuple[Move, int]]:
        return (each for each in candidates(state, budget, ahead=False) if self.is_sure(each[0]))

    def outcomes(self, position: Position, move: Move) -> Iterator[Position]:
        return (Position(state) for state, _ in self._follow(position.state, move, None))

    def worst(self, position: Position, move: Move) -> tuple[Position, list[Event]]:
        """Where the move leads, and how: to a position with no known way on, if there is one."""
        self.effort, told = EFFORT, []
        with suppress(OutOfEffortError):
            for each in self._follow(position.state, move, []):
                told.append(each)
        spare: float = EFFORT
        for state, events in told[:-1]:
            self.effort = EFFORT
            if spare < 0 or not self.proves(Position(state), MOST_SPENT):
                return Position(state), events or []
            spare -= EFFORT - self.effort
        return Position(told[-1][0]), told[-1][1] or []

    def _follow(self, state: State, move: Move, log: Log) -> Iterator[_Told]:
        """Before a rule that passes cards or tokens, each rival may throw away any number of them."""
        yield from self._play(state, move, log)
        piles = _at_stake(state, move.row) if move.kind is Kind.APPLY else []
        for counts in product(*(range(size, -1, -1) for _, _, size in piles)):
            if any(counts):
                after, told = state.copy(), None if log is None else log[:]
                for (seat, throw, _), count in zip(piles, counts, strict=True):
                    for _ in range(count):
                        self.spend_effort()
                        engine.play(after, seat, throw, ScriptedChance(), told)
                yield from self._play(after, move, told)

    def _play(self, state: State, move: Move, log: Log) -> Iterator[_Told]:
        """With every luck, and then every answer that is not the learner's to give."""
        luck = _EveryLuck(self.blank)
        while True:
            self.spend_effort()
            after, told = state.copy(), None if log is None else log[:]
            engine.play(after, state.asked or LEARNER, move, luck, told)
            # A card given away is out of sight again.
            after.hands[1:] = [(self.blank,) * len(hand) for hand in after.hands[1:]]
            question = after.question
            if question is None or (question.seat == LEARNER and type(question) is not VerdictQuestion):
                yield after, told
            else:
                for answer in engine.legal(after, question.seat):
                    yield from self._play(after, answer, told)
            if not luck.advance():
                return


class _EveryLuck:
    """Chance that goes through every run of rolls and blind picks, like an odometer."""

    def __init__(self, blank: Card) -> None:
        self._blank = blank
        #: Each draw of this run: what it gives, and how many things it could.
        self._draws: list[tuple[int, int]] = []
        self._used = 0

    def roll(self) -> int:
        return self.pick(6) + 1

    def pick(self, count: int) -> int:
        if self._used == len(self._draws):
            self._draws.append((0, count))
        self._used += 1
        return self._draws[self._used - 1][0]

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return (self._blank,) * len(cards)

    def advance(self) -> bool:
        """To the next run, if there is one."""
        self._used = 0
        while self._draws:
            given, count = self._draws.pop()
            if given + 1 < count:
                self._draws.append((given + 1, count))
                return True
        return False


def _at_stake(state: State, row: int) -> list[tuple[int, Move, int]]:
    """The rivals' cards and tokens that a rule may pass: whose, the move that throws one, and how many."""
    halves = {effect.half for effect in state.rules[row].effects}
    rivals = range(1, len(state.hands))
    piles: list[tuple[int, Move, int]] = []
    if halves & {Half.TAKE_CARD, Half.GIVE_CARD}:
        piles += [(seat, moves.discard(hand[0]), len(hand)) for seat in rivals if (hand := state.hands[seat])]
    if halves & {Half.TAKE_TOKEN, Half.GIVE_TOKEN}:
        piles += [(seat, moves.DROP_TOKEN, min(state.tokens[seat], EFFORT)) for seat in rivals]
    return piles


def _blank(view: View) -> Card:
    """It bears Cheat if the set has any, and is none of the player's own. One of the set's, if possible."""
    cheats = [card for card in view.settings.deck if Half.CHEAT in card]
    made_up = (Card(Half.CHEAT if cheats else Half.RED, half) for half in Half)
    return next(card for card in (*(cheats or view.settings.deck), *made_up) if card not in view.hand)


def from_seat(seat: int, values: Sequence[_T]) -> list[_T]:
    """One value a seat, with the table turned so that this seat comes first."""
    return [*values[seat:], *values[:seat]]


def _turned(state: State) -> State:
    seat, players = state.active, len(state.squares)
    for values in (
        state.squares,
        state.tokens,
        state.last_rolls,
        state.raised,
        state.cheated,
        state.declared,
    ):
        values[:] = from_seat(seat, values)
    state.hands, state.active = from_seat(seat, state.hands), LEARNER
    state.rules = tuple(
        rule if rule.author is None else replace(rule, author=(rule.author - seat) % players)
        for rule in state.rules
    )
    return state
