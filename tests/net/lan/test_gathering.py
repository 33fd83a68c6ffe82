"""A change of host at awkward moments, and among survivors who are slow or wrong."""

import asyncio
import errno
from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest

from net.lan import guest, host, search, successor
from net.messages import requests
from net.messages.events import HostChanged
from net.messages.notices import Cause
from net.messages.players import Player
from net.storage import disk
from net.table import inheriting
from net.table.timing import USUAL
from net.wire.gathering import Survivor
from net.wire.host_end import HostEnd
from tests.support.going_on import BRIEF, changes, follow, go_on, hands, lose, roles, table_of
from tests.support.network import (
    RawPeer,
    Seen,
    address_of,
    closing,
    crash,
    open_table,
    people,
    play_by_itself,
    position,
    resume,
    settle,
    until,
)
from tests.support.relay import hide_tables


@pytest.fixture(autouse=True)
def _by_address_alone(monkeypatch):
    hide_tables(monkeypatch)


def survivor_of(seen):
    return seen.link._outage.survivor


def delay(monkeypatch, owner, method, seconds):
    plain = getattr(owner, method)

    async def late(*arguments):
        await asyncio.sleep(seconds)
        return await plain(*arguments)

    monkeypatch.setattr(owner, method, late)


def delay_welcomes(monkeypatch, seconds):
    admit, later = HostEnd._admit, asyncio.get_running_loop().call_later
    monkeypatch.setattr(HostEnd, "_admit", lambda end, hello: later(seconds, admit, end, hello))


async def programs(count, go_on_after):
    table = await open_table(count + 1, people(1), autostart=True)
    players = (Player(f"B{number}", 0, "greedy") for number in range(count))
    guests = [Seen(await guest.join(address_of(table), [each], go_on_after=go_on_after)) for each in players]
    await settle()
    return table, guests


# One host, and every hand.


async def test_a_survivor_on_a_slow_link_who_notices_the_silence_last_is_waited_for(monkeypatch):
    table, (bob, cat) = await programs(2, go_on_after=0)
    delay(monkeypatch, search.Search, "_call", 8 * 0.15)
    brought, rebuilt = [], inheriting.rebuilt
    monkeypatch.setattr(
        inheriting, "rebuilt", lambda *given: brought.append(len(given[2])) or rebuilt(*given)
    )
    table._listener.close()
    bob.cut()
    await asyncio.sleep(USUAL.heartbeat)
    crash(table)
    await settle()
    await follow([bob, cat], 10)
    assert brought == [2]


async def test_the_undecided_are_waited_for_from_the_first_click_and_not_from_each():
    table, (bob, cat, dan) = await table_of(4, timing=BRIEF)
    await lose(table, [bob, cat, dan])
    cat.go_on()
    await asyncio.sleep(BRIEF.grace - 1)
    new_table, _ = await go_on([bob, cat], clicks=[bob])
    assert changes(new_table) == [HostChanged(1, dealt_again=0b1001)]


async def test_an_heir_that_can_listen_at_last_gives_the_others_time_to_come(monkeypatch):
    table, (bob, cat) = await table_of(3)
    await lose(table, [bob, cat])
    with monkeypatch.context() as patch:
        patch.setattr(host, "Listener", Mock(side_effect=PermissionError))
        bob.go_on()
        await asyncio.sleep(1)
    await until(lambda: cat.status.going_on != replace(cat.status.going_on, agreed=(), new_host=None), 5)
    new_table, _ = await go_on([bob, cat], clicks=[cat])
    assert changes(new_table) == [HostChanged(1, dealt_again=0b1)]


async def test_an_heir_that_was_suspended_looks_round_before_it_hosts():
    table, (bob,) = await table_of(2)
    await lose(table, [bob])
    bob.go_on()
    await asyncio.sleep(0.5)
    table = await resume(table.saved_at)
    asyncio.get_running_loop().skip(10 * USUAL.grace)
    await asyncio.sleep(2)
    assert (bob.connected, bob.lobby.host_number) == (True, 0)


async def test_an_heir_who_waits_to_be_let_in_does_not_host_meanwhile(monkeypatch):
    table, guests = await table_of(3)
    await lose(table, guests)
    delay_welcomes(monkeypatch, USUAL.gathering + 1)
    for seen in guests:
        seen.go_on()
    await follow(guests, 10)


async def test_a_host_who_is_back_while_the_hands_are_brought_keeps_every_guest(monkeypatch):
    table, (bob, cat) = await table_of(3)
    await lose(table, [bob, cat])
    monkeypatch.setattr(survivor_of(cat), "_hands_at", lambda _: ())
    bob.go_on()
    cat.go_on()
    await until(lambda: survivor_of(bob)._steps_wanted)
    call = bob.link._search._call
    bob.link._search._call = lambda address: asyncio.sleep(0, Cause.NOT_HOSTING)
    await resume(table.saved_at)
    await until(lambda: cat.connected)
    bob.link._search._call = call
    await asyncio.sleep(USUAL.gathering)
    assert [(seen.connected, seen.lobby.host_number) for seen in (bob, cat)] == [(True, 0)] * 2


async def test_another_table_in_the_hosts_place_never_stops_the_search_for_heirs():
    table, (bob, cat) = await table_of(3, timing=replace(USUAL, replaced=0.2))
    await lose(table, [bob, cat])
    closing(await host.open_table(bob.lobby.settings, "Another", 2, port=table.port))
    await asyncio.sleep(10)
    cat.go_on()
    await until(lambda: bob.status.going_on.agreed, 1)


async def test_a_firewall_that_ignores_calls_to_a_closed_port_delays_nobody(monkeypatch):
    table, (bob, cat) = await table_of(3)
    loop = asyncio.get_running_loop()
    connect = loop.sock_connect

    async def connect_or_hang(*arguments):
        try:
            await connect(*arguments)
        except ConnectionRefusedError:
            await asyncio.Event().wait()

    monkeypatch.setattr(loop, "sock_connect", connect_or_hang)
    await lose(table, [bob, cat])
    await asyncio.sleep(0.5)
    new_table, _ = await go_on([bob, cat])
    assert changes(new_table) == [HostChanged(1, dealt_again=0b1)]


# Survivors who are wrong.


async def test_an_heir_who_takes_the_hands_and_never_hosts_is_passed_over():
    table, (bob, cat, dan) = await table_of(4)
    await lose(table, [bob, cat, dan])
    stuck = survivor_of(bob)

    async def gather(has_host):
        await Survivor.gather(stuck, has_host)
        await asyncio.Event().wait()

    stuck.gather = gather
    for seen in (bob, cat, dan):
        seen.go_on()
    new_table, _ = await follow([cat, dan], 15)
    assert changes(new_table) == [HostChanged(2, dealt_again=0b11)]


@pytest.mark.parametrize("count", [-1, 2**63 - 1])
async def test_a_false_count_of_moves_spoils_nothing(count):
    table, (bob, cat) = await table_of(3)
    before = hands([bob, cat])
    cat.link.past[-1] = replace(cat.latest, moves=count)
    await lose(table, [bob, cat])
    new_table, players = await go_on([bob, cat])
    assert hands(players) == before
    assert 0 <= changes(new_table)[0].moves_lost <= 1000


@pytest.mark.parametrize("tls", [False, True])
async def test_nonsense_at_a_gathering_changes_nothing(tls):
    table, (bob, cat) = await table_of(3)
    before, succession = hands([bob, cat]), bob.lobby.succession
    await lose(table, [bob, cat])
    bob.go_on()
    await asyncio.sleep(1)
    present = {"type": "present", "game": "game", "number": 2**62, "agrees": True}
    for message in (
        [],
        {"type": "gathered"},
        {"type": "brought", "secret": b"", "steps": []},
        {"type": "brought", "secret": b"x", "steps": [{"number": -5, "moves": 0, "hands": [[99, []]]}]},
        *(present | {"key": key} for key in (None, "nobody", *succession.keys)),
    ):
        peer = await RawPeer.connect(succession.heirs[0], tls=tls)
        peer.send(message)
    cat.go_on()
    _, players = await follow([bob, cat], 10)
    assert hands(players) == before


async def test_a_guest_who_quits_as_its_table_opens_leaves_no_table(monkeypatch):
    table, (bob,) = await table_of(2)
    await lose(table, [bob])
    opened, serve = [], host.Host.serve

    def serve_and_quit(table):
        opened.append(closing(table))
        asyncio.get_running_loop().call_soon(bob.close)
        return serve(table)

    monkeypatch.setattr(host.Host, "serve", serve_and_quit)
    bob.go_on()
    await until(lambda: opened)
    await bob.wait_closed()
    assert opened[0].is_closed


# What carries on.


async def test_a_win_whose_move_was_lost_is_not_in_the_score():
    table, (bob,) = await table_of(2, squares=[0, position().settings.board.finish - 1])
    updated = bob.link.updated
    bob.link.updated = lambda update: update.over or updated(update)
    stops = [play_by_itself(client, "greedy", Random(0)) for client in (table.client, bob.client)]
    await until(lambda: bob.lobby.score, 5000, 1)
    stops[1]()
    assert not bob.latest.over
    await lose(table, [bob])
    _, (bob,) = await go_on([bob])
    assert bob.lobby.score == ()


async def test_hot_seat_namesakes_who_share_a_data_folder_keep_their_own_hands():
    table = await open_table(5, people(1), autostart=True)
    pair = [Player("Bob", 0), Player("Al", 0)]
    guests = [Seen(await guest.join(address_of(table), pair)) for _ in range(2)]
    await until(lambda: guests[0].latest)
    before = hands(guests)
    await lose(table, guests)
    _, players = await go_on(guests)
    assert ([seen.latest.seats for seen in players], hands(players)) == ([(1, 2), (3, 4)], before)


async def test_a_full_disk_stops_no_change_of_host(monkeypatch):
    table, guests = await table_of(3)
    for writing in ("write", "replace"):
        monkeypatch.setattr(disk, writing, Mock(side_effect=OSError(errno.ENOSPC, "full")))
    await lose(table, guests)
    table, (_, cat) = await go_on(guests)
    await lose(table, [cat])
    _, (cat,) = await go_on([cat])
    assert (cat.lobby.host_number, cat.save_failure.disk_full) == (2, True)


@pytest.mark.parametrize("to_win", [False, True])
async def test_a_seat_that_its_owner_left_to_a_bot_stays_with_it_at_a_handover(to_win):
    table, guests = await table_of(4)
    for seen in guests[1:]:
        seen.send(requests.HandToBot(seen.latest.seats[0], to_win))
    await settle()
    before = guests[0].latest.players[1:]
    await successor.hand_over(table, seat=2)
    _, (bob, *_) = await follow(guests)
    assert bob.latest.players[1:] == before


async def test_a_pause_holds_through_a_handover():
    table, guests = await table_of(3, active=0)
    guests[1].send(requests.Pause())
    await settle()
    await successor.hand_over(table)
    _, (_, cat) = await follow(guests)
    await asyncio.sleep(USUAL.search + 1)
    assert (cat.latest.paused_by, cat.latest.moves) == ("P2", 0)
    cat.send(requests.Pause(paused=False))
    await until(lambda: cat.latest.moves, 10)


async def test_an_heir_who_has_the_game_hosts_it_even_if_the_goodbye_is_lost(monkeypatch):
    table, guests = await table_of(2)
    monkeypatch.setattr(HostEnd, "close", lambda end, *_: end.abort())
    assert await successor.hand_over(table)
    new_table, _ = await follow(guests)
    assert changes(new_table) == [HostChanged(1, handed_over=True)]


async def test_programs_give_an_heir_time_to_open_the_table_that_it_was_handed(monkeypatch):
    table, (bob, cat, dan) = await programs(3, go_on_after=0)
    delay(monkeypatch, bob.link, "_find_a_host", USUAL.search - 0.1)
    await successor.hand_over(table)
    new_table, _ = await follow([bob, cat, dan])
    await asyncio.sleep(USUAL.gathering)
    assert (changes(new_table), cat.connected) == ([HostChanged(1, handed_over=True)], True)


async def test_the_table_goes_on_if_a_seat_that_it_waits_for_is_given_away(monkeypatch):
    table, (bob, cat) = await table_of(3, active=0)
    eve = Seen(await guest.join(address_of(table), [Player("Eve", 0)], watch=True))
    await lose(table, [bob, cat])
    rebuilt = inheriting.rebuilt
    monkeypatch.setattr(inheriting, "rebuilt", lambda *arguments: cat.close() or rebuilt(*arguments))
    _, (bob,) = await go_on([bob], clicks=[bob, cat])
    await until(lambda: eve.connected and bob.lobby.spectators, 2)
    bob.send(requests.GiveSeat(2, bob.lobby.spectators[0].id))
    await until(lambda: bob.latest.moves, 15)
    assert roles(bob) == ["bot", "own", "own"]


@pytest.mark.parametrize("headless", [False, True])
async def test_the_save_of_a_program_that_hosted_is_resumed_with_a_bot_in_its_seat(headless):
    table, guests = await programs(1, go_on_after=0)
    crash(table)
    await settle()
    table, _ = await follow(guests)
    path = table.path
    crash(table)
    table = await resume(path, headless=headless)
    assert (table.client.latest.seats, table.room.seats[1].key) == ((), None)
    assert table.room.level_playing(1).startswith("greedy")
