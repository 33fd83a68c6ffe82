import pytest

from core import moves, sets
from net.messages.notices import Countdowns, Options
from net.messages.requests import SetOptions
from net.presenter import overview
from net.presenter.offer import Choice
from tests.support.readers import Lan, buttons, choose, in_a_loop, let_the_table_answer, press, readers_at

BOARD = sets.standard().board
LADDER = min(BOARD.ladders)


@pytest.mark.parametrize(
    ("square", "tokens", "title", "note"),
    [
        (LADDER, 0, "A ladder! Climb it for free?", ""),
        (LADDER - 1, 3, "A ladder! Climb it for 3 tokens?", ""),
        (
            LADDER - 1,
            4,
            "A ladder! Climb it for 3 tokens?",
            "Nobody takes tokens upstairs: you would leave all of yours behind.",
        ),
    ],
)
@in_a_loop
async def test_a_ladder_says_its_price_and_warns_of_tokens_left_behind(square, tokens, title, note):
    ada, _ = readers_at({"at": BOARD.name(square), "tokens": tokens}, {}, dice=[4])
    await press(ada, "Roll the die")
    assert (ada.offer.page.title, ada.offer.status.text) == (title, note)


async def under_all(*hands, keys="abc"):
    lan = Lan({}, *({"hand": [card]} for card in hands), keys=keys, rules=["IF roll THEN 6< all"], dice=[1])
    host = lan.readers[0]
    await choose(host, Choice("", SetOptions(Options(countdowns=Countdowns.NONE))))
    for move in (moves.ROLL, moves.apply(0)):
        host.presenter.play(move)
        await let_the_table_answer(20)
    return lan.readers


@in_a_loop
async def test_under_all_everyone_with_a_card_has_the_same_prompt_and_presses_continue():
    ada, ben, cleo = await under_all("red/1", "cheat/1")
    glanced = [(each.offer.page.title, each.offer.status, buttons(each)) for each in (ben, cleo)]
    assert glanced[0] == glanced[1]
    assert (buttons(ben), len(ben.offer.page.choices), len(cleo.offer.page.choices)) == (["Continue"], 1, 2)
    before = ada.offer, overview.of(ada.presenter, ada.offer)
    await press(ben, "Continue")
    assert buttons(ben) == buttons(ada) == ["Anyone may cheat…"]
    assert (ada.offer, overview.of(ada.presenter, ada.offer)) == before
    await press(cleo, "Continue")
    assert buttons(ada) == ["End my turn"]


@in_a_loop
async def test_under_all_a_shared_screen_asks_its_players_in_turn_with_their_hands_hidden():
    ada, screen = await under_all("cheat/1", "red/1", keys="abb")
    labels = [each.label for each in screen.offer.page.choices]
    assert labels == ["Nobody cheats", "Ben: show my hand", "Ben does not cheat"]
    await press(screen, "Ben does not cheat")
    assert screen.offer.page.title == "Cleo — Rule 1 hits everyone. Any Cheat?"
    assert [each.label for each in screen.offer.page.choices] == ["Continue", "Cleo: show my hand"]
    await press(screen, "Continue")
    assert buttons(ada) == ["End my turn"]
