"""What every bot takes for granted while it looks ahead, and how it reads its own intent."""

from dataclasses import replace

import pytest

from core import moves, sets
from core.bots import Aim, Intent
from core.bots.explain import evident_intent, gain_intent, plan_intent
from core.bots.quick_answers import answer
from core.bots.race import race_for
from core.cards import parse_card
from core.chance import ScriptedChance
from core.view import view_of
from tests.support.positions import position

RACE = race_for(sets.standard())


def test_a_player_is_supposed_to_discard_their_poorest_card():
    hand, rules = ["gain_token/lose_token", "plus/cheat", "red/3"], ["IF roll THEN discard"]
    state = position({"hand": hand}, rules=rules, dice=[1], moves=["roll", "apply 1"])
    assert answer(state, state.question, RACE, ScriptedChance()) == moves.discard(parse_card("plus/cheat"))


@pytest.mark.parametrize(("ladder", "aim"), [("1:12", Aim.CLIMB), ("3:2", Aim.WIN)])
def test_only_the_last_ladder_is_climbed_to_win(ladder, aim):
    assert evident_intent(position({"at": ladder}, dice=[1], moves=["roll"]), moves.CLIMB) == Intent(aim)


@pytest.mark.parametrize(
    ("change", "intent"),
    [
        ({}, None),
        ({"squares": [9, 5]}, Intent(Aim.ADVANCE)),
        ({"tokens": [2, 3]}, Intent(Aim.GAIN_TOKENS, amount=2)),
        ({"tokens": [0, 0]}, Intent(Aim.SLOW, seat=1)),
        ({"hands": [(parse_card("red/3"),), ()]}, Intent(Aim.GAIN_CARDS, amount=1)),
    ],
)
def test_an_intent_names_what_changes(change, intent):
    before = position({"tokens": 0}, {"at": "1:5", "tokens": 3})
    assert gain_intent(before, [replace(before, **change)], 0, RACE) == intent


@pytest.mark.parametrize("victim", [1, 2])
def test_a_plan_slows_the_player_whom_it_robs(victim):
    rivals = [{"at": "3:1", "tokens": 3}] * 2
    state = position({"tokens": 4}, *rivals, rules=["IF lose_token THEN take_token"])
    plan = (moves.DROP_TOKEN, moves.apply(0), moves.target(victim))
    assert plan_intent(view_of(state, 0), plan, Intent(Aim.SLOW, seat=1)) == Intent(Aim.SLOW, seat=victim)


@pytest.mark.parametrize("first", [Intent(Aim.CHAIN), None])
def test_a_plan_names_what_its_chain_gains(first):
    state = position({"tokens": 1}, {}, rules=["IF lose_token THEN gain_token x2"])
    plan = (moves.DROP_TOKEN, moves.apply(0), moves.ROLL)
    assert plan_intent(view_of(state, 0), plan, first) == Intent(Aim.GAIN_TOKENS, amount=1)
