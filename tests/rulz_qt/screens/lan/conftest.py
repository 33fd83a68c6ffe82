import secrets

import pytest

from net.lan.host import open_table


@pytest.fixture(autouse=True)
def _any_port(monkeypatch):
    """So that these tests can run beside those that need the usual one."""
    monkeypatch.setitem(open_table.__kwdefaults__, "port", 0)


@pytest.fixture
def host_table(open_window):
    """Ada opens a table from a new window, and is left in its lobby."""

    def host_table(*presses, password="", name=None):
        host = open_window()
        host.click("Host a game")
        host.type("Your name", "Ada")
        host.type("Name of the game", name or f"Table {secrets.token_hex(3)}")
        host.type("Password", password)
        host.click(*presses, "Open the table")
        host.wait_for("Players: 1 of")
        host.address = next(line for line in host.text.splitlines() if line.startswith("127.0.0.1:"))
        return host

    return host_table


@pytest.fixture
def knock(open_window):
    """Somebody types an address in a new window."""

    def knock(address, name="Bob", *presses):
        guest = open_window()
        guest.click("Join a game")
        guest.type("Your name", name)
        guest.type("Invitation or address", address)
        guest.click(*presses, "Join")
        return guest

    return knock


@pytest.fixture
def start_game():
    def start_game(host, guest):
        guest.wait_for("Say when you are ready")
        guest.click("I am ready")
        host.wait_for("Everybody is ready.")
        host.click("Start the game")
        for user in (host, guest):
            user.wait(lambda user=user: user.is_playing)

    return start_game


@pytest.fixture
def playing(host_table, knock, start_game):
    host = host_table()
    guest = knock(host.address)
    start_game(host, guest)
    return host, guest
