"""The household's sets: plain set files in one folder, which people may also edit, add and remove."""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from core import sets
from core.files import textfile
from core.files.mistakes import Mistake
from core.files.textfile import BadFileError
from core.files.user_text import clean
from core.sets import spellings, writing
from core.settings import MAX_SET_NAME, Settings
from net.storage import disk, locks, paths

#: Hosts choose what a guest meets, so only this many are kept: in all, and in a day.
MAX_MET = 200
MAX_MET_A_DAY = 20

SUFFIXES = (writing.SUFFIX, ".txt")

_MET = "met"
_DAY_SECONDS = 24 * 3600
_LOCK_SECONDS = 2.0


@dataclass(frozen=True)
class Entry:
    """A file as it was when listed. Building a board takes long, so it is read only as far as is asked."""

    path: Path
    modified: float

    @property
    def file(self) -> str:
        """Its place in the library, which editing the set does not change."""
        return self.path.relative_to(folder()).as_posix()

    @property
    def was_met(self) -> bool:
        return self.path.parent == folder() / _MET

    @cached_property
    def content(self) -> Settings | BadFileError:
        try:
            return sets.load(self.path, pipes=False)
        except BadFileError as error:
            return error

    @property
    def settings(self) -> Settings | None:
        """None for a file with a mistake, which `content` then is."""
        return self.content if isinstance(self.content, Settings) else None

    @cached_property
    def name(self) -> str:
        match self._skimmed:
            case {"name": str(name)} if name := clean(name, MAX_SET_NAME):
                return name
        return self.settings.set_name if self.settings else clean(self.path.stem, MAX_SET_NAME)

    def on_board_of(self, settings: Settings) -> Settings | None:
        """Its set, if that has the same board."""
        floors = self._floors
        if floors is not None and floors != settings.board.floors:
            return None
        return self.settings if self.settings and self.settings.board == settings.board else None

    @cached_property
    def _floors(self) -> tuple[tuple[str, ...], ...] | None:
        match self._skimmed:
            case {"floors": list(floors)} if all(isinstance(floor, list) for floor in floors):
                return spellings.floors([list(map(str, floor)) for floor in floors])
        return None

    @cached_property
    def _skimmed(self) -> object:
        with suppress(BadFileError):
            return textfile.read_json(self.path, sets.MAX_BYTES)
        return None


def folder() -> Path:
    return paths.sets_dir()


def entries() -> list[Entry]:
    """The last changed first, damaged ones too."""
    found = [entry for place in (folder(), folder() / _MET) for entry in _entries_in(place)]
    return sorted(found, key=lambda entry: (-entry.modified, entry.path))


def _entries_in(place: Path) -> Iterator[Entry]:
    with suppress(OSError):
        for path in place.iterdir():
            if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                with suppress(OSError):
                    if path.is_file():
                        yield _entry(path)


def _entry(path: Path) -> Entry:
    stat = path.stat()
    return _remembered(path, stat.st_mtime, (stat.st_size, stat.st_ino, stat.st_ctime_ns))


@lru_cache(maxsize=2048)
def _remembered(path: Path, modified: float, _version: object) -> Entry:
    return Entry(path, modified)


def find(settings: Settings) -> Entry | None:
    """The set that these are played on, whatever its name and the house rules. The likest comes first."""
    found = [
        entry
        for entry in entries()
        if (held := entry.on_board_of(settings)) and sets.is_played_on(settings, held)
    ]
    return max(
        found, key=lambda entry: (entry.name == settings.set_name, _holds(entry, settings)), default=None
    )


def _holds(entry: Entry, settings: Settings) -> bool:
    held = entry.on_board_of(settings)
    return held is not None and held.deck == settings.deck


def keep(settings: Settings, replacing: Path | None = None) -> Entry:
    """Its entry, which is an earlier one if that has the same name, board and deck. Raises `OSError`.

    `replacing` is the file that it was edited from. One that has become unreadable since is left alone.
    """
    text = writing.text_of(settings)
    settings = sets.parse(text, "")
    with _locked():
        known = entries()
        edited = next((entry for entry in known if entry.path == replacing and entry.settings), None)
        namesakes = (entry for entry in known if entry is not edited and entry.name == settings.set_name)
        twin = next((entry for entry in namesakes if _holds(entry, settings)), None)
        if edited is not None and edited.settings == settings:
            return edited
        if twin is not None:
            return twin
        return _rewrite(text, edited) if edited else _write(text, _free_path(folder(), settings))


def meet(settings: Settings) -> None:
    """Keep the set of somebody else's table, if it is new and there is room. Raises `OSError`."""
    text = writing.text_of(settings)
    try:
        settings = sets.parse(text, "")
    except Mistake:  # Leaving out the Action cards can leave too few for a set.
        return
    if any(sets.is_played_on(settings, sets.named(name)) for name in sets.OWN_SETS):
        return
    with _locked():
        if find(settings):
            return
        met = list(_entries_in(folder() / _MET))
        today = sum(abs(time.time() - entry.modified) < _DAY_SECONDS for entry in met)
        if part := next((entry for entry in met if _holds(entry, settings.without_actions())), None):
            _rewrite(text, part)
        elif len(met) < MAX_MET and today < MAX_MET_A_DAY:
            _write(text, _free_path(folder() / _MET, settings))


def _free_path(place: Path, settings: Settings) -> Path:
    path = place / writing.file_name(settings.set_name)
    return paths.free_beside(path) if os.path.lexists(path) else path


def _rewrite(text: str, entry: Entry) -> Entry:
    """A file that was written by hand may hold comments, so a copy of it stays."""
    if entry.settings is None or entry.path.read_bytes() != writing.text_of(entry.settings).encode():
        disk.keep_aside(entry.path, "by-hand")
    return _write(text, entry.path)


def _write(text: str, path: Path) -> Entry:
    path.parent.mkdir(exist_ok=True)
    disk.replace(path, text.encode())
    return _entry(path)


def _locked() -> AbstractContextManager[None]:
    """So that two copies of RULZ never choose the same free name."""
    folder().mkdir(parents=True, exist_ok=True)
    return locks.held(folder() / ".lock", _LOCK_SECONDS)
