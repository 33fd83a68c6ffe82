"""Discovery, on loopback."""

import asyncio
import socket
import time
from dataclasses import replace

from zeroconf.asyncio import AsyncZeroconf

from core import sets
from net.lan import addresses, discovery, guest, host, multicast, outage
from net.messages.players import Player
from net.table.timing import Timing
from tests.support.going_on import follow, lose
from tests.support.network import (
    LOOPBACK,
    closing,
    crash,
    join,
    now,
    open_table,
    people,
    real_time,
    resume,
    until,
)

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


@real_time
async def test_each_host_of_a_table_is_listed_by_itself_and_a_gathering_only_for_survivors():
    lobby = replace((await open_table()).client.lobby, name="Split")

    def announce(port, host_number, **options):
        announcer = closing(discovery.Announcer("5" * 16, port, LOOPBACK, **options))
        announcer.announce(replace(lobby, host_number=host_number))
        return announcer

    def hosts(browser):
        games = (game for game in browser.games if game.table == "5" * 16)
        return sorted((game.addresses[0].port, game.host_number) for game in games)

    _, half, _ = announce(1, 0), announce(2, 1), announce(3, 1)
    gathering, _ = announce(4, 2, is_gathering=True), announce(5, 2, is_gathering=True)
    survivor = closing(discovery.Browser(lambda _: None, gatherings=True))
    newcomer = closing(discovery.Browser(lambda _: None))
    await until(lambda: hosts(survivor) == [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)], 20)
    await until(lambda: hosts(newcomer) == [(1, 0), (2, 1), (3, 1)], 20)
    assert [game.host_number for game in newcomer.games if game.name == "Split"] == [1, 1, 0]
    half.close()
    gathering.close()
    await until(lambda: hosts(survivor) == [(1, 0), (3, 1), (5, 2)], 20)


@real_time
async def test_survivors_whose_addresses_have_changed_find_each_other(monkeypatch):
    monkeypatch.setattr(outage, "addresses_of", lambda _: [])
    table = await open_table(3, people(1), autostart=True)
    timing = Timing(retry=0.05, grace=0.1, gathering=6)
    guests = [await join(table, name, timing=timing) for name in ("Bob", "Cat")]
    await until(lambda: all(seen.latest for seen in guests))
    await lose(table, guests)
    for seen in guests:
        seen.go_on()
    _, (bob, _) = await follow(guests, 15)
    assert [player.stand_in for player in bob.latest.players] == [True, False, False]


async def test_a_late_game_is_listed_though_its_announcements_are_lost(monkeypatch):
    announce = AsyncZeroconf.async_update_service

    async def lose(zeroconf, info):
        sending = await announce(zeroconf, info)
        sending.cancel()
        return sending

    monkeypatch.setattr(AsyncZeroconf, "async_update_service", lose)
    browser = closing(discovery.Browser(lambda _: None))
    await asyncio.sleep(60)
    table = await open_table()
    # zeroconf paces its answers by the real clock.
    deadline = time.monotonic() + 60
    while not listed(browser, table):
        assert time.monotonic() < deadline
        await asyncio.sleep(1)


async def test_a_host_repeats_itself_for_releases_that_stop_asking(monkeypatch):
    announce, times = AsyncZeroconf.async_update_service, []

    def note(zeroconf, info):
        times.append(now())
        return announce(zeroconf, info)

    monkeypatch.setattr(AsyncZeroconf, "async_update_service", note)
    await open_table()
    await asyncio.sleep(30)
    assert now() - times[-1] < 15


@real_time
async def test_the_hosts_ranking_is_kept_and_what_is_no_address_is_not(monkeypatch):
    ranked = ["192.0.2.9", "salon", "fe80::1", "192.0.2.7%x", "2001:db8::1", "192.0.2.1"]
    records = ["192.0.2.1", "10.8.0.2", "192.168.1.5", "192.0.2.9"]
    monkeypatch.setattr(addresses, "serving", lambda _, internal=True: ranked if internal else records)
    browser, table = closing(discovery.Browser(lambda _: None)), await open_table()
    await until(lambda: listed(browser, table))
    hosts = [each.host for each in listed(browser, table).addresses]
    assert hosts == ["192.0.2.9", "2001:db8::1", "192.0.2.1", "192.168.1.5", "10.8.0.2"]


async def test_joining_by_address_works_where_multicast_does_not(monkeypatch):
    def blocked(*_, **__):
        raise OSError("multicast is blocked")

    monkeypatch.setattr(multicast, "AsyncZeroconf", blocked)
    browser = closing(discovery.Browser(print))
    assert (await join(await open_table(), "Bob")).lobby.seats == (0,)
    assert browser.games == []
