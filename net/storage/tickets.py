"""A guest's secret tokens, kept on disk so that a seat outlives the program.

Clients may share a data folder: a ticket is locked while in use, and is taken up only under its own name.
A program that hangs keeps its lock, so the holder also keeps renewing the file's date. If that stops, another
copies the ticket to a successor file, whose existence tells everybody that the first is void.
"""

import asyncio
import hashlib
import json
import os
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from core.files.user_text import clean
from net.storage import disk, locks, paths
from net.storage.credentials import TOKEN_BYTES

FORMAT = 1
RENEWAL_SECONDS = 0.5

_LOOK_SECONDS = 0.1
_KEPT_SECONDS = 90 * 24 * 3600
_MAX_BYTES = 2**16


class _Stored(NamedTuple):
    path: Path
    token: bytes
    names: frozenset[str]
    #: False for one that only an earlier release has held, whose silence means nothing.
    is_renewed: bool


class Ticket:
    """One line of JSON, then one more for each name that its holder has gone by. Works with no disk, too."""

    def __init__(self, token: bytes, names: Iterable[str] = (), file: FileIO | None = None) -> None:
        self.token = token
        self._names = set(names)
        self._file = file

    @staticmethod
    def exists(table: str, name: str) -> bool:
        """Whether this name has a ticket for this table, in use or not."""
        return bool(_stored(table, name))

    @classmethod
    def take(cls, table: str, name: str) -> "Ticket":
        """The free ticket that this name had at this table, or a new one."""
        if ticket := cls._reopen(table, name):
            return ticket
        disk.remove_old(_folder(), "*.ticket", _KEPT_SECONDS)
        ticket = cls(secrets.token_bytes(32))
        with suppress(OSError):
            _folder().mkdir(parents=True, exist_ok=True)
            ticket._create(_folder() / f"{_prefix(table)}-{time.time_ns()}-{secrets.token_hex(2)}.ticket")
        ticket.add_name(name)
        return ticket

    @classmethod
    async def claim(cls, table: str, name: str, patience: float) -> "Ticket":
        """As `take`, but a ticket in use is taken too, if it is not renewed for that many seconds."""
        silent = {each: _date(each.path) for each in _stored(table, name) if each.is_renewed}
        # Counted, not timed: while this program does not run, its namesakes may not be running either.
        for _ in range(round(patience / _LOOK_SECONDS)):
            if ticket := cls._reopen(table, name):
                return ticket
            if silent:
                await asyncio.sleep(_LOOK_SECONDS)
                silent = {each: date for each, date in silent.items() if _date(each.path) == date}
            if not silent:
                break
        for stored in silent:
            ticket = cls(stored.token)
            with suppress(OSError):  # Another copy was quicker.
                ticket._create(_successor(stored.path))
                for known in sorted(stored.names):
                    ticket.add_name(known)
                return ticket
        return cls.take(table, name)

    @classmethod
    def _reopen(cls, table: str, name: str) -> "Ticket | None":
        # The lock comes last: holding it for a look would hide the ticket from its owner.
        for stored in _stored(table, name):
            with suppress(OSError):
                file = disk.open_regular(stored.path, "r+b")
                if locks.take(file):
                    file.seek(0, os.SEEK_END)
                    ticket = cls(stored.token, stored.names if stored.is_renewed else (), file)
                    ticket.add_name(name)
                    return ticket
                file.close()
        return None

    @property
    def is_void(self) -> bool:
        """Whether another program has taken it, while this one hung."""
        return self._file is not None and os.path.exists(_successor(Path(self._file.name)))  # noqa: PTH110

    def renew(self) -> None:
        """To be called every `RENEWAL_SECONDS`."""
        if self._file is not None:
            with suppress(OSError):
                os.utime(self._file.name, ns=(time.time_ns(),) * 2)

    def add_name(self, name: str) -> None:
        if name not in self._names:
            self._names.add(name)
            self._append({"name": name, "renewed": True})

    def release(self, *, keep: bool) -> None:
        # A void ticket is itself a successor, at times, and must go on voiding the one before it.
        keep = keep or self.is_void
        file, self._file = self._file, None
        if file is not None:
            with suppress(OSError):
                file.close()
                if not keep:
                    Path(file.name).unlink()

    def _create(self, path: Path) -> None:
        path.touch(mode=0o600, exist_ok=False)
        self._file = disk.open_regular(path, "r+b")
        locks.take(self._file)
        self._append({"format": FORMAT, "token": self.token.hex()})
        disk.flush_folder(path.parent)

    def _append(self, data: dict[str, object]) -> None:
        if self._file is not None:
            with suppress(OSError):
                disk.write(self._file, json.dumps(data).encode() + b"\n")


def _folder() -> Path:
    return paths.data_dir() / "tickets"


def _prefix(table: str) -> str:
    # The id comes from the network, so it is never part of a path.
    return hashlib.sha256(table.encode()).hexdigest()[:16]


def _successor(path: Path) -> Path:
    return path.with_stem(f"{path.stem}+")


def _date(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None


def _stored(table: str, name: str) -> list[_Stored]:
    """Those that bear this name and are not void, oldest first."""
    files, found = [], []
    with suppress(OSError):
        files = sorted(_folder().glob(f"{_prefix(table)}*.ticket"))
    for path in files:
        with (
            suppress(OSError, ValueError, LookupError, TypeError, RecursionError),
            disk.open_regular(path) as file,
        ):
            first, *later = map(json.loads, file.read(_MAX_BYTES).split(b"\n")[:-1])
            token, names = bytes.fromhex(first["token"]), frozenset(clean(line["name"]) for line in later)
            # Earlier releases made every no-break space a plain one.
            is_named = any(known.split() == clean(name).split() for known in names)
            if len(token) in TOKEN_BYTES and is_named and _successor(path) not in files:
                found.append(_Stored(path, token, names, "renewed" in later[-1]))
    return found
