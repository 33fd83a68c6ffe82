"""A stage's settings, and its first position."""

from dataclasses import replace

from core import actions, engine, sets
from core.chance import Chance
from core.journey import PLAYER, Stage
from core.scenarios import scenario
from core.settings import Settings
from core.state import State


def settings_of(stage: Stage) -> Settings:
    return replace(sets.named(stage.set_name), **stage.entry.get("house_rules", {}))


def laid_out(stage: Stage) -> State:
    """The pawns, the tokens and the rules on the table, before any card is dealt."""
    entry = {"players": [{}] * (1 + len(stage.rivals)), "moves": [], **stage.entry}
    start = scenario.parse(entry, settings_of(stage)).start
    if "challenge" in entry:
        action = actions.challenge(**entry["challenge"])
        start.rules = tuple(scenario.with_action(rule, action) for rule in start.rules)
    return start


def deal(stage: Stage, chance: Chance) -> State:
    """The player begins, and so has time to read the table."""
    start = laid_out(stage)
    dealt, _ = engine.new_game(start.settings, len(start.squares), chance)
    return replace(start, hands=dealt.hands, deck=dealt.deck, active=PLAYER)
