"""The board, the rules, the chat, advice and the result."""

import asyncio
import json
from collections import deque
from dataclasses import replace
from unittest.mock import Mock

import pytest

from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES, Board
from core.cards import Half
from core.words.language import load
from net.messages.notices import Refused, TableRefusal
from net.messages.requests import SetOptions
from net.presenter import threats
from net.presenter.board_layout import BoardLayout
from net.presenter.trouble import why_refused
from net.web.page import board_picture
from tests.support.network import real_time
from tests.support.phone_games import phone_games

BLUE = ["IF blue THEN gain_token"]
NEAR_THE_TOP = {"at": "3:1", "tokens": 3}


def pieces(phone, look):
    return [box for each, box, *_ in phone.parts("board")[0]["pieces"] if each.startswith(look)]


async def test_a_touched_square_tells_its_rules_and_the_buttons_go_on_from_it():
    _, ben = phone_games({}, {}, rules=BLUE)
    board = sets.standard().board
    square = board.colours.index(Half.BLUE)
    await ben.tap("Board")
    await ben.look_ahead()
    await ben.send(
        ben.parts("board")[0]["tap"], [round(at) for at in BoardLayout(board).tiles[square].centre]
    )
    assert f"Floor 1, square {square}: blue (drop)" in ben.texts
    assert any(text.startswith("Rule 1: ") for text in ben.texts)
    await ben.tap(*["Previous square"] * square)
    assert {"Floor 1, square 0: start", "Here: Ada, Ben"} <= set(ben.texts)
    await ben.tap("Previous square")
    assert "Finish" in ben.texts


@pytest.mark.parametrize("point", [None, [1], [1, "2"], [-1, 0], [0, 513], [0.5, 2]])
async def test_a_point_off_the_board_is_refused(point):
    _, ben = phone_games({}, {})
    with pytest.raises(ValueError, match="a point on the board"):
        await ben.send(ben.parts("board")[0]["tap"], point)


def test_the_largest_board_is_sent_whole_in_a_few_kilobytes():
    ladders = ["ladder:0"] * (MAX_FLOORS - 1) + ["ladder:finish"]
    floors = [["red"] * (MAX_SQUARES - 1) + [ladder] for ladder in ladders]
    floors[0][0] = "start"
    ground = board_picture.ground(Board(tuple(map(tuple, floors))), load("en"))
    assert sum(map(len, ground["floors"])) == MAX_FLOORS * MAX_SQUARES
    assert len(json.dumps(ground, separators=(",", ":"))) < 12_000


async def test_the_dice_are_told_before_a_roll_and_one_is_followed_on_the_board():
    ada, _ = phone_games({"at": "1:3"}, {}, rules=BLUE)
    await ada.look_ahead()
    await ada.tap("Board")
    assert (len(pieces(ada, "roll")), pieces(ada, "ghost")) == (6, [])
    await ada.tap("With a 2, +1 token")
    assert len(pieces(ada, "roll")) == len(pieces(ada, "ghost")) == 1
    assert len(ada.parts("board")[0]["links"]) == 2


async def test_a_threat_is_worked_out_after_the_screen_is_sent_and_then_announced():
    _, ben = phone_games(NEAR_THE_TOP, {})
    assert "Ada: close to winning" not in ben.texts
    before = ben.changes
    await ben.look_ahead()
    assert ben.changes > before
    assert "Ada: close to winning" in ben.texts


async def test_the_phones_share_one_search_for_each_players_threat(monkeypatch):
    monkeypatch.setattr(threats, "_searches", deque())
    monkeypatch.setattr(threats, "threat", search := Mock(wraps=threats.threat))
    phones = phone_games(NEAR_THE_TOP, {}, {})
    await asyncio.gather(*(phone.look_ahead() for phone in phones))
    assert all("Ada: close to winning" in phone.texts for phone in phones)
    assert search.call_count == 3


async def test_a_host_who_forbids_hints_takes_all_advice_away():
    ada, _ = phone_games({}, NEAR_THE_TOP, rules=BLUE)

    def advice():
        return [
            "Hint" in ada.buttons,
            "What each roll does" in ada.texts,
            "Ben: close to winning" in ada.texts,
        ]

    await ada.look_ahead()
    assert all(advice())
    ada.client.send(SetOptions(replace(ada.client.lobby.options, hints=False)))
    await ada.look_ahead()
    assert not any(advice())


@real_time
async def test_a_hint_lays_its_cards_out_with_its_plan():
    ada, _ = phone_games(
        {"at": "3:0", "tokens": 3, "hand": ["roll/red", "6/blue"]}, NEAR_THE_TOP, moves=["roll"]
    )
    await ada.tap("Hint")
    assert ("The expert is thinking…" in ada.texts, ada.buttons["Hint"]) == (True, None)
    async with asyncio.timeout(30):
        while ada.game.presenter.plan is None:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    ada.game.close()
    assert any(text.startswith("Hint: Lay the rule.") for text in ada.texts)
    assert "1. Lay the rule" in ada.texts


async def test_a_rule_is_amended_cheated_or_claimed_from_its_card():
    ada, ben = phone_games({"hand": ["plus/cheat"]}, {}, rules=["IF action THEN draw"])
    draft = ada.game.presenter.draft
    for label, half in (("Add to it", Half.PLUS), ("Cheat it", Half.CHEAT)):
        await ada.tap("Rules", label)
        assert (ada.game.tab, draft.row, draft.power.half) == ("hand", 0, half)
    await ben.tap("Rules")
    assert "Add to it" not in ben.buttons
    await ben.tap("Someone did it!", "Ada did it")
    assert ada.client.latest.ballot.about == 0


async def test_a_triggered_rule_says_so_and_is_applied_from_its_card():
    ada, _ = phone_games({"hand": ["red/3"]}, {}, rules=["IF roll THEN gain_token"], moves=["roll"])
    await ada.tap("Rules")
    assert "Triggered." in ada.texts
    await ada.tap("Apply rule 1", "Rules")
    assert "Already used this turn." in ada.texts


async def test_only_the_others_words_are_unread_until_the_chat_is_seen():
    ada, ben = phone_games({}, {})
    await ben.tap("Chat", "React: Wow", "Play")
    await ada.tap("Chat")
    await ada.send(ada.parts("field")[0]["tap"], "<b>Hello</b>")
    await ada.tap("Rules")
    assert [each.game.extras.unread() for each in (ada, ben)] == [0, 1]
    assert "<b>Hello</b>" in ben.texts
    await ben.tap("Chat")
    assert {"Wow", "<b>Hello</b>"} <= set(ben.texts)
    assert ben.game.extras.unread() == 0


async def test_the_chat_says_why_a_line_was_refused():
    _, ben = phone_games({}, {})
    await ben.tap("Chat")
    ben.client.receive(Refused(TableRefusal.CHAT_TOO_FAST))
    assert why_refused(load("en"), TableRefusal.CHAT_TOO_FAST) in ben.texts


async def test_the_log_is_sent_a_page_at_a_time_and_a_turn_opens_with_the_recap():
    ada, ben = phone_games({}, {})
    for phone in (ada, ben) * 12:
        await phone.tap("Roll the die")
        while "End my turn" not in phone.buttons and phone.game.presenter.deciding:
            await phone.send(phone.buttons["Stay on this floor"])
        if "End my turn" in phone.buttons:
            await phone.tap("End my turn")
    assert "Since your last turn" in ada.texts
    await ada.tap("Chat", "What happened")
    shown = len(ada.texts)
    await ada.tap("Earlier")
    assert len(ada.texts) > shown
    assert "Earlier" not in ada.buttons


async def test_the_result_has_the_ranks_and_the_evenings_score_and_leads_to_a_rematch():
    ada, ben = phone_games(NEAR_THE_TOP, {"tokens": 1}, dice=[3])
    await ada.tap("Roll the die", "Climb")
    assert {"Ada wins!", "Ben (you)", "floor 1, 1 token", "Ada: 1 win"} <= set(ben.texts)
    await ada.tap("Rematch")
    assert not ada.client.lobby.started
