"""Computer players. A bot gets the same view as a person, and all its luck from the generator passed in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Protocol

from core.bots import caretaker, easy, expert, greedy, random_bot
from core.bots.intent import Aim, Decision, Intent
from core.bots.taste import TASTES, Taste
from core.levels import CARETAKER, CHARACTERS, LEVELS, BotName
from core.moves import Move
from core.view import View

__all__ = ["LEVELS", "Aim", "Bot", "Decision", "Intent", "Level", "ponder", "think"]

_WEIGHING = {"easy": easy.ponder, "greedy": greedy.ponder}


class Bot(Protocol):
    def decide(self, view: View, rng: Random) -> Move:
        """One of `view.legal`, or a new rule or a Plus if `view.may_build`. Called only when it is asked."""


def think(name: str, view: View, rng: Random, out_of_time: Callable[[], bool] | None = None) -> Decision:
    """The move of the seat that the game waits for, and why. A search stops early once `out_of_time()`."""
    level, taste = _parts(name)
    if level == "expert":
        return expert.think(view, rng, out_of_time, taste=taste)
    *_, decision = ponder(name, view, rng)
    return decision


def ponder(name: str, view: View, rng: Random) -> Iterator[Decision]:
    """`think` in short steps, for a level that is not slow. Each gives the best decision so far."""
    level, taste = _parts(name)
    if level == CARETAKER:
        return caretaker.ponder(view)
    if level == "random":
        return iter(random_bot.ponder(view, rng, taste))
    return _WEIGHING[level](view, rng, taste.choose if taste else None)


@cache
def _parts(name: str) -> tuple[str, Taste | None]:
    level, pawn = BotName(name) if name == CARETAKER else BotName.parse(name)
    return level, None if pawn is None else TASTES[CHARACTERS[pawn]]


@dataclass(frozen=True, slots=True)
class Level:
    """One of `LEVELS` as a `Bot`: plain, as in `greedy`, or with a character, as in `greedy:fox`."""

    name: str

    def __post_init__(self) -> None:
        BotName.parse(self.name)

    def decide(self, view: View, rng: Random) -> Move:
        return think(self.name, view, rng).move
