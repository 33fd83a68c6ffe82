"""A program that stops running for a while: its seat, and what it makes of the silence."""

import asyncio
import json

import pytest

from net.messages.notices import Cause, LinkState, LinkStatus
from net.storage import paths
from net.storage.tickets import Ticket
from tests.support.network import RawPeer, hosted_at, join, open_table, position, settle, token_of, until


async def hung(table, seen, name):
    """In place of this guest, a copy that holds the ticket and the connection, and does nothing."""
    seen.crash()
    token = token_of(table, name)
    return Ticket.take(table.room.hosting.table, name), await RawPeer.hello(table, token, tls=True)


def suspend(seconds):
    asyncio.get_running_loop().skip(seconds)


async def test_a_new_copy_takes_the_seat_of_a_hung_one_in_a_game(tmp_path):
    table, (_, bob) = await hosted_at(position(hands=["red/1", "blue/2"]), tmp_path / "game.rulz")
    tickets = []
    for _ in range(2):
        ticket, _ = await hung(table, bob, "P1")
        bob = await join(table, "P1")
        assert (list(map(str, bob.latest.views[1].hand)), ticket.is_void) == (["blue/2"], True)
        tickets.append(ticket)
    tickets[1].release(keep=False)
    assert tickets[0].is_void
    tickets[0].release(keep=True)
    bob.crash()
    assert (await join(table, "P1")).latest.seats == (1,)


@pytest.mark.parametrize("name", ["Bob", ""])
async def test_of_three_namesakes_in_a_lobby_only_the_hung_one_is_replaced_and_only_once(name):
    table = await open_table(6)
    first, second, third = [await join(table, name) for _ in range(3)]
    ticket, _ = await hung(table, second, name)
    newcomers = await asyncio.gather(join(table, name), join(table, name))
    await asyncio.sleep(20)
    assert sorted(seen.lobby.seats for seen in (first, third, *newcomers)) == [(0,), (1,), (2,), (3,)]
    assert all(player.connected for player in table.client.lobby.players)
    ticket.release(keep=True)


async def test_a_copy_that_wakes_leaves_the_seat_to_the_new_one(monkeypatch):
    table = await open_table()
    old = await join(table, "Bob")
    with monkeypatch.context() as asleep:
        asleep.setattr(Ticket, "renew", lambda _: None)
        old.link.end.transport.stream.pause_reading()
        new = await join(table, "Bob")
    old.cut()
    await until(lambda: old.status.state is LinkState.CLOSED)
    assert (old.status.cause, new.lobby.seats, new.all(LinkStatus)) == (Cause.DISPLACED, (0,), [])


async def test_a_ticket_held_by_an_earlier_release_is_left_alone():
    held = Ticket.take("table", "Bob")
    (path,) = (paths.data_dir() / "tickets").iterdir()
    path.write_text(json.dumps({"format": 1, "token": held.token.hex()}) + '\n{"name": "Bob"}\n')
    other = await Ticket.claim("table", "Bob", 4)
    assert other.token != held.token
    for ticket in (held, other):
        ticket.release(keep=True)
    hung_copy = Ticket.take("table", "Bob")
    again = await Ticket.claim("table", "Bob", 4)
    assert (hung_copy.token, again.token) == (held.token, other.token)
    last = await Ticket.claim("table", "Bob", 4)
    assert last.token == held.token
    for ticket in (hung_copy, again, last):
        ticket.release(keep=True)


async def test_ends_that_were_suspended_do_not_blame_each_other():
    table = await open_table()
    bob, greeted = await join(table, "Bob"), await RawPeer.connect(table)
    await greeted.read()
    suspend(60)
    await settle()
    greeted.send({"type": "hello", "version": 1, "token": b"t" * 16})
    await greeted.drain(5)
    assert (bob.all(LinkStatus), greeted.farewell) == ([], None)


async def test_an_end_that_is_always_late_still_notices_a_dead_link():
    silent, farewells = await RawPeer.hello(await open_table()), []
    for _ in range(2):
        suspend(10)
        await silent.drain()
        farewells.append(silent.farewell)
    assert farewells == [None, "connection_lost"]
