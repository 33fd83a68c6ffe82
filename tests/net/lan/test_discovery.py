"""Discovery, on loopback."""

import socket

from core import sets
from net.lan import discovery, guest, host
from net.messages.players import Player
from net.table.timing import Timing
from tests.support.network import LOOPBACK, closing, crash, join, open_table, people, real_time, resume, until

LONG_NAME = "Chez Zoé. \\ <b>" + "🎲" * 25


def listed(browser, table):
    return next((game for game in browser.games if game.table == table.room.hosting.table), None)


@real_time
async def test_games_are_listed_live_whatever_their_names():
    changes = []
    browser = closing(discovery.Browser(changes.append))
    locked, unlocked = [
        closing(await host.open_table(sets.standard(), LONG_NAME, 3, people(1), port=0, password=password))
        for password in ("pw", "")
    ]
    await until(lambda: listed(browser, locked) and listed(browser, unlocked))
    found = listed(browser, unlocked)
    assert (found.name, found.free_seats, found.locked, found.same_version) == (LONG_NAME, 2, False, True)
    assert (found.addresses, listed(browser, locked).locked) == (tuple(unlocked.addresses), True)
    closing(await guest.join(found, [Player("Bob", 1)]))
    locked.close()
    await until(lambda: not listed(browser, locked) and listed(browser, unlocked).free_seats == 1)
    assert changes[-1] == browser.games


@real_time
async def test_a_guest_finds_a_host_that_came_back_on_another_port(tmp_path):
    table = await open_table(2, people(1), path=tmp_path / "game.rulz", autostart=True)
    bob = await join(table, "Bob", timing=Timing(retry=0.05))
    crash(table)
    await table.wait_closed()
    with socket.socket() as squatter:
        squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        squatter.bind((LOOPBACK, table.port))
        moved = await resume(tmp_path / "game.rulz", port=0)
        await until(lambda: moved.client.latest.players[1].connected)
    await until(lambda: bob.connected)


async def test_joining_by_address_works_where_multicast_does_not(monkeypatch):
    def blocked(*_, **__):
        raise OSError("multicast is blocked")

    monkeypatch.setattr(discovery, "AsyncZeroconf", blocked)
    browser = closing(discovery.Browser(print))
    assert (await join(await open_table(), "Bob")).lobby.seats == (0,)
    assert browser.games == []
