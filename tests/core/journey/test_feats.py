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
    dice: tuple[int, ...] = ()
    rules: tuple[str, ...] = ()
    doer: dict = {}  # noqa: RUF012
    other: dict = {}  # noqa: RUF012
    table_size: int = 10


def holding(*cards, **more):
    return {"hand": list(cards), **more}


TRAP = "create IF red THEN 3<; roll; end; roll; apply 1"
#: The feat, how far the game takes it, and the game.
EARNED = [
    ("action", 1, Game("roll; apply 1; done", (1,), ("IF red THEN action",))),
    ("all", 1, Game("roll; create IF red THEN 3> all; apply 1", (1,), doer=holding("red/3", "red/3", "x2/all"))),
    ("backward", 1, Game("roll; apply 1; climb", (1,), ("IF 1 THEN 4<",), {"at": "1:10", "tokens": 3})),
    ("backward", 1, Game("roll; apply 1; escape; climb", (1, 4), ("IF 1 THEN 1> UNLESS roll<",), {"at": "1:10", "tokens": 3})),
    ("chain", 2, Game("roll; apply 1; apply 2", (1,), ("IF red THEN 1>", "IF orange THEN 1>"))),
    ("cheat", 1, Game("roll; cheat 1", (1,), ("IF red THEN 3<",), holding("plus/cheat"))),
    ("else", 1, Game("roll; create IF red THEN lose_token ELSE 3>; apply 1", (1,), doer=holding("red/3", "red/3", "gain_token/lose_token"))),
    ("evict", 1, Game("create IF red THEN 3>", (), ("IF 1 THEN 1>",), holding("red/3", "red/3"), table_size=1)),
    ("floors", 2, Game("roll; climb; apply 1; apply 2; climb", (1,), ("IF 1 THEN gain_token x2 x2", "IF gain_token THEN 3<"), {"at": "1:9"})),
    ("leap", 7, Game("roll; apply 1", (4,), ("IF 4 THEN 3<",))),
    ("pay", 1, Game("roll; climb", (2,), doer={"at": "1:8", "tokens": 3})),
    ("plus", 1, Game("roll; plus 1 THEN 3>; apply 1", (1,), ("IF red THEN 1>",), holding("plus/cheat", "red/3"))),
    ("steal_cards", 1, Game("roll; apply 1", (1,), ("IF red THEN take_card",), other=holding("red/3"))),
    ("steal_tokens", 1, Game("roll; apply 1; allow", (1,), ("IF red THEN take_token",), other={"tokens": 2})),
    ("trap", 1, Game(TRAP, (2, 1), doer=holding("red/3", "red/3"))),
    ("unless", 1, Game("roll; drop_token", (1,), ("IF red THEN 3< UNLESS lose_token",), {"tokens": 1})),
    ("unless", 1, Game("roll; apply 1; done", (1,), ("IF red THEN 3< UNLESS action",))),
]
MISSED = [
    ("action", Game("roll; apply 1; failed", (1,), ("IF red THEN action",))),
    ("all", Game("roll; apply 1", (1,), ("IF red THEN 3> all",))),
    ("backward", Game("draw; apply 1; stay; roll; climb", (2,), ("IF draw THEN 1<",), {"at": "1:9", "tokens": 3})),
    ("cheat", Game("roll; cheat 1", (1,), ("IF red THEN 3>",), holding("plus/cheat"))),
    ("else", Game("roll; create IF red THEN lose_token ELSE 3>; apply 1", (1,), doer=holding("red/3", "red/3", "gain_token/lose_token", tokens=1))),
    ("else", Game("roll; apply 1", (1,), ("IF red THEN lose_token ELSE 3>",))),
    ("evict", Game("create IF red THEN 3>; create IF red THEN 3>", doer=holding(*["red/3"] * 4), table_size=1)),
    ("pay", Game("roll; climb", (2,), doer={"at": "1:9", "tokens": 3})),
    ("plus", Game("plus 1 THEN 3>; roll; apply 2", (2,), ("IF red THEN 1>", "IF 2 THEN 1>"), holding("plus/cheat", "red/3"))),
    ("steal_cards", Game("roll; end; roll; apply 1", (2, 1), ("IF red THEN give_card",), other=holding("red/3"))),
    ("steal_tokens", Game("roll; apply 1; dump", (1,), ("IF red THEN take_token",), other={"tokens": 2})),
    ("trap", Game(TRAP.replace("3<", "3>"), (2, 1), doer=holding("red/3", "red/3"))),
    ("trap", Game(TRAP.replace("3<", "lose_token"), (2, 1), doer=holding("red/3", "gain_token/lose_token"))),
    ("trap", Game("create IF red THEN 3<; roll; apply 1", (1,), doer=holding("red/3", "red/3"))),
    ("trap", Game("roll; end; roll; apply 1", (2, 1), ("IF red THEN 3<",))),
    ("unless", Game("roll; drop_token", (1,), ("IF red THEN 3> UNLESS lose_token",), {"tokens": 1})),
]


def progress(name, game, doer=PLAYER):
    entry = {
        "name": "test",
        "house_rules": {"table_size": game.table_size},
        "players": [game.doer, game.other] if doer == PLAYER else [game.other, game.doer],
        "rules": list(game.rules),
    }
    stage = replace(stages()[0], feats=(Feat(name, 99),), entry=entry)
    state, chance = setup.laid_out(stage), ScriptedChance(game.dice)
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
    game = Game("roll; apply 1; end; roll; end; roll; apply 1", (2, 1, 2), ("IF 2 THEN 1>",))
    assert progress(name, game) == best


def test_the_journey_uses_exactly_these_kinds():
    assert {feat.name for stage in stages() for feat in stage.feats} == {name for name, *_ in EARNED}
