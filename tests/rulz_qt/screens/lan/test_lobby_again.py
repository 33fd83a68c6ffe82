"""Continue reopens a lobby whose window was closed."""

import pytest
from PySide6.QtCore import Qt

from net.storage import paths


@pytest.fixture
def quit_window(run):
    return lambda user: run(user.window.shut_down())


def test_the_lobby_comes_back_with_its_guests(host_table, knock, open_window, quit_window, start_game):
    host = host_table(password="sesame", name="Den")
    guest = knock(host.address)
    guest.wait(lambda: guest.controls("Join") and "password" in guest.text)
    guest.type("Password", "sesame")
    guest.click("Join")
    host.wait_for("Players: 2 of")
    before = host.screen.lobby
    quit_window(host)
    guest.wait_for("Trying again")
    again = open_window()
    assert again.control("Continue").accessibleDescription() == "Your table “Den”, before its game"
    again.press(Qt.Key.Key_Return)
    assert again.faults() == []
    again.click("Host it again")
    guest.wait_for("Say when you are ready")
    again.wait(lambda: again.screen.lobby == before)
    assert host.address in again.text
    start_game(again, guest)


def test_a_table_closed_on_purpose_is_not_offered(host_table):
    host = host_table()
    host.press(Qt.Key.Key_Escape)
    assert not host.controls("Continue")
    assert list(paths.saves_dir().iterdir()) == []


def test_a_lobby_can_be_forgotten_without_hosting_it(host_table, open_window, quit_window):
    quit_window(host_table())
    user = open_window()
    user.click("Replays")
    assert "No finished game yet" in user.text
    user.press(Qt.Key.Key_Escape)
    user.click("Continue", "Forget this game")
    assert not user.controls("Continue")
    assert list(paths.saves_dir().iterdir()) == []
