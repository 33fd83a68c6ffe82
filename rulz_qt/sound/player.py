"""Playing the sounds, with a library that is loaded only when the first one is wanted."""

import logging
from collections.abc import Callable
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication

import resources

_log = logging.getLogger(__name__)


class Sound(Enum):
    DIE = "die"
    HOP = "hop"
    LADDER = "ladder"
    RULE = "rule"
    CHAIN_2 = "chain_2"
    CHAIN_3 = "chain_3"
    CHAIN_4 = "chain_4"
    CHAIN_5 = "chain_5"
    CHAIN_6 = "chain_6"
    CHAIN_7 = "chain_7"
    CARD = "card"
    TOKEN = "token"
    YOUR_TURN = "your_turn"
    BEAT = "beat"
    SUCCESS = "success"
    FAILURE = "failure"
    WIN = "win"

    @classmethod
    def of_rule(cls, count: int) -> "Sound":
        """For a turn's first rule, its second, and so on: each is higher, up to the last that there is."""
        rising = (cls.RULE, cls.CHAIN_2, cls.CHAIN_3, cls.CHAIN_4, cls.CHAIN_5, cls.CHAIN_6, cls.CHAIN_7)
        return rising[min(max(count, 1), len(rising)) - 1]

    @property
    def file(self) -> Path:
        return resources.path("sounds", f"{self.value}.wav")


class Speaker(Protocol):
    @property
    def connected(self) -> bool: ...

    def play(self, file: Path, gain: float) -> None: ...


def open_speaker() -> Speaker | None:
    # Where nobody can see the game, as in the tests, nobody should hear it.
    if QGuiApplication.instance() is None or QGuiApplication.platformName() in ("offscreen", "minimal"):
        return None
    # Qt complains on stderr of each sound system that it looks for and does not find.
    usual_handler = qInstallMessageHandler(lambda _kind, _context, text: _log.info("%s", text))
    try:
        from rulz_qt.sound.speaker import QtSpeaker

        return QtSpeaker()
    except ImportError as error:
        _log.info("Playing without sound: %s", error)
        return None
    finally:
        qInstallMessageHandler(usual_handler)


class Sounds:
    def __init__(self, open_speaker: Callable[[], Speaker | None] = open_speaker) -> None:
        self._open_speaker = open_speaker
        self.volume = 70
        self.muted = False

    @cached_property
    def _speaker(self) -> Speaker | None:
        return self._open_speaker()

    @property
    def available(self) -> bool:
        """Whether anything could be heard. Asking loads the library, so the first screen should not."""
        return self._speaker is not None and self._speaker.connected

    def configure(self, *, volume: int | None = None, muted: bool | None = None) -> None:
        """`volume` runs from 0 to 100."""
        if volume is not None:
            self.volume = min(max(volume, 0), 100)
        if muted is not None:
            self.muted = muted

    def play(self, sound: Sound) -> None:
        if self.volume and not self.muted and self._speaker is not None and self._speaker.connected:
            # Squared, so that each notch of a slider sounds like the same step.
            self._speaker.play(sound.file, (self.volume / 100) ** 2)


sounds = Sounds()
