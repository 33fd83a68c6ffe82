"""What is written reaches the disk itself, and what is opened never keeps us waiting."""

import errno
import os

import pytest

from net.client import local
from net.storage import disk
from tests.support.network import people, position

fcntl = pytest.importorskip("fcntl")


@pytest.fixture
def mac(monkeypatch):
    """The calls that flush, as on macOS. An errno put first in the list is how the drive answers."""
    calls = []

    def control(_, command):
        assert command == 51
        if calls and isinstance(calls[0], int):
            raise OSError(calls[0], os.strerror(calls[0]))
        calls.append("full")

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("fsync"))
    return calls


async def test_on_macos_a_save_its_copy_and_their_folder_get_a_full_flush(mac, tmp_path):
    state = position()
    game = local.start(state.settings, people(2), state=state, path=tmp_path / "game.rulz")
    game.save_as(tmp_path / "copy.rulz")
    game.close()
    assert mac == ["full"] * 4


@pytest.mark.parametrize("refusal", [errno.ENOTSUP, errno.EINVAL, errno.ENOTTY])
def test_a_drive_that_refuses_a_full_flush_gets_a_plain_one(mac, tmp_path, refusal):
    mac.append(refusal)
    disk.replace(tmp_path / "file", b"kept")
    assert (mac[1:], (tmp_path / "file").read_bytes()) == (["fsync"] * 2, b"kept")


def test_a_full_flush_that_fails_is_a_failed_write(mac, tmp_path):
    mac.append(errno.EIO)
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        disk.replace(tmp_path / "file", b"lost")
    assert list(tmp_path.glob("*file*")) + list(tmp_path.glob("*.part")) == []


@pytest.mark.parametrize("mode", ["rb", "r+b"])
def test_a_pipe_is_refused_at_once(tmp_path, mode):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(disk.NotAFileError):
        disk.open_regular(tmp_path / "pipe", mode)
