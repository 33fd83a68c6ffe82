"""The list of games to watch."""

import os
from pathlib import Path

import pytest

from net.client import local
from rulz_qt.screens.replays import list_screen
from rulz_qt.screens.replays.replay_screen import ReplayScreen
from tests.support.recorded import recorded


def test_an_empty_list_says_what_will_come(user):
    user.click("Replays")
    assert "No finished game yet" in user.text
    assert user.faults() == []


def test_finished_games_come_first_and_open_with_a_click(user, finished, saved):
    os.utime(saved(finished), (1e9, 1e9))
    saved(recorded(steps=10))
    user.click("Replays")
    over, going = user.screen.tiles
    end = finished.position(-1).state
    winner = ("Ada", "Bot Owl", "Bot Fox", "Bot Frog")[end.winner]
    assert over.accessibleName().startswith(f"{winner} won, ")
    assert "September 2001" in over.accessibleName()
    assert over.accessibleDescription() == f"Ada, Bot Owl, Bot Fox, Bot Frog. {end.round} rounds."
    assert going.outcome == "Not finished yet"
    user.click(over.accessibleName())
    assert len(user.screen.playback.record) == len(finished)


def test_a_long_list_grows_on_request(user, saved):
    record = recorded(steps=2)
    for _ in range(31):
        saved(record)
    user.click("Replays")
    assert len(user.screen.tiles) == 30
    user.click("Show more games")
    assert len(user.screen.tiles) == 31


def test_deleting_asks_first(user, finished, saved):
    path = saved(finished)
    user.click("Replays", "Delete this game", "Keep it")
    assert path.exists()
    user.click("Delete this game", "Delete")
    assert not path.exists()
    assert "No finished game yet" in user.text


def test_a_game_that_is_open_elsewhere_is_not_deleted(user, finished, saved):
    path = saved(finished)
    user.click("Replays")
    elsewhere = local.resume(path)
    user.click("Delete this game", "Delete")
    elsewhere.close()
    assert "another RULZ window" in user.text
    assert path.exists()


def test_a_failed_deletion_gives_its_cause(user, finished, saved, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    saved(finished)
    user.click("Replays")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        user.click("Delete this game", "Delete")
    assert "RULZ is not allowed to use that place" in user.text
    assert len(user.screen.tiles) == 1


def test_any_file_can_be_watched_and_is_left_as_it_was(user, tmp_path):
    path = tmp_path / "from a friend.rulz"
    content = b"".join(recorded(steps=30, path=path).lines)
    user.click("Replays", "Open a file…")
    user.pick_file(path)
    assert user.screen.playback.last == 29
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no longer there"), (b"", "empty"), (b"hello", "not a RULZ game"), (b"RULZ save 999\n", "newer")],
)
def test_a_file_that_cannot_be_watched_says_why(user, tmp_path, content, cause):
    path = tmp_path / "game.rulz"
    if content is not None:
        path.write_bytes(content)
    list_screen.open_file(user.window, path)
    assert cause in user.text
    assert len(user.window.screens) == 1


def test_a_damaged_save_is_watched_up_to_the_damage(user, finished, saved):
    path = saved(finished)
    content = [*finished.lines[: 3 + 80], b"spoilt\n", *finished.lines[3 + 81 : 3 + 120]]
    path.write_bytes(b"".join(content))
    list_screen.open_file(user.window, path)
    user.click(f"Watch up to round {finished.position(79).state.round}")
    assert isinstance(user.screen, ReplayScreen)
    assert user.screen.playback.last == 79


def test_a_damaged_save_is_listed_and_watched_past_the_damage(user, finished, saved):
    saved(finished).write_bytes(b"".join([*finished.lines[: 3 + 20], *finished.lines[3 + 21 :]]))
    user.click("Replays")
    user.click(user.screen.tiles[0].accessibleName())
    user.click(f"Watch up to round {finished.position(-1).state.round}")
    playback = user.screen.playback
    playback.seek(19)
    playback.step(1)
    assert playback.client.latest.view == finished.position(playback.index).view()
    assert (playback.index > 64, playback.last) == (True, len(finished) - 1)
