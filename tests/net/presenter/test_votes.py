import pytest

from core import actions
from net.messages.requests import MakeClaim
from net.presenter.offer import Choice
from tests.support.readers import Lan, buttons, choose, consequences, in_a_loop, press

CLAP, HOP = actions.free_text("Clap"), actions.free_text("Hop")


def shown(reader):
    offer = reader.offer
    return offer.page.title, offer.status.text, offer.primary.label


def open_claim(reader):
    reader.presenter.open_aside(reader.presenter.display.position.rules[0])


@in_a_loop
async def test_a_claim_as_its_subject_its_voters_and_a_spectator_see_it():
    lan = Lan({}, {}, {}, rules=["IF action THEN gain_token"], with_these=[CLAP])
    (ada, ben, cleo), dov = lan.readers, lan.watch("Dov")
    open_claim(ada)
    assert ada.offer.page.title == "Rule 1: who did it? “Clap”"
    assert [label for label, _ in consequences(ada)] == [
        "I did it",
        "Ben did it",
        "Cleo did it",
        "Never mind",
    ]
    await press(ada, "I did it")
    question = "Did Ada do it? “Clap”"
    assert shown(ben) == (question, "Everyone but Ada decides.", "Yes, done")
    assert (
        shown(ada) == shown(dov) == (question, "Waiting for the vote of: Ben, Cleo", "Waiting for the vote…")
    )
    assert consequences(ben) == [
        ("Yes, done", "Rule 1 applies: gain a token"),
        ("No, not done", "Nothing happens"),
    ]
    await press(ben, "No, not done")
    assert shown(ben) == (question, "Waiting for the vote of: Cleo", "Waiting for the vote…")
    await press(cleo, "No, not done")
    assert {
        "Vote: did Ada do the Action of rule 1?",
        "The Action does not count: 0 for, 2 against.",
    } <= dov.texts
    assert "Vote: did you do the Action of rule 1?" in ada.texts
    assert buttons(dov) == ["Waiting for Ada…"]


@in_a_loop
async def test_a_claim_promises_less_when_the_rule_has_other_conditions():
    ada, ben = Lan({}, {}, rules=["IF action red THEN gain_token"], with_these=[CLAP]).readers
    open_claim(ada)
    await press(ada, "I did it")
    assert consequences(ben)[0] == ("Yes, done", "It counts for this turn, with the rule's other conditions")


@pytest.mark.parametrize(
    ("rule", "at_stake", "if_done", "if_not"),
    [
        ("THEN action", "“Hop”", "The game goes on", "No penalty this time"),
        ("THEN action x2 ELSE 1<", "“Hop” × 2", "The game goes on", "The ELSE column applies"),
        ("THEN draw UNLESS action", "“Hop”", "The rule does nothing", "Rule 1 applies: draw a card"),
        (
            "THEN draw UNLESS action roll>",
            "“Hop”",
            "A roll of the die may then replace the rule",
            "Rule 1 applies: draw a card",
        ),
    ],
)
@in_a_loop
async def test_a_verdict_says_what_is_at_stake(rule, at_stake, if_done, if_not):
    ada, ben = Lan({}, {}, rules=[f"IF roll {rule}"], with_these=[HOP], moves=["roll", "apply 1"]).readers
    assert ada.offer.page.title == f"Your challenge: {at_stake}"
    assert ben.offer.page.title == f"Did Ada do it? {at_stake}"
    assert consequences(ben) == [("Yes, done", if_done), ("No, not done", if_not)]


@in_a_loop
async def test_a_claim_opened_during_a_verdict_is_about_the_action_in_if():
    rules = ["IF roll THEN action", "IF action THEN draw"]
    _, ben = Lan({}, {}, rules=rules, with_these=[HOP, CLAP], moves=["roll", "apply 1"]).readers
    ben.presenter.open_aside(ben.presenter.view.rules[1])
    assert ben.offer.page.title == "Rule 2: who did it? “Clap”"


@in_a_loop
async def test_an_accusation_between_two_as_each_of_them_and_a_spectator_see_it():
    lan = Lan({}, {}, rules=["IF action THEN gain_token"], with_these=[CLAP])
    (ada, ben), dov = lan.readers, lan.watch("Dov")
    open_claim(ada)
    await press(ada, "Ben did it")
    question, note = "Did Ben do it? “Clap”", "The players disagree, so the spectators decide."
    waiting = (question, "Waiting for Ben to admit it or contest it.", "Waiting for Ben…")
    assert (shown(ada), shown(dov)) == (waiting, waiting)
    assert ben.offer.page.title == "Ada says that you did it: “Clap”"
    assert consequences(ben) == [
        ("I admit it", "Rule 1 applies: gain a token"),
        ("I contest it", "Any spectators vote, or else a coin decides"),
    ]
    await press(ben, "I contest it")
    assert shown(ada) == shown(ben) == (question, note, "Waiting for the vote…")
    assert shown(dov) == (question, note, "Yes, done")
    await press(dov, "Yes, done")
    assert {
        "Ben contests it.",
        "The spectators have voted. The Action counts: 1 for, 0 against.",
    } <= ada.texts


@in_a_loop
async def test_a_shared_screen_says_who_is_accused():
    (screen,) = Lan({}, {}, keys="aa", rules=["IF action THEN gain_token"], with_these=[CLAP]).readers
    await choose(screen, Choice("", MakeClaim(0, 1, screen.presenter.display.position.rules[0].serial)))
    assert screen.offer.page.title == "Ben — Ada says that you did it: “Clap”"
