"""Chance that can be wound back: the nth roll of a seeded game is the same however it was reached."""

from dataclasses import dataclass, replace
from random import Random, SystemRandom

from core.cards import Card


@dataclass(frozen=True, slots=True)
class Draws:
    """How much of each stream is used. They are separate, so that a reshuffle does not change the dice."""

    rolls: int = 0
    picks: int = 0
    shuffles: int = 0
    coins: int = 0
    tasks: int = 0
    #: Faces that the next rolls will show, left over from a scenario.
    script: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not all(1 <= face <= 6 for face in self.script):
            raise ValueError("a die shows 1 to 6")


class Dice:
    """A `Chance`, with a coin. With no seed it draws from the system's source, and nothing repeats."""

    def __init__(self, seed: int | None, draws: Draws) -> None:
        self._seed = seed
        self.draws = draws

    def roll(self) -> int:
        if script := self.draws.script:
            self.draws = replace(self.draws, script=script[1:])
            return script[0]
        self.draws = replace(self.draws, rolls=self.draws.rolls + 1)
        return self._below(6, "roll", self.draws.rolls) + 1

    def pick(self, count: int) -> int:
        self.draws = replace(self.draws, picks=self.draws.picks + 1)
        return self._below(count, "pick", self.draws.picks)

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        self.draws = replace(self.draws, shuffles=self.draws.shuffles + 1)
        generator = stream(self._seed, "shuffle", self.draws.shuffles)
        return tuple(sorted(cards, key=lambda _: generator.random()))

    def coin(self) -> bool:
        self.draws = replace(self.draws, coins=self.draws.coins + 1)
        return self._below(2, "coin", self.draws.coins) == 0

    def _below(self, limit: int, purpose: str, count: int) -> int:
        # `random()` is the one method whose results Python promises to keep from version to version.
        return int(stream(self._seed, purpose, count).random() * limit)


def stream(seed: int | None, purpose: str, count: int) -> Random:
    return SystemRandom() if seed is None else Random(f"{seed} {purpose} {count}")
