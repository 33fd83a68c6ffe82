import socket

import pytest
from PySide6.QtCore import Qt

from net.lan.guest import join
from net.messages.notices import LinkState
from net.table.timing import Timing
from rulz_qt import app
from rulz_qt.cli import main
from rulz_qt.screens.parts import last_seat
from rulz_qt.screens.parts.tile import Tile


def test_a_guest_gets_their_seat_back_from_continue(playing, open_window, run):
    host, guest = playing
    run(guest.window.shut_down())
    host.wait(lambda: not host.screen.client.latest.players[1].connected)
    again = open_window()
    assert host.screen.client.lobby.name in again.control("Continue").accessibleDescription()
    again.press(Qt.Key.Key_Return)
    again.wait(lambda: again.is_playing)
    assert again.screen.client.latest.seats == (1,)


def test_the_host_reopens_the_table_and_the_guest_comes_back_alone(playing, open_window, run):
    host, guest = playing
    client = guest.screen.client
    run(host.window.shut_down())
    guest.wait(lambda: client.status.state is LinkState.RECONNECTING)
    again = open_window()
    again.click("Open a game")
    again.front.findChild(Tile).click()
    again.click("Host it again")
    again.wait_for("The table is open again")
    again.wait(lambda: again.screen.client.latest.players[1].connected)
    assert again.screen.client.latest.game == client.latest.game


def test_a_hosted_game_can_be_finished_on_one_computer(playing, run):
    host, guest = playing
    run(guest.window.shut_down())
    last_seat.forget(host.address)
    host.screen.leave()
    host.click("Continue", "Play on this computer")
    assert host.screen.client.latest.seats == (0, 1)


def test_a_table_that_is_gone_can_be_forgotten(playing, open_window, run, monkeypatch):
    monkeypatch.setitem(join.__kwdefaults__, "timing", Timing(search=0))
    for user in reversed(playing):
        run(user.window.shut_down())
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        last_seat.remember("Gone", f"127.0.0.1:{unused.getsockname()[1]}", "Bob")
        again = open_window()
        again.click("Continue")
        again.wait_for("Its game may have ended")
    again.click("Forget this game", "Back")
    assert "Gone" not in again.control("Continue").accessibleDescription()


def test_continue_finds_a_table_that_moved_and_remembers_where(playing, host_table, open_window, run):
    host, guest = playing
    run(guest.window.shut_down())
    seat = last_seat.recall()
    other = host_table(name=seat.table)
    last_seat.remember(seat.table, other.address, seat.name)
    again = open_window()
    again.click("Continue")
    again.wait(lambda: again.is_playing)
    assert (again.screen.client.latest.seats, last_seat.recall().address) == ((1,), host.address)
    assert "Players: 1 of" in other.text


def test_rulz_join_goes_straight_to_the_lobby(host_table, open_window, monkeypatch):
    host, guest = host_table(), open_window()
    monkeypatch.setattr(app, "run", lambda opening, _: opening(guest.window) or 0)
    assert main(["join", host.address, "--name", "Dina"]) == 0
    host.wait_for("Waiting for: Dina")
    guest.wait_for("Say when you are ready")


def test_rulz_join_refuses_what_is_no_address(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["join", "127.0.0.1:99999"])
    assert "is not a port" in capsys.readouterr().err
