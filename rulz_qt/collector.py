"""Garbage collection, on Qt's thread only.

Python collects on whichever thread allocates, such as one that waits for a bot or looks up a host.
A Qt object destroyed there leaves its timers running, and the next one to fire crashes the process.
"""

import gc

from PySide6.QtCore import QObject, QTimer

_INTERVAL_MS = 500


class Collector(QTimer):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        gc.disable()
        self.timeout.connect(collect_if_due)
        self.start(_INTERVAL_MS)
        self._sweep = QTimer(self, singleShot=True, interval=_INTERVAL_MS)
        self._sweep.timeout.connect(gc.collect)

    def sweep_soon(self) -> None:
        """Collect every generation. A game that was left is old by then, and would linger for many more."""
        self._sweep.start()


def collect_if_due() -> None:
    """Collect the oldest generation that Python's own thresholds call for."""
    levels = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, threshold) in enumerate(levels) if count > threshold]
    if 0 in due:
        gc.collect(max(due))
