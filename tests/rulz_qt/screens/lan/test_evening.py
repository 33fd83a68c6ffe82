"""Between and during games: the lobby again, the host's options, and those who come late."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from core import sets
from net.messages import requests
from net.messages.notices import Countdowns, Options
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts.game_rules import GameRules
from tests.support.game_rig import client_at


def stop(*users):
    for user in users:
        user.screen.client.send(requests.Stop())
    for user in users:
        user.wait(lambda user=user: user.controls("Leave"))


def test_a_rematch_goes_through_the_lobby_where_the_table_can_change(playing, start_game):
    host, guest = playing
    client = guest.screen.client
    client.chat("Again?")
    stop(host, guest)
    guest.screen.chat.setText("On the sho")
    host.click("Rematch")
    guest.wait_for("Players: 2 of 4")
    assert guest.control("Chat", QPlainTextEdit).toPlainText() == "Bob: Again?"
    assert guest.control("Write a message", QLineEdit).text() == "On the sho"
    host.click("Seats and rules", "Seats: less", "Tokens to climb a ladder: less")
    host.select("Board and deck", "Short game")
    host.click("Done", "Add a bot")
    guest.wait_for("Players: 3 of 3")
    assert "Short game" in guest.text
    start_game(host, guest)
    assert (guest.screen.client, client.latest.seats, len(guest.window.screens)) == (client, (1,), 2)
    short = sets.named("short")
    assert client.latest.view.settings == replace(short, ladder_price=2, discreet=True)
    host.screen.leave()
    guest.wait(lambda: not client.connected)


def test_enter_is_enough_to_be_ready_and_to_start(host_table, knock):
    host = host_table()
    guest = knock(host.address)
    guest.wait_for("Say when you are ready")
    guest.press(Qt.Key.Key_Return)
    host.wait_for("Everybody is ready.")
    host.press(Qt.Key.Key_Return)
    guest.wait(lambda: guest.is_playing)


def test_a_player_who_missed_the_lobby_gets_a_screen_for_the_new_table(user):
    client, next_game = client_at([{}, {}]), client_at([{}, {}, {}])
    user.window.go.to_table(client)
    client.receive(next_game.latest)
    assert (len(user.screen.plates.plates), len(user.window.screens), client.connected) == (3, 2, True)
    next_game.close()


def test_cancel_changes_nothing_and_nobody_can_lose_their_seat(host_table):
    host = host_table()
    host.click("Add a bot", "Add a bot")
    host.wait_for("Players: 3 of 4")
    host.click("Seats and rules", "Action cards", "Cancel")
    host.click("Seats and rules", "Seats: less", "Seats: less", "Done")
    host.wait_for("Players: 3 of 3")
    assert "The usual rules" in host.text


def test_the_rules_on_offer_start_from_the_tables_own(user):
    standard = sets.standard()
    own = replace(standard, deck=standard.deck[:30], set_name="Ours", hand_size=3)
    for settings in (
        *map(sets.named, sets.OPEN_SETS),
        replace(standard, ladder_price=1).without_actions(),
        own,
    ):
        assert GameRules(user.window, lambda: None, settings).settings == settings


def test_the_password_is_shown_on_request_and_changed_without_ejecting_anyone(host_table, knock):
    host = host_table()
    bob = knock(host.address)
    host.wait_for("Bob")
    host.click("Table options")
    host.type("Password", "sésame")
    host.press(Qt.Key.Key_Escape)
    bob.wait_for("Computers need a password to join")
    knock(host.address, "Cleo").wait_for("has a password")
    host.click("Table options")
    field = host.control("Password", QLineEdit)
    assert "sésame" not in field.displayText() + host.text
    host.click("Show")
    assert field.displayText() == "sésame"
    host.type("Password", "")
    host.click("Done")
    bob.wait(lambda: "password" not in bob.text)


def test_the_hosts_options_reach_the_guests_and_the_next_table(host_table, knock, open_window):
    host = host_table()
    guest = knock(host.address)
    host.click("Table options", "Wait for absent players", "Open hands")
    host.select("Countdowns", "None")
    guest.wait_for("Countdowns: None\nAbsent players are waited for\nOpen hands")
    preferences.load()
    later = open_window()
    later.click("Play with phones")
    later.wait_for("Players: 0 of 6")
    chosen = Options(countdowns=Countdowns.NONE, waits_for_absent=True, open_hands=True)
    assert later.screen.lobby.options == chosen


def test_a_latecomer_asks_for_a_bots_seat_and_continue_leads_back_to_it(host_table, knock, open_window, run):
    host = host_table()
    host.click("Add a bot")
    host.wait_for("Everybody is ready.")
    host.click("Start the game")
    late = knock(host.address, "Ada")
    late.wait_for("The game has already started.")
    late.press(Qt.Key.Key_Return)
    late.wait_for("Would you like to play?")
    late.click("Take over from Bot Owl")
    host.wait(lambda: host.controls("Give the seat"))
    host.click("Give the seat")
    late.wait(lambda: late.screen.client.latest.seats == (1,))
    assert late.screen.client.latest.players[1].name == "Ada 2"
    run(late.window.shut_down())
    again = open_window()
    again.click("Continue")
    again.wait(lambda: again.is_playing)
    assert again.screen.client.latest.seats == (1,)


def test_a_namesake_gets_their_seat_back_under_the_name_that_they_typed(host_table, knock, start_game, run):
    host = host_table()
    guest = knock(host.address, "Ada")
    host.wait_for("Waiting for: Ada 2")
    start_game(host, guest)
    run(guest.window.shut_down())
    again = knock(host.address, "Ada")
    again.wait(lambda: again.is_playing)
    assert again.screen.client.latest.seats == (1,)


def test_a_bots_seat_in_a_full_lobby_is_refused_then_given(host_table, knock):
    host = host_table("Seats: less", "Seats: less")
    host.click("Add a bot")
    host.wait_for("Players: 2 of 2")
    guest = knock(host.address)
    guest.wait_for("The table is full.")
    guest.click("Ask for a seat")
    for answer in ("Not now", "Give the seat"):
        guest.wait_for("Would you like to play?")
        guest.click("Take over from Bot Owl")
        guest.wait_for("Waiting for a yes…")
        host.wait_for("Bob would like to take over from Bot Owl.")
        host.click(answer)
    guest.wait_for("Say when you are ready")
    assert not host.controls("Give the seat")


def test_a_latecomer_is_told_when_there_is_no_seat_to_ask_for(playing, knock):
    late = knock(playing[0].address, "Cleo")
    late.wait_for("The game has already started.")
    late.click("Ask for a seat")
    late.wait_for("There is no seat to ask for")
    assert late.is_playing
