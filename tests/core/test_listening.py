"""Each kind of Action, and what the table listens for."""

from random import Random

import pytest

from core import actions, listening
from core.actions import KINDS, NOTICED_KINDS, is_refereed
from core.bots import action_skill
from core.bots.laying import pick_action
from core.cards import Half
from core.columns import Column
from core.rule import Laid, Rule

WORD, LAUGH, SLOW = actions.word("oui"), actions.reaction("laugh"), actions.slow(10)
TEXT, IDEA, SUM = actions.free_text("Sing"), actions.idea("duck"), actions.challenge("sum", 1)
SAMPLES = {action.kind: action for action in (WORD, LAUGH, SLOW, TEXT, IDEA, SUM)}


def rule(*conditions, unless=()):
    columns = {Column.IF: conditions, Column.THEN: [SUM], Column.UNLESS: unless}
    return Rule(
        tuple(Laid(column, Half.ACTION, action=each) for column in columns for each in columns[column])
    )


def test_the_table_referees_all_but_what_players_make_up_or_act_out():
    assert [kind for kind in KINDS if not is_refereed(SAMPLES[kind])] == ["text", "idea"]


@pytest.mark.parametrize("kind", sorted(NOTICED_KINDS))
def test_every_noticed_kind_has_a_way_to_be_noticed(kind):
    rules = [rule(SAMPLES[kind])]
    assert listening.in_chat(rules, "oui", "laugh") or listening.delays(rules)


def test_bots_lay_every_kind_but_free_text_and_only_where_it_may_go():
    rng = Random(1)
    for column in Column:
        allowed = {name for name, kind in KINDS.items() if column in kind.columns}
        assert {pick_action(column, rng).kind for _ in range(300)} == allowed - {"text"}


def test_what_rules_listen_for():
    rules = [rule(WORD, TEXT, unless=[SLOW]), rule(LAUGH, WORD)]
    assert listening.actions_in(rules[0], Column.IF) == [WORD, TEXT]
    assert listening.listened_for(rules) == [WORD, SLOW, LAUGH]
    assert listening.listened_for(rules, Column.UNLESS) == [SLOW]
    assert listening.delays(rules) == [10]
    assert [listening.in_chat(rules, "non", name) for name in ("laugh", "cry")] == [[LAUGH], []]
    assert [listening.is_automatic(each) for each in rules] == [False, True]
    assert listening.still_to_notice(rules[1], [WORD]) == [LAUGH]


def test_only_a_slow_roll_is_past_doing_after_the_roll():
    assert listening.can_do_now([WORD, SLOW], has_rolled=False)
    assert listening.can_do_now([WORD], has_rolled=True)
    assert not listening.can_do_now([WORD, SLOW], has_rolled=True)


@pytest.mark.parametrize(
    ("level", "slips", "remembers"),
    [("random", 35, 20), ("easy", 25, 35), ("greedy", 15, 60), ("expert", 5, 90), ("newer", 15, 60)],
)
def test_bots_slip_and_remember_as_often_as_the_manual_says(level, slips, remembers):
    rules, rng = [rule(WORD, unless=[LAUGH])], Random(1)
    done = [deed for _ in range(2000) for deed in action_skill.deeds(level, rules, rng)]
    assert [done.count(WORD) / 20, done.count(LAUGH) / 20] == pytest.approx([slips, remembers], abs=3)
