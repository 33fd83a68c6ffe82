"""Limits that outlive a connection, and whom they must leave alone."""

import asyncio
import itertools

import pytest

from core import moves
from net.messages import requests
from net.messages.notices import Chat, Lobby
from net.table.hosted_room import MAX_SPECTATORS
from net.wire import limits
from net.wire.limits import Allowances, Sender
from tests.support.network import RawPeer, Seen, hosted_at, join, now, open_table, position, settle, until

SAY = {"type": "say", "text": "spam"}
EVE = [{"name": "Eve", "pawn": 5}]


def fresh_tokens():
    return (b"%16d" % count for count in itertools.count())


async def flood(table, tokens, message, seconds=10, **fields):
    """Come in, send a burst, leave, and start again."""
    end = now() + seconds
    while now() < end:
        peer = await RawPeer.hello(table, next(tokens), **fields)
        while len(peer.messages) < 2 and now() < end:
            await peer.drain(0.1)
        for each in [*[message] * 30, {"type": "bye"}]:
            peer.send(each)
        await peer.drain()
        peer.close()


@pytest.mark.parametrize(
    ("tokens", "players", "most"),
    [(lambda: itertools.repeat(b"t" * 16), [], 20), (fresh_tokens, [], 50), (fresh_tokens, EVE, 20)],
)
async def test_coming_back_gives_no_more_chat(tokens, players, most):
    table = await open_table()
    host = Seen(table.client)
    await flood(table, tokens(), SAY, players=players)
    assert most - 3 <= len(host.all(Chat)) <= most


async def test_coming_back_gives_no_more_changes_to_the_lobby():
    table = await open_table()
    host = Seen(table.client)
    await flood(table, fresh_tokens(), {"type": "set_ready", "ready": True})
    assert len(host.all(Lobby)) <= (60 + 5 * 10) + 2 * (40 + 2 * 10)


async def test_coming_back_gives_no_more_refusals():
    table = await open_table()
    for farewell in (None, "too_fast"):
        peer = await RawPeer.hello(table)
        for _ in range(40):
            peer.send({"type": "start"})
        await peer.drain()
        assert peer.farewell == farewell


async def test_a_full_house_at_one_address_is_never_held_up():
    table, began = await open_table(6), now()
    players = [await join(table, f"P{seat}") for seat in range(6)]
    everyone = players + [await join(table, f"S{count}", watch=True) for count in range(20)]
    assert now() - began < 0.2
    for seen in everyone:
        seen.chat("Hello!")
    for _ in range(12):
        for seen in players:
            seen.chat("Me again")
        await asyncio.sleep(1)
    assert (len(table.client.chat_log), [seen.refusals for seen in everyone]) == (26 + 72, [[]] * 26)


async def test_a_flood_from_their_own_address_holds_no_player_up(tmp_path):
    table, (ada, bob) = await hosted_at(position(active=1), tmp_path / "game.rulz")
    tokens = fresh_tokens()
    await flood(table, tokens, SAY, seconds=2)
    for _ in range(limits.MAX_NEWCOMERS + 5):
        await RawPeer.hello(table, next(tokens))
    bob.crash()
    began = now()
    bob = await join(table, "P1")
    assert now() - began < 0.5
    bob.chat("Still here")
    await bob.play(moves.ROLL)
    assert (ada.chat_log[-1].text, ada.latest.moves) == ("Still here", 1)


async def test_spectators_in_the_queue_hold_no_new_player_up():
    table = await open_table()
    await flood(table, fresh_tokens(), SAY, seconds=2)
    for count in range(10):
        await RawPeer.hello(table, b"%17d" % count)
    began = now()
    bob = await join(table, "Bob")
    bob.send(requests.SetReady(True))
    await settle()
    assert (bob.lobby.ready, now() - began < 0.1) == ((True,), True)


async def test_a_token_that_keeps_coming_back_waits_a_second_and_only_its_last_try_is_answered():
    table = await open_table()
    peers = [await RawPeer.hello(table, players=EVE) for _ in range(8)]
    await until(lambda: not any(end.is_queued for end in table.server.ends), seconds=1.3)
    for peer in peers:
        await peer.drain()
    assert [peer.farewell for peer in peers[4:]] == ["displaced", *["too_many_connections"] * 2, None]
    assert peers[-1].messages[-1]["seats"] == [0]


async def test_giving_up_a_seat_is_no_way_past_the_limit_on_spectators():
    table, tokens = await open_table(), fresh_tokens()
    for _ in range(MAX_SPECTATORS):
        await RawPeer.hello(table, next(tokens))
    peer = await RawPeer.hello(table, players=EVE)
    peer.send({"type": "remove_player", "seat": 0})
    await peer.drain()
    assert (peer.farewell, len(table.client.lobby.spectators)) == ("too_many_connections", MAX_SPECTATORS)


def test_many_addresses_share_the_tables_allowance():
    allowances = Allowances(lambda: 0)
    senders = [Sender(f"token {count}", f"address {count}", None) for count in range(500)]
    assert sum(allowances.take(limits.LINES, sender) for sender in senders) == 60
    assert allowances.take(limits.LINES, Sender("player", "address 0", 0))


def test_only_so_many_tokens_are_remembered():
    allowances, once = Allowances(lambda: 0), limits.Rate(1, 0)
    assert [allowances.take_own(once, "first") for _ in range(2)] == [True, False]
    for count in range(5000):
        allowances.take_own(once, str(count))
    assert allowances.take_own(once, "first")
