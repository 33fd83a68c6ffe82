from dataclasses import replace
from itertools import pairwise

import pytest

from core import actions, events
from core.words.characters import Occasion, lines_for
from core.words.language import codes, load
from net.messages.players import PAWNS
from net.presenter.attendance import player_menu
from net.presenter.banter import Banter
from net.presenter.presenter import Presenter
from tests.support.actions import with_actions
from tests.support.network import bot, people, position, solo

ENGLISH, FOX = load("en"), 2
ROBS, IS_ROBBED = events.TokensPassed(0, 1, 1, taken=True), events.CardPassed(1, 0, None, taken=True)


def beside_the_fox(*listened_for):
    state = position(rules=["IF action THEN 2<"] * len(listened_for))
    state.rules = with_actions(state.rules, listened_for)
    return Presenter(solo([*people(1), bot(FOX)], state).client, ENGLISH)


def heard(now, event, turns=60):
    """What is said of this event, if it happens twice in each of that many turns."""
    banter, said = Banter(now), []
    for turn in range(turns):
        now.display.update = replace(now.display.update, view=now.display.update.view._replace(turn=turn))
        first, second = banter.follow(event), banter.follow(event)
        assert second is None
        said += [first] if first else []
    assert {quip.seat for quip in said} <= {1}
    return [quip.text for quip in said]


@pytest.mark.parametrize(("event", "occasion"), [(ROBS, Occasion.ROBS), (IS_ROBBED, Occasion.IS_ROBBED)])
async def test_a_character_says_all_its_lines_before_any_again_and_not_every_time(event, occasion):
    said, lines = heard(beside_the_fox(), event), lines_for(ENGLISH, FOX, occasion)
    assert len(lines) < len(said) <= 60 / 4
    assert sorted(said[: len(lines)]) == sorted(lines)
    assert all(one != other for one, other in pairwise(said))


async def test_a_character_always_greets_its_own_win_and_never_a_gift():
    now = beside_the_fox()
    assert Banter(now).follow(events.Won(1)).text in lines_for(ENGLISH, FOX, Occasion.WINS)
    assert Banter(now).follow(events.Won(0)) is None
    assert heard(now, replace(ROBS, taken=False)) == []


async def test_talk_can_be_turned_off():
    now = beside_the_fox()
    now.bot_talk = False
    assert (heard(now, ROBS), Banter(now).follow(events.Won(1))) == ([], None)


async def test_a_stand_in_keeps_quiet():
    now = beside_the_fox()
    me, fox = now.display.update.players
    now.display.update = replace(now.display.update, players=(me, replace(fox, stand_in=True)))
    assert heard(now, ROBS) == []


async def test_no_line_holds_a_word_that_a_rule_listens_for():
    said = heard(beside_the_fox(actions.word("Pocket")), ROBS)
    assert set(lines_for(ENGLISH, FOX, Occasion.ROBS)) - set(said) == {"It fell into my pocket."}


async def test_characters_keep_quiet_while_the_players_judge_what_is_said():
    assert heard(beside_the_fox(actions.idea("complain")), IS_ROBBED) == []


@pytest.mark.parametrize("code", codes())
def test_each_character_has_short_lines_of_its_own(code):
    lines = [
        line for pawn in PAWNS for occasion in Occasion for line in lines_for(load(code), pawn, occasion)
    ]
    assert len(set(lines)) == len(lines) >= 3 * len(PAWNS) * len(Occasion)
    assert max(map(len, lines)) <= 40


async def test_a_bots_card_tells_who_it_is():
    menu = player_menu(beside_the_fox(), 1)
    assert menu.title == "Bot Fox"
    assert menu.note.splitlines()[:2] == [
        "The thief. Would rather steal your tokens and cards than earn any.",
        "Level: Normal",
    ]
