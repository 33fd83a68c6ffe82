"""An error that nothing caught goes to the log file and to a dialog, and the game goes on."""

import logging
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt, QUrl, Signal, qVersion
from PySide6.QtGui import QDesktopServices

from rulz_qt import __version__
from rulz_qt.i18n import say
from rulz_qt.system_libraries import describe_import_error
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow

_LOG_BYTES = 500_000
_OLD_LOGS = 2
_log = logging.getLogger("rulz")


class _LogFile(logging.Handler):
    """Opened by its first line, since `logging.handlers` is slow to load."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: logging.Handler | None = None

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        with suppress(OSError):
            if self._file is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._file = RotatingFileHandler(
                    self._path, "a", _LOG_BYTES, _OLD_LOGS, "utf-8", errors="backslashreplace"
                )
                self._file.setFormatter(self.formatter)
            self._file.emit(record)

    def close(self) -> None:
        super().close()
        if self._file is not None:
            self._file.close()


@contextmanager
def logging_to(file: Path) -> Iterator[None]:
    """Send warnings and errors to `file`, if it can be written, and to the terminal, if there is one."""
    handlers: list[logging.Handler] = [logging.StreamHandler()] if sys.stderr else []
    handlers.append(_LogFile(file))
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        logging.root.addHandler(handler)
    try:
        yield
    finally:
        for handler in handlers:
            logging.root.removeHandler(handler)
            with suppress(OSError):  # Closing flushes, and the disk may be full.
                handler.close()


class ErrorReporter(QObject):
    _caught = Signal(str)

    def __init__(self, window: MainWindow, log_file: Path) -> None:
        super().__init__(window)
        self._window, self._log_file = window, log_file
        self._places_seen: set[tuple[object, ...]] = set()
        self._showing = False
        # Queued: the error may come from another thread, or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def watching(self) -> Iterator[None]:
        before = sys.excepthook, threading.excepthook
        sys.excepthook = lambda _kind, error, _trace: self._report(error)
        threading.excepthook = lambda failure: self._report(failure.exc_value)
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook = before

    def report_from_loop(self, _loop: object, context: dict[str, Any]) -> None:
        if "exception" in context:
            self._report(context["exception"])
        else:
            _log.warning("%s", context["message"])

    def _report(self, error: BaseException | None) -> None:
        if error is None:
            return
        _log.error(
            "Uncaught error in RULZ %s (Python %s, Qt %s, %s)",
            __version__,
            sys.version.split()[0],
            qVersion(),
            sys.platform,
            exc_info=error,
        )
        # One dialog for each fault: an error in a paint or a timer comes back many times a second.
        frames = traceback.extract_tb(error.__traceback__)[-1:]
        place = (type(error), *((frame.filename, frame.lineno) for frame in frames))
        if place not in self._places_seen:
            self._places_seen.add(place)
            lack = isinstance(error, ImportError) and describe_import_error(error)
            self._caught.emit(lack or f"{type(error).__name__}: {error}"[:300])

    def _show(self, summary: str) -> None:
        if self._showing:
            return
        self._showing = True
        sheet = Sheet(self._window, say("Something went wrong"))
        advice = say(
            "This is a fault in RULZ, not something you did. Games are saved at every move: "
            "if this one is stuck, go back to the start screen and choose Continue."
        )
        where = say("The details are in {file}", file=self._log_file)
        sheet.body.add(Label(advice), Label(summary, 13, "bad"), Label(where, 13, "ink_soft"))
        sheet.add_button(say("Show the log"), self._open_log)
        sheet.add_button(say("Carry on"), primary=True)
        sheet.closed.connect(self._closed)
        sheet.open(asked_for=False)

    def _closed(self) -> None:
        self._showing = False

    def _open_log(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(self._log_file.parent))
