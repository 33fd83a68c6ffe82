"""Opening a file without ever waiting, and writing one so that it outlives a power cut."""

import errno
import filecmp
import os
import stat
import sys
import time
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

_WRITE_FAILURES = (errno.EIO, errno.ENOSPC, errno.EDQUOT)


class NotAFileError(OSError):
    """A pipe or a device, which could be read for ever."""


def open_regular(path: Path, mode: str = "rb") -> FileIO:
    """Unbuffered. Raises `OSError` for anything but an ordinary file, or a link to one."""
    no_wait = getattr(os, "O_NONBLOCK", 0)
    file = FileIO(path, mode, opener=lambda name, flags: os.open(name, flags | no_wait, 0o666))
    if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
        file.close()
        raise NotAFileError(errno.EINVAL, "Not an ordinary file", str(path))
    return file


def flush(descriptor: int) -> None:
    """Return once what was written is on the disk itself. On macOS, `fsync` stops at the drive's cache."""
    if sys.platform != "win32":
        import fcntl

        if (command := getattr(fcntl, "F_FULLFSYNC", None)) is not None:
            try:
                fcntl.fcntl(descriptor, command)
                return
            except OSError as error:
                # Shared and foreign drives refuse the command, each with an error of its own.
                if error.errno in _WRITE_FAILURES:
                    raise
    os.fsync(descriptor)


def flush_folder(folder: Path) -> None:
    """Make a new name durable. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY | getattr(os, "O_DIRECTORY", 0))
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)


def write(file: FileIO, data: bytes) -> None:
    """All of it, durably."""
    while data:
        data = data[file.write(data) :]
    flush(file.fileno())


def replace(path: Path, data: bytes, permissions: int = 0o666) -> None:
    """Whole or not at all, durably."""
    scratch = path.with_name(f".{os.urandom(4).hex()}.part")
    try:
        with FileIO(scratch, "xb", opener=lambda name, flags: os.open(name, flags, permissions)) as file:
            write(file, data)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
    flush_folder(path.parent)


def keep_aside(path: Path, label: str, *, move: bool = False) -> Path:
    """Copy a file to the first free `NAME.LABEL-1`, `NAME.LABEL-2` and so on. `move` is for a huge one."""
    copies = (Path(f"{path}.{label}-{number}") for number in count(1))
    if move:
        return path.rename(next(copy for copy in copies if not copy.exists()))
    # A write that keeps failing must not leave a copy each time.
    copy = next(copy for copy in copies if not copy.exists() or filecmp.cmp(path, copy, shallow=False))
    replace(copy, path.read_bytes())
    return copy


def remove_old(folder: Path, pattern: str, seconds: float) -> None:
    """The files that have not changed for that long."""
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > seconds:
                    path.unlink()
