"""What opens a hosted table. A save may be passed round, so these have a file that only its owner reads."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from core.codec import decode, encode
from net.storage import disk, paths

CODE_DIGITS = 6

_LARGEST_FILE = 2**16
_KEPT_SECONDS = 90 * 24 * 3600


@dataclass(frozen=True, slots=True)
class TableSecrets:
    password: str = ""
    #: For phones: what the QR code holds, what is typed in its place, and the port that they know.
    invitation: str = ""
    code: str = ""
    phones_port: int | None = None

    def with_new_invitation(self) -> "TableSecrets":
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        return replace(self, invitation=secrets.token_urlsafe(16), code=code)


def _path(table: str) -> Path:
    return paths.data_dir() / "tables" / f"{table}.json"


def load(table: str) -> TableSecrets:
    """Blank if the table was last hosted on another computer, or its file is damaged."""
    try:
        with disk.open_regular(_path(table)) as file:
            kept: TableSecrets = decode(TableSecrets, json.loads(file.read(_LARGEST_FILE)))
    except (OSError, ValueError, RecursionError):
        return TableSecrets()
    return kept


def keep(table: str, kept: TableSecrets) -> None:
    """If the disk refuses, the table goes on, and forgets them when it closes."""
    path = _path(table)
    disk.remove_old(path.parent, "*.json", _KEPT_SECONDS)
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        disk.replace(path, json.dumps(encode(TableSecrets, kept)).encode(), permissions=0o600)


def forget(table: str) -> None:
    with suppress(OSError):
        _path(table).unlink()
