"""The folder of profiles. Every change is made under its lock, to the file as it is then."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from core.files.mistakes import OUT_OF_REACH, Mistake
from net.storage import disk, locks
from net.storage.profiles import Profile, is_id
from net.storage.profiles.file import SPARE_SUFFIX, SUFFIX, ProfileFile

#: It may be called more than once, so it does nothing but give the new profile.
Change = Callable[[Profile], Profile]

_LOCK_WAIT_SECONDS = 2


class Outcome(Enum):
    #: The file was damaged, and its spare copy made up for that.
    RESTORED = auto()
    #: The spare copy was of no use either.
    SALVAGED = auto()
    #: It is a later release's, and is only read.
    NEWER = auto()
    NOT_SAVED = auto()


class Trouble(NamedTuple):
    outcome: Outcome
    profile: Profile
    #: The file, or where the damaged one is kept.
    path: Path
    cause: Mistake | OSError | None = None

    @property
    def is_mended(self) -> bool:
        return self.outcome in (Outcome.RESTORED, Outcome.SALVAGED)


class Store:
    """What cannot be written holds for this run, and is written with the next change that can be."""

    def __init__(self, folder: Path, tell: Callable[[Trouble], object]) -> None:
        self.folder, self._tell = folder, tell
        self._unsaved: dict[str, list[Change]] = {}

    def ids(self) -> set[str]:
        found = set(self._unsaved)
        with suppress(OSError):
            found |= {path.stem for path in self.folder.iterdir() if path.suffix in (SUFFIX, SPARE_SUFFIX)}
        return set(filter(is_id, found))

    def read(self, person: str) -> Profile | None:
        """None if there is no such person. A damaged file is mended."""
        if not is_id(person):
            return None
        file = self._file(person)
        if file.damage and not file.is_newer:
            return self._save(person)
        return self._as_changed(file) if file.exists or person in self._unsaved else None

    def change(self, person: str, change: Change, *, create: bool = False) -> Profile | None:
        """None if there is no such person, unless `create` starts them from an empty profile."""
        profile = self._save(person, change, create=create) if is_id(person) else None
        if person not in self._unsaved:
            self.save_the_rest()
        return profile

    def save_the_rest(self) -> None:
        for person in list(self._unsaved):
            self._save(person)

    def remove(self, person: str) -> None:
        """Move the file to `once_removed`. Raises `OSError`."""
        with self._locked():
            path = self._path(person)
            if path.exists():
                kept = self.once_removed(person)
                kept.parent.mkdir(exist_ok=True)
                if kept.exists():
                    disk.keep_aside(kept, "earlier", move=True)
                path.rename(kept)
            path.with_suffix(SPARE_SUFFIX).unlink(missing_ok=True)
            disk.flush_folder(self.folder)
        self._unsaved.pop(person, None)

    def once_removed(self, person: str) -> Path:
        return self.folder / "removed" / f"{person}{SUFFIX}"

    def _path(self, person: str) -> Path:
        return self.folder / f"{person}{SUFFIX}"

    def _file(self, person: str) -> ProfileFile:
        return ProfileFile(self._path(person))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with locks.held(self.folder / ".lock", _LOCK_WAIT_SECONDS):
            yield

    def _as_changed(self, file: ProfileFile, *more: Change) -> Profile:
        profile = file.profile
        for change in (*self._unsaved.get(profile.id, ()), *more):
            profile = change(profile)
        return profile

    def _save(self, person: str, *changes: Change, create: bool = False) -> Profile | None:
        with ExitStack() as stack:
            no_lock = None
            try:
                stack.enter_context(self._locked())
            except OSError as error:
                no_lock = error
            file = self._file(person)
            if not (file.exists or create or person in self._unsaved):
                return None
            profile = self._as_changed(file, *changes)
            trouble = _write(file, profile, no_lock)
        if trouble and not trouble.is_mended:
            self._unsaved.setdefault(person, []).extend(changes)
        else:
            self._unsaved.pop(person, None)
        if trouble:
            self._tell(trouble)
        return profile


def _write(file: ProfileFile, profile: Profile, no_lock: OSError | None) -> Trouble | None:
    if file.exists and profile == file.profile and (file.is_newer or not file.damage):
        return None
    if file.is_newer:
        return Trouble(Outcome.NEWER, profile, file.path)
    if cause := no_lock or (file.damage if file.damage and file.damage.cause in OUT_OF_REACH else None):
        return Trouble(Outcome.NOT_SAVED, profile, file.path, cause)
    try:
        kept = file.keep_damaged()
        file.write(profile)
    except OSError as error:
        return Trouble(Outcome.NOT_SAVED, profile, file.path, error)
    if file.damage is None:
        return None
    return Trouble(
        Outcome.RESTORED if file.restored else Outcome.SALVAGED, profile, kept or file.path, file.damage
    )
