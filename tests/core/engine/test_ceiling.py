"""The ceiling on x2 cards, and rules from before it."""

import pytest

from core import sets
from core.cards import Half
from core.codec.checks import check_state
from core.events import TokensPassed
from core.refusal import Refusal
from core.rule import MAX_DOUBLES, MAX_TIMES
from tests.support.positions import play, position, refusal

HAND = ["plus/cheat", "x2/all", "x2/all", "x2/all", "draw/1"]


def doubles(count):
    return " x2" * count


def test_the_shipped_decks_cannot_come_near_it():
    assert (
        max(sum(Half.X2 in card for card in each.deck) for each in map(sets.named, sets.OPEN_SETS)) + 4
        <= MAX_DOUBLES
    )


@pytest.mark.parametrize(
    ("columns", "added", "refused"),
    [
        ("THEN 1>" + doubles(MAX_DOUBLES - 2), "THEN x2 x2", False),
        ("THEN 1>" + doubles(MAX_DOUBLES - 2), "THEN x2 x2 x2", True),
        ("THEN 1> all" + doubles(MAX_DOUBLES), "THEN all x2", True),
        ("THEN 1>" + doubles(MAX_DOUBLES), "THEN draw x2", False),
        ("THEN 1>" + doubles(MAX_DOUBLES) + " ELSE draw", "ELSE x2", False),
        ("THEN 1>" + doubles(MAX_DOUBLES) + " ELSE draw", "THEN x2", True),
        ("THEN 1> ELSE draw" + doubles(MAX_DOUBLES), "ELSE x2", True),
        ("THEN 1>" + doubles(64), "THEN x2", True),
        ("THEN 1>" + doubles(64), "THEN all draw x2", False),
    ],
    ids=range(9),
)
def test_plus_cannot_add_a_double_too_many(columns, added, refused):
    state = position({"hand": HAND}, rules=["IF red " + columns])
    assert refusal(state, "plus 1 " + added) is (Refusal.TOO_MANY_DOUBLES if refused else None)


@pytest.mark.parametrize("effect", ["gain_token", "6>", "6<", "roll>", "gain_token all"])
def test_an_older_rule_is_legal_and_its_numbers_are_exact(effect):
    state = position(rules=["IF roll THEN " + effect + doubles(400)], dice=[1], moves=["roll"])
    events = play(state, "apply 1", 6)
    check_state(state)
    numbers = [getattr(event, name, 0) for event in events for name in ("steps", "change")]
    assert max(map(abs, numbers)) in (2**400, 6 * 2**400)


def triggered(effect, *tokens):
    players = [{"tokens": count} for count in tokens]
    return position(*players, rules=["IF roll THEN " + effect], dice=[1], moves=["roll", "apply 1"])


def test_up_to_the_ceiling_tokens_go_one_at_a_time():
    state = triggered("give_token" + doubles(MAX_DOUBLES), 10**6, 0, 0)
    assert play(state, "target 2") == [TokensPassed(0, 1, 1, False)]
    assert state.question.left == MAX_TIMES - 1


def test_over_it_one_choice_gives_them_all():
    state = triggered("give_token" + doubles(MAX_DOUBLES + 1), 10**6, 0, 0)
    play(state, "target 2")
    assert (state.tokens, state.question) == ([10**6 - 2 * MAX_TIMES, 2 * MAX_TIMES, 0], None)


def test_over_it_a_few_tokens_can_still_be_shared_out():
    state = triggered("give_token" + doubles(20), 2, 0, 0)
    for move in ("target 2", "target 3"):
        play(state, move)
    assert state.tokens == [0, 1, 1]


def test_over_it_each_victim_is_asked_once():
    state = triggered("take_token" + doubles(20), 0, 5000, 7000)
    for move in ("target 2", "allow", "allow"):
        play(state, move)
    assert (state.tokens, state.question) == ([12000, 0, 0], None)
