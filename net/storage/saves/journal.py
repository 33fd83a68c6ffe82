"""Keeping a record's file up to date, durably, and to ourselves, whatever other programs do to it."""

import errno
import os
from contextlib import suppress
from io import BufferedReader, FileIO
from pathlib import Path

from net.storage import disk, locks, paths
from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.file_lines import MAX_LINE
from net.storage.saves.reading import read, read_from
from net.storage.saves.record import Record

#: A lobby's file is written afresh once it holds this much of seatings that count no more.
_MOST_REPLACED = 2**18
#: Several times a usual game. Past it, reading back at each step would slow the table down.
_ALWAYS_READ_BACK = 2**18


class Journal:
    """A file is ours while it holds the start of what we wrote. It is only ever completed."""

    def __init__(self, record: Record, path: Path | None) -> None:
        """The file is made at the first `sync`. With no path, nothing is written."""
        self.record = record
        #: Changes when something that is not ours takes the file's place.
        self.path = self._wanted = path and path.absolute()
        self._file: FileIO | None = None
        #: Some network drives give an open file another id than its name's.
        self._has_id = True
        #: What the file must hold, how many of the record's lines that is, and how much of it is flushed.
        self._content = bytearray()
        self._lines = self._flushed = 0
        self._written: tuple[int, ...] = ()
        #: What a crash left at the end of the file.
        self._torn = b""

    @classmethod
    def reopen(cls, path: Path, *, salvage: bool = False) -> "Journal":
        """Go on with a save, or raise `SaveError`. A read-only one opens too, and `sync` then fails."""
        if salvage:
            return cls(read(path, salvage=True), paths.new_save())
        try:
            try:
                file = disk.open_regular(path, "r+b")
            except OSError:
                file = disk.open_regular(path)
        except OSError as error:
            raise SaveError.of(path, error) from None
        reader = BufferedReader(file)
        try:
            if not locks.take(file):
                raise SaveError(path, SaveProblem.IN_USE)
            journal = cls(read_from(reader, path), path)
            journal._gather()
            journal._flushed = reader.seek(len(journal._content))
            journal._torn = reader.read(MAX_LINE)
        except (OSError, SaveError) as error:
            reader.close()
            raise SaveError.of(path, error) if isinstance(error, OSError) else error from None
        reader.detach()
        journal._file = file
        return journal

    def sync(self) -> None:
        """Return once the file at `path` holds every line, on the disk, or raise `OSError`."""
        if self.path is None:
            return
        self._gather()
        self._complete()
        if not self.record:
            self._drop_replaced_seatings(self.path)
        if not self._is_at_path():
            self._complete()

    def start_again(self, record: Record) -> None:
        """For a lobby with another header. Its file is replaced whole, or else `sync` saves beside it."""
        is_ours = self._held() is not None
        self._let_go()
        self.record, self._content, self._lines = record, bytearray(), 0
        if is_ours and self.path is not None:
            with suppress(OSError):
                disk.replace(self.path.resolve(), b"".join(record.lines))

    def copy_to(self, path: Path) -> None:
        """Replace `path` whole or not at all. Raises `OSError`, also if it is a game being played."""
        with suppress(OSError):
            self.sync()
        if self.path is not None and path.exists() and self._is_at_path() and path.samefile(self.path):
            self.sync()
            return
        with suppress(FileNotFoundError), disk.open_regular(path) as existing:
            if not locks.take(existing):
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY), str(path))
        disk.replace(path, b"".join(self.record.lines))

    def close(self) -> None:
        with suppress(OSError):
            self.sync()
        self.abandon()

    def discard(self) -> None:
        """Close, and delete the file if it is still ours."""
        ours = self.path if self._held() is not None else None
        self.abandon()
        if ours is not None:
            with suppress(OSError):
                ours.unlink()

    def abandon(self) -> None:
        """Let go of the file, just as it is."""
        self._let_go()
        self.path = None

    def _gather(self) -> None:
        self._content += b"".join(self.record.lines[self._lines :])
        self._lines = len(self.record.lines)

    def _complete(self) -> None:
        held = self._held()
        if held is None:
            held = self._take_file()
        # After a failed flush, what can be read back may still not be on the disk.
        start = min(held, self._flushed)
        if start == len(self._content):
            return
        assert self.path is not None
        assert self._file is not None
        if not self._file.writable():
            self._use(disk.open_regular(self.path, "r+b"))
        if self._torn:
            self._file.truncate(held)
        self._flushed = self._file.seek(start)
        disk.write(self._file, bytes(self._content[start:]))
        if not start:
            # Not before the first write, or a kill during this wait would leave an empty save.
            disk.flush_folder(self.path.parent)
        self._flushed, self._written = len(self._content), _stamp(self._file)

    def _is_at_path(self) -> bool:
        with suppress(OSError):
            if self._file is not None and self.path is not None:
                ours, there = os.fstat(self._file.fileno()), self.path.stat()
                return os.path.samestat(ours, there) if self._has_id else ours.st_size == there.st_size
        return False

    def _held(self) -> int | None:
        """How much of the content is in the file at `path`; None if that is not our open file, or not ours.

        It is read back, since dates are too coarse to show every change; a huge one only if they show one.
        """
        with suppress(OSError):
            if self._file is not None and self._is_at_path():
                if self._flushed > _ALWAYS_READ_BACK and _stamp(self._file) == self._written:
                    return self._flushed
                self._file.seek(0)
                held = self._file.read(len(self._content) + len(self._torn) + 1).removesuffix(self._torn)
                if self._content.startswith(held):
                    return len(held)
        return None

    def _take_file(self) -> int:
        """A copy of ours at `path`, or else a new file there or beside it. Says how much that holds."""
        assert self.path is not None
        assert self._wanted is not None
        with suppress(OSError):
            if self._use(disk.open_regular(self.path, "r+b")) and (held := self._held()) is not None:
                return held
        self._let_go()
        with suppress(FileExistsError):  # If a file is in the folder's place, opening says so more clearly.
            Path(os.path.realpath(self.path.parent)).mkdir(parents=True, exist_ok=True)
        path = paths.free_beside(self._wanted) if os.path.lexists(self.path) else self.path
        self._use(FileIO(path, "x+b"))
        self.path = path
        return 0

    def _use(self, file: FileIO) -> bool:
        """False if another running copy has it."""
        self._let_go()
        self._file = file
        self._has_id = os.path.samestat(os.fstat(file.fileno()), Path(file.name).stat())
        return locks.take(file)

    def _let_go(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.close()
        self._file, self._flushed = None, 0

    def _drop_replaced_seatings(self, path: Path) -> None:
        """Guests who come and go for hours must fill neither the disk nor the memory."""
        current = b"".join(self.record.lines)
        if len(self._content) > len(current) + _MOST_REPLACED and self._is_at_path():
            self._let_go()
            with suppress(OSError):
                disk.replace(path.resolve(), current)
                self._content = bytearray(current)


def _stamp(file: FileIO) -> tuple[int, ...]:
    status = os.fstat(file.fileno())
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
