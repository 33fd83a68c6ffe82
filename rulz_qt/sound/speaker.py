"""The only module that imports QtMultimedia, which needs system libraries that may be missing."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QUrl
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect


class QtSpeaker(QObject):
    """Follows the system's default output as headphones come and go."""

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self._effects: dict[Path, QSoundEffect] = {}
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._forget_effects)
        # Asking is what makes Qt connect to the sound system, which should happen here and not mid-game.
        QMediaDevices.audioOutputs()

    @property
    def connected(self) -> bool:
        return not QMediaDevices.defaultAudioOutput().isNull()

    def play(self, file: Path, gain: float) -> None:
        if file not in self._effects:
            self._effects[file] = QSoundEffect(self)
            self._effects[file].setSource(QUrl.fromLocalFile(file))
        self._effects[file].setVolume(gain)
        self._effects[file].play()

    def _forget_effects(self) -> None:
        while self._effects:
            self._effects.popitem()[1].deleteLater()
