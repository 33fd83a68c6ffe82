"""The turn, the draft and the questions, by taps alone."""

import asyncio
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core import sets
from core.scenarios.notation import format_columns
from net.messages.notices import Countdowns, Refused
from tests.support.network import position, settle
from tests.support.phone_games import parts_in
from tests.support.taps import Evening, evening_at


def rules(evening):
    return [format_columns(rule.laid) for rule in evening.view.rules]


async def test_a_rule_is_built_tilted_reordered_and_laid():
    evening, ada, _ = await evening_at(position(2, hands=["red/blue 4/3 draw/pawn x2/all"]))
    await ada.place("Blue", "IF")
    await ada.place("Score 3", "THEN")
    await ada.tap("Change the direction of Score 3")
    await ada.place("Pawn", "THEN")
    await ada.tap("Pawn, forward, in THEN", "Turn over to Draw", "Card: Double", "Double after Score 3")
    assert "If a player stops on a blue square" in ada.screen["say"]
    await ada.tap("Lay the rule")
    assert rules(evening) == ["IF blue THEN 3< x2 draw"]


async def test_a_slot_that_will_not_take_a_card_says_why_and_the_card_stays_held():
    _, ada, _ = await evening_at(position(2, hands=["x2/red blue/3"]))
    await ada.tap("Card: Double", "Double cannot go in IF")
    assert "Turn the card over to play Red here." in ada.words
    await ada.place("Red", "IF")
    await ada.tap("Red, in IF", "Back to my hand")
    assert "Lay the rule" not in ada.buttons


async def test_plus_adds_to_a_rule_and_cheat_dodges_one():
    start = position(2, ["IF red THEN draw", "IF roll THEN 1<"], ["plus/red all/4 blue/cheat"])
    evening, ada, _ = await evening_at(start)
    await ada.tap("Card: Plus", "Rule 1")
    await ada.place("All!", "THEN")
    await ada.tap("Play Plus", "Card: Cheat", "Rule 2", "Play Cheat")
    assert rules(evening)[0] == "IF red THEN draw all"
    assert evening.view.cheated[0] == 0b10


async def test_a_card_or_a_token_is_given_up_only_once_that_is_confirmed():
    evening, ada, _ = await evening_at(position(2, hands=["red/3 blue/4"], tokens=[2, 0]))
    await ada.tap("Card: Red", "Discard it")
    await ada.send(ada.screen["back"])
    assert evening.view.hand_sizes[0] == 2
    await ada.tap("Card: Red", "Discard it", "Discard")
    await ada.tap("2 tokens")
    assert (evening.view.hand_sizes[0], evening.view.tokens[0]) == (1, 2)
    await ada.tap("Give it up")
    assert evening.view.tokens[0] == 1


async def test_a_tap_plays_once_and_never_from_a_screen_that_has_gone():
    evening, ada, _ = await evening_at(position(2, hands=["red/3"], deck=list(sets.standard().deck[:3])), [1])
    draw, roll = ada.find("Draw a card"), ada.find("Roll without")
    ada.phone.tap(draw)
    await ada.send(draw)
    await ada.send(roll)
    assert (evening.view.hand_sizes[0], evening.view.has_rolled) == (2, False)
    roll = ada.find("Roll the die")
    await ada.tap("Menu")
    await ada.send(roll)
    assert not evening.view.has_rolled


async def test_a_draft_outlives_a_question_a_pause_and_a_change_of_language():
    start = position(2, ["IF roll THEN take_token"], ["", "red/3 draw/4"], tokens=[0, 2])
    evening, ada, ben = await evening_at(start, [1])
    await ben.place("Red", "IF")
    await ben.tap("Card: Draw")
    await ada.tap("Roll")
    await asyncio.sleep(2)
    assert "You are asked" in ben.words
    await ben.tap("Menu", "Pause")
    assert "Paused by Ben" in ada.words
    assert not ben.parts("countdown")
    await ada.tap("Resume")
    await ben.tap("Hand it over", "Menu", "Français")
    await ben.send(ben.screen["back"])
    assert evening.view.tokens == (1, 1)
    assert ben.find("Rouge, dans SI")


async def test_a_question_takes_the_place_of_a_tab_but_a_turn_only_calls():
    start = position(2, ["IF roll THEN take_token"], tokens=[0, 2])
    _, ada, ben = await evening_at(start, [1])
    await ben.tap("Rules")
    await ada.tap("Roll")
    await asyncio.sleep(2)
    asked, [countdown] = ben.screen["call"], ben.parts("countdown")
    await asyncio.sleep(3)
    assert ben.parts("countdown")[0]["seconds"] == pytest.approx(countdown["seconds"] - 3, abs=0.2)
    await ben.tap("Hand it over", "Rules")
    assert not ben.screen["call"]
    await ada.tap("End my turn")
    assert asked
    assert ben.screen["call"] not in ("", asked)
    await ben.tap("Go and play", "Roll")


@pytest.mark.parametrize(("countdowns", "buzzes"), [(Countdowns.BRISK, False), (Countdowns.RELAXED, True)])
async def test_a_buzz_never_tells_who_holds_a_cheat(countdowns, buzzes):
    heard = []
    for card in ("cheat/red", "blue/red"):
        start = position(2, ["IF roll THEN gain_token all"], ["", card])
        _, ada, ben = await evening_at(start, [1], countdowns=countdowns)
        await ada.tap("Roll")
        await asyncio.sleep(2)
        heard.append(bool(ben.screen["call"]))
        assert card != "cheat/red" or ben.find("Cheat")
    assert heard == [buzzes, buzzes]


async def test_a_roll_is_told_once_the_shared_screen_has_shown_it_and_no_tap_waits_for_that():
    evening, ada, ben = await evening_at(position(2), [3])
    await ada.tap("Roll")
    assert "Ada rolls a 3" in ben.words
    assert 0 < [part["after"] for part in ben.parts("group") if "after" in part][-1] <= 2500
    await ada.tap("End my turn")
    assert evening.view.active == 1


async def test_a_seat_goes_to_a_bot_and_comes_back():
    evening, _, ben = await evening_at(position(2))
    await ben.tap("Menu", "Let a bot play for now")
    assert evening.host.latest.players[1].stand_in
    await ben.tap("Take my seat back")
    assert not evening.host.latest.players[1].stand_in


async def test_all_must_agree_to_stop_and_a_rematch_goes_through_the_lobby():
    evening, ada, ben = await evening_at(position(2))
    await ada.tap("Menu", "Stop with no winner", "Stop the game")
    assert "Ada would like to stop here." in ben.words
    await ada.tap("Menu", "Play on")
    assert "would like to stop here" not in ben.screen["say"]
    await ada.tap("Menu", "Stop with no winner", "Stop the game")
    await ben.tap("Stop the game")
    assert evening.host.latest.stopped
    await ada.tap("Rematch")
    await ben.tap("I am ready" if ben.screen["name"] == "lobby" else "Rematch")
    await evening.start()
    assert not evening.host.latest.over
    assert evening.thumbs[evening.view.active].find("Draw a card")


def _aim(screen, rng):
    """A button that gets on with the game, mostly."""
    every = parts_in([screen["body"], screen["foot"]["children"][:-1]])
    live = [part for part in every if part.get("kind") == "button" and part.get("tap")]

    def looking(*looks):
        return [part for part in live if part.get("look", "").startswith(looks)]

    if any(part.get("pressed") for part in looking("end", "chip")):
        slots = [part for part in looking("place") if "children" in part]
        wanted = [part for part in slots if "label" in part][:1] or slots or looking("tile", "quiet")
    elif screen["name"] == "draft":
        wanted = looking("gold") or (rng.random() < 0.6 and looking("end")) or looking("quiet")[:1]
    else:
        wanted = (rng.random() < 0.1 and looking("end")) or looking("gold", "tile")
    return rng.choice(wanted or [None])


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_a_whole_game_is_played_by_taps(language):
    short = sets.named("short")
    evening, rng = Evening(2, replace(short.without_actions(), discreet=True), seed=3), Random(language)
    thumbs, refusals, pages = [await evening.seat(name, language) for name in ("Ada", "Ben")], [], Counter()
    await evening.start()
    for thumb in thumbs:
        thumb.phone.game.presenter.wants_foresight = False
        thumb.phone.client.subscribe(lambda notice: isinstance(notice, Refused) and refusals.append(notice))
    for _ in range(3000):
        if evening.host.latest.over:
            break
        await asyncio.sleep(0.3)
        screen = (thumb := thumbs[max(evening.view.asked or 0, 0)]).screen
        pages[screen["name"].split()[0]] += 1
        if aimed := _aim(screen, rng):
            await thumb.send(aimed["tap"])
    await settle()
    assert evening.view.winner is not None
    assert evening.view.rules
    assert pages.keys() >= {"rest", "draft", "question"}
    assert [thumb.screen["name"] for thumb in thumbs] == ["result", "result"]
    assert not refusals


async def test_whoever_lays_a_rule_is_shown_it_and_not_told_that_a_rule_needs_two_cards():
    _, ada, _ = await evening_at(position(2, hands=["red/3 draw/4"]), [2])
    await ada.place("Red", "IF")
    await ada.place("Draw", "THEN")
    await ada.tap("Lay the rule")
    assert "You invent rule 1" in ada.words
    assert "two cards" not in ada.words
    await ada.tap("Roll")
    assert ada.parts("board")


async def test_go_and_play_leads_from_the_menu_to_the_turn_whatever_tab_was_open():
    _, ada, _ = await evening_at(position(2))
    await ada.tap("Chat", "Menu", "Go and play")
    assert ada.find("Roll")


async def test_no_hint_is_offered_for_a_claim_or_a_vote():
    evening, ada, _ = await evening_at(position(2, ["IF action THEN gain_token"]))
    assert ada.find("Hint")
    await ada.tap("Rules", "Set it off")
    assert "Hint" not in ada.buttons
    await ada.tap("Ben did it")
    assert evening.host.latest.ballot
    assert "Hint" not in ada.buttons


@pytest.mark.parametrize(("effect", "has_board"), [("1>", True), ("gain_token", False)])
async def test_a_question_has_the_board_only_if_its_answer_moves_a_pawn(effect, has_board):
    _, ada, _ = await evening_at(position(2, [f"IF 2 THEN {effect}"], ["red/3"]), [2])
    await ada.tap("Roll")
    assert ada.find("Apply")
    assert bool(ada.parts("board")) == has_board


async def test_a_hand_that_cannot_be_played_makes_room_for_the_answers():
    _, ada, ben = await evening_at(position(2, ["IF 1 THEN take_token"], ["", "red/3"], tokens=[0, 2]), [1])
    assert ben.find("Card: Red")
    await ada.tap("Roll")
    assert ben.find("Hand it over")
    assert not any(name.startswith("Card: ") for name in ben.buttons)
