"""The `QApplication`, and what macOS asks of one."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from net.storage.paths import SAVE_SUFFIX
from rulz_qt import __version__, art, stylesheet


class Application(QApplication):
    def __init__(self) -> None:
        _forbid_app_nap()
        self._first_file: Path | None = None
        self._open_file: Callable[[Path], object] | None = None
        # macOS reports the files of the command line as double-clicked. Qt drops those that it was given.
        super().__init__([*sys.argv[:1], *stylesheet.ARGUMENTS, *filter(_is_ours, sys.argv[1:])])
        self.setApplicationName("RULZ")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("rulz")
        self.setWindowIcon(art.app_icon())

    def open_files_with(self, open_file: Callable[[Path], object]) -> None:
        """Hand over each file opened from the Finder. The one that launched us may be here already."""
        self._open_file = open_file
        if self._first_file is not None:
            open_file(self._first_file)

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QFileOpenEvent) and _is_ours(event.file())):
            return super().event(event)
        if self._open_file is not None:
            self._open_file(Path(event.file()))
        elif self._first_file is None:
            self._first_file = Path(event.file())
        return True


def _is_ours(name: str) -> bool:
    return name.lower().endswith((SAVE_SUFFIX, ".json"))


def _forbid_app_nap() -> None:
    """macOS slows a hidden window's timers, and the other end of a LAN link would take that for a loss."""
    if sys.platform == "darwin":
        import appnope

        # For good, and before Qt starts: an activity begun within its loop would be autoreleased.
        appnope.nope()
