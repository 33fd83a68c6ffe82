"""Locks on open files. The system lets go of them when the file is closed, or its process is killed."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from net.storage import disk

_RETRY_SECONDS = 0.002

if sys.platform == "win32":
    import msvcrt

    # Windows keeps readers out of a locked range, so the range is far past the end of any save.
    _LOCKED_BYTE = 2**30

    def _lock(file: BinaryIO) -> None:
        position = os.lseek(file.fileno(), 0, os.SEEK_CUR)
        os.lseek(file.fileno(), _LOCKED_BYTE, os.SEEK_SET)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        finally:
            os.lseek(file.fileno(), position, os.SEEK_SET)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def take(file: BinaryIO) -> bool:
    """False if someone else holds the file. A drive with no locks at all does not stop the game."""
    try:
        _lock(file)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass
    return True


@contextmanager
def held(path: Path, seconds: float) -> Iterator[None]:
    """Lock a file that is there only to be locked. Raises `OSError` if someone keeps it for that long."""
    deadline = time.monotonic() + seconds
    with disk.open_regular(path, "ab") as file:
        while not take(file):
            if time.monotonic() > deadline:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path))
            time.sleep(_RETRY_SECONDS)
        yield
