"""The screens that list saves read only as many as they must."""

import os

import pytest

from net.storage import disk, paths
from tests.support.recorded import recorded

SAVES = 120


@pytest.fixture
def opened(monkeypatch):
    """The files opened from now on, among finished games that are all newer than one unfinished."""
    recorded(2, steps=3, path=(oldest := paths.new_save()))
    os.utime(oldest, (0, 0))
    finished = b"".join(recorded().lines)
    for count in range(SAVES):
        oldest.with_stem(f"{count}").write_bytes(finished)
    opened, open_regular = set(), disk.open_regular
    monkeypatch.setattr(
        disk, "open_regular", lambda path, *mode: opened.add(path) or open_regular(path, *mode)
    )
    return opened


def test_the_start_screen_is_built_at_once_and_finds_an_old_game_later(user, opened):
    user.screen.rebuild()
    assert len(opened) < SAVES / 4
    user.wait(lambda: user.controls("Continue"))
    assert user.window.focusWidget() is user.control("Play")
    user.click("Continue")
    assert user.screen.client.latest.game == "game 2"


def test_replays_reads_one_page(user, opened):
    user.click("Replays")
    assert len(user.screen.tiles) == len(opened) - 1 == 30
