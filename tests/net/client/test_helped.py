"""Which seats have had a hint or an undo, and which games began with a deal."""

from core import moves
from net.client import local
from net.messages import requests
from net.storage import paths, saves
from net.storage.saves.occasion import Occasion
from tests.support.network import bot, closing, join, open_table, people, position, settle, solo, until
from tests.support.paths import FIXTURES


async def test_a_hint_is_remembered_by_the_save_until_a_rematch():
    path = paths.new_save()
    game = solo([*people(2), bot(2)], path=path, showing=False)
    assert game.client.helped == set()
    game.client.note_help(1)
    game.client.note_help(1)
    assert path.read_text().count('"type":"helped"') == 1
    game.client.close()
    resumed = closing(local.resume(path))
    assert resumed.helped == {1}
    resumed.note_help(0)
    resumed.send(requests.Stop(agree=True))
    resumed.send(requests.Rematch())
    await settle()
    assert resumed.latest.number == 0
    assert resumed.helped == set()


async def test_an_undo_counts_for_every_person_even_in_a_salvaged_save():
    path = paths.new_save()
    game = solo([*people(2), bot(2)], position(3), path=path)
    game.send(requests.Undo())
    game.send(requests.Play(0, moves.ROLL, 0))
    await settle()
    assert game.client.helped == set()
    game.send(requests.Undo())
    await settle()
    assert game.client.helped == saves.read(path).helped == {0, 1}
    path.write_bytes(path.read_bytes() + b"damage\nmore damage\n")
    assert saves.read(path, salvage=True).helped == {0, 1}


async def test_a_guests_hint_stays_on_its_computer_and_ends_with_the_game():
    table = await open_table(2, people(1))
    guest = await join(table, "Bea")

    async def start():
        guest.send(requests.SetReady(ready=True))
        await settle()
        table.client.send(requests.Start())
        await until(lambda: guest.latest and not guest.latest.over)

    await start()
    guest.client.note_help(1)
    for client in (guest, table.client):
        client.send(requests.Stop(agree=True))
    await until(lambda: guest.latest.over)
    assert (guest.client.helped, table.client.record.helped) == ({1}, set())
    table.client.send(requests.Rematch())
    await until(lambda: guest.latest is None)
    await start()
    assert guest.client.helped == set()


async def test_a_record_says_whether_it_began_with_a_deal():
    dealt = solo(people(2)).client.record
    assert dealt.was_dealt
    assert not solo(people(2), position()).client.record.was_dealt
    assert not closing(local.play_on(dealt, 0)).record.was_dealt


def test_the_frozen_sample_keeps_its_day_and_its_hint():
    record = saves.read(FIXTURES / "daily-practice.rulz")
    assert (record.header.occasion, record.helped) == (Occasion("first", day="2027-01-06"), {0})
