import pytest

from core import actions, moves
from net.presenter import overview
from tests.support.readers import Lan, in_a_loop, press, readers_at


def around(reader):
    return overview.of(reader.presenter, reader.offer)


@in_a_loop
async def test_what_stands_in_for_a_hand_that_is_not_showing():
    lan = Lan({"hand": ["red/3"] * 2}, {}, {}, keys="aab")
    views = [around(each) for each in (*lan.readers, lan.watch("Dov"))]
    assert [(each.face_down, each.hand_caption, each.chat_prompt) for each in views] == [
        (2, "Hands are hidden until their owner asks.", "Ada says…"),
        (0, "", "Say something to the table…"),
        (0, "You are watching this game.", "Say something to the table…"),
    ]


@in_a_loop
async def test_the_deck_and_the_tokens_are_open_only_to_the_player_who_may_use_them():
    readers = Lan({"tokens": 1}, {}, deck=["red/3"]).readers
    assert [(each.may_draw, each.may_drop_token) for each in map(around, readers)] == [
        (True, True),
        (False, False),
    ]


@in_a_loop
async def test_the_marks_on_the_rules():
    rules = ["IF roll THEN gain_token", "IF roll THEN gain_token", "IF action THEN draw"]
    lan = Lan({"hand": ["red/3"]}, {}, rules=rules, moves=["roll"], settings={"table_size": 3})
    (ada, _), dov = lan.readers, lan.watch("Dov")
    assert [(each.triggered, each.pointed, each.next_out, each.claimable) for each in around(ada).marks] == [
        (True, True, True, False),
        (True, False, False, False),
        (False, False, False, True),
    ]
    assert not around(dov).marks[2].claimable
    await press(ada, "Apply rule 2")
    assert around(dov).marks[1].describe(dov.presenter.language) == ["Already used this turn."]


@in_a_loop
async def test_the_voters_are_marked_as_awaited():
    rules, dare = ["IF roll THEN action"], actions.idea("sing")
    ada, *_ = Lan({}, {}, {}, rules=rules, with_these=[dare], moves=["roll", "apply 1"]).readers
    assert [each.describe(ada.presenter.language) for each in around(ada).players] == [
        "Ada, 0 tokens, 0 cards, is playing",
        "Ben, 0 tokens, 0 cards, has to answer",
        "Cleo, 0 tokens, 0 cards, has to answer",
    ]


@in_a_loop
async def test_the_active_player_is_not_marked_as_awaited_and_nobody_is_while_a_move_is_on_its_way():
    ada, _ = readers_at({}, {})
    assert [(each.name, each.awaited) for each in around(ada).players] == [("You", False), ("Owl", False)]
    ada.presenter.play(moves.ROLL)
    assert around(ada).waiting_for == ()


@pytest.mark.parametrize(("action", "may_chat"), [(actions.word("oui"), True), (actions.slow(10), False)])
@in_a_loop
async def test_a_local_game_has_a_chat_only_while_a_rule_listens_to_it(action, may_chat):
    ada, _ = readers_at({}, {}, rules=["IF action THEN draw"], with_these=[action])
    assert around(ada).may_chat is may_chat


@in_a_loop
async def test_a_rule_set_off_out_of_turn_is_marked_for_everybody():
    rules = ["IF roll THEN take_card", "IF give_card THEN 1>"]
    ada, ben = Lan({}, {"hand": ["plus/cheat"] * 2}, rules=rules, moves=["roll", "apply 1"]).readers
    assert ben.offer.page.title == "It is not your turn, but you set off 1 rule."
    assert [each.triggered for each in around(ada).marks] == [False, True]
