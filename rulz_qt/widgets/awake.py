"""Keeping the screen lit and the computer running while nobody touches it, as a film player does."""

import ctypes
import os
import sys

from PySide6.QtCore import QObject, QProcess
from PySide6.QtGui import QGuiApplication

#: For Windows' `SetThreadExecutionState`.
_ES_CONTINUOUS, _ES_SYSTEM_AND_DISPLAY = 0x80000000, 0x3
_SCREEN_SAVER = "org.freedesktop.ScreenSaver"
_BUS = "rulz-awake"


class StayAwake(QObject):
    """A system that declines, or has no such service, simply sleeps as it would have."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_held = False
        self._caffeinate = QProcess(self)

    def hold(self, held: bool, reason: str = "") -> None:
        """Some desktops show the `reason`."""
        if held != self.is_held:
            self.is_held = held
            if QGuiApplication.platformName() not in ("offscreen", "minimal"):
                self.tell_system(reason)

    def tell_system(self, reason: str) -> None:
        if sys.platform == "win32":
            state = _ES_CONTINUOUS | (_ES_SYSTEM_AND_DISPLAY if self.is_held else 0)
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(state))
        elif sys.platform != "darwin":
            _tell_screen_saver(self.is_held, reason)
        elif self.is_held:
            self._caffeinate.start("/usr/bin/caffeinate", ["-d", "-i", "-w", str(os.getpid())])
        else:
            self._caffeinate.terminate()
            self._caffeinate.waitForFinished(500)


def _tell_screen_saver(held: bool, reason: str) -> None:
    """On a connection of its own, since the desktop lets go as soon as that closes."""
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    if not held:
        QDBusConnection.disconnectFromBus(_BUS)
        return
    call = QDBusMessage.createMethodCall(
        _SCREEN_SAVER, "/org/freedesktop/ScreenSaver", _SCREEN_SAVER, "Inhibit"
    )
    call.setArguments(["RULZ", reason])
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, _BUS).send(call)
