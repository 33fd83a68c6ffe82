import pytest

from core import sets
from tests.support.readers import Lan, buttons, in_a_loop

BOARD = sets.standard().board
LADDER = BOARD.name(min(BOARD.ladders))
RULE = "IF 6 THEN draw"


@pytest.mark.parametrize(
    ("hand", "rules", "moves", "words"),
    [
        (["red/3"], [RULE], [], "A rule takes at least two cards: one in IF, one in THEN."),
        (["plus/cheat"], [], [], "A rule takes at least two cards: one in IF, one in THEN."),
        (["plus/cheat"], [RULE], [], "A rule takes two cards. Cheat works alone"),
        (["red/3"] * 2, [], [], "Drag cards here to invent a rule, before or after you roll."),
        (["red/3"] * 2, [], ["roll"], "Drag cards here to invent a rule. If it fits what you just did"),
        (["red/3"] * 5, [], [], "Drag cards here"),
        (["red/3"] * 5, [], ["P2: discard blue/1"], "Your hand is full."),
        (["plus/cheat", "x2/all"], [RULE], [], "Drop Plus on a rule"),
        (["plus/cheat", "x2/all"], [], [], "These cards make no rule"),
        (["red/3", "x2/all"], [RULE], [], "These cards make no rule"),
        (["red/3"] * 5, [], ["roll"], "Drag cards here"),
        (["red/3"] * 2, [], ["roll", "end"], "Ben is playing. Meanwhile, you can prepare a rule here."),
    ],
)
@in_a_loop
async def test_the_empty_draft_says_what_can_be_done_with_the_hand(hand, rules, moves, words):
    ada, _ = Lan({"hand": hand}, {"hand": ["blue/1"]}, rules=rules, moves=moves).readers
    assert ada.offer.page.invitation.startswith(words)


@pytest.mark.parametrize(
    ("player", "moves", "words"),
    [
        ({"at": LADDER}, [], "You start on a ladder: you can climb it for free as you move."),
        (
            {"at": BOARD.name(min(BOARD.ladders) - 1)},
            ["roll"],
            "You are on a ladder: start your next turn here, and the climb is free.",
        ),
        (
            {"tokens": 2},
            [],
            "To climb: stop on a ladder, or pass one holding 3 tokens. Passing one earns a token.",
        ),
        ({"tokens": 3}, [], "You have enough tokens to climb the next ladder that you pass."),
    ],
)
@in_a_loop
async def test_the_way_up_is_told_to_the_player_whose_turn_it_is(player, moves, words):
    ada, ben = Lan(player, {}, moves=moves).readers
    assert (ada.offer.status.text, ben.offer.status.text) == (words, "")


@in_a_loop
async def test_free_ladders_are_said_to_be_free():
    ada, _ = Lan({}, {}, settings={"ladder_price": 0}).readers
    assert ada.offer.status.text.startswith("Ladders are free here")


@in_a_loop
async def test_the_others_are_not_told_who_is_asked_about_cheat():
    ada, _ = Lan(
        {}, {"hand": ["plus/cheat"]}, rules=["IF roll THEN gain_token all"], moves=["roll", "apply 1"]
    ).readers
    assert buttons(ada) == ["Anyone may cheat…"]


@in_a_loop
async def test_no_free_climb_is_promised_to_a_pawn_that_must_still_roll():
    player = {"at": BOARD.name(min(BOARD.ladders) - 1), "tokens": 1}
    ada, _ = Lan(player, {}, rules=["IF lose_token THEN 1>"], moves=["drop_token", "apply 1"]).readers
    assert ada.presenter.view.squares[0] in BOARD.ladders
    assert ada.offer.status.text.startswith("To climb: ")


@pytest.mark.parametrize(
    ("hand", "note"),
    [
        (["red/3"], ""),
        (["plus/cheat"], "You may first play Cheat."),
        (["red/3", "blue/4"], "You may first invent a rule."),
        (["red/3", "plus/cheat"], "You may first add to a rule with Plus or play Cheat."),
    ],
)
@in_a_loop
async def test_a_triggered_rule_mentions_only_what_the_hand_can_do(hand, note):
    ada, _ = Lan({"hand": hand}, {}, rules=["IF roll THEN 1>"], moves=["roll"]).readers
    assert ada.offer.page.note == note


@in_a_loop
async def test_cheat_does_not_promise_safety_from_thieves():
    ada, _ = Lan({"hand": ["plus/cheat"]}, {}, rules=["IF roll THEN take_card"], moves=["roll"]).readers
    assert ada.offer.page.choices[-1].consequence.endswith("this turn. Others can still rob you with it.")
