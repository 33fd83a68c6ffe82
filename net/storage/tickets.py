"""A guest's secret tokens, kept on disk so that a seat outlives the program.

Clients may share a data folder: a ticket is locked while in use, and is taken up only under its own name.
"""

import hashlib
import json
import os
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from net.storage import locks, paths
from net.storage.credentials import TOKEN_BYTES

FORMAT = 1

_KEPT_SECONDS = 90 * 24 * 3600
_MAX_BYTES = 2**16


class Ticket:
    """One line of JSON, then one more for each name that its holder has gone by. Works with no disk, too."""

    def __init__(self, token: bytes, names: Iterable[str] = (), file: BinaryIO | None = None) -> None:
        self.token = token
        self._names = set(names)
        self._file = file

    @classmethod
    def take(cls, table: str, name: str) -> "Ticket":
        """The free ticket that this name had at this table, or a new one."""
        folder = paths.data_dir() / "tickets"
        # The id comes from the network, so it is never part of a path.
        prefix = hashlib.sha256(table.encode()).hexdigest()[:16]
        with suppress(OSError):
            for path in sorted(folder.glob("*.ticket")):
                if path.name.startswith(prefix) and (ticket := cls._reopen(path, name)):
                    return ticket
                with suppress(OSError):
                    if time.time() - path.stat().st_mtime > _KEPT_SECONDS:
                        path.unlink()
        ticket = cls(secrets.token_bytes(32))
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            path = folder / f"{prefix}-{time.time_ns()}-{secrets.token_hex(2)}.ticket"
            path.touch(mode=0o600, exist_ok=False)
            ticket._file = path.open("r+b", buffering=0)
            locks.take(ticket._file)
        ticket._append({"format": FORMAT, "token": ticket.token.hex()})
        ticket.add_name(name)
        return ticket

    @classmethod
    def _reopen(cls, path: Path, name: str) -> "Ticket | None":
        try:
            file = path.open("r+b", buffering=0)
        except OSError:
            return None
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            first, *later = map(json.loads, file.read(_MAX_BYTES).split(b"\n")[:-1])
            token, names = bytes.fromhex(first["token"]), [line["name"] for line in later]
            # The lock comes last: holding it for a look would hide the ticket from its owner.
            if len(token) in TOKEN_BYTES and name in names and locks.take(file):
                return cls(token, names, file)
        file.close()
        return None

    def add_name(self, name: str) -> None:
        if name not in self._names:
            self._names.add(name)
            self._append({"name": name})

    def release(self, *, keep: bool) -> None:
        file, self._file = self._file, None
        if file is not None:
            with suppress(OSError):
                file.close()
                if not keep:
                    Path(file.name).unlink()

    def _append(self, data: dict[str, object]) -> None:
        if self._file is not None:
            with suppress(OSError):
                self._file.write(json.dumps(data).encode() + b"\n")
                os.fsync(self._file.fileno())
