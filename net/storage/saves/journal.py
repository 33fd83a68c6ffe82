"""Keeping a record's file up to date, durably, and to ourselves."""

import errno
import io
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from net.storage import locks, paths
from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.record import Record, read, read_from


class Journal:
    """Appends the lines that the file lacks. After a failure, the next `sync` writes all that was missed."""

    def __init__(self, record: Record, path: Path | None) -> None:
        """The file is made at the first `sync`, and must not exist. With no path, nothing is written."""
        self.record = record
        self.path = path
        self._file: BinaryIO | None = None
        self._lines = self._size = 0
        self._tail_is_clean = True

    @classmethod
    def reopen(cls, path: Path, *, salvage: bool = False) -> "Journal":
        """Go on with a save, or raise `SaveError`. A read-only one opens too, and `sync` then fails."""
        if salvage:
            return cls(read(path, salvage=True), paths.new_save())
        try:
            try:
                file = path.open("r+b", buffering=0)
            except OSError:
                file = path.open("rb", buffering=0)
        except OSError as error:
            raise SaveError.of(path, error) from None
        reader = io.BufferedReader(file)
        try:
            if not locks.take(file):
                raise SaveError(path, SaveProblem.IN_USE)
            journal = cls(read_from(reader, path), path)
        except (OSError, SaveError) as error:
            reader.close()
            raise SaveError.of(path, error) if isinstance(error, OSError) else error from None
        reader.detach()
        journal._file, journal._tail_is_clean = file, False
        journal._lines, journal._size = len(journal.record.lines), sum(map(len, journal.record.lines))
        return journal

    def sync(self) -> None:
        """Return once every line is on the disk, or raise `OSError`."""
        if self.path is None or self._lines == len(self.record.lines):
            return
        if self._file is None:
            self._file = _create(self.path)
        if not self._file.writable():
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if not self._tail_is_clean:
            self._file.truncate(self._size)
            self._file.seek(self._size)
        self._tail_is_clean = False
        data = b"".join(self.record.lines[self._lines :])
        _write_durably(self._file, data)
        if not self._size:
            # Not before the first write, or a kill during this wait would leave an empty save.
            _sync_folder(self.path.parent)
        self._lines, self._size, self._tail_is_clean = len(self.record.lines), self._size + len(data), True

    def copy_to(self, path: Path) -> None:
        """Replace `path` whole or not at all. Raises `OSError`, also if it is a game being played."""
        if self.path is not None and path.exists() and self.path.exists() and path.samefile(self.path):
            self.sync()
            return
        with suppress(FileNotFoundError), path.open("rb") as existing:
            if not locks.take(existing):
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path))
        scratch = path.with_name(f".{secrets.token_hex(4)}.part")
        try:
            with scratch.open("xb", buffering=0) as file:
                _write_durably(file, b"".join(self.record.lines))
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
        _sync_folder(path.parent)

    def close(self) -> None:
        """A lobby whose game never began leaves no file."""
        with suppress(OSError):
            self.sync()
        unused = self.path if self._file is not None and not self.record else None
        self.abandon()
        if unused is not None:
            with suppress(OSError):
                unused.unlink()

    def abandon(self) -> None:
        """Let go of the file, just as it is."""
        if self._file is not None:
            with suppress(OSError):
                self._file.close()
        self._file = self.path = None


def _create(path: Path) -> BinaryIO:
    with suppress(FileExistsError):  # If a file is in the folder's place, `open` says so more clearly.
        path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb", buffering=0)
    locks.take(file)
    return file


def _write_durably(file: BinaryIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]
    os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """Make a new name durable. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
