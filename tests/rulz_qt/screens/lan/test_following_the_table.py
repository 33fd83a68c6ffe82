"""What the lobby, Join and Continue make of a change of host."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from net.lan.invitation import parse_invitation
from net.messages.notices import Cause, LinkState, LinkStatus
from rulz_qt.screens.parts import last_seat


def test_a_lobby_that_is_handed_over_keeps_its_guests_and_is_listed_once(host_table, knock, user):
    host = host_table()
    table, old = host.screen.lobby.name, host.control("Invitation", QLineEdit).text()
    bob = knock(host.address)
    bob.wait_for("Players: 2 of 4")
    cleo = knock(host.address, "Cleo")
    cleo.wait_for("Players: 3 of 4")
    user.click("Join a game")
    host.click("Back", "Hand over to Bob")
    cleo.wait_for("The table has a new host.")
    bob.wait_for("You are now the host")
    bob.click("Close")
    new = bob.control("Invitation", QLineEdit).text()
    assert parse_invitation(new).fingerprint != parse_invitation(old).fingerprint
    user.type("Your name", "Dan")
    user.wait(lambda: ["2 free" in each.accessibleDescription() for each in user.controls(table)] == [True])
    user.click(table)
    bob.wait_for("Waiting for: Cleo, Dan")


def test_continue_follows_the_table_to_its_new_host(host_table, knock, start_game):
    host = host_table()
    bob = knock(host.address)
    bob.wait_for("Players: 2 of 4")
    cleo = knock(host.address, "Cleo")
    cleo.wait_for("Players: 3 of 4")
    cleo.click("I am ready")
    start_game(host, bob)
    cleo.wait(lambda: cleo.is_playing)
    host.window.close()
    host.click("Hand over to Bob")
    cleo.wait(lambda: cleo.screen.client.status.cause is Cause.HOST_CHANGED and cleo.screen.client.connected)
    assert last_seat.recall().address == cleo.screen.client.link.address_now() != host.address


def test_a_guest_who_becomes_the_host_continues_a_save_and_not_a_seat(host_table, knock, start_game):
    host = host_table()
    start_game(host, guest := knock(host.address))
    client, seats = guest.screen.client, []
    assert last_seat.recall().name == "Bob"
    # These windows share their settings, so it is read before the old host stores its own seat.
    last_seat.preferences.changed.connect(note := lambda: seats.append(last_seat.recall()))
    host.window.close()
    host.click("Hand over to Bob")
    guest.wait(lambda: client.status.cause is Cause.BECAME_HOST)
    last_seat.preferences.changed.disconnect(note)
    assert seats[0] is None


def test_a_lobby_asks_about_an_unknown_host_and_says_why_it_waits(host_table, knock):
    guest = knock(host_table().address)
    guest.wait_for("Players: 2 of 4")
    client = guest.screen.client
    client.receive(LinkStatus(LinkState.RECONNECTING, Cause.CONNECTION_LOST, other_certificate="ab" * 32))
    assert "Has the host changed computer?" in guest.text
    guest.press(Qt.Key.Key_Escape)
    assert "An unknown computer claims to be the host." in guest.text
    assert client.link.credentials.accepted is None
    client.receive(LinkStatus(LinkState.CLOSED, Cause.BECAME_HOST))  # As a host may say, with no table.
    assert "This table has a new host." in guest.text
