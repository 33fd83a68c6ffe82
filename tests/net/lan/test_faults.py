"""Links that drop, and programs that die."""

import asyncio
import shutil
import socket

import pytest

from core import moves, sets
from net.client import local
from net.lan import guest, host, tcp
from net.messages import requests
from net.messages.events import SeatHandedBack, SeatTakenOver
from net.messages.notices import Cause, LinkState, LinkStatus, TableRefusal
from net.messages.succession import GoingOn
from net.storage import paths
from net.storage.saves import SaveError
from net.table.timing import USUAL
from tests.support.network import (
    LOOPBACK,
    RawPeer,
    Seen,
    address_of,
    bot,
    closing,
    crash,
    hosted_at,
    join,
    now,
    open_table,
    people,
    position,
    resume,
    settle,
    solo,
    until,
)

HANDS = ["red/1", "blue/2", "green/3"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rulz"


def hand(seen):
    return [str(card) for view in seen.latest.views.values() for card in view.hand]


async def test_a_cut_link_comes_back_and_catches_up(path):
    _, (ada, bob) = await hosted_at(position(hands=HANDS[:2]), path)
    bob.cut()
    await ada.play(moves.ROLL)
    assert bob.status == LinkStatus(LinkState.RECONNECTING, Cause.CONNECTION_LOST)
    assert not ada.latest.players[1].connected
    await until(lambda: bob.connected)
    assert (bob.latest.fresh, bob.latest.view, hand(bob)) == (True, ada.latest.view, ["blue/2"])
    assert list(bob.latest.events) == ada.events()
    assert ada.latest.players[1].connected


async def test_each_end_notices_a_silent_link_within_ten_seconds(path):
    table, (ada, bob) = await hosted_at(position(), path)
    await asyncio.sleep(60)
    assert bob.all(LinkStatus)[-1].state is LinkState.CONNECTED
    told, heard = len(bob.notices), len(ada.notices)
    for transport in (bob.link.end.transport, *table.connections):
        transport.stream.pause_reading()
    await asyncio.sleep(10)
    assert LinkStatus(LinkState.RECONNECTING, Cause.CONNECTION_LOST) in bob.notices[told:]
    assert len(ada.notices) > heard
    silent = await RawPeer.hello(table)
    await silent.drain(10)
    assert silent.farewell == "connection_lost"


async def test_clients_that_share_a_folder_restart_into_their_own_seats(path):
    table, (_, bob, cat) = await hosted_at(position(3, hands=HANDS), path)
    bob.crash()
    cat.crash()
    cat, bob = await join(table, "P2"), await join(table, "P1")
    assert (hand(bob), hand(cat)) == (["blue/2"], ["green/3"])


async def test_namesakes_get_a_seat_each_and_a_renamed_player_is_known_by_either_name():
    table = await open_table(3, people(1))
    first, second = await join(table, "Bob"), await join(table, "Bob")
    second.edit_player(2, "Rob", 2)
    await settle()
    assert (first.lobby.seats, second.lobby.seats) == ((1,), (2,))
    second.crash()
    assert (await join(table, "Rob")).lobby.seats == (2,)


async def test_a_returning_player_displaces_their_dead_connection():
    table = await open_table(2, people(1))
    old = await RawPeer.hello(table, players=[{"name": "Bob", "pawn": 1}])
    new = await RawPeer.hello(table)
    await old.drain()
    assert (old.farewell, new.messages[-1]["seats"]) == ("displaced", [1])
    assert table.client.lobby.players[1].connected


async def test_a_bot_plays_after_the_grace_period_and_hands_back(path):
    table, (ada, bob) = await hosted_at(position(active=1), path)
    bob.crash()
    await asyncio.sleep(USUAL.grace - 1)
    assert ada.latest.moves == 0
    await until(lambda: ada.latest.view.active == 0)
    assert ada.latest.players[1].stand_in
    bob = await join(table, "P1")
    assert ada.events(SeatTakenOver | SeatHandedBack) == [SeatTakenOver(1), SeatHandedBack(1)]
    assert bob.latest.players[1].is_person


async def test_the_host_hands_an_absent_seat_to_a_bot_and_mends_a_lost_token(path):
    table, (ada, bob) = await hosted_at(position(hands=HANDS[:2]), path)
    ada.send(requests.GiveSeat(1, 0))
    await settle()
    bob.crash()
    shutil.rmtree(paths.data_dir() / "tickets")
    bob = await join(table, "Bob again", watch=True)
    ada.send(requests.HandToBot(1))
    await settle()
    assert (ada.refusals, bob.latest.players[1].stand_in, hand(bob)) == ([TableRefusal.SEAT_IN_USE], True, [])
    ada.send(requests.GiveSeat(1, ada.lobby.spectators[0].id))
    await asyncio.sleep(USUAL.grace + 1)
    assert (hand(bob), bob.latest.players[1].is_person, ada.lobby.spectators) == (["blue/2"], True, ())
    crash(table)
    bob.crash()
    await settle()
    assert hand(await join(await resume(path), "Bob again")) == ["blue/2"]


async def test_a_game_waits_while_all_its_people_are_away(path):
    table = await open_table(2, headless=True, autostart=True)
    for seen in [await join(table, "Ada"), await join(table, "Bob")]:
        seen.crash()
    await asyncio.sleep(10 * USUAL.grace)
    assert table.client.latest.moves == 0


@pytest.mark.parametrize("end", [crash, host.Host.close])
async def test_guests_come_back_to_a_resumed_host(path, end):
    table, (ada, bob, cat) = await hosted_at(position(3, hands=HANDS), path)
    await ada.play(moves.ROLL)
    seen = bob.latest
    end(table)
    await asyncio.sleep(2)
    assert bob.status.state is LinkState.RECONNECTING
    ada = Seen((await resume(path)).client)
    await until(lambda: bob.connected and cat.connected)
    assert (bob.latest.number, bob.latest.views, bob.status.moves_lost) == (seen.number, seen.views, False)
    assert (hand(ada), hand(cat)) == (["red/1"], ["green/3"])


async def test_a_lobby_survives_its_hosts_crash(path):
    table = await open_table(3, people(1), path=path, password="pw")
    bob = await join(table, "Bob", password="pw")
    crash(table)
    await settle()
    lobby = (await resume(path)).client.lobby
    await until(lambda: bob.connected)
    assert (len(lobby.players), lobby.locked, bob.lobby.seats) == (2, True, (1,))


async def test_a_guest_notices_a_host_that_went_back_even_if_it_has_since_played_on(path):
    table, (ada, bob) = await hosted_at(position(), path)
    older = path.read_bytes()
    await ada.play(moves.DRAW)
    crash(table)
    await settle()
    path.write_bytes(older)
    ada = Seen((await resume(path)).client)
    await ada.play(moves.ROLL)
    await ada.play(moves.END)
    await until(lambda: bob.connected)
    assert bob.status.moves_lost


async def test_a_guest_does_not_wander_into_another_game(path):
    table, (_, bob) = await hosted_at(position(), path)
    eve = await join(table, "Eve", watch=True)
    crash(table)
    await settle()
    other = closing(await host.open_table(sets.standard(), "", 2, port=table.port))
    await asyncio.sleep(USUAL.grace + 1)
    assert (eve.status, bob.status.going_on) == (LinkStatus(LinkState.CLOSED, Cause.OTHER_GAME), GoingOn())
    assert (other.client.lobby.players, other.client.lobby.spectators) == ((), ())


async def test_a_stuck_client_is_dropped_and_delays_nobody(path, monkeypatch):
    monkeypatch.setattr(tcp, "MAX_BACKLOG", 2000)
    table, (ada, bob) = await hosted_at(position(), path)
    known = set(table.connections)
    stuck = await RawPeer.hello(table)
    stuck.stop_reading()
    (connection,) = table.connections - known
    connection.stream.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
    for _ in range(3000):
        if ada.lobby.spectators:
            ada.chat("é" * 300)
            await settle()
    await ada.play(moves.ROLL)
    assert (ada.lobby.spectators, bob.latest.moves, bob.connected) == ((), 1, True)


async def test_a_hosted_save_plays_on_one_computer_and_can_still_be_hosted(path):
    table, (_, bob) = await hosted_at(position(hands=HANDS[:2]), path)
    with pytest.raises(SaveError, match="in use"):
        await resume(path)
    crash(table)
    game = Seen(local.resume(path))
    await game.play(moves.ROLL)
    assert game.latest.seats == (0, 1)
    game.close()
    await resume(path)
    await until(lambda: bob.latest.moves == 1)


async def test_a_solo_save_cannot_be_hosted(path):
    solo(people(2), path=path).close()
    with pytest.raises(host.HostError, match="was not hosted"):
        await resume(path)


async def test_a_headless_lobby_resumes_with_its_address_and_autostart(path, monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.2")
    table = await open_table(2, path=path, bind=LOOPBACK, headless=True, autostart=True)
    ada = await join(table, "Ada")
    crash(table)
    await settle()
    table = await resume(path, headless=True)
    assert table.addresses == [address_of(table)]
    await join(table, "Bob")
    await until(lambda: ada.latest)


async def test_a_program_whose_link_goes_silent_at_the_end_still_hears_the_result():
    table = await open_table(2, people(1))
    program = Seen(await guest.join(address_of(table), [bot(1)]))
    table.client.send(requests.Start())
    await until(lambda: program.latest)
    program.link.end.transport.stream.pause_reading()
    table.client.send(requests.Stop())
    result = asyncio.create_task(table.result())
    await until(lambda: program.latest.over)
    assert not result.done()
    program.close()
    await asyncio.sleep(1)
    assert result.result().stopped


async def test_the_result_waits_only_so_long_for_a_guest_who_is_away(path):
    table, (ada, bob) = await hosted_at(position(), path)
    bob.crash()
    await settle()
    ada.send(requests.HandToBot(1))
    ada.send(requests.Stop())
    began = now()
    assert (await table.result()).stopped
    assert now() - began == pytest.approx(USUAL.result, abs=0.1)
