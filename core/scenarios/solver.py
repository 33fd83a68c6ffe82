"""Proves on the real engine that the learner can reach a goal before their turn ends.

A move is good if all that may follow it leads to the goal. What it finds is a proof; but it tries only
`candidates`, so only the search that spends nothing is complete.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from core import engine
from core.chance import ScriptedChance
from core.events import Event
from core.moves import Move
from core.state import State


class Position(NamedTuple):
    state: State
    #: The rolls to come, where they are known.
    dice: tuple[int, ...] = ()

    def after(self, move: Move) -> tuple["Position", list[Event]]:
        """Played by whoever is asked, with those dice."""
        state, chance = self.state.copy(), ScriptedChance(self.dice)
        assert state.asked is not None
        events = engine.apply(state, state.asked, move, chance)
        return Position(state, tuple(chance.dice)), events


class OutOfEffortError(Exception):
    """The search has played all the moves that it was allowed."""


class Solver(ABC):
    def __init__(self) -> None:
        #: The moves that it may still play. A count, so that every computer finds the same.
        self.effort = math.inf
        self._proofs: dict[Hashable, Move] = {}
        #: The largest budget with which each position has failed.
        self._failures: dict[Hashable, int] = {}

    @abstractmethod
    def is_reached(self, state: State) -> bool: ...

    @abstractmethod
    def choices(self, state: State, budget: int) -> Iterator[tuple[Move, int]]:
        """As `candidates` gives them."""

    @abstractmethod
    def outcomes(self, position: Position, move: Move) -> Iterator[Position]:
        """Wherever the learner may next be asked, or the game be over."""

    def proves(self, position: Position, most: int) -> bool:
        """Whether it can be done with `most` cards and tokens. It looks for the cheapest way first."""
        try:
            return any(self._search(position, budget) for budget in range(most + 1))
        except OutOfEffortError:
            return False

    def next_move(self, position: Position) -> Move | None:
        """None unless the position is part of a proof."""
        return self._proofs.get(_key(position))

    def line(self, position: Position) -> list[Move]:
        """The learner's moves along one branch of the proof."""
        self.effort, found = math.inf, []
        while move := self.next_move(position):
            found.append(move)
            position = next(self.outcomes(position, move))
        return found

    def spend_effort(self) -> None:
        self.effort -= 1
        if self.effort < 0:
            raise OutOfEffortError

    def _search(self, position: Position, budget: int) -> bool:
        if self.is_reached(position.state):
            return True
        key = _key(position)
        if key in self._proofs:
            return True
        if position.state.winner is not None or self._failures.get(key, -1) >= budget:
            return False
        for move, cost in self.choices(position.state, budget):
            if all(self._search(after, budget - cost) for after in self.outcomes(position, move)):
                self._proofs[key] = move
                return True
        self._failures[key] = budget
        return False


def _key(position: Position) -> Hashable:
    state = position.state
    return (
        *state.squares, *state.tokens, *state.hands, *state.last_rolls,
        *state.raised, *state.cheated, *state.declared,
        state.deck, state.discards, *(rule.laid for rule in state.rules),
        state.has_drawn, state.has_rolled, state.has_moved, state.spent,
        state.moment, state.moment_declared, state.fresh,
        state.run and repr(state.run), state.waiting, state.question, position.dice,
    )  # fmt: skip
