"""What opens a hosted table. A save may be passed round, so these have files that only their owner reads."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from core.codec import decode, encode
from net.storage import disk, paths

CODE_DIGITS = 6

_LARGEST_FILE = 2**16
_SIZES = ((0, 0), (16, 32))
_KEPT_SECONDS = 90 * 24 * 3600


@dataclass(frozen=True, slots=True)
class TableSecrets:
    password: str = ""
    #: For phones: what the QR code holds, what is typed in its place, and the port that they know.
    invitation: str = ""
    code: str = ""
    phones_port: int | None = None
    #: In hex: the secret in a desktop guest's invitation, and the host's own token, for an heir's table.
    desktop_invitation: str = ""
    token: str = ""

    def __post_init__(self) -> None:
        if (len(bytes.fromhex(self.desktop_invitation)), len(bytes.fromhex(self.token))) not in _SIZES:
            raise ValueError("a secret has the wrong size")

    def completed(self) -> "TableSecrets":
        """With what every table needs, which an earlier release's lacks."""
        new = secrets.token_hex(16), secrets.token_hex(32)
        return self if self.token else replace(self, desktop_invitation=new[0], token=new[1])

    def with_new_invitation(self) -> "TableSecrets":
        code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        return replace(self, invitation=secrets.token_urlsafe(16), code=code)

    def with_all_invitations_void(self) -> "TableSecrets":
        kept = self.with_new_invitation() if self.invitation else self
        return replace(kept, desktop_invitation=secrets.token_hex(16))


def _path(table: str, suffix: str = "json") -> Path:
    return paths.data_dir() / "tables" / f"{table}.{suffix}"


def _write(path: Path, data: bytes) -> None:
    disk.remove_old(path.parent, f"*{path.suffix}", _KEPT_SECONDS)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    disk.replace(path, data, permissions=0o600)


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
    with suppress(OSError):
        _write(_path(table), json.dumps(encode(TableSecrets, kept)).encode())


def forget(table: str) -> None:
    """Not its certificate: a finished game can be opened again, for guests who have pinned it."""
    with suppress(OSError):
        _path(table).unlink()


def find_certificate(table: str) -> Path | None:
    """Its file, which is then kept for longer."""
    path = _path(table, "pem")
    try:
        disk.open_regular(path).close()
    except OSError:
        return None
    with suppress(OSError):
        path.touch()
        # A copy from a backup may have lost that.
        path.chmod(0o600)
    return path


def keep_certificate(table: str, text: bytes) -> Path:
    """Raises `OSError`."""
    _write(path := _path(table, "pem"), text)
    return path
