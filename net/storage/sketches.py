"""The workshop's unfinished sets, one to a file."""

import json
import secrets
import zlib
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto
from pathlib import Path

from core import sets
from core.codec import decode, encode
from core.files.user_text import clean
from core.sets import writing
from core.settings import MAX_SET_NAME, Settings
from core.workshop.sketch import Sketch
from net.storage import disk, library, paths

VERSION = 1


@dataclass(frozen=True)
class Kept:
    path: Path
    sketch: Sketch
    #: The library's file that it was edited from, and a checksum of the set that was in it then.
    replacing: Path | None = None
    original: int | None = None

    def editing(self, file: Path, held: Settings) -> "Kept":
        return replace(self, replacing=file, original=_checksum(held))

    def file_to_replace(self) -> Path | None:
        """None once another set is there, so that nobody else's changes are lost."""
        held = next((entry.settings for entry in library.entries() if entry.path == self.replacing), None)
        return self.replacing if held and self.original in (None, _checksum(held)) else None


def _checksum(settings: Settings) -> int:
    return zlib.crc32(writing.text_of(settings).encode())


class Problem(Enum):
    DAMAGED = auto()
    NEWER = auto()


@dataclass(frozen=True)
class Unreadable:
    """It stays as it is, unless the player deletes it."""

    path: Path
    problem: Problem


def folder() -> Path:
    return paths.data_dir() / "sketches"


def new_path() -> Path:
    return folder() / f"{secrets.token_hex(6)}.json"


def entries() -> list[Kept | Unreadable]:
    """The last changed first."""
    changed = {}
    with suppress(OSError):
        for path in folder().glob("*.json"):
            with suppress(OSError):
                changed[path] = path.stat().st_mtime
    return [load(path) for path in sorted(changed, key=lambda path: (-changed[path], path))]


def load(path: Path) -> Kept | Unreadable:
    try:
        with disk.open_regular(path) as file:
            data = json.loads(file.read(sets.MAX_BYTES))
        if decode(int, data["version"]) > VERSION:
            return Unreadable(path, Problem.NEWER)
        read: Sketch = decode(Sketch, data)
        replacing = decode(str | None, data.get("replacing"))
        original = decode(int | None, data.get("original"))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return Unreadable(path, Problem.DAMAGED)
    if len(read.deck) > sets.MAX_CARDS or Path(replacing or "").anchor:
        return Unreadable(path, Problem.DAMAGED)
    sketch = Sketch(read.floors, (), clean(read.name, MAX_SET_NAME)).with_deck(read.deck)
    return Kept(path, sketch, library.folder() / replacing if replacing else None, original)


def keep(kept: Kept) -> None:
    """Raises `OSError`."""
    data = {"version": VERSION, **encode(Sketch, kept.sketch)}
    if kept.replacing is not None:
        data["replacing"] = kept.replacing.relative_to(library.folder()).as_posix()
        data["original"] = kept.original
    folder().mkdir(parents=True, exist_ok=True)
    disk.replace(kept.path, json.dumps(data).encode())


def delete(path: Path) -> None:
    """Raises `OSError`."""
    path.unlink(missing_ok=True)
