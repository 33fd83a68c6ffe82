"""A hosted game's file, and what is made from it."""

import os

from core import moves
from net.messages import requests
from net.messages.notices import Options
from net.storage import saves
from tests.support.network import (
    Seen,
    bot,
    crash,
    join,
    open_table,
    people,
    position,
    resume,
    settle,
    solo,
    until,
)


async def started(path):
    table = await open_table(3, [*people(1), bot(2)], path=path)
    host, guest = Seen(table.client), await join(table, "Bob")
    guest.send(requests.SetReady(True))
    await settle()
    host.send(requests.Start())
    await settle()
    return table, host, guest


async def test_a_copy_made_after_the_options_change_opens(tmp_path):
    _, host, _ = await started(tmp_path / "game.rulz")
    for seconds in (60, 120):
        host.send(requests.SetOptions(Options(turn_seconds=seconds)))
        await settle()
    host.client.save_as(tmp_path / "copy.rulz")
    assert saves.read(tmp_path / "copy.rulz").seating.options.turn_seconds == 120


async def test_a_guest_comes_back_to_a_salvaged_game_and_is_told_no_past_across_the_gap(tmp_path):
    path = tmp_path / "game.rulz"
    table, host, guest = await started(path)
    for player in (host, guest):
        player.autoplay("random")
    await until(lambda: len(table.room.record) >= 70, 5000)
    crash(table)
    guest.crash()
    await settle()
    path.write_bytes(path.read_bytes().replace(b'"type":"step","number":40,', b"damage"))
    table = await resume(path, salvage=True)
    record = table.room.record
    jump = max(filter(record.is_jump, range(len(record))))
    since = [event for index in range(jump, len(record)) for event in record.events(index)]
    assert list(record.recent_events(60)) == since
    bob = await join(table, "Bob")
    for each in (table.client, bob):
        each.send(requests.Stop())
    await settle()
    assert (bob.connected, len(bob.record)) == (True, len(record))


async def test_a_drive_whose_file_ids_mean_nothing_gets_one_file(tmp_path, monkeypatch):
    monkeypatch.setattr(os.path, "samestat", lambda *_: False)
    path = tmp_path / "saves" / "game.rulz"
    game = solo([*people(1), bot(1)], position(), path=path)
    await game.play(moves.ROLL)
    assert list(path.parent.iterdir()) == [path]
    path.unlink()
    game.send(requests.Stop())
    await settle()
    assert saves.read(path).position(-1).over
