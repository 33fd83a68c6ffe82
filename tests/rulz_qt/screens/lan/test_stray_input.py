"""What other people do never turns a player's typing or clicking into a move."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QWidget

from net.messages import requests
from tests.support.hands import Hands

Key = Qt.Key


def start_typing(user, name, text):
    hands = Hands(user.window)
    user.control(name, QLineEdit).setFocus()
    hands.type(text)
    return hands


def said(user):
    return [line.text for line in user.screen.client.chat_log]


@pytest.fixture
def waiting(host_table, knock):
    """A lobby in which all are ready."""
    host = host_table()
    guest = knock(host.address)
    guest.wait_for("Say when you are ready")
    guest.click("I am ready")
    host.wait_for("Everybody is ready.")
    return host, guest


def start_while_in(user, host):
    host.screen.client.send(requests.Start())
    user.wait(lambda: user.is_playing)
    user.screen.animator.skip()


def test_a_message_begun_in_the_lobby_is_finished_in_the_game(waiting, stray_clock):
    host, guest = waiting
    hands = start_typing(guest, "Write a message", "are we ")
    start_while_in(guest, host)
    stray_clock.now += 60
    hands.type("ready? dre dre")
    hands.key(Key.Key_Return)
    host.wait(lambda: said(host) == ["are we ready? dre dre"])
    assert host.screen.client.latest.number == 0
    hands.key(Key.Key_Escape)
    assert (guest.screen.sheet, guest.window.focusWidget()) == (None, guest.screen.controls.primary)


def test_a_message_left_aside_is_kept_and_the_keyboard_goes_to_the_game(waiting):
    host, guest = waiting
    start_typing(guest, "Write a message", "hello").key(Key.Key_Tab)
    start_while_in(guest, host)
    assert guest.screen.chat.text() == "hello"
    assert guest.window.focusWidget() is guest.screen.controls.primary


def test_typing_in_a_field_that_has_gone_does_nothing_until_a_pause(waiting, stray_clock):
    host, guest = waiting
    hands = start_typing(guest, "Write a message", "see ")
    host.click("Back", "Close the table")
    guest.wait_for("The host has closed the table.")
    for _ in range(5):
        stray_clock.now += 1.5
        hands.type("you ")
        hands.key(Key.Key_Return)
    assert "The host has closed the table." in guest.text
    stray_clock.now += 2.5
    hands.key(Key.Key_Return)
    assert guest.controls("Play")


def test_a_proposal_to_stop_waits_for_the_end_of_a_message(playing, stray_clock):
    host, guest = playing
    hands = start_typing(guest, "Chat", "one ")
    host.screen.client.send(requests.Stop())
    guest.wait_for("Ada would like to stop here.")
    stray_clock.now += 60
    hands.type("more turn")
    hands.key(Key.Key_Return, Key.Key_Return)
    host.wait(lambda: said(host) == ["one more turn"])
    assert host.screen.client.latest.wishes
    hands.key(Key.Key_Tab, Key.Key_Return)
    host.wait(lambda: not host.screen.client.latest.wishes)
    assert guest.window.focusWidget() is guest.screen.chat


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_proposal_to_stop_is_not_answered_before_it_can_be_read(playing, stray_clock, by_mouse):
    host, guest = playing
    hands = Hands(guest.window)
    host.screen.client.send(requests.Stop())
    guest.wait_for("Ada would like to stop here.")
    for is_read in (False, True):
        hands.click(guest.control("Play on")) if by_mouse else hands.key(Key.Key_Return)
        assert (guest.screen.sheet is None) is is_read
        stray_clock.now += 1


def test_a_proposal_behind_another_screen_takes_no_key_until_the_player_is_back(playing):
    host, guest = playing
    game = guest.screen
    Hands(guest.window).key(Key.Key_F1)
    host.screen.client.send(requests.Stop())
    guest.wait(lambda: game.sheet is not None)
    assert guest.screen.isAncestorOf(QApplication.focusWidget())
    guest.click("Back")
    assert QApplication.focusWidget() is guest.control("Play on")


def test_a_click_for_someone_who_has_just_left_removes_nobody_else(host_table, knock, stray_clock):
    host = host_table()
    bob = knock(host.address)
    host.wait_for("Bob")
    knock(host.address, "Cleo")
    host.wait_for("Cleo")
    hands = Hands(host.window)
    spot = hands.spot(host.control("Remove Bob"))
    bob.click("Back")
    host.wait_for("Players: 2 of 4")
    assert hands.spot(host.control("Remove Cleo")) == spot
    hands.click_at(spot)
    host.screen.client.chat("Still there?")
    host.wait(lambda: said(host))
    assert host.controls("Remove Cleo")


def test_a_lobby_opens_no_other_window_to_take_the_keyboard(host_table, monkeypatch):
    shown_alone, set_hidden = [], QWidget.setHidden

    def noting(widget, hidden):
        set_hidden(widget, hidden)
        if widget.isWindow() and widget.isVisible():
            shown_alone.append(type(widget).__name__)

    monkeypatch.setattr(QWidget, "setHidden", noting)
    host_table()
    assert shown_alone == []


def test_closing_the_window_asks_a_host_with_guests_and_nobody_else(waiting):
    host, guest = waiting
    for _ in range(2):
        assert not host.window.close()
    assert "the table closes for: Bob." in host.text
    host.click("Stay", "Start the game")
    host.wait(lambda: host.is_playing)
    host.window.showMinimized()
    assert not host.window.close()
    assert not host.window.isMinimized()
    assert guest.window.close()
    host.click("Quit")
    assert not host.window.isVisible()


def test_a_host_alone_closes_the_window_at_once(host_table):
    host = host_table()
    host.click("Add a bot")
    host.wait_for("Players: 2 of 4")
    assert host.window.close()


def test_a_minimised_lobby_signals_an_arrival_a_message_and_the_start(host_table, knock, monkeypatch):
    alerted = []
    monkeypatch.setattr(QApplication, "alert", alerted.append)
    host = host_table()
    host.window.showMinimized()
    guest = knock(host.address)
    host.wait(lambda: host.window in alerted)
    guest.wait_for("Say when you are ready")
    guest.click("I am ready")
    host.wait_for("Everybody is ready.")
    guest.window.showMinimized()
    for request in (requests.Say("Hello"), requests.Start()):
        alerted.clear()
        host.screen.client.send(request)
        guest.wait(lambda: guest.window in alerted)


def test_quick_clicks_on_a_button_that_is_made_anew_all_count(host_table, stray_clock):
    host = host_table()
    hands = Hands(host.window)
    stray_clock.now += 1
    spot = hands.spot(host.control("Add a bot"))
    for players in (2, 3):
        hands.click_at(spot, quickly=True)
        host.wait_for(f"Players: {players} of 4")


def test_an_open_list_stays_open_when_a_guest_is_ready(host_table, knock):
    host = host_table()
    host.click("Add a bot")
    guest = knock(host.address)
    host.wait_for("Players: 3 of 4")
    levels = host.control("Level of Bot Owl", QComboBox)
    levels.showPopup()
    guest.screen.client.send(requests.SetReady(True))
    host.wait_for("Everybody is ready.")
    assert levels.view().isVisible()
    levels.hidePopup()
    host.wait(lambda: "Not ready yet" not in host.text)
