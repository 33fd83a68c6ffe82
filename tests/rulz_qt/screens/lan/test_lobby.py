import asyncio
import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from net.messages.notices import Cause, Options
from net.messages.players import MAX_NAME
from net.storage import paths
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.lan import failures


def seats(user):
    return [(each.name, each.pawn, each.bot) for each in user.screen.client.lobby.players]


def test_a_hosted_game_is_listed_joined_with_a_click_and_unlisted(host_table, open_window):
    host, guest, other = host_table(), open_window(), open_window()
    table = host.screen.lobby.name
    for user in (guest, other):
        user.click("Join a game")
        user.wait(lambda user=user: user.controls(table))
    assert "3 free seats" in guest.control(table).accessibleDescription()
    guest.click(table)
    host.wait_for("Players: 2 of 4")
    host.click("Back", "Close the table")
    guest.wait_for("The host has closed the table.")
    other.wait(lambda: not other.controls(table))


def test_guests_see_the_house_rules(host_table, knock):
    guest = knock(host_table("Tokens to climb a ladder: less", "Action cards", "Hints").address)
    guest.wait_for("Tokens to climb a ladder: 2\nAction cards: None\nNo hints")
    assert not guest.controls("Add a bot")
    assert not guest.controls("Remove Ada")


def test_the_table_is_arranged_from_both_ends(host_table, knock):
    host = host_table()
    guest = knock(f" {host.address} ")
    guest.wait_for("Players: 2 of 4")
    guest.click("Name and pawn")
    assert not guest.control("Cat").isEnabled()
    guest.type("Name", "Bobby")
    guest.click("Bear", "Done", "Add a person here")
    guest.type("Name", "Cleo")
    guest.click("Frog", "Done")
    host.wait_for("Waiting for: Bobby, Cleo")
    assert not host.control("Start the game").isEnabled()
    host.click("Add a bot")
    host.wait_for("Players: 4 of 4")
    host.select("Level of Bot Owl", "Bot: Easy")
    guest.wait_for("Bot: Easy")
    assert seats(guest) == [("Ada", 0, None), ("Bobby", 5, None), ("Cleo", 3, None), ("", 1, "easy")]
    assert guest.screen.lobby.seats == (1, 2)


def test_a_removed_guest_is_told(host_table, knock):
    host = host_table()
    guest = knock(host.address)
    host.wait_for("Bob")
    host.click("Remove Bob")
    guest.wait_for("The host has removed you")
    guest.click("Close")
    assert guest.controls("Play")


def test_chat_is_plain_text_and_an_arrival_does_not_disturb_typing(host_table, knock):
    host = host_table()
    host.type("Write a message", "<b>hello")
    knock(host.address).wait_for("Players: 2 of 4")
    host.wait_for("Bob")
    assert host.window.focusWidget() is host.control("Write a message", QLineEdit)
    host.press(Qt.Key.Key_Return)
    host.wait(lambda: host.control("Chat", QPlainTextEdit).toPlainText() == "Ada: <b>hello")


def test_a_password_is_asked_for_until_it_is_right(host_table, knock):
    guest = knock(host_table(password="sésame").address)
    for complaint, guess in (("has a password", "open"), ("not the password", "sésame")):
        guest.wait_for(complaint)
        guest.type("Password", guess)
        guest.press(Qt.Key.Key_Return)
    guest.wait_for("Players: 2 of 4")


def test_a_full_table_can_be_watched(host_table, knock):
    host = host_table("Seats: less", "Seats: less")
    host.click("Add a bot")
    host.wait_for("Players: 2 of 2")
    guest = knock(host.address)
    guest.wait_for("The table is full.")
    guest.click("Watch")
    host.wait_for("Bob is watching")
    host.click("Start the game")
    guest.wait(lambda: guest.is_playing)
    assert guest.screen.client.latest.seats == ()


def test_failures_name_their_cause(knock):
    knock("what is this").wait_for("That is not an address.")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        knock(f"127.0.0.1:{unused.getsockname()[1]}").wait_for("is not hosting a game")


def test_a_join_that_hangs_can_be_cancelled(knock):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        guest = knock(f"127.0.0.1:{silent.getsockname()[1]}")
        assert "Joining…" in guest.text
        running = asyncio.all_tasks()
        guest.click("Cancel")
        guest.wait(lambda: any(task.cancelled() for task in running))
        assert guest.front is guest.screen


def test_only_passing_faults_share_the_general_advice(qapp):
    general = {cause for cause in Cause if failures.explain(cause) == failures.explain(None)}
    assert general == {Cause.CONNECTION_LOST, Cause.TOO_FAST, Cause.TOO_SLOW}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_nothing_is_cut_in_a_small_window_with_large_text(host_table, knock, open_window, language):
    host = host_table("Seats: more", "Seats: more", "Hints", name="Très long " * (MAX_NAME // 10))
    host.click("Add a bot")
    guest = knock(host.address, "Marie-Christine de la Tour d’Auvergne")
    guest.wait_for("Players: 3 of 6")
    setting_up, looking = open_window(), open_window()
    setting_up.click("Host a game")
    looking.click("Join a game")
    preferences.update(text_scale=TEXT_SCALES[-1], language=language)
    users = (host, guest, setting_up, looking)
    for user in users:
        user.window.resize(1024, 576)
    assert [user.faults() for user in users] == [[]] * len(users)


def test_the_host_changes_the_timer_and_hints_before_and_during_the_game(host_table, knock, start_game):
    host = host_table()
    guest = knock(host.address)
    guest.wait_for("The usual rules")
    assert not guest.controls("Table options")
    host.click("Table options", "Hints")
    host.select("Time for a turn", "5 minutes")
    guest.wait_for("Time for a turn: 5 minutes\nNo hints")
    host.click("Done")
    start_game(host, guest)
    for user in (host, guest):
        user.screen.show_menu()
    assert not guest.controls("Table options…")
    host.click("Table options…", "Hints")
    assert host.address in host.text
    guest.wait(lambda: guest.screen.client.lobby.options == Options(hints=True, turn_seconds=300))


def test_lobby_chat_keeps_its_speaker_when_the_seats_shift(host_table, knock, start_game):
    host = host_table()
    bob = knock(host.address)
    bob.wait_for("Players: 2 of 4")
    bob.screen.client.chat("I must go")
    host.wait(lambda: host.screen.client.chat_log)
    host.click("Remove Bob")
    host.wait_for("Players: 1 of 4")
    start_game(host, knock(host.address, "Cleo"))
    assert host.screen.log.lines()[0] == "Bob: “I must go”"


def test_a_host_is_told_in_the_lobby_that_it_cannot_be_saved(host_table):
    blocker = paths.saves_dir()
    blocker.parent.mkdir(parents=True, exist_ok=True)
    blocker.touch()
    host = host_table()
    assert "The game cannot be saved" in host.text
    blocker.unlink()
    host.click("Add a bot")
    host.wait(lambda: "Players: 2 of 4" in host.text and "cannot be saved" not in host.text)
