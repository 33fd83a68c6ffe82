"""Computer players. A bot gets the same view as a person, and all its luck from the generator passed in."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Protocol

from core.bots import easy, expert, greedy, random_bot
from core.bots.intent import Aim, Decision, Intent
from core.levels import LEVELS, SLOW_LEVELS, check_level
from core.moves import Move
from core.view import View

__all__ = ["LEVELS", "Aim", "Bot", "Decision", "Intent", "Level", "ponder", "think"]

_SEARCHES = {"expert": expert.think}
_QUICK: dict[str, Callable[[View, Random], Iterable[Decision]]] = {
    "random": random_bot.ponder,
    "easy": easy.ponder,
    "greedy": greedy.ponder,
}


class Bot(Protocol):
    def decide(self, view: View, rng: Random) -> Move:
        """One of `view.legal`, or a new rule or a Plus if `view.may_build`. Called only when it is asked."""


def think(level: str, view: View, rng: Random, out_of_time: Callable[[], bool] | None = None) -> Decision:
    """The move of the seat that the game waits for, and why. A search stops early once `out_of_time()`."""
    check_level(level)
    if level in SLOW_LEVELS:
        return _SEARCHES[level](view, rng, out_of_time)
    *_, decision = _QUICK[level](view, rng)
    return decision


def ponder(level: str, view: View, rng: Random) -> Iterator[Decision]:
    """`think` in short steps, for a level that is not slow. Each gives the best decision so far."""
    return iter(_QUICK[level](view, rng))


@dataclass(frozen=True, slots=True)
class Level:
    """One of `LEVELS`, as a `Bot`."""

    name: str

    def decide(self, view: View, rng: Random) -> Move:
        return think(self.name, view, rng).move
