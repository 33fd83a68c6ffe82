"""Filling a table's seats from the household."""

import pytest

from rulz_qt.household import household
from rulz_qt.preferences import preferences
from tests.support.web import Tab, buttons_of


@pytest.fixture(autouse=True)
def _family():
    preferences.update(name="Zoé", pawn=4)
    household.add("Max", 1)
    household.add("<b>Léa</b>", 1)


def seats(user):
    return [(player.name, player.pawn) for player in user.screen.lobby.players]


def test_a_host_and_a_guest_seat_their_people_in_a_click(user, open_window):
    user.click("Host a game", "Seat Max", "Open the table")
    user.wait_for("Players: 1 of")
    guest = open_window()
    guest.click("Join a game")
    guest.type("Your name", "Bob")
    guest.type("Invitation or address", next(line for line in user.text.split() if line.startswith("127.")))
    guest.click("Join")
    guest.wait_for("Players: 2 of")
    assert not guest.controls("Seat Max")
    guest.click("Seat <b>Léa</b>")
    user.wait_for("Players: 3 of")
    user.click("Name and pawn", "Seat Zoé")
    user.wait(lambda: user.controls("Seat Max"))
    assert seats(user) == [("Zoé", 1), ("Bob", 4), ("<b>Léa</b>", 0)]
    assert [person.name for person in household.everyone()] == ["Zoé", "Max", "<b>Léa</b>"]


def test_a_phone_that_was_let_in_taps_its_name(user, run):
    user.click("Play with phones")
    user.wait_for("and type the code:")
    one, other = Tab(user.screen._table), Tab(user.screen._table)
    assert not run(one.enter())
    assert not any(b"Max" in response.body for response in one.heard)
    run(one.scan())
    run(one.tap(buttons_of(one.screen)["Max"]))
    run(other.scan())
    assert "Max" not in buttons_of(other.screen)
    run(other.tap(buttons_of(other.screen)["<b>Léa</b>"]))
    user.wait_for("Players: 2 of")
    assert seats(user) == [("Max", 1), ("<b>Léa</b>", 0)]
