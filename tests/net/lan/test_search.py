"""Reaching a table that has several addresses or has moved, with a stand-in for discovery."""

import asyncio
import socket
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, permutations
from unittest.mock import Mock

import pytest

from core import sets
from net.lan import guest, host, search
from net.lan.addresses import Address
from net.lan.discovery import FoundGame
from net.lan.guest import HeldSeat, JoinError
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.players import Player
from tests.support.going_on import go_on, lose
from tests.support.network import (
    LOOPBACK,
    Seen,
    address_of,
    closing,
    crash,
    fake_host,
    hosted_at,
    join,
    now,
    open_table,
    position,
    resume,
    until,
)

BOB = [Player("P1", 1)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rulz"


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    """What discovery finds."""

    class Browser:
        games = []  # noqa: RUF012

        def __init__(self, *_, **__):
            pass

        def close(self):
            pass

        async def wait_closed(self):
            pass

    monkeypatch.setattr(search, "Browser", Browser)
    return Browser.games


@pytest.fixture
def silent():
    """`silent(port)` is an address that takes connections and never speaks."""
    sockets = []

    def silent(port=0):
        sockets.append(socket.create_server((LOOPBACK, port)))
        return Address(*sockets[-1].getsockname())

    yield silent
    for each in sockets:
        each.close()


def found(table, *first):
    hosting = table.room.hosting
    return FoundGame(hosting.table, hosting.name, (*first, address_of(table)), 1, False, False, True)


async def another_table(port=0):
    return closing(await host.open_table(sets.standard(), "Table", 2, port=port))


async def leave_behind(what, port, silent):
    if what == "silence":
        silent(port)
    elif what == "another table":
        return await another_table(port)
    return None


async def test_all_addresses_are_tried_together_and_only_the_listed_table_is_joined(silent):
    table, other = await open_table(), await another_table()
    wrong = [silent(), silent(), address_of(other), await fake_host(b"SSH-2.0\r\n"), silent()]
    began = now()
    bob = closing(await guest.join(found(table, *wrong), BOB))
    assert now() - began < 1
    assert (bob.link.addresses[0], other.client.lobby.players) == (address_of(table), ())


async def test_of_addresses_that_answer_at_once_only_one_hears_a_hello(monkeypatch):
    table, go, called = await open_table(), asyncio.Event(), []
    monkeypatch.setattr(table.room, "enter", enter := Mock(wraps=table.room.enter))

    async def pass_on(reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1000):
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        from_host, to_host = await asyncio.open_connection(*address_of(table))
        called.append(writer)
        await go.wait()
        await asyncio.gather(pass_on(reader, to_host), pass_on(from_host, writer))

    relays = [closing(await asyncio.start_server(relay, LOOPBACK, 0)) for _ in range(3)]
    game = replace(found(table), addresses=tuple(Address(*each.sockets[0].getsockname()) for each in relays))
    asyncio.get_running_loop().call_later(1, go.set)
    closing(await guest.join(game, BOB))
    await asyncio.sleep(5)
    assert (len(called), enter.call_count, len(table.server.ends)) == (3, 1, 1)


async def test_of_two_hosts_of_one_table_the_chosen_one_is_joined(listed, path, silent):
    old, (_, bob) = await hosted_at(position(2), path)
    await lose(old, [bob])
    new, _ = await go_on([bob])
    old = await resume(path, port=0)
    listed += [replace(found(new), host_number=1, instance="new"), replace(found(old), instance="old")]
    for game, other in permutations(listed):
        # Two computers may give one address, such as a container network's.
        chosen = replace(game, addresses=(silent(), *other.addresses))
        watcher = closing(await guest.join(chosen, [Player(game.instance, 3)], watch=True))
        assert watcher.lobby.host_number == game.host_number


async def test_a_game_that_moved_since_it_was_listed_is_joined(listed, silent):
    table = await open_table()
    listed.append(found(table))
    assert closing(await guest.join(replace(found(table), addresses=(silent(),)), BOB)).lobby.seats == (0,)


@pytest.mark.parametrize("left_behind", ["nothing", "silence", "another table"])
async def test_a_guest_follows_a_host_that_moved(left_behind, path, listed, silent):
    table, (_, bob) = await hosted_at(position(), path)
    crash(table)
    await leave_behind(left_behind, table.port, silent)
    await asyncio.sleep(8 if left_behind == "another table" else 20)
    moved, began = await resume(path, port=0), now()
    listed.append(found(moved, silent(), silent()))
    await until(lambda: bob.connected)
    assert now() - began < 1
    assert bob.link.addresses[0] == address_of(moved)


@pytest.mark.parametrize("left_behind", ["nothing", "silence", "another table"])
async def test_a_held_seat_is_found_among_tables_of_the_same_name(left_behind, path, listed, silent):
    table, (_, bob) = await hosted_at(position(), path)
    bob.crash()
    crash(table)
    other = await leave_behind(left_behind, table.port, silent) or await another_table()
    moved, began = await resume(path, port=0), now()
    listed += [found(other), found(moved)]
    bob = closing(await guest.join(HeldSeat("Table", str(address_of(table))), BOB))
    assert now() - began < 1.5
    assert (bob.latest.seats, other.client.lobby.players) == ((1,), ())


async def test_a_held_seat_is_not_one_at_another_table(path, listed):
    table, (_, bob) = await hosted_at(position(), path)
    bob.crash()
    crash(table)
    other, older = await another_table(table.port), await open_table(2)
    (await join(older, "P1")).crash()
    listed += [found(other), replace(found(older), name="Last week")]
    with pytest.raises(JoinError, match="other game"):
        await guest.join(HeldSeat("Table", str(address_of(table))), BOB)
    assert other.client.lobby.players == ()


async def test_another_table_at_a_lesser_address_does_not_end_the_wait(path):
    table, (_, bob) = await hosted_at(position(), path)
    bob.crash()
    game = replace(found(table), addresses=(address_of(table), address_of(await another_table())))
    bob = Seen(await guest.join(game, BOB))
    crash(table)
    await asyncio.sleep(20)
    assert bob.status == LinkStatus(LinkState.RECONNECTING, Cause.CONNECTION_LOST)


async def test_a_guest_who_is_dropped_again_and_again_slows_down_until_a_link_holds(path):
    table, (_, bob) = await hosted_at(position(), path)

    async def time_to_return():
        (end,) = table.server.ends
        end.close(Cause.TOO_FAST)
        began = now()
        await until(lambda: table.server.ends and end not in table.server.ends)
        taken = now() - began
        await until(lambda: bob.connected)
        return taken

    await asyncio.sleep(10)
    assert [await time_to_return() for _ in range(6)] == pytest.approx([0.5, 1, 2, 4, 4, 4], abs=0.1)
    await asyncio.sleep(10)
    assert await time_to_return() == pytest.approx(0.5, abs=0.1)


async def test_a_program_that_hangs_up_at_once_is_not_pestered(path):
    table, _ = await hosted_at(position(), path)
    crash(table)
    calls = []

    def hang_up(_, writer):
        calls.append(now())
        writer.close()

    closing(await asyncio.start_server(hang_up, *address_of(table)))
    await asyncio.sleep(20)
    assert [later - earlier for earlier, later in pairwise(calls)] == pytest.approx([1, 2, 4, 4, 4], abs=0.1)
