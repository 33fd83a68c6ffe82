"""A stage's settings, and its first position."""

from core import engine, sets
from core.chance import Chance
from core.journey import Stage
from core.settings import Settings
from core.state import State


def settings_of(stage: Stage) -> Settings:
    return sets.named(stage.set_name)


def deal(stage: Stage, chance: Chance) -> State:
    return engine.new_game(settings_of(stage), 1 + len(stage.rivals), chance)[0]
