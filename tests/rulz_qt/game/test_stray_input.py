"""A key or a click that was on its way to something else makes no move."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from core import moves
from core.actions import free_text
from net.messages import requests
from rulz_qt.game import sheets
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
    hands.type("ron")
    hands.key(Key.Key_Left, Key.Key_Delete, Key.Key_Shift)
    hands.type("und the table")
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


def test_a_held_enter_presses_once_even_if_its_repeats_look_like_new_presses(game):
    rig = game([{}, {}], dice=[1])
    hands = Hands(rig.window)
    hands.send_key(Key.Key_Return, scan_code=36)
    rig.wait()
    rig.read(rig.primary)
    hands.release_and_press(Key.Key_Return, 36, at=1000)
    assert (rig.primary.label, rig.screen.presenter.sent) == ("End my turn", None)


def test_a_key_that_comes_back_from_a_screen_reader_with_no_time_is_a_new_press(game):
    rig = game([{}, {}], dice=[1])
    hands = Hands(rig.window)
    for move in (moves.ROLL, moves.END):
        rig.wait()
        rig.read(rig.primary)
        hands.release_and_press(Key.Key_Return, 36, at=0)
        assert rig.screen.presenter.sent == move


@pytest.mark.parametrize("key", [Key.Key_Return, Key.Key_Space])
def test_someone_who_keeps_pressing_gets_through_to_the_vote(voting, stray_clock, key):
    rig, call_vote = voting
    hands = Hands(rig.window)
    rig.lay("action/5", "THEN")
    hands.type("dance")
    call_vote()
    for _ in range(3):
        stray_clock.now += 1.5
        hands.key(key)
    rig.qtbot.waitUntil(lambda: rig.client.latest.ballot is None)


def test_no_key_reaches_the_game_under_a_dialog_once_the_text_is_done(game, stray_clock):
    rig = game([{"hand": ["action/5", "red/3"]}, {}])
    hands = Hands(rig.window)
    rig.lay("red/3", "IF")
    rig.lay("action/5", "THEN")
    hands.type("dance")
    rig.screen.open(sheets.confirm_stop(rig.screen, "Ben", rig.client.send), asked_for=False)
    hands.key(Key.Key_Return)
    assert (rig.primary.label, rig.window.focusWidget()) == ("Lay the rule", rig.sheet_button("Play on"))
    stray_clock.now += 5
    hands.type("r")
    assert rig.screen.presenter.sent is None


def test_a_draft_does_not_outlive_its_game(game):
    rig = game([{"hand": ["action/5"]}, {}])
    rig.lay("action/5", "THEN")
    rig.screen.presenter.hear(replace(rig.client.latest, game="another", fresh=True))
    assert rig.screen.draft.empty
