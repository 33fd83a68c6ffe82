"""How well bots do at challenges, and what they let slip while a rule is listening."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from core.actions import Action
from core.challenges import CHALLENGES, Answer, Task
from core.columns import Column
from core.listening import listened_for
from core.rule import Rule


class _Manners(NamedTuple):
    """All in percent."""

    #: Of challenges of skill won, by difficulty.
    skill: tuple[int, int, int]
    #: Of its turns in which it does a given thing that an IF listens for, and that an UNLESS does.
    careless: int
    mindful: int


_USUAL = _Manners((80, 60, 40), 15, 60)
_MANNERS = {
    "random": _Manners((50, 35, 20), 35, 20),
    "easy": _Manners((65, 45, 25), 25, 35),
    "greedy": _USUAL,
    "expert": _Manners((95, 80, 60), 5, 90),
}


def success_percent(level: str, name: str, difficulty: int) -> int:
    return (CHALLENGES[name].luck or _MANNERS.get(level, _USUAL).skill)[difficulty - 1]


def attempt(level: str, task: Task, rng: Random) -> Answer:
    well = rng.random() * 100 < success_percent(level, task.name, task.difficulty)
    return task.challenge.imitate(task, well, rng)


def deeds(level: str, rules: Sequence[Rule], rng: Random) -> list[Action]:
    """What the bot is noticed doing as its turn starts."""
    manners = _MANNERS.get(level, _USUAL)
    chances = dict.fromkeys(listened_for(rules, Column.UNLESS), manners.mindful)
    chances |= dict.fromkeys(listened_for(rules, Column.IF), manners.careless)
    return [action for action, percent in chances.items() if rng.random() * 100 < percent]
