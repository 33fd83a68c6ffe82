"""Inviting phones, from the start screen, a lobby or a game."""

import re
import socket

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from net.lan import addresses
from net.lan.host import HostError
from net.web import phones
from rulz_qt.screens.lan import own_table


def shown_invitation(user):
    user.wait_for("and type the code:")
    assert user.controls("QR code for phones", QWidget)
    port, code = re.search(r"127.0.0.1:(\d+)\nand type the code:\n(\d+)", user.text).groups()
    return int(port), code


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def start_with_bots(host, count=2):
    players = len(host.screen.lobby.players) + count
    host.click(*["Add a bot"] * count)
    host.wait_for(f"Players: {players} of")
    host.click("Start the game")
    host.wait(lambda: host.is_playing)


def reach(user, name):
    for _ in range(20):
        if user.window.focusWidget().accessibleName() == name:
            return user.press(Qt.Key.Key_Return)
        user.press(Qt.Key.Key_Tab)
    pytest.fail(f"Tab never comes to {name!r}")


def test_the_keyboard_alone_opens_a_game_night_starts_it_and_leaving_closes_it(user):
    reach(user, "Play together")
    reach(user, "Play with phones")
    port, _ = shown_invitation(user)
    assert "Players: 0 of 6" in user.text
    for players in (1, 2):
        reach(user, "Add a bot")
        user.wait_for(f"Players: {players} of 6")
    reach(user, "Start the game")
    user.wait(lambda: user.is_playing)
    assert user.screen.client.latest.seats == ()
    assert user.screen.invitation.invitation.address == f"127.0.0.1:{port}"
    assert listens(port)
    user.screen.leave()
    assert not listens(port)


def test_the_host_may_sit_down_and_get_up_again(user):
    user.click("Play with phones")
    user.wait_for("Players: 0 of 6")
    user.click("Take a seat")
    user.type("Name", "Ada")
    user.click("Done")
    user.wait_for("Ready, on this computer")
    user.click("Remove Ada")
    user.wait_for("Players: 0 of 6")


@pytest.mark.parametrize("in_game", [False, True])
def test_any_table_lets_phones_in_but_only_once_asked(host_table, monkeypatch, in_game):
    listeners, listen = [], phones.listen
    monkeypatch.setattr(phones, "listen", lambda *where: listeners.append(where) or listen(*where))
    host = host_table()
    if in_game:
        start_with_bots(host, 1)
        host.screen.show_menu()
        host.click("Table options…")
    assert not listeners
    host.click("Invite phones")
    port, _ = shown_invitation(host)
    assert listens(port)
    assert len(listeners) == 1


def test_a_resumed_table_has_the_same_invitation(open_window, run):
    host = open_window()
    host.click("Play with phones")
    before = shown_invitation(host)
    start_with_bots(host)
    run(host.window.shut_down())
    assert not listens(before[0])
    again = open_window()
    again.click("Continue", "Host it again")
    again.wait_for("can scan the code again")
    again.wait(lambda: listens(before[0]))
    again.click("Close")
    again.screen.invitation_requested.emit()
    assert shown_invitation(again) == before


def test_a_failure_to_listen_is_explained_and_can_be_tried_again(user, monkeypatch):
    def refuse(*_):
        raise HostError("cannot listen: Permission denied")

    with monkeypatch.context() as firewall:
        firewall.setattr(phones, "listen", refuse)
        user.click("Play with phones")
        user.wait_for("Check its firewall.\ncannot listen: Permission denied")
    user.click("Try again")
    assert listens(shown_invitation(user)[0])


def test_the_code_comes_by_itself_once_there_is_a_network(user, monkeypatch):
    monkeypatch.setattr(own_table, "_NETWORK_CHECK_MS", 10)
    with monkeypatch.context() as unplugged:
        unplugged.setattr(addresses, "serving", lambda *_, **__: [])
        user.click("Play with phones")
        user.wait_for("This computer is on no network.")
    assert listens(shown_invitation(user)[0])


def test_leaving_before_the_code_is_ready_leaves_nothing_listening(host_table, monkeypatch, run):
    monkeypatch.setattr(phones, "listen", lambda *_: pytest.fail("listening for a closed table"))
    host = host_table()
    host.control("Invite phones").click()
    host.screen.back()
    assert host.controls("Play")
    run(host.window.shut_down())


def test_a_new_password_shows_the_phones_new_code_at_once(user, monkeypatch):
    monkeypatch.setattr(own_table, "_NETWORK_CHECK_MS", 10**7)
    user.click("Play with phones")
    _, code = shown_invitation(user)
    user.click("Table options")
    user.type("Password", "sesame")
    user.click("Done")
    user.wait(lambda: shown_invitation(user)[1] != code)
