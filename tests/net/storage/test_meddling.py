"""Whatever another program does to an open save, the whole game is on disk before a step is shown."""

import errno
import os
import shutil
import sys
from dataclasses import replace

import pytest

from core import moves
from net.client import local
from net.messages import requests
from net.messages.notices import SaveFailed, SaveRecovered, Update
from net.storage import disk, locks, paths, saves
from net.storage.saves.journal import Journal
from tests.support import network
from tests.support.network import Seen, people, position, solo
from tests.support.recorded import recorded

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody move an open file")


@pytest.fixture
def path():
    return paths.saves_dir() / "game.rulz"


def put(path, data):
    """As a sync tool does: another file takes the name."""
    disk.replace(path, data)


def older(path):
    return b"".join(path.read_bytes().splitlines(keepends=True)[:-1])


def overwrite_unseen(path):
    """With the same size and the same date."""
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"P0", b"Q0"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def link(path, data):
    target = path.parent.parent / "target"
    if data is not None:
        target.write_bytes(data)
    path.unlink()
    path.symlink_to(target)


STILL_OURS = {
    "deleted": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.with_stem("conflict")),
    "same copy": lambda path: put(path, path.read_bytes()),
    "older copy": lambda path: put(path, older(path)),
    "older in place": lambda path: path.write_bytes(older(path)),
    "cut": lambda path: os.truncate(path, 100),
    "emptied": lambda path: os.truncate(path, 0),
    "link to a copy": lambda path: link(path, older(path)),
    "folder deleted": lambda path: shutil.rmtree(path.parent.parent),
    "folder moved": lambda path: path.parent.rename(path.parent.with_name("moved")),
}
NOT_OURS = {
    "other text": lambda path: put(path, b"precious"),
    "other game": lambda path: put(path, b"".join(recorded(steps=3).lines)),
    "other game in place": lambda path: path.write_bytes(b"".join(recorded(steps=3).lines)),
    "longer copy": lambda path: put(path, path.read_bytes() + b"a step made elsewhere\n"),
    "appended to": lambda path: path.write_bytes(path.read_bytes() + b"x"),
    "overwritten": overwrite_unseen,
    "link to another": lambda path: link(path, b"precious"),
    "link to nothing": lambda path: link(path, None),
    "folder": lambda path: (path.unlink(), path.mkdir()),
    "pipe": lambda path: (path.unlink(), os.mkfifo(path)),
}


def content(path):
    return path.read_bytes() if path.is_file() else None


@pytest.mark.parametrize("resumed", [False, True], ids=["new", "resumed"])
@pytest.mark.parametrize("meddling", [*STILL_OURS, *NOT_OURS])
async def test_each_step_is_saved_before_it_is_shown(path, meddling, resumed):
    game = solo(people(2), position(), path=path)
    await game.play(moves.DRAW)
    if resumed:
        game.close()
        game = Seen(local.resume(path))
    (STILL_OURS | NOT_OURS)[meddling](path)
    theirs, saved = content(path), []
    ours = path if meddling in STILL_OURS else path.with_stem("game-1")
    game.subscribe(lambda update: saved.append((update.number, saves.read(ours).number)))
    await game.play(moves.ROLL)
    await game.play(moves.END)
    assert saved == [(2, 2), (3, 3)]
    assert ours == path or content(path) == theirs
    assert saves.list_saves()[0].in_use
    game.close()
    assert saves.unfinished().path == ours


async def test_a_save_deleted_after_the_last_step_is_written_on_leaving(path):
    game = solo(people(2), position(), path=path)
    path.unlink()
    game.close()
    assert len(saves.read(path)) == 1


async def test_a_save_replaced_during_the_write_is_written_again(path, monkeypatch):
    game = solo(people(2), position(), path=path)
    pending = [path.unlink]
    monkeypatch.setattr(disk, "flush", lambda _: pending and pending.pop()())
    await game.play(moves.DRAW)
    assert len(saves.read(path)) == 2


async def test_a_copy_that_another_window_plays_is_left_to_it(path):
    game = solo(people(2), position(), path=path)
    put(path, copy := path.read_bytes())
    with path.open("rb") as other:
        assert locks.take(other)
        await game.play(moves.DRAW)
    assert (path.read_bytes(), len(saves.read(path.with_stem("game-1")))) == (copy, 2)


async def test_a_file_in_the_folders_place_gives_a_warning_until_it_goes(path):
    game = solo(people(2), position(), path=path)
    shutil.rmtree(path.parent)
    path.parent.write_bytes(b"precious")
    await game.play(moves.DRAW)
    assert game.all(SaveFailed) == [SaveFailed(os.strerror(errno.ENOTDIR))]
    assert path.parent.read_bytes() == b"precious"
    path.parent.unlink()
    await game.play(moves.ROLL)
    assert (game.all(SaveRecovered), len(saves.read(path))) == ([SaveRecovered()], 3)


async def test_a_read_only_save_warns_and_is_completed_once_it_may_be(path, monkeypatch):
    def refuse_writing(path, mode="rb"):
        if mode != "rb":
            raise PermissionError(errno.EACCES, "Permission denied")
        return really_open(path)

    solo(people(2), position(), path=path).close()
    really_open = disk.open_regular
    with monkeypatch.context() as patch:
        patch.setattr(disk, "open_regular", refuse_writing)
        game = Seen(local.resume(path))
        await game.play(moves.DRAW)
    assert game.save_failure == SaveFailed("Permission denied")
    await game.play(moves.ROLL)
    assert (game.save_failure, len(saves.read(path))) == (None, 3)


async def test_save_as_may_take_back_a_name_that_was_lost(path):
    game = solo(people(2), position(), path=path)
    path.write_bytes(b"junk")
    game.save_as(path)
    assert saves.read(path).header.game == game.latest.game


async def test_a_rematch_with_no_window_sets_aside_only_its_own_file(path):
    table = await network.open_table(2, [network.bot(1)], path=path, headless=True, autostart=True)
    guest = await network.join(table, "Bob")
    await network.until(lambda: guest.latest)
    first = guest.latest.game
    guest.send(requests.Stop())
    await network.until(lambda: guest.latest.over)
    put(path, b"precious")
    guest.send(requests.Rematch())
    await network.until(lambda: guest.latest.game != first)
    assert path.read_bytes() == b"precious"
    assert saves.read(table.path).header.game == guest.all(Update)[-1].game
    hosts_own = [save for save in saves.list_saves() if save.hosted]  # The guest keeps a replay too.
    assert [save.game for save in hosts_own if save.over] == [first]


async def test_a_closed_lobby_deletes_only_its_own_file(path):
    table = await network.open_table(path=path)
    put(path, b"precious")
    table.close()
    assert [each.read_bytes() for each in path.parent.iterdir()] == [b"precious"]


def test_a_busy_lobby_keeps_a_small_file(path, monkeypatch):
    monkeypatch.setattr(disk, "flush", lambda _: None)
    game = recorded(steps=1)
    journal = Journal(saves.Record(game.header, game.seating), path)
    for count in range(60):
        seat = replace(game.seating.seats[0], key=f"{count:10000}")
        journal.record.add_seating(replace(game.seating, seats=(seat,)))
        journal.sync()
    assert (list(path.parent.iterdir()), path.stat().st_size < 300_000) == ([path], True)
    journal.close()
    again = Journal.reopen(path)
    again.close()
    assert again.record.seating == journal.record.seating


async def test_a_lobby_that_was_left_is_offered_only_while_it_is_the_newest(path):
    table = await network.open_table(path=path)
    table.room.keep_lobby()
    table.close()
    assert (saves.unfinished().path, saves.unfinished().started) == (path, False)
    os.utime(path, (0, 0))
    recorded(path=paths.new_save())
    assert saves.unfinished() is None
    assert [save.path for save in saves.each_save(over=False)] == [path]


def test_a_huge_save_that_is_overwritten_in_place_is_left_alone_too(path, monkeypatch):
    monkeypatch.setattr("net.storage.saves.journal._ALWAYS_READ_BACK", 0)
    journal = Journal(recorded(steps=3), path)
    journal.sync()
    written, foreign = path.stat().st_ctime_ns, b"x" * path.stat().st_size
    while path.stat().st_ctime_ns == written:
        path.write_bytes(foreign)
    journal.sync()
    beside = journal.path
    journal.close()
    assert (path.read_bytes(), len(saves.read(beside))) == (foreign, len(journal.record))
