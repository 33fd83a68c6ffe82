from dataclasses import replace

import pytest

from core import moves
from core.actions import challenge, free_text, word
from core.events import FellShort
from core.preview import foresee
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.view import view_of
from core.words.language import load
from core.words.pitfalls import rule_warning
from tests.support.actions import with_actions
from tests.support.positions import position

SUM, SING, OK = challenge("sum", 1), free_text("Sing"), word("ok")


def warning(rule, *actions):
    (rule,) = with_actions([Rule(parse_columns(rule))], actions)
    return rule_warning(load("en"), rule.laid)


@pytest.mark.parametrize(
    ("rule", "actions", "words"),
    [
        ("IF red THEN action", [SUM], "add an ELSE"),
        ("IF red THEN action all", [SING], "add an ELSE"),
        ("IF red THEN action ELSE action", [SUM, SING], "only Actions"),
        ("IF red THEN action 2>", [SUM], "no stake"),
        ("IF red THEN discard ELSE action 2<", [SUM], "no stake"),
        ("IF red THEN action all ELSE 2<", [SUM], "All is wasted"),
        ("IF action draw THEN 2> UNLESS action", [OK, OK], "always cancels"),
        ("IF red THEN gain_token lose_token", [], "cancel each other"),
        ("IF red THEN lose_token ELSE give_token", [], "whenever THEN does"),
    ],
)
def test_what_can_change_nothing(rule, actions, words):
    assert words in warning(rule, *actions)


@pytest.mark.parametrize(
    ("rule", "actions"),
    [
        ("IF red THEN action ELSE 2<", [SUM]),
        ("IF red THEN action all ELSE 2<", [SING]),
        ("IF red THEN action 2>", [SING]),
        ("IF red THEN action UNLESS roll>", [SING]),
        ("IF red THEN 2< UNLESS action", [SUM]),
        ("IF action THEN 2> UNLESS action", [OK, word("no")]),
        ("IF red THEN 2< all 2>", []),
        ("IF red THEN 2> x2 4<", []),
        ("IF red THEN lose_token gain_token", []),
        ("IF red THEN lose_token ELSE lose_token all", []),
    ],
)
def test_what_can(rule, actions):
    assert warning(rule, *actions) == ""


def test_an_else_is_called_impossible_only_if_the_engine_fails_it_whenever_then_fails():
    halves = ("draw", "discard", "take_card", "give_card", "lose_token", "take_token", "give_token")
    players = [
        {"hand": ["red/3"] * cards, "tokens": tokens} for cards, tokens in ((0, 0), (0, 1), (5, 0), (1, 1))
    ]
    starts = [
        position(one, other, deck=["red/3"], dice=[1], moves=["roll"]) for one in players for other in players
    ]
    called = 0
    for text in (f"IF roll THEN {first} ELSE {second}" for first in halves for second in halves):
        if "whenever THEN does" in warning(text):
            called += 1
            for start in starts:
                view = view_of(replace(start, rules=(Rule(parse_columns(text)),)), 0)
                failures = sum(isinstance(each, FellShort) for each in foresee(view, [moves.apply(0)]).events)
                assert failures in (0, 2), text
    assert called == 9
