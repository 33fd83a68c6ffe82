"""Each question that the engine can ask, answered on a phone."""

import pytest

from core.events import RuleApplied
from net.messages.notices import Countdowns, Options
from tests.browser.rig import pass_time, until
from tests.support import positions
from tests.support.network import position


@pytest.mark.parametrize(("answer", "tokens"), [("Hand it over", (1, 1)), ("Throw them all away", (0, 0))])
async def test_a_theft(rig, answer, tokens):
    ada, ben = await rig.at(position(2, ["IF 1 THEN take_token"], tokens=[0, 2]), [1])
    await ada.choose("Roll")
    await ben.sees("Ada wants to steal one of your tokens")
    await ben.choose(answer)
    await until(lambda: tuple(rig.view.tokens) == tokens)


async def test_a_choice_of_rule_then_of_player_then_of_card(rig):
    rules = ["IF 1 THEN gain_token", "IF 1 THEN take_card discard"]
    ada, _, _ = await rig.at(position(3, rules, ["red/3", "blue/4", "green/6"]), [1], phones=1)
    await ada.choose("Roll")
    await ada.sees("Which one do you apply?")
    await ada.choose("Rule 2:")
    await ada.sees("whom do you steal a card from?")
    await ada.choose("Cleo")
    await ada.sees("Which one goes?")
    await ada.choose("Red / Score 3")
    await until(lambda: rig.view.discards)
    assert [rig.hand(seat) for seat in range(3)] == [["green/6"], ["blue/4"], []]


@pytest.mark.parametrize(("answer", "has_climbed"), [("Climb", True), ("Stay on this floor", False)])
async def test_a_ladder(rig, answer, has_climbed):
    ada, _ = await rig.at(positions.position({"at": "1:11", "tokens": 5}), [2], phones=1)
    await ada.choose("Roll")
    await ada.sees("A ladder!")
    await ada.choose(answer, "End my turn")
    await until(lambda: rig.view.active == 1)
    assert (rig.view.tokens[0] == 0) == has_climbed


async def test_a_roll_instead_of_a_rule(rig):
    ada, _ = await rig.at(position(2, ["IF 1 THEN gain_token UNLESS roll>"]), [1, 2], phones=1)
    await ada.choose("Roll")
    await ada.sees("lets you roll the die instead")
    await ada.choose("Roll instead")
    await until(lambda: rig.view.squares[0] == 3)
    assert rig.view.tokens[0] == 0


async def test_a_rule_set_off_on_anothers_turn(rig):
    rules = ["IF 1 THEN take_card", "IF give_card THEN 1>", "IF give_card THEN 2>"]
    ada, ben = await rig.at(position(2, rules, ["", "red/3"]), [1])
    await ada.choose("Roll")
    await ben.sees("It is not your turn, but you set off 2 rules.")
    await ben.choose("Rule 3:")
    await until(lambda: rig.view.squares[1])
    assert rig.screen.events(RuleApplied)[:2] == [RuleApplied(0, 0), RuleApplied(1, 2)]


async def test_cheat_on_a_rule_that_is_triggered(rig):
    ada, _ = await rig.at(position(2, ["IF 2 THEN 1<"], ["plus/cheat"]), [2], phones=1)
    await ada.choose("Roll", "Cheat rule 1", "End my turn")
    await until(lambda: rig.view.active == 1)
    assert (rig.view.squares[0], rig.hand(0)) == (2, [])


async def test_plus_amends_a_rule_and_a_card_is_discarded_at_will(rig):
    ada, _ = await rig.at(position(2, ["IF 2 THEN 1<"], ["plus/cheat draw/discard red/3"]), phones=1)
    await ada.choose("Card: Plus", "Rule 1", "Card: Draw", "Put Draw")
    await ada.choose("Play Plus", "Card: Red", "Discard it")
    await ada.sees("Discard this card?")
    await ada.tap("Discard")
    await until(lambda: not rig.hand(0))
    assert rig.rules == ["IF 2 draw THEN 1<"]


UNDER_ALL = ["IF 1 THEN gain_token all"], ["", "red/3", "plus/cheat"]


async def test_under_all_everyone_with_a_card_is_asked_alike_and_is_waited_for(rig):
    ada, ben, cleo = await rig.at(position(3, *UNDER_ALL), [1])
    await ada.choose("Roll")
    for phone in (ben, cleo):
        await phone.sees("Rule 1 hits everyone. Any Cheat?")
        await phone.control("You are asked", "heading").wait_for()
    await pass_time(10)
    await cleo.choose("Cheat rule 1")
    await ada.sees("Anyone may cheat")
    await ben.choose("Continue")
    await ada.choose("End my turn")
    assert tuple(rig.view.tokens) == (1, 1, 0)


async def test_under_all_a_brisk_table_goes_on_by_itself(rig):
    options = Options(countdowns=Countdowns.BRISK)
    ada, _, cleo = await rig.at(position(3, *UNDER_ALL), [1], options=options)
    await ada.choose("Roll")
    await cleo.sees("Rule 1 hits everyone")
    await pass_time(15)
    await ada.choose("End my turn")
    assert (tuple(rig.view.tokens), rig.hand(2)) == ((1, 1, 1), ["plus/cheat"])
