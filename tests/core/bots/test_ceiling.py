"""Bots, with rules at the ceiling on x2 cards."""

from random import Random

import pytest

from core import engine, moves, sets
from core.bots.evaluation import evaluator_for
from core.bots.lookahead import face_down, outcomes
from core.bots.odds import biting_squares
from core.bots.quick_answers import MAX_ANSWERS
from core.bots.race import race_for
from core.bots.rollout import Rollout, worlds
from core.bots.tactics import Tactics
from core.bots.traps import Traps
from core.codec.checks import check_state
from core.moves import Kind
from core.rule import MAX_DOUBLES
from core.view import view_of
from tests.support.positions import position

FULL = " x2" * MAX_DOUBLES


@pytest.mark.parametrize("room", [0, 1])
def test_the_expert_weighs_no_double_too_many(room):
    rule = "IF roll THEN gain_token" + " x2" * (MAX_DOUBLES - room)
    hand = ["plus/cheat", "x2/all", "x2/cheat"]
    state = position({"hand": hand}, rules=[rule], dice=[1], moves=["roll"])
    view, rng, rollout = view_of(state, 0), Random(0), Rollout(evaluator_for(state.settings, 2), 0)
    now = Tactics(view, state, rollout, rng, 6).building_options()
    later = Traps(state, rollout, [next(worlds(view, 2, rng))], rng).options()
    for options in (now, later):
        pluses = [option.plan[0] for option in options if option.plan[0].kind is Kind.PLUS]
        assert {engine.check(state, 0, move) for move in pluses} == {None}


def test_a_look_ahead_cuts_an_endless_rule_short():
    rule = "IF roll THEN" + f" give_token all{FULL}" * 3
    state = position({"tokens": 10**6}, {}, {}, rules=[rule], dice=[1], moves=["roll"])
    (end,) = outcomes(face_down(view_of(state, 0)), 0, [moves.apply(0)], race_for(sets.standard()))
    check_state(end)
    assert (end.tokens[0], end.question) == (10**6 - MAX_ANSWERS, None)


def test_the_squares_where_a_rule_bites_are_found_without_applying_it(monkeypatch):
    state, played, play = position(rules=["IF 2 THEN 1>"]), set(), engine.play
    monkeypatch.setattr(engine, "play", lambda *args: played.add(args[2].kind) or play(*args))
    assert biting_squares(view_of(state, 0), 0) == {2}
    assert Kind.APPLY not in played
