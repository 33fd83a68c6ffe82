"""Levels and characters. Apart from `core.bots`, so that a menu can list them without loading the engine."""

from collections.abc import Sequence
from typing import NamedTuple


class Traits(NamedTuple):
    #: The percentage of challenges of skill that it wins, by difficulty.
    skill: tuple[int, int, int]
    #: The percentage of its turns in which it does a given thing that an IF listens for, and an UNLESS.
    careless: int
    mindful: int
    #: Whether the menus offer it: `random` is a yardstick for the command line, and no fun to play against.
    offered: bool = True
    #: It thinks for too long to share a process with a window.
    slow: bool = False


TRAITS = {
    "random": Traits((50, 35, 20), careless=35, mindful=20, offered=False),
    "easy": Traits((65, 45, 25), careless=25, mindful=35),
    "greedy": Traits((80, 60, 40), careless=15, mindful=60),
    "expert": Traits((95, 80, 60), careless=5, mindful=90, slow=True),
}
#: The level of a bot that nobody chose, and the skill at challenges of a stand-in.
DEFAULT_LEVEL = "greedy"
#: Stands in for a player who is away or out of time. It is no level that a seat can have.
CARETAKER = "caretaker"

LEVELS = tuple(TRAITS)
OFFERED_LEVELS = tuple(level for level in LEVELS if TRAITS[level].offered)
SLOW_LEVELS = frozenset(level for level in LEVELS if TRAITS[level].slow)

#: In the order of the pawns.
CHARACTERS = ("cat", "owl", "fox", "frog", "rabbit", "bear")


class BotName(NamedTuple):
    """`greedy:fox`, or the plain `greedy`. Saves and the protocol hold only the level, beside a pawn."""

    level: str
    pawn: int | None = None

    @classmethod
    def parse(cls, text: str) -> "BotName":
        level, colon, character = text.partition(":")
        check_level(level)
        if colon and character not in CHARACTERS:
            raise ValueError(f"{character[:40]!r} is not a character: choose from {', '.join(CHARACTERS)}")
        return cls(level, CHARACTERS.index(character) if colon else None)

    def __str__(self) -> str:
        return self.level if self.pawn is None else f"{self.level}:{CHARACTERS[self.pawn]}"


def pawns_for(wishes: Sequence[int | None]) -> list[int]:
    """The pawns wished for, and the first free ones for the seats with no wish."""
    free = (pawn for pawn in range(len(CHARACTERS)) if pawn not in wishes)
    return [next(free) if wish is None else wish for wish in wishes]


def level_of(name: str) -> str:
    return name.partition(":")[0]


def is_slow(name: str) -> bool:
    return level_of(name) in SLOW_LEVELS


def check_level(level: str) -> None:
    if level not in TRAITS:
        raise ValueError(f"{level[:40]!r} is not a bot level: choose from {', '.join(LEVELS)}")
