"""Every file of resources/, opened with what the game opens it with."""

import gettext
import struct
import wave
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtSvg import QSvgRenderer

import resources
from core import sets
from core.files import textfile
from core.scenarios import lessons
from core.words.language import ENGLISH, codes
from rulz_qt.selftest.runner import Failure, Unavailable, require, until
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.window import MainWindow

_MAX_JSON_BYTES = 2**24


def _is_whole_sound(file: Path) -> bool:
    with wave.open(str(file)) as sound:
        frames = sound.getnframes()
        size: int = frames * sound.getsampwidth() * sound.getnchannels()
        return 0 < size == len(sound.readframes(frames))


def _is_catalog(file: Path) -> bool:
    with file.open("rb") as opened:
        return bool(gettext.GNUTranslations(opened).info())


_LOADERS: dict[str, Callable[[Path], object]] = {
    ".json": lambda file: textfile.read_json(file, _MAX_JSON_BYTES),
    ".mo": _is_catalog,
    ".svg": lambda file: QSvgRenderer(str(file)).isValid(),
    ".ttf": lambda file: QFontDatabase.addApplicationFont(str(file)) >= 0,
    ".wav": _is_whole_sound,
}


def inventory() -> list[str]:
    """What should be there: a missing glyph would otherwise go unseen until a screen wanted it."""
    lines = resources.path("inventory.txt").read_text("utf-8").splitlines()
    catalogs = [f"translations/{code}.mo" for code in codes() if code != ENGLISH]
    return [line for line in lines if line and not line.startswith("#")] + catalogs


def problem_with(name: str) -> str | None:
    file = resources.path(name)
    if not file.is_file():
        return f"{name} is missing"
    try:
        loaded = _LOADERS.get(file.suffix, Path.read_bytes)(file)
    except (OSError, EOFError, struct.error, wave.Error, textfile.BadFileError):
        loaded = False
    return None if loaded else f"{name} does not load"


async def all_load(_window: MainWindow) -> str:
    names = inventory()
    require(names, "inventory.txt is empty")
    if problems := list(filter(None, map(problem_with, names))):
        raise Failure("; ".join(problems))
    return (
        f"{len(names)} files, {len(list(map(sets.named, sets.OWN_SETS)))} sets, "
        f"{len(lessons.tutorial() + lessons.strategy())} lessons, {len(lessons.puzzles())} puzzles"
    )


async def sounds_load(window: MainWindow) -> str:
    try:
        from PySide6.QtMultimedia import QSoundEffect
    except ImportError as error:
        # The system's libraries are the user's affair. Qt's own are ours.
        if isinstance(error, ModuleNotFoundError) or "Qt6" in str(error):
            raise
        raise Unavailable(f"the game will be silent: {error}") from None
    if not sounds.available:
        place = QGuiApplication.platformName()
        lack = "nothing is played offscreen" if place == "offscreen" else "there is no audio output"
        raise Unavailable(f"Qt's sound library loads, but {lack}")
    effects = {sound: QSoundEffect(window) for sound in Sound}
    for sound, effect in effects.items():
        effect.setSource(QUrl.fromLocalFile(sound.file))
    await until(lambda: all(effect.status() != QSoundEffect.Status.Loading for effect in effects.values()))
    for sound, effect in effects.items():
        require(effect.isLoaded(), f"{sound.file.name} cannot be played")
    return f"{len(Sound)} sounds are ready on the audio output"
