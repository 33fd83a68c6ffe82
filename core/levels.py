"""The levels of the bots. Apart from `core.bots`, so that a menu can list them without loading the engine."""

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
#: The level of a bot that nobody chose, and of the stand-in for a person who is away or out of time.
DEFAULT_LEVEL = "greedy"

LEVELS = tuple(TRAITS)
OFFERED_LEVELS = tuple(level for level in LEVELS if TRAITS[level].offered)
SLOW_LEVELS = frozenset(level for level in LEVELS if TRAITS[level].slow)


def check_level(level: str) -> None:
    if level not in TRAITS:
        raise ValueError(f"{level[:40]!r} is not a bot level: choose from {', '.join(LEVELS)}")
