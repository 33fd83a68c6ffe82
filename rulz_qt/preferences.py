"""What the player has chosen, kept between runs. Nothing is read until `preferences.load()`."""

import filecmp
import json
import logging
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QIODevice, QLockFile, QObject, QSaveFile, Signal

from core.files import typed_json
from core.files.mistakes import Cause, Mistake
from core.files.textfile import read_text
from net.storage import paths
from rulz_qt.preference_values import (
    DEFAULTS,
    SPEEDS,
    TEXT_SCALES,
    Values,
    checked,
    setting_named,
    understood,
)

__all__ = ["SPEEDS", "TEXT_SCALES", "Preferences", "preferences", "settings_file"]

FORMAT_VERSION = 1

_MAX_BYTES = 1 << 20
_MAX_MISTAKES = 20
_LOCK_WAIT_MS = 500
#: Such a file may be whole, and cannot be copied, so it is never replaced.
_OUT_OF_REACH = (Cause.NOT_A_FILE, Cause.NOT_ALLOWED, Cause.UNREADABLE)
_log = logging.getLogger(__name__)


def settings_file() -> Path:
    return paths.config_dir() / "settings.json"


def _reported_file() -> Path:
    return paths.config_dir() / "settings.reported"


class Preferences(QObject, Values):
    """Read the attributes; change them with `update`."""

    changed = Signal()
    #: What `load` could not read.
    mistakes: tuple[Mistake, ...] = ()

    def load(self) -> None:
        """Take the stored values. One that is missing or makes no sense gets its default."""
        stored = _read(settings_file())
        values, mistakes = understood(stored.fields)
        self.mistakes = tuple([stored.damage, *mistakes] if stored.damage else mistakes)[:_MAX_MISTAKES]
        for mistake in self.mistakes:
            _log.warning("%s: %s", settings_file(), mistake)
        if not self.mistakes:
            with suppress(OSError):
                _reported_file().unlink()
        for key, default in DEFAULTS.items():
            setattr(self, key, values.get(key, default))
        self.changed.emit()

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

    def update(self, **changes: Any) -> None:
        """Apply and store some values. They hold for this run even if they cannot be stored."""
        values = {key: checked(key, value) for key, value in changes.items()}
        if bad := {key: changes[key] for key, value in values.items() if value is None}:
            raise ValueError(f"not valid settings: {bad}")
        before = {key: getattr(self, key) for key, value in values.items() if value != getattr(self, key)}
        if not before:
            return
        for key in before:
            setattr(self, key, values[key])
        try:
            self._store(before)
        except OSError as error:
            _log.warning("The settings were not saved: %s", error)
        self.changed.emit()

    def _store(self, before: dict[str, Any]) -> None:
        file = settings_file()
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{file}.lock")
        if not lock.tryLock(_LOCK_WAIT_MS):
            raise OSError(f"{file} cannot be locked")
        try:
            stored = _read(file)
            _keep_original(file, stored)
            _write(file, json.dumps(self._merged(stored, before), indent=2, ensure_ascii=False))
        finally:
            lock.unlock()

    def _merged(self, stored: "_Stored", before: dict[str, Any]) -> dict[str, object]:
        """Only what changed goes over what is stored now: another running copy may have written too."""
        values, _ = understood(stored.fields)
        changes = {key: getattr(self, key) for key in before}
        if stored.damage:
            lost = (key for key in DEFAULTS if key not in values and getattr(self, key) != DEFAULTS[key])
            changes |= {key: getattr(self, key) for key in lost}
        for key, value in changes.items():
            if isinstance(value, frozenset):
                changes[key] = sorted((values.get(key, frozenset()) - before.get(key, frozenset())) | value)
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
    if cause in _OUT_OF_REACH:
        raise OSError(f"{file} {stored.damage}")
    if not cause:
        with suppress(ValueError):
            json.loads(stored.text or "{}")
            return
    copies = (Path(f"{file}.{'damaged' if cause else 'original'}-{number}") for number in count(1))
    if cause is Cause.TOO_LARGE:
        copy = file.rename(next(path for path in copies if not path.exists()))
    else:
        from net.storage import disk

        # A write that keeps failing must not leave a copy each time.
        copy = next(path for path in copies if not path.exists() or filecmp.cmp(file, path, shallow=False))
        disk.replace(copy, file.read_bytes())
    _log.warning("%s is kept as %s", file, copy)


def _write(file: Path, text: str) -> None:
    output = QSaveFile(str(file))
    if output.open(QIODevice.OpenModeFlag.WriteOnly):
        output.write(text.encode(errors="backslashreplace") + b"\n")
        if output.commit():
            return
    raise OSError(f"{file}: {output.errorString()}")


preferences = Preferences()
