"""How well bots do at challenges, and what they let slip while a rule is listening."""

from collections.abc import Sequence
from random import Random

from core.actions import Action
from core.challenges import CHALLENGES, Answer, Task
from core.columns import Column
from core.levels import DEFAULT_LEVEL, TRAITS, Traits
from core.listening import listened_for
from core.rule import Rule


def _traits(level: str) -> Traits:
    """A save from a newer release may name a level that this one lacks."""
    return TRAITS.get(level, TRAITS[DEFAULT_LEVEL])


def success_percent(level: str, name: str, difficulty: int) -> int:
    return (CHALLENGES[name].luck or _traits(level).skill)[difficulty - 1]


def attempt(level: str, task: Task, rng: Random) -> Answer:
    well = rng.random() * 100 < success_percent(level, task.name, task.difficulty)
    return task.challenge.imitate(task, well, rng)


def deeds(level: str, rules: Sequence[Rule], rng: Random) -> list[Action]:
    """What the bot is noticed doing as its turn starts."""
    traits = _traits(level)
    chances = dict.fromkeys(listened_for(rules, Column.UNLESS), traits.mindful)
    chances |= dict.fromkeys(listened_for(rules, Column.IF), traits.careless)
    return [action for action, percent in chances.items() if rng.random() * 100 < percent]
