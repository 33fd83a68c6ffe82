import textwrap

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from net.lan import addresses
from net.lan.invitation import parse_invitation
from rulz_qt import app
from rulz_qt.cli import main
from rulz_qt.preferences import settings_file
from rulz_qt.screens.lan.invitation_line import InvitationLine
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.screens.parts import last_seat

FIELD = "Invitation or address"


def copied(host):
    host.click("Copy")
    return QGuiApplication.clipboard().text()


def shown(host):
    return host.control("Invitation", QLineEdit).text()


def paste(user, text):
    QGuiApplication.clipboard().setText(text)
    user.qtbot.keyClick(user.window.focusWidget(), Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)


def test_an_invitation_is_copied_pasted_in_its_message_and_needs_no_password(host_table, open_window):
    host, guest = host_table(password="sésame"), open_window()
    assert "needs no password" in host.text
    line = copied(host)
    assert (line, len(host.controls("Copied"))) == (shown(host), 1)
    host.screen.findChild(InvitationLine).findChild(QTimer).start(0)
    host.wait(lambda: host.controls("Copy"))
    guest.click("Join a game")
    paste(guest, "Come and play! " * 40 + "\r\n> ".join(textwrap.wrap(line, 30)) + " \nSee you")
    assert "This invitation is complete." in guest.text
    guest.press(Qt.Key.Key_Return)
    guest.wait_for("Players: 2 of 4")


def test_a_click_on_the_listed_table_uses_the_invitation_that_was_pasted(host_table, user):
    host = host_table(password="sésame")
    table = host.screen.lobby.name
    user.click("Join a game")
    paste(user, copied(host))
    user.wait(lambda: user.controls(table))
    user.click(table)
    user.wait_for("Players: 2 of 4")


def test_continue_works_after_an_invitation_which_is_kept_nowhere(
    host_table, knock, start_game, open_window, run, caplog
):
    caplog.set_level("INFO")
    host = host_table(password="sésame")
    line = copied(host)
    guest = knock(line)
    assert guest.front.accessibleDescription() == "Your invitation"
    start_game(host, guest)
    run(guest.window.shut_down())
    assert last_seat.recall().address == host.address
    assert line[-40:-20] not in settings_file().read_text() + caplog.text
    again = open_window()
    again.click("Continue")
    again.wait(lambda: again.is_playing)
    assert again.screen.client.latest.seats == (1,)


def test_a_cut_invitation_is_called_so_and_a_new_one_replaces_it(host_table, knock):
    line = copied(host_table())
    guest = knock(line[:-9])
    guest.wait_for("to its last letter")
    guest.click("Close")
    for cut in (line[70:], line[:-9]):
        guest.type(FIELD, cut)
        assert "Part of this invitation is missing" in guest.text
    guest.control(FIELD, QLineEdit).setCursorPosition(20)
    paste(guest, line)
    assert guest.control(FIELD, QLineEdit).text() == line
    guest.click("Join")
    guest.wait_for("Players: 2 of 4")


def test_a_new_password_changes_the_invitation_even_on_the_clipboard(host_table, knock):
    host = host_table()
    old = shown(host)
    host.click("Table options")
    host.type("Password", "sésame")
    copied(host)
    host.click("Done")
    host.wait(lambda: old != shown(host) == QGuiApplication.clipboard().text())
    knock(shown(host)).wait_for("Players: 2 of 4")
    late = knock(old, "Cleo")
    late.wait_for("The password has changed since this invitation")
    assert old[6:30] not in late.text
    late.type("Password", "sésame")
    late.press(Qt.Key.Key_Return)
    late.wait_for("Players: 3 of 4")


def test_the_invitation_follows_the_network_and_spares_what_was_copied_since(host_table, monkeypatch):
    host = host_table()
    copied(host)
    QGuiApplication.clipboard().setText("A recipe")
    for network in ([], ["127.0.0.2"]):
        monkeypatch.setattr(addresses, "serving", lambda *_, network=network, **__: network)
        host.window.findChild(OwnTable).look_again()
        assert bool(host.controls("Invitation", QLineEdit)) == bool(network)
    assert [each.host for each in parse_invitation(shown(host)).addresses] == ["127.0.0.2"]
    assert QGuiApplication.clipboard().text() == "A recipe"


def test_the_invitation_is_copied_by_keyboard_in_mid_game(playing):
    host, _ = playing
    host.screen.show_menu()
    host.click("Table options…")
    host.control("Invitation", QLineEdit).setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Return):
        host.press(key)
    assert str(parse_invitation(QGuiApplication.clipboard().text()).addresses[0]) == host.address


def test_rulz_join_takes_an_invitation_in_pieces(host_table, open_window, monkeypatch):
    host, guest = host_table(password="sésame"), open_window()
    monkeypatch.setattr(app, "run", lambda opening, _: opening(guest.window) or 0)
    assert main(["join", *textwrap.wrap(copied(host), 25), "--name", "Dina"]) == 0
    host.wait_for("Waiting for: Dina")


def test_rulz_join_names_a_cut_invitation_without_repeating_it(host_table, capsys):
    line = copied(host_table())
    with pytest.raises(SystemExit, match="2"):
        main(["join", line[:-9]])
    error = capsys.readouterr().err
    assert "cut short" in error
    assert line[6:30] not in error
