"""Each kind of feat, in the shortest game that earns it, and in games that come close."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from core import engine, events
from core.chance import ScriptedChance
from core.journey import PLAYER, Feat, feats, setup, stages
from core.scenarios.notation import parse_card
from tests.support.positions import seat_and_move


class Game(NamedTuple):
    """In the garden: 1:1 is red and 1:2 orange; 1:9 leads to 2:6, and 2:4 to the finish."""

    moves: str
    dice: str = "1"
    rules: str = ""
    doer: dict | None = None
    other: dict | None = None
    table_size: int = 10


CARDS = {"hand": ["red/3", "red/3", "x2/all", "plus/cheat", "gain_token/lose_token"]}
BEFORE, ON, PAST = ({"at": f"1:{square}", "tokens": 3} for square in (8, 9, 10))
TRAP = "create IF red THEN {}; roll; end; roll; apply 1"
OWN_ELSE = "roll; create IF red THEN lose_token ELSE 3>; apply 1"
TWO_FLOORS = "IF 1 THEN gain_token x2 x2; IF gain_token THEN 3<"
#: The feat, how far the game takes it, and the game.
EARNED = [
    ("action", 1, Game("roll; apply 1; done", "1", "IF red THEN action")),
    ("all", 1, Game("roll; create IF red THEN 3> all; apply 1", doer=CARDS)),
    ("backward", 1, Game("roll; apply 1; climb", "1", "IF 1 THEN 4<", PAST)),
    ("backward", 1, Game("roll; apply 1; escape; climb", "14", "IF 1 THEN 1> UNLESS roll<", PAST)),
    ("chain", 2, Game("roll; apply 1; apply 2", "1", "IF red THEN 1>; IF orange THEN 1>")),
    ("cheat", 1, Game("roll; cheat 1", "1", "IF red THEN 3<", CARDS)),
    ("else", 1, Game(OWN_ELSE, doer=CARDS)),
    ("evict", 1, Game("create IF red THEN 3>", "", "IF 1 THEN 1>", CARDS, table_size=1)),
    ("floors", 2, Game("roll; climb; apply 1; apply 2; climb", "1", TWO_FLOORS, ON)),
    ("leap", 7, Game("roll; apply 1", "4", "IF 4 THEN 3<")),
    ("pay", 1, Game("roll; climb", "2", doer=BEFORE)),
    ("plus", 1, Game("roll; plus 1 THEN 3>; apply 1", "1", "IF red THEN 1>", CARDS)),
    ("steal_cards", 1, Game("roll; apply 1", "1", "IF red THEN take_card", other=CARDS)),
    ("steal_tokens", 1, Game("roll; apply 1; allow", "1", "IF red THEN take_token", other=ON)),
    ("trap", 1, Game(TRAP.format("3<"), "21", doer=CARDS)),
    ("unless", 1, Game("roll; drop_token", "1", "IF red THEN 3< UNLESS lose_token", {"tokens": 1})),
    ("unless", 1, Game("roll; apply 1; done", "1", "IF red THEN 3< UNLESS action")),
]
MISSED = [
    ("action", Game("roll; apply 1; failed", "1", "IF red THEN action")),
    ("all", Game("roll; apply 1", "1", "IF red THEN 3> all")),
    ("backward", Game("draw; apply 1; stay; roll; climb", "2", "IF draw THEN 1<", ON)),
    ("cheat", Game("roll; cheat 1", "1", "IF red THEN 3>", CARDS)),
    ("else", Game(OWN_ELSE, doer=CARDS | {"tokens": 1})),
    ("else", Game("roll; apply 1", "1", "IF red THEN lose_token ELSE 3>")),
    ("evict", Game("create IF 3 THEN 3>; create IF 3 THEN 3>", doer={"hand": ["red/3"] * 4}, table_size=1)),
    ("pay", Game("roll; climb", "2", doer=ON)),
    ("plus", Game("plus 1 THEN 3>; roll; apply 2", "2", "IF red THEN 1>; IF 2 THEN 1>", CARDS)),
    ("steal_cards", Game("roll; end; roll; apply 1", "21", "IF red THEN give_card", other=CARDS)),
    ("steal_tokens", Game("roll; apply 1; dump", "1", "IF red THEN take_token", other=ON)),
    ("trap", Game(TRAP.format("3>"), "21", doer=CARDS)),
    ("trap", Game(TRAP.format("lose_token"), "21", doer=CARDS)),
    ("trap", Game("create IF red THEN 3<; roll; apply 1", doer=CARDS)),
    ("trap", Game("roll; end; roll; apply 1", "21", "IF red THEN 3<")),
    ("unless", Game("roll; drop_token", "1", "IF red THEN 3> UNLESS lose_token", {"tokens": 1})),
]


def progress(name, game, doer=PLAYER):
    players = [game.doer or {}, game.other or {}]
    entry = {
        "name": "test",
        "house_rules": {"table_size": game.table_size},
        "players": players if doer == PLAYER else players[::-1],
        "rules": list(filter(None, game.rules.split(";"))),
    }
    stage = replace(stages()[0], feats=(Feat(name, 99),), entry=entry)
    state, chance = setup.laid_out(stage), ScriptedChance(map(int, game.dice))
    state.active, state.deck = doer, (parse_card("red/3"),)
    heard = [events.TurnStarted(doer, 1), "an event of the table's own"]
    for text in game.moves.split(";"):
        heard += engine.apply(state, *seat_and_move(state, text), chance)
    return feats.progress(stage, heard)[0]


@pytest.mark.parametrize(("name", "count", "game"), EARNED)
def test_a_deed_counts_for_the_player_and_not_when_a_rival_does_it(name, count, game):
    assert progress(name, game) == count
    assert progress(name, game, doer=1) == 0


@pytest.mark.parametrize(("name", "game"), MISSED)
def test_a_near_miss_counts_for_nothing(name, game):
    assert progress(name, game) == 0


@pytest.mark.parametrize(("name", "best"), [("chain", 1), ("leap", 3)])
def test_turns_do_not_add_up(name, best):
    game = Game("roll; apply 1; end; roll; end; roll; apply 1", "212", "IF 2 THEN 1>")
    assert progress(name, game) == best


def test_the_journey_uses_exactly_these_kinds():
    assert {feat.name for stage in stages() for feat in stage.feats} == {name for name, *_ in EARNED}
