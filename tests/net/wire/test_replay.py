"""Guests get the finished game, and nothing in it opens the table."""

import zlib

import pytest

from net.lan import guest
from net.messages import requests
from net.storage import paths, saves
from net.storage.saves import sharing
from net.storage.saves.entries import HOST_KEY
from tests.support.network import (
    RawPeer,
    Seen,
    address_of,
    bot,
    hosted_at,
    join,
    open_table,
    people,
    position,
    settle,
    until,
)
from tests.support.recorded import recorded


async def finished_game():
    table = await open_table(3, [*people(1), bot(1)], password="sesame")
    host, zoe = Seen(table.client).autoplay("greedy"), await join(table, "Zoé", password="sesame")
    zoe.autoplay("greedy").send(requests.SetReady(True))
    await settle()
    host.send(requests.Start())
    await until(lambda: zoe.latest and zoe.latest.moves > 10)
    assert (zoe.record, saves.list_saves()) == (None, [])
    await until(lambda: zoe.latest.over, seconds=10_000, step=1)
    return table, zoe


async def test_a_guest_keeps_the_whole_game_once_as_its_own_player():
    table, zoe = await finished_game()
    zoe.cut()
    await until(lambda: not zoe.connected)
    await until(lambda: zoe.connected)
    await settle()
    (kept,) = paths.saves_dir().iterdir()
    copy, original = saves.read(kept), table.room.record
    assert [copy.position(at) for at in range(len(copy))] == [
        original.position(at) for at in range(len(original))
    ]
    assert (copy.players, zoe.record.lines) == (original.players, copy.lines)
    assert [seat.key == HOST_KEY for seat in copy.seating.seats] == [False, False, True]


async def test_what_is_sent_holds_no_key_and_nothing_of_the_hosting():
    table, _ = await finished_game()
    sent, hosting = zlib.decompress(table.server.replay()).decode(), table.room.hosting
    secrets = [table.room.seats[2].key, hosting.secret, hosting.salt, hosting.table, "hosting", "sesame"]
    assert r"Zo\u00e9" in sent
    assert [secret for secret in secrets if secret in sent] == []


@pytest.mark.parametrize(("knows", "gets"), [([], False), (["evening"], False), (["replay", "later"], True)])
async def test_only_a_client_that_has_announced_it_is_sent_the_replay(knows, gets):
    table = await open_table(2, people(2))
    peer = await RawPeer.hello(table, knows=knows)
    for request in (requests.Start(), requests.Stop()):
        table.client.send(request)
    await peer.drain()
    assert table.client.latest.over
    assert ("replay" in [message["type"] for message in peer.messages]) == gets


async def test_a_guest_drops_the_replay_of_another_game(monkeypatch):
    table = await open_table(2, people(2))
    watcher = Seen(await guest.join(address_of(table), people(1), watch=True))
    monkeypatch.setattr(table.server, "replay", lambda **_: sharing.packed(recorded()))
    for request in (requests.Start(), requests.Stop()):
        table.client.send(request)
    await settle()
    assert (watcher.latest.over, watcher.record, saves.list_saves()) == (True, None, [])


async def test_a_guest_drops_a_replay_that_stops_short_of_the_result(monkeypatch):
    table = await open_table(2, people(2))
    watcher = Seen(await guest.join(address_of(table), people(1), watch=True))
    table.client.send(requests.Start())
    await settle()
    unfinished = sharing.packed(table.room.record)
    monkeypatch.setattr(table.server, "replay", lambda **_: unfinished)
    table.client.send(requests.Stop())
    await settle()
    assert (watcher.latest.over, watcher.record, saves.list_saves()) == (True, None, [])


def test_a_replay_that_is_damaged_or_endless_is_refused():
    whole = sharing.packed(recorded())
    assert len(sharing.unpacked(whole, ())) == len(recorded())
    text = zlib.decompress(whole)
    wrong = [
        *(b"", b"not packed", whole[:-20]),
        *map(zlib.compress, (b"", text.replace(b'"rolled"', b'"rulled"'), text + b"\n" * 2**22)),
    ]
    for data in wrong:
        with pytest.raises(ValueError, match=r"replay|header|line"):
            sharing.unpacked(data, ())


async def test_a_replay_that_a_guest_cannot_use_does_not_cost_it_the_result(tmp_path):
    """Such a count, from an old save, is larger than any that a change can carry."""
    _, (ada, bob) = await hosted_at(position(tokens=[2**70, 0]), tmp_path / "game.rulz")
    for each in (ada, bob):
        each.send(requests.Stop())
    await settle()
    assert (bob.connected, bob.latest.over, bob.record) == (True, True, None)
