"""The Players screen, and filling a shared screen's seats from it."""

import pytest
from PySide6.QtCore import Qt

from net.storage import paths
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.widgets.routes import Place
from tests.rulz_qt.test_window_sizes import SMALLEST, misplaced


@pytest.fixture
def family():
    preferences.update(name="Zoé", pawn=4)
    return household.add("Max", 1), household.add("Léa", 4)


def everyone():
    return [(person.name, person.pawn) for person in household.everyone()]


def test_a_child_adds_themself_and_is_playing(user):
    user.click("Players", "Type your name")
    user.type("Name", "Zoé")
    user.click("Done", "New player")
    assert not user.control("Done").isEnabled()
    user.type("Name", " zoé")
    user.press(Qt.Key.Key_Return)
    assert "already a player called Zoé" in user.text
    user.type("Name", "Max")
    user.press(Qt.Key.Key_Return)
    user.click("That’s me")
    assert (everyone(), preferences.name) == ([("Zoé", 0), ("Max", 1)], "Max")
    assert user.control("Players").accessibleDescription() == "Max is playing"


def test_choosing_changing_and_removing(family, user):
    user.click("Players", "Max", "Name and pawn", "Frog", "Done")
    user.click("Léa", "Remove Léa")
    user.press(Qt.Key.Key_Return)
    assert everyone() == [("Zoé", 4), ("Max", 3), ("Léa", 4)]
    user.click("Remove Léa", "Remove", "Remove Zoé", "Remove")
    assert (everyone(), preferences.name) == ([("Max", 3)], "Max")
    assert not user.control("Remove Max").isEnabled()


def test_people_take_the_bots_seats_in_a_click_and_nobody_is_renamed(family, user):
    user.click("Custom game", "Seat Léa", "Seat Max")
    assert not any(user.controls(f"Seat {name}") for name in ("Zoé", "Max", "Léa"))
    user.type("Name of player 1", "Papi")
    user.click("Seat Zoé", "Start the game")
    players = user.screen.client.latest.players
    assert [(each.name, each.bot) for each in players] == [
        (name, None) for name in ("Papi", "Léa", "Max", "Zoé")
    ]
    assert (players[2].pawn, len({each.pawn for each in players})) == (1, 4)
    assert everyone() == [("Zoé", 4), ("Max", 1), ("Léa", 4)]


def test_those_who_play_together_get_no_bot(family, user):
    user.click("On this computer", "Seat Max", "Seat Léa", "Start the game")
    players = user.screen.client.latest.players
    assert [(each.name, each.bot) for each in players] == [("Zoé", None), ("Max", None), ("Léa", None)]


def test_damage_is_told_once_with_its_cause(family, user):
    (paths.players_dir() / f"{family[0].id}.json").write_text("")
    user.click("Players")
    user.wait_for("Max’s file was damaged\nThe file is empty.")
    user.click("Close", "Max")
    assert (user.window.open_sheet(), preferences.name) == (None, "Max")


@pytest.mark.parametrize("size", SMALLEST)
def test_a_large_household_fits(family, open_window, size):
    preferences.update(text_scale=TEXT_SCALES[-1])
    for number in range(8):
        household.add(f"Marie-Antoinette de la Tour d’Auvergne {number}", number % 6)
    household.choose(household.everyone()[-1].id)
    user = open_window("fr")
    user.window.resize(*size)
    for place in (Place.CUSTOM_GAME, Place.HOST, Place.PLAYERS):
        user.window.go.to(place)
        assert [*user.faults(), *misplaced(user.front)] == [], place
    user.click(say("New player"))
    user.type(say("Name"), "Max")
    assert [*user.faults(), *misplaced(user.front)] == []
