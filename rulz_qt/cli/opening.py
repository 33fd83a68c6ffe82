"""Opening the window from the command line. Qt is imported only once it is known to be able to start."""

import gc
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from rulz_qt import system_libraries

if TYPE_CHECKING:
    from rulz_qt.widgets.window import MainWindow


def open_file(path: Path) -> int:
    """As on a double click, with no terminal: the window itself says what is wrong with the file."""

    def opening(window: "MainWindow") -> None:
        from rulz_qt.screens.workshop import opened_files

        opened_files.open_file(window, path)

    return open_window(opening)


def _load_pyside() -> None:
    """PySide would search the source of each later import for a `__feature__`, which we never use."""
    import_module("PySide6")
    if feature := sys.modules.get("shibokensupport.feature"):
        vars(feature)["_mod_uses_pyside"] = lambda module: False


def open_window(opening: Callable[["MainWindow"], object] | None = None, language: str | None = None) -> int:
    if problem := system_libraries.window_problem():
        print(problem, file=sys.stderr)
        return 1
    gc.disable()  # Loading makes no garbage, and then `Collector` takes over.
    _load_pyside()
    from rulz_qt import app

    return app.run(opening, language)
