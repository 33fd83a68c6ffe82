"""What the player has chosen, kept between runs. Nothing is read until `preferences.load()`."""

import json
import logging
import shutil
from collections.abc import Callable
from dataclasses import dataclass, fields
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QIODevice, QLockFile, QObject, QSaveFile, Signal

from core.files.textfile import BadFileError, read_json
from core.levels import DEFAULT_LEVEL
from core.settings import MAX_PLAYERS
from net.storage import paths
from rulz_qt.theme import PALETTES

FORMAT_VERSION = 1
SPEEDS = (0.6, 1.0, 2.0, 4.0)
TEXT_SCALES = (1.0, 1.15, 1.3)

_MAX_BYTES = 1 << 20
_LOCK_WAIT_MS = 500
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Values:
    #: Empty to follow the system.
    language: str = ""
    #: Animations run this many times as fast.
    speed: float = 1.0
    reduced_motion: bool = False
    palette: str = "dark"
    text_scale: float = 1.0
    #: From 0 to 1.
    volume: float = 0.7
    muted: bool = False
    #: Empty for the pawn's default name.
    name: str = ""
    pawn: int = 0
    bot_level: str = DEFAULT_LEVEL
    tutorial_offered: bool = False
    lessons_done: frozenset[str] = frozenset()
    puzzles_done: frozenset[str] = frozenset()
    #: The unfinished game in which this computer last had a seat as a guest; see `lan.last_seat`.
    guest_table: str = ""
    guest_address: str = ""
    guest_name: str = ""
    guest_since: float = 0.0


_DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(_Values)}
_KEYWORDS = ("language", "palette", "bot_level")
_IN_RANGE: dict[str, Callable[[Any], bool]] = {
    "speed": lambda speed: SPEEDS[0] <= speed <= SPEEDS[-1],
    "palette": lambda palette: palette in PALETTES,
    "text_scale": lambda scale: TEXT_SCALES[0] <= scale <= TEXT_SCALES[-1],
    "volume": lambda volume: 0 <= volume <= 1,
    "guest_since": lambda seconds: 0 <= seconds < 2**40,
    "pawn": lambda pawn: 0 <= pawn < MAX_PLAYERS,
}


def _checked(key: str, value: Any) -> Any:
    """`value` as the setting's type, or None if it is no value of that setting."""
    kind = type(_DEFAULTS[key])
    if kind is frozenset:
        is_collection = isinstance(value, list | tuple | set | frozenset)
        return frozenset(item for item in value if isinstance(item, str)) if is_collection else None
    right_type = type(value) is kind or (kind is float and type(value) is int)
    return kind(value) if right_type and (key not in _IN_RANGE or _IN_RANGE[key](value)) else None


def _as_meant(key: str, value: Any) -> Any:
    """What a person meant by a value typed as text: " Light", "True", "1,3"."""
    kind = type(_DEFAULTS[key])
    if not isinstance(value, str) or (kind is str and key not in _KEYWORDS):
        return value
    word = value.strip().lower()
    if kind is bool:
        return {"true": True, "false": False}.get(word)
    if kind in (int, float):
        try:
            return kind(word.replace(",", "."))
        except ValueError:
            return None
    return word


def _file() -> Path:
    return paths.config_dir() / "settings.json"


class Preferences(QObject, _Values):
    """Read the attributes; change them with `update`."""

    changed = Signal()

    def load(self) -> None:
        """Take the stored values. One that is missing or makes no sense gets its default."""
        try:
            stored = _read(_file())
        except BadFileError as error:
            _log.warning("Using the default settings: %s", error)
            stored = {}
        for key, default in _DEFAULTS.items():
            value = _checked(key, _as_meant(key, stored.get(key)))
            if value is None and key in stored:
                _log.warning("%s: %r cannot be %.60r, so it is %r", _file(), key, stored[key], default)
            setattr(self, key, default if value is None else value)
        self.changed.emit()

    def update(self, **changes: Any) -> None:
        """Apply and store some values. They hold for this run even if they cannot be stored."""
        checked = {key: _checked(key, value) for key, value in changes.items()}
        if bad := {key: changes[key] for key, value in checked.items() if value is None}:
            raise ValueError(f"not valid settings: {bad}")
        before = {key: getattr(self, key) for key, value in checked.items() if value != getattr(self, key)}
        if not before:
            return
        for key in before:
            setattr(self, key, checked[key])
        try:
            self._store(before)
        except OSError as error:
            _log.warning("The settings were not saved: %s", error)
        self.changed.emit()

    def _store(self, before: dict[str, Any]) -> None:
        """Write only what changed over what is stored now: another running copy may have written too."""
        file = _file()
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(f"{file}.lock")
        if not lock.tryLock(_LOCK_WAIT_MS):
            raise OSError(f"{file} cannot be locked")
        try:
            stored = _read_or_set_aside(file)
            stored.setdefault("version", FORMAT_VERSION)
            for key, old in before.items():
                value = getattr(self, key)
                if isinstance(value, frozenset):
                    others = _checked(key, stored.get(key)) or frozenset()
                    value = sorted((others - old) | value)
                stored[key] = value
            _write(file, stored)
        finally:
            lock.unlock()


def _read(file: Path) -> dict[str, Any]:
    try:
        file.stat()
    except OSError:
        return {}
    stored = read_json(file, _MAX_BYTES)
    if not isinstance(stored, dict):
        raise BadFileError(file, "is not a JSON object")
    return stored


def _read_or_set_aside(file: Path) -> dict[str, Any]:
    try:
        return _read(file)
    except BadFileError as error:
        copies = (file.with_name(f"{file.name}.damaged-{number}") for number in count(1))
        copy = shutil.copyfile(file, next(path for path in copies if not path.exists()))
        _log.warning("%s. It is kept as %s", error, copy)
        return {}


def _write(file: Path, stored: dict[str, Any]) -> None:
    output = QSaveFile(str(file))
    if output.open(QIODevice.OpenModeFlag.WriteOnly):
        output.write(
            json.dumps(stored, indent=2, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
        )
        if output.commit():
            return
    raise OSError(f"{file}: {output.errorString()}")


preferences = Preferences()
