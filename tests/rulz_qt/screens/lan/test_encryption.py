import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit

from net.lan import guest as lan_guest
from net.lan import search
from net.lan.tls import Certificate
from net.messages.notices import Cause
from net.storage import paths
from net.wire import host_end
from rulz_qt.i18n import say
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.lan import failures
from rulz_qt.screens.lan.joining import JoinAttempt
from rulz_qt.screens.lan.trust_questions import certificate_question, password_question
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.sizes import SMALLEST_WINDOW


@pytest.fixture
def no_cryptography(monkeypatch):
    """Hosts then have only the plain link, as earlier releases do."""

    def named(_):
        raise ImportError("cryptography")

    monkeypatch.setattr(Certificate, "named", named)


@pytest.fixture
def knock_plain(knock, monkeypatch):
    """As an earlier release, which does not see the offer of TLS."""

    def knock_plain(*arguments):
        with monkeypatch.context() as patch:
            patch.setattr(search, "TLS", "unknown")
            guest = knock(*arguments)
            guest.wait_for("Players:")
        return guest

    return knock_plain


def test_the_lobby_marks_plain_links_and_the_host_can_refuse_them(host_table, knock, knock_plain):
    host = host_table()
    bob = knock(host.address)
    bob.wait_for("Encrypted between computers.")
    cleo, dan = knock_plain(host.address, "Cleo"), knock_plain(host.address, "Dan", "Only watch")
    assert "Your connection is not encrypted" in cleo.text
    for user in (host, bob):
        user.wait_for("Not encrypted for Cleo and Dan")
        marks = [len(user.controls(f"Not encrypted for {name}", Picture)) for name in ("Bob", "Cleo", "Dan")]
        assert marks == [0, 1, 1]
        assert "Encrypted between" not in user.text
    host.click("Table options", "Require encryption", "Done")
    for user in (cleo, dan):
        user.wait_for("another version of RULZ")
    bob.wait_for("Encrypted between computers.")


def test_requiring_encryption_is_remembered_and_can_be_undone_before_the_next_table(host_table):
    host = host_table()
    host.click("Table options", "Require encryption", "Done", "Back")
    preferences.load()
    host.click("Host a game", "Open the table")
    host.wait_for("Computers must use encryption")
    host.click("Back", "Host a game", "Require encryption", "Open the table")
    host.wait_for("Players: 1 of")
    assert not host.screen.lobby.options.encrypted_only


def test_a_host_that_cannot_encrypt_is_told_why(no_cryptography, host_table, user):
    host = host_table()
    assert "lacks the Python package “cryptography”" in host.text
    host.click("Table options")
    assert host.controls("Copy") == host.controls("Require encryption") == []
    preferences.update(encrypted_only=True)
    user.click("Host a game", "Open the table")
    user.wait_for("RULZ cannot encrypt the table")


def test_one_sheet_warns_and_asks_for_a_plain_hosts_password(no_cryptography, host_table, knock):
    guest = knock(host_table(password="sésame").address)
    for complaint, guess in (("has a password", "open"), ("not the password", "sésame")):
        guest.wait_for(complaint)
        assert "This connection is not encrypted" in guest.text
        guest.type("Password", guess)
        guest.click("Join anyway")
    guest.wait_for("Your connection is not encrypted")


def test_no_password_is_proved_to_a_link_that_turned_plain_until_the_player_says_so(
    host_table, knock, monkeypatch
):
    guest = knock(host_table(password="sésame").address)
    guest.wait_for("has a password")
    assert "not encrypted" not in guest.text
    proofs, prove = [], host_end.password_proof
    monkeypatch.setattr(host_end, "password_proof", lambda *given: proofs.append(given) or prove(*given))
    monkeypatch.setattr(search, "TLS", "unknown")
    guest.type("Password", "sésame")
    guest.click("Join")
    guest.wait_for("This connection is not encrypted")
    assert (proofs, guest.window.focusWidget()) == ([], guest.control("Cancel"))
    guest.click("Join anyway")
    guest.wait_for("Players: 2 of 4")
    assert len(proofs) == 1


def test_a_table_that_no_longer_knows_its_password_is_asked_about(host_table, knock):
    host = host_table(password="sésame")
    guest = knock(host.address)
    guest.wait_for("has a password")
    host.click("Table options")
    host.type("Password", "")
    host.click("Done")
    host.wait(lambda: not host.screen.lobby.locked)
    guest.type("Password", "sésame")
    guest.click("Join")
    guest.wait_for("no longer asks for a password")
    guest.click("Join anyway")
    guest.wait_for("Players: 2 of 4")


def test_a_save_hosted_on_another_computer_is_joined_only_on_the_players_word(
    host_table, knock, start_game, open_window, run
):
    host = host_table()
    old_invitation = host.control("Invitation", QLineEdit).text()
    start_game(host, guest := knock(host.address))
    for user in (guest, host):
        run(user.window.shut_down())
    for secret in (paths.data_dir() / "tables").iterdir():
        secret.unlink()
    host, guest = open_window(), open_window()
    host.click("Open a game")
    host.front.findChild(Tile).click()
    host.click("Host it again")
    host.wait_for("The table is open again")
    knock(old_invitation).wait_for("ask them for a new invitation")
    guest.window.go.to_last_seat()
    guest.wait_for("Has the host changed computer?")
    guest.press(Qt.Key.Key_Return)
    assert guest.front is guest.screen
    assert not host.screen.client.latest.players[1].connected
    guest.click("Join")
    guest.wait_for("Has the host changed computer?")
    guest.click("Yes, it is the host")
    guest.wait(lambda: guest.is_playing)
    assert guest.screen.client.latest.seats == (1,)


@pytest.mark.parametrize(("language", "size"), [("en", SMALLEST_WINDOW), ("fr", QSize(896, 462))])
def test_every_cause_and_question_has_a_sheet_that_fits(open_window, monkeypatch, language, size):
    """With no detail, as from a host that names any cause it likes."""

    async def join(*_, **__):
        raise lan_guest.JoinError(cause)

    monkeypatch.setattr(lan_guest, "join", join)
    preferences.update(text_scale=TEXT_SCALES[-1])
    user = open_window(language)
    user.window.resize(size)
    for cause in Cause:
        JoinAttempt(user.window, "127.0.0.1", new_games.myself()).start()
        user.wait_for(failures.explain(cause))
        assert (cause, user.faults(), user.controls(say("Yes, it is the host"))) == (cause, [], [])
        user.press(Qt.Key.Key_Escape)
    for ask in (certificate_question, lambda *given: password_question(*given, is_plain=True)):
        ask(user.window, pytest.fail).open()
        assert user.faults() == []
        user.press(Qt.Key.Key_Return)
        assert user.front is user.screen
