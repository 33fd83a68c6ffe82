"""No file, and no number of files, makes reading saves long."""

import os
import tracemalloc
import zlib
from itertools import islice

import pytest

from core.codec import lines
from net.storage import paths, saves
from net.storage.saves import SaveError, SaveProblem, file_lines, listing
from tests.support.recorded import recorded


@pytest.fixture
def path():
    paths.saves_dir().mkdir(parents=True)
    return paths.saves_dir() / "game.rulz"


@pytest.fixture(scope="module")
def finished():
    return recorded()


def error_of(path):
    with pytest.raises(SaveError) as caught:
        saves.read(path)
    return caught.value


def peak_of(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("before", [0, 1, 2, 3, 8])
def test_an_endless_line_anywhere_is_read_only_in_part(finished, path, before):
    path.write_bytes(b"".join(finished.lines[:before]))
    os.truncate(path, 3 * file_lines.MAX_BYTES)
    summary, listing_peak = peak_of(saves.unfinished)
    error, opening_peak = peak_of(lambda: error_of(path))
    assert summary.problem is error.problem is (SaveProblem.DAMAGED if before else SaveProblem.FOREIGN)
    assert error.last_good_round == (1 if before > 3 else None)
    assert listing_peak < 4 * file_lines.MAX_LINE
    assert opening_peak < 2 * file_lines.MAX_BYTES


@pytest.mark.parametrize("filler", [b"\n", b"junk\n", lines.to_line({"type": "unknown"})])
def test_endless_lines_are_read_only_in_part(finished, path, filler, monkeypatch):
    monkeypatch.setattr(file_lines, "MAX_LINES", 100)
    path.write_bytes(b"".join(finished.lines[:8]) + filler * 100 + b"".join(finished.lines[8:]))
    assert next(saves.each_save(over=True)).problem is error_of(path).problem is SaveProblem.DAMAGED
    assert len(saves.read(path, salvage=True)) == 5


def test_a_deep_line_is_damage(finished, path):
    body = b"[" * 200_000
    path.write_bytes(b"".join(finished.lines[:8]) + b"%08x %s\n" % (zlib.crc32(body), body))
    assert saves.unfinished().problem is error_of(path).problem is SaveProblem.DAMAGED


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs pipes with names")
def test_what_is_not_a_file_is_neither_listed_nor_waited_for(path):
    os.mkfifo(path)
    path.with_stem("device").symlink_to("/dev/zero")
    path.with_stem("loop").symlink_to(path.with_stem("loop"))
    path.with_stem("folder").mkdir()
    path.with_stem("._hidden").write_bytes(b"left by macOS")
    assert (saves.list_saves(), saves.unfinished()) == ([], None)
    assert error_of(path).problem is error_of(path.with_stem("device")).problem is SaveProblem.FOREIGN


def test_only_the_saves_that_are_wanted_are_read_whole(finished, path, monkeypatch):
    recorded(2, steps=3, path=path)
    os.utime(path, (0, 0))
    for count in range(20):
        path.with_stem(f"{count}").write_bytes(b"".join(finished.lines))
    read, summarise = [], listing.summarise
    monkeypatch.setattr(listing, "summarise", lambda path: read.append(path) or summarise(path))
    assert saves.unfinished().path == path
    assert [save.path for save in saves.each_save(over=False)] == [path]
    assert all(save.over for save in islice(saves.each_save(over=True), 3))
    assert len(read) == 1 + 1 + 3


def test_the_listing_finds_the_end_behind_any_lines(finished, path):
    path.write_bytes(b"".join(finished.lines) + lines.to_line({"type": "unknown", "": "x" * 50_000}))
    assert saves.unfinished() is None
    assert [(save.over, save.problem) for save in saves.each_save(over=True)] == [(True, None)]
