from dataclasses import replace
from itertools import permutations

import pytest

from core import actions
from core.challenges import Answer, Task
from core.columns import Column
from net.messages.events import ChallengePlayed
from net.messages.notices import LinkState, LinkStatus
from net.presenter.offer import ChallengeCard, Slots, Status, Tone
from tests.support.readers import Lan, buttons, in_a_loop, let_the_table_answer, press


def facing(name, then="action", keys="abc"):
    players = {"hand": ["red/3"]}, {}, {"hand": ["blue/1"]}
    rules, dare = [f"IF roll THEN {then}"], actions.challenge(name, 2)
    return Lan(*players, keys=keys, rules=rules, with_these=[dare], moves=["roll", "apply 1"]).readers


def shown(reader):
    offer = reader.offer
    return offer.page.title, offer.status.text, *buttons(reader)


@in_a_loop
async def test_a_challenge_is_watched_from_another_computer():
    ada, ben, _ = facing("sum", "action x2")
    title = "Challenge for Ada: Quick sum (1 of 2)"
    assert ada.offer.page.title == "Your challenge: Quick sum (1 of 2)"
    assert shown(ben) == (title, "Getting ready: Ada", "Waiting for Ada…")
    await press(ada, "Ready!")
    assert shown(ben) == (title, "Playing now: Ada", "Waiting for Ada…")
    assert not ben.offer.primary.decisive
    ada.presenter.choose(ada.offer.secondary)
    assert (buttons(ada), ada.offer.primary.decisive) == (["…"], False)
    await let_the_table_answer()
    assert "Ada gives up." in ben.texts


@pytest.mark.parametrize(
    ("then", "stakes"),
    [
        ("action", "No penalty this time: it is for the glory."),
        ("action ELSE 1<", "If you fail, the ELSE of rule 1 applies."),
        ("1< UNLESS action", "This is your way out of rule 1."),
    ],
)
@in_a_loop
async def test_the_briefing_says_what_is_at_stake(then, stakes):
    assert facing("die", then)[0].offer.status.text == stakes


@pytest.mark.parametrize(
    ("name", "label", "decisive"),
    [("die", "Pick for me", True), ("needle", "Stop!", True), ("sum", "Your go!", False)],
)
@in_a_loop
async def test_the_buttons_during_a_go(name, label, decisive):
    ada, *_ = facing(name)
    await press(ada, "Ready!")
    assert (buttons(ada), ada.offer.primary.decisive) == ([label, "Give up"], decisive)
    ada.presenter.display.busy = True
    assert buttons(ada) == [label, "Give up"]


@in_a_loop
async def test_an_answer_that_was_lost_with_the_link_can_be_given_again():
    ada, *_ = facing("die")
    client = ada.presenter.client
    await press(ada, "Ready!")
    client.receive(LinkStatus(LinkState.RECONNECTING))
    await press(ada, "Give up")
    assert buttons(ada) == ["Waiting for the host…"]
    client.receive(LinkStatus(LinkState.CONNECTED))
    client.receive(replace(client.latest, fresh=True))
    await press(ada, "Ready!")
    assert (buttons(ada), ada.refused) == (["Pick for me", "Give up"], [])


@in_a_loop
async def test_a_rival_cannot_give_up_and_waits_once_they_have_thrown():
    _, ben, cleo = facing("duel")
    stakes = "Rule 1 makes you the rival of Ada. You have nothing to lose."
    assert shown(ben) == ("Duel: Ada against you", stakes, "Ready!")
    assert shown(cleo) == ("Duel: Ada against Ben", "Getting ready: Ada, Ben", "Waiting for Ada…")
    assert cleo.offer.page.pawns == (0, 1)
    await press(ben, "Ready!")
    assert buttons(ben) == ["Pick for me"]
    await press(ben, "Pick for me")
    assert shown(ben) == ("Duel: Ada against you", "Getting ready: Ada", "Waiting for Ada…")


@in_a_loop
async def test_two_duellists_at_one_screen_pick_in_secret():
    shared, _ = facing("duel", keys="aab")
    shared.presenter.show_hand(0)
    await press(shared, "Ada: ready!")
    assert shared.presenter.view is None
    await press(shared, "Pick for me")
    assert shown(shared) == ("Duel: Ada against Ben", "Ben picks in secret: look away!", "Ben: ready!")


@in_a_loop
async def test_only_ones_own_challenge_interrupts_a_player_who_is_busy_with_a_card():
    ada, _, cleo = facing("die")
    ada.presenter.carrying = cleo.presenter.carrying = True
    assert (type(ada.offer.page), type(cleo.offer.page)) == (ChallengeCard, Slots)


@in_a_loop
async def test_each_reads_the_outcome_of_a_duel_from_their_own_side_once_the_suspense_is_over():
    readers = ada, _, cleo = facing("duel")
    for reader in readers:
        reader.presenter.display.attempt = ChallengePlayed(0, 0, Task("duel", 2), Answer((0,)), 1, rival=1)
    assert [(each.offer.page.title, each.offer.status.tone) for each in readers] == [
        ("Challenge lost!", Tone.BAD),
        ("You win the duel!", Tone.GOOD),
        ("Challenge lost!", Tone.BAD),
    ]
    assert ada.offer.status.text == "You play rock, and Ben plays paper."
    cleo.presenter.display.suspense_ms = 1200
    assert (cleo.offer.page.title, cleo.offer.status) == ("Duel: Ada against Ben", Status())


@in_a_loop
async def test_a_challenge_is_offered_only_while_both_the_table_and_the_display_are_at_it():
    ada, *_ = facing("die")
    client, display = ada.presenter.client, ada.presenter.display
    now = client.latest
    await press(ada, "Ready!")
    for other in None, replace(now.trial, serial=now.trial.serial + 1):
        for client.latest, display.update in permutations([now, replace(now, trial=other)]):
            assert (type(ada.offer.page), ada.presenter.go) == (Slots, None)


@in_a_loop
async def test_a_duel_keeps_the_page_to_its_end_from_a_rival_who_was_writing_an_action():
    players, duel = ({"hand": ["red/3"]}, {"hand": ["action/red"]}), actions.challenge("duel", 2)
    ada, ben = Lan(*players, rules=["IF roll THEN action"], with_these=[duel], moves=["roll"]).readers
    draft = ben.presenter.draft
    draft.lay(draft.pieces[0], Column.THEN, 0)
    assert buttons(ben) == ["Keep this Action", "Cancel"]
    await press(ada, "Apply rule 1")
    await press(ben, "Ready!")
    await press(ben, "Pick for me")
    assert buttons(ben) == ["Waiting for Ada…"]
    await press(ada, "Ready!")
    await press(ada, "Give up")
    assert buttons(ben) == ["Keep this Action", "Cancel"]
