"""settings.json, which people edit by hand, and which every release reads and writes."""

import errno
import json
import logging
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QIODevice, QLockFile, QSaveFile

from core.files import typed_json
from core.files.mistakes import OUT_OF_REACH, Cause, Mistake
from core.files.textfile import read_text
from net.storage import disk, paths
from rulz_qt.preference_values import DEFAULTS, merged, setting_named, understood

FORMAT_VERSION = 1

_MAX_BYTES = 1 << 20
_MAX_MISTAKES = 20
_LOCK_WAIT_MS = 500
_log = logging.getLogger(__name__)


def settings_file() -> Path:
    return paths.config_dir() / "settings.json"


def _reported_file() -> Path:
    return paths.config_dir() / "settings.reported"


class SettingsFile:
    def __init__(self) -> None:
        #: Only those that the file gives, or that were chosen in this run.
        self.values: dict[str, Any] = {}
        #: What `load` could not read.
        self.mistakes: tuple[Mistake, ...] = ()
        self.is_damaged = False
        #: For each change that could not be stored yet, the value before it.
        self._unsaved: dict[str, Any] = {}

    def __getitem__(self, key: str) -> Any:
        return self.values.get(key, DEFAULTS[key])

    def load(self) -> None:
        stored = _read(settings_file())
        self.values, mistakes = understood(stored.fields)
        self._unsaved, self.is_damaged = {}, stored.damage is not None
        self.mistakes = tuple([stored.damage, *mistakes] if stored.damage else mistakes)[:_MAX_MISTAKES]
        for mistake in self.mistakes:
            _log.warning("%s: %s", settings_file(), mistake)
        if not self.mistakes:
            with suppress(OSError):
                _reported_file().unlink()

    def refresh(self, keys: Iterable[str]) -> None:
        """Take these from the file as it is now. Damage to it resets none."""
        stored = _read(settings_file())
        values, _ = understood(stored.fields)
        for key in set(keys) - self._unsaved.keys():
            if key in values:
                self.values[key] = values[key]
            elif not stored.damage:
                self.values.pop(key, None)

    def has_unreported_mistakes(self) -> bool:
        if not self.mistakes:
            return False
        reported = ""
        with suppress(Mistake):
            reported = read_text(_reported_file(), _MAX_BYTES, pipes=False)
        return not set(map(_identity, self.mistakes)) <= set(reported.splitlines())

    def mark_reported(self) -> None:
        """In a file of its own, so that the player's stays as they typed it."""
        try:
            _write(_reported_file(), "\n".join(map(_identity, self.mistakes)))
        except OSError as error:
            _log.warning("The settings will be reported again: %s", error)

    def update(self, values: Mapping[str, Any]) -> OSError | None:
        """Gives the reason if they cannot be stored. They hold for this run, and are tried again."""
        before = {key: self[key] for key, value in values.items() if value != self[key]}
        self.values |= {key: values[key] for key in before}
        self._unsaved = before | self._unsaved
        try:
            if self._unsaved:
                self._store(self._unsaved)
        except OSError as error:
            _log.warning("The settings were not saved: %s", error)
            return error
        self._unsaved = {}
        return None

    def _store(self, before: dict[str, Any]) -> None:
        file = settings_file()
        file.parent.mkdir(parents=True, exist_ok=True)
        # Not `storage.locks`: an earlier release that runs beside this one takes this kind of lock.
        lock = QLockFile(f"{file}.lock")
        if not lock.tryLock(_LOCK_WAIT_MS):
            is_held = lock.error() is QLockFile.LockError.LockFailedError
            number = errno.EBUSY if is_held else errno.EACCES
            raise OSError(number, os.strerror(number), lock.fileName())
        try:
            stored = _read(file)
            _keep_original(file, stored)
            _write(file, json.dumps(self._merged(stored, before), indent=2, ensure_ascii=False))
        finally:
            lock.unlock()

    def _merged(self, stored: "_Stored", before: dict[str, Any]) -> dict[str, object]:
        """Only what changed goes over what is stored now: another running copy may have written too."""
        values, _ = understood(stored.fields)
        changes = {key: self[key] for key in before}
        if stored.damage:
            lost = (key for key in DEFAULTS if key not in values and self[key] != DEFAULTS[key])
            changes |= {key: self[key] for key in lost}
        for key, value in changes.items():
            if isinstance(value, frozenset):
                changes[key] = sorted(
                    merged(values.get(key, frozenset()), before.get(key, frozenset()), value)
                )
        kept = {typed: value for typed, value in stored.fields.items() if setting_named(typed) not in changes}
        return {"version": FORMAT_VERSION, **kept, **changes}


def _identity(mistake: Mistake) -> str:
    """A value that is wrong stays in the file, and our own writes may move it to another line."""
    details = mistake.details
    return (
        f"{mistake.cause.name} {details.get('key', '')} {details['word']}"
        if "word" in details
        else str(mistake)
    )


class _Stored(NamedTuple):
    text: str
    fields: typed_json.Fields
    #: Why the file cannot be read as a whole. `fields` then holds what can be.
    damage: Mistake | None = None


def _read(file: Path) -> _Stored:
    text = ""
    try:
        text = read_text(file, _MAX_BYTES, pipes=False)
        fields = typed_json.parse(text)
        if not isinstance(fields, typed_json.Fields):
            raise Mistake(Cause.NOT_SETTINGS)
    except Mistake as mistake:
        return _Stored(text, typed_json.salvage(text), None if mistake.cause is Cause.NOT_FOUND else mistake)
    return _Stored(text, fields)


def _keep_original(file: Path, stored: _Stored) -> None:
    """Before a write that would lose something: what could not be read, or comments."""
    cause = stored.damage and stored.damage.cause
    if cause in OUT_OF_REACH:
        raise OSError(errno.EACCES, os.strerror(errno.EACCES), f"{file} {stored.damage}")
    if not cause:
        with suppress(ValueError):
            json.loads(stored.text or "{}")
            return
    copy = disk.keep_aside(file, "damaged" if cause else "original", move=cause is Cause.TOO_LARGE)
    _log.warning("%s is kept as %s", file, copy)


def _write(file: Path, text: str) -> None:
    output = QSaveFile(str(file))
    if output.open(QIODevice.OpenModeFlag.WriteOnly):
        output.write(text.encode(errors="backslashreplace") + b"\n")
        if output.commit():
            return
    raise OSError(errno.EIO, output.errorString(), str(file))
