"""What opens a hosted table. A save may be passed round, so these have a file that only its owner reads."""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from core.codec import decode, encode
from net.storage import disk, paths

_LARGEST_FILE = 2**16


@dataclass(frozen=True, slots=True)
class TableSecrets:
    password: str = ""
    #: For phones: what the QR code holds, what is typed in its place, and the port that they know.
    invitation: str = ""
    code: str = ""
    phones_port: int | None = None


def _path(table: str) -> Path:
    return paths.data_dir() / "tables" / f"{table}.json"


def load(table: str) -> TableSecrets:
    """Blank if the table was last hosted on another computer, or its file is damaged."""
    try:
        with disk.open_regular(_path(table)) as file:
            secrets: TableSecrets = decode(TableSecrets, json.loads(file.read(_LARGEST_FILE)))
    except (OSError, ValueError, RecursionError):
        return TableSecrets()
    return secrets


def keep(table: str, secrets: TableSecrets) -> None:
    """Blank ones leave no file. If the disk refuses, the table goes on, and forgets them when it closes."""
    path = _path(table)
    with suppress(OSError):
        if secrets == TableSecrets():
            path.unlink(missing_ok=True)
        else:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            disk.replace(path, json.dumps(encode(TableSecrets, secrets)).encode(), permissions=0o600)
