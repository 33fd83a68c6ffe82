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
from dataclasses import dataclass
from io import FileIO
from pathlib import Path
from typing import NamedTuple

from core.codec import decode, encode
from core.codec.checks import require
from core.files.user_text import clean
from net.messages.succession import Heir
from net.storage import disk, locks, paths
from net.storage.credentials import TOKEN_BYTES
from net.storage.saves.entries import is_id

FORMAT = 1
RENEWAL_SECONDS = 0.5

_LOOK_SECONDS = 0.1
_KEPT_SECONDS = 90 * 24 * 3600
_MAX_BYTES = 2**20


@dataclass(frozen=True, slots=True)
class Pin:
    """The one host that a token is for, and who may follow it. Bytes are in hex."""

    table: str
    token: str
    fingerprint: str
    host_number: int = 0
    #: What moves the seats of earlier tokens to this one, until a host has answered.
    reclaims: tuple[str, ...] = ()
    #: Names the guest's own certificate, as an heir.
    identity: str = ""
    #: Only while a game is on, with the addresses at which it has been reached.
    heirs: tuple[Heir, ...] = ()
    addresses: tuple[str, ...] = ()
    #: The fingerprints that it had before, whose invitations still lead here.
    earlier: tuple[str, ...] = ()
    #: It is of whoever answered first: there was no invitation, and no password.
    is_unproved: bool = False

    def __post_init__(self) -> None:
        sizes = [len(bytes.fromhex(each)) for each in (self.token, *self.reclaims)]
        require(all(size in TOKEN_BYTES for size in sizes), "a token has the wrong size")
        require(not self.identity or is_id(self.identity), "that is no certificate's name")

    def is_heir(self, fingerprint: str | None, host_number: int) -> bool:
        """An heir who was lost before it answered leaves its number to the next."""
        is_unanswered = bool(self.reclaims) and fingerprint != self.fingerprint
        is_later = host_number > self.host_number or (is_unanswered and host_number == self.host_number)
        return is_later and any(heir.fingerprint == fingerprint for heir in self.heirs)


class _Stored(NamedTuple):
    path: Path
    token: bytes
    names: frozenset[str]
    #: False for one that only an earlier release has held, whose silence means nothing.
    is_renewed: bool
    pin: Pin | None


class Ticket:
    """One line of JSON, then one more for each name that its holder has gone by, and for each new pin.

    Earlier releases take a pinned ticket for damaged, so never send its token. It works with no disk, too.
    """

    def __init__(
        self, token: bytes, names: Iterable[str] = (), file: FileIO | None = None, pin: Pin | None = None
    ) -> None:
        self._first_token, self.pin = token, pin
        #: No host has been shown its token.
        self.is_unused = False
        self._names = set(names)
        self._file = file

    @property
    def token(self) -> bytes:
        return bytes.fromhex(self.pin.token) if self.pin else self._first_token

    @staticmethod
    def last_pin(name: str, address: str) -> Pin | None:
        """That of the unfinished game which this name last played at this address."""
        dated = sorted(_stored(None, name), key=lambda stored: _date(stored.path) or 0, reverse=True)
        return next((each.pin for each in dated if each.pin and address in each.pin.addresses), None)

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
        ticket.is_unused = True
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
                if stored.pin is not None:
                    ticket.keep_pin(stored.pin)
                return ticket
        return cls.take(table, name)

    @classmethod
    def _reopen(cls, table: str, name: str) -> "Ticket | None":
        # The lock comes last: holding it for a look would hide the ticket from its owner.
        for stored in _stored(table, name):
            with suppress(OSError):
                file = disk.open_regular(stored.path, "r+b")
                if locks.take(file):
                    # A line that a power cut left unfinished would spoil the next, and so the whole ticket.
                    file.truncate(file.seek(file.readall().rfind(b"\n") + 1))
                    ticket = cls(stored.token, stored.names if stored.is_renewed else (), file, stored.pin)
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

    def keep_pin(self, pin: Pin) -> None:
        before, self.pin = self.pin, pin
        # However often a host changes its heirs, there is room left for what matters more.
        is_vital = before is None or (before.token, before.fingerprint) != (pin.token, pin.fingerprint)
        if pin != before and (is_vital or (self._file and self._file.tell() < _MAX_BYTES // 2)):
            self._append({"pin": encode(Pin, pin), "renewed": True})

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
        self._append({"format": FORMAT, "token": self._first_token.hex()})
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


def _stored(table: str | None, name: str) -> list[_Stored]:
    """Those that bear this name and are not void, oldest first. None is any table."""
    files, found = [], []
    with suppress(OSError):
        files = sorted(_folder().glob(f"{'' if table is None else _prefix(table)}*.ticket"))
    for path in files:
        with (
            suppress(OSError, ValueError, LookupError, TypeError, RecursionError),
            disk.open_regular(path) as file,
        ):
            first, *later = map(json.loads, file.read(_MAX_BYTES).split(b"\n")[:-1])
            token, pins = bytes.fromhex(first["token"]), [line["pin"] for line in later if "pin" in line]
            names = frozenset(clean(line["name"]) for line in later if "pin" not in line)
            # Earlier releases made every no-break space a plain one.
            is_named = any(known.split() == clean(name).split() for known in names)
            if len(token) in TOKEN_BYTES and is_named and _successor(path) not in files:
                pin = decode(Pin, pins[-1]) if pins else None
                found.append(_Stored(path, token, names, "renewed" in later[-1], pin))
    return found
