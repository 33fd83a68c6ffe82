"""A key or a click that was on its way to something else makes no move."""

import pytest
from PySide6.QtCore import Qt

from core.actions import free_text
from net.messages import requests
from rulz_qt.preferences import preferences
from tests.support.hands import Hands

Key = Qt.Key


@pytest.fixture
def rolling(game, qtbot):
    """The die is in the air, for as long as the test likes."""
    rig = game([{}, {}], dice=[6])
    preferences.speed = 0.001
    rig.click(rig.primary)
    qtbot.waitUntil(lambda: rig.screen.display.busy)
    return rig


@pytest.mark.parametrize("key", [None, Key.Key_Return, Key.Key_Space])
def test_a_press_meant_for_the_animation_does_not_end_the_turn(rolling, key):
    hands = Hands(rolling.window)
    rolling.screen.animator.skip()
    hands.click(rolling.primary) if key is None else hands.key(key)
    assert (rolling.primary.label, rolling.screen.presenter.sent) == ("End my turn", None)


def test_a_press_that_began_on_fast_forward_does_not_end_the_turn(rolling, stray_clock):
    hands = Hands(rolling.window)
    hands.hold(rolling.primary)
    rolling.screen.animator.skip()
    stray_clock.now += 10_000
    hands.release(rolling.primary)
    assert (rolling.primary.label, rolling.screen.presenter.sent) == ("End my turn", None)


@pytest.fixture
def voting(game):
    """Gives a game, and what opens a vote in it."""
    rig = game(
        [{"hand": ["action/5"]}, {}], rules=["IF action THEN draw"], actions=[free_text("sing")], people=2
    )
    rig.screen.presenter.show_hand(0)

    def call_vote():
        rig.client.send(requests.MakeClaim(0, 0, rig.view.rules[0].serial))
        rig.qtbot.waitUntil(lambda: rig.question is not None)

    return rig, call_vote


def test_a_click_meant_for_the_roll_casts_no_vote(voting, stray_clock):
    rig, call_vote = voting
    hands = Hands(rig.window)
    call_vote()
    for target in (rig.primary, *rig.screen.bench.choices.tiles):
        hands.click(target)
    rig.wait()
    assert rig.client.latest.ballot is not None
    stray_clock.now += 1
    hands.click(rig.primary)
    rig.qtbot.waitUntil(lambda: rig.client.latest.ballot is None)


def test_an_action_being_written_when_a_vote_opens_is_written_whole(voting, stray_clock):
    rig, call_vote = voting
    hands = Hands(rig.window)
    rig.lay("action/5", "THEN")
    hands.type("dance ")
    call_vote()
    stray_clock.now += 1
    hands.type("round the table")
    hands.key(Key.Key_Return)
    rig.wait()
    assert rig.client.latest.ballot is not None
    assert rig.screen.bench.action.field.text() == "dance round the table"


def test_a_key_that_is_held_down_acts_on_nothing_that_it_opens(game):
    rig = game([{}, {}])
    hands = Hands(rig.window)
    hands.send_key(Key.Key_Escape)
    hands.send_key(Key.Key_Escape, repeat=True)
    assert rig.screen.sheet is not None
