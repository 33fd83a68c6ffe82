"""Where luck comes from. The engine has none of its own: it is handed one of these with every move."""

from collections import deque
from collections.abc import Iterable
from random import Random
from typing import Protocol

from core.cards import Card


class Chance(Protocol):
    def roll(self) -> int:
        """A face of the die."""

    def pick(self, count: int) -> int:
        """Which card of a hand of `count` is taken; 0 is the one held longest."""

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]: ...


class RandomChance:
    """From a generator: `Random(seed)` for a game that repeats, `SystemRandom()` for one that can't."""

    def __init__(self, generator: Random) -> None:
        self._generator = generator
        self._random = generator.random

    def roll(self) -> int:
        return int(self._random() * 6) + 1

    def pick(self, count: int) -> int:
        return int(self._random() * count)

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        shuffled = list(cards)
        self._generator.shuffle(shuffled)
        return tuple(shuffled)


class OutOfDiceError(Exception):
    """A script had no roll left. The state is left in mid-move, and must be thrown away."""


class ScriptedChance:
    """Rolls from a list, shuffles that keep the order, and thefts of the card held longest."""

    def __init__(self, dice: Iterable[int] = ()) -> None:
        self.dice = deque(dice)

    def roll(self) -> int:
        if not self.dice:
            raise OutOfDiceError
        return self.dice.popleft()

    def pick(self, count: int) -> int:
        return 0

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return cards
