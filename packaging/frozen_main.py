"""Where the frozen app starts, and so do its worker processes."""

import multiprocessing
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulz_qt.widgets.window import MainWindow


def main() -> int:
    # Windows gives no streams to a program that has no console.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # Before the game is imported, so that a worker starts quickly.
    multiprocessing.freeze_support()
    # Qt finds its plugins without this, and a file manager that we start would try to load them.
    os.environ.pop("QT_PLUGIN_PATH", None)

    from rulz_qt import cli
    from rulz_qt.cli import opening

    words = sys.argv[1:]
    if sys.platform == "darwin" and all(word.lower().endswith(".rulz") for word in words):
        return opening.open_window(lambda window: accept_documents(window, words))
    return cli.main()


def accept_documents(window: "MainWindow", files: list[str]) -> None:
    """macOS runs one copy of an app, and tells it of each file that is double-clicked."""
    from PySide6.QtCore import QCoreApplication, QEvent, QObject
    from PySide6.QtGui import QFileOpenEvent

    from rulz_qt.screens.parts import saved_games

    class Listener(QObject):
        def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
            if isinstance(event, QFileOpenEvent) and event.file():
                saved_games.open_file(window, Path(event.file()))
                return True
            return False

    application = QCoreApplication.instance()
    assert application is not None
    application.installEventFilter(Listener(window))
    if files:
        saved_games.open_file(window, Path(files[0]))


if __name__ == "__main__":
    sys.exit(main())
