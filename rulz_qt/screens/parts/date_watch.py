"""Notices midnight, on a screen that is left open."""

from PySide6.QtCore import QObject, QTimer, Signal

from net.storage.profiles import days

#: Not one timer set for midnight, which a computer's sleep would put off.
_INTERVAL_MS = 10_000


class DateWatch(QTimer):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.today = days.today()
        self.timeout.connect(self.check)
        self.start(_INTERVAL_MS)

    def check(self) -> None:
        if self.today != days.today():
            self.today = days.today()
            self.changed.emit()
