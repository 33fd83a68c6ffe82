"""Refereed Actions in games with no table."""

from dataclasses import replace
from random import Random

import pytest

from core import actions, moves, sets
from core.actions import action_problem, is_refereed
from core.bots.laying import pick_action
from core.bots.umpire import Umpire
from core.chance import RandomChance
from core.columns import Column
from core.questions import VerdictQuestion
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.state import Run, State
from tests.support.actions import with_actions


def table(text, action, level):
    rules = with_actions([Rule(parse_columns(text), serial=1)], [action])
    state = replace(State.blank(sets.standard(), 2), rules=rules)
    return state, Umpire([level, level], RandomChance(Random(1)), Random(2))


@pytest.mark.parametrize(
    ("level", "times", "share"), [("easy", 1, 0.45), ("expert", 1, 0.8), ("expert", 2, 0.64)]
)
def test_a_challenge_is_won_by_level_and_each_time_it_is_asked(level, times, share):
    state, umpire = table("IF roll THEN action", actions.challenge("sum", 2), level)
    state.run = Run(0, 0, 0)
    verdicts = [umpire.verdict(state, VerdictQuestion(0, (1,), times, False)) for _ in range(2000)]
    assert verdicts.count(moves.DONE) / len(verdicts) == pytest.approx(share, abs=0.04)


@pytest.mark.parametrize(("level", "share"), [("easy", 0.25), ("expert", 0.05)])
def test_a_bot_is_caught_by_level(level, share):
    state, umpire = table("IF action THEN 1<", actions.word("oui"), level)
    caught = [umpire.declaration(state, umpire.start_turn(state)) for _ in range(2000)]
    assert caught.count(moves.declare(0)) / len(caught) == pytest.approx(share, abs=0.03)


def test_a_bot_can_dawdle_on_purpose_only_before_it_rolls():
    state, umpire = table("IF action THEN 1>", actions.slow(5), "greedy")
    assert not umpire.allows(replace(state, has_rolled=True), 0)
    assert umpire.allows(state, 0)


@pytest.mark.parametrize("column", Column)
def test_bots_mostly_lay_actions_that_the_table_referees(column):
    rng = Random(1)
    laid = [pick_action(column, rng) for _ in range(400)]
    assert not any(action_problem(action, column) for action in laid)
    assert 0.75 < sum(map(is_refereed, laid)) / len(laid) < 1
