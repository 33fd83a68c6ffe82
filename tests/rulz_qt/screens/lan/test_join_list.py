from dataclasses import replace
from types import SimpleNamespace

from net.lan.addresses import Address
from net.lan.discovery import FoundGame
from rulz_qt.screens.lan import join_screen
from rulz_qt.widgets.stray_input import is_unread


def test_a_list_whose_games_shift_takes_no_click_for_a_moment(user, monkeypatch):
    async def wait_closed():
        pass

    browser = SimpleNamespace(games=[], close=lambda: None, wait_closed=wait_closed)

    def start(on_change, _bind):
        browser.on_change = on_change
        return browser

    def shifts(*names):
        browser.games = [
            FoundGame(name, name, (Address("127.0.0.1"),), 1, False, False, True) for name in names
        ]
        browser.on_change(browser.games)
        return is_unread(user.control("Bob"))

    monkeypatch.setattr(join_screen, "Browser", start)
    monkeypatch.setattr("rulz_qt.widgets.stray_input.monotonic", lambda: 0)
    user.click("Join a game")
    assert [shifts("Bob"), shifts("Bob", "Cat"), shifts("Ada", "Bob", "Cat")] == [False, False, True]


def test_the_newer_of_two_hosts_of_one_table_is_named():
    old = FoundGame("1", "Ada", (Address("127.0.0.1"),), 0, False, True, True)
    games = [replace(old, host_number=2), old, replace(old, table="2", host_number=1)]
    assert [join_screen._title(game, games) for game in games] == ["Newer: Ada", "Older: Ada", "Ada"]
