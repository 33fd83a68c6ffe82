"""Asking for a file, without blocking the game."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog

from core.words.system_errors import system_error_sentence
from net.storage.paths import SAVE_SUFFIX
from rulz_qt.i18n import language, say
from rulz_qt.widgets.screen import message, tell
from rulz_qt.widgets.window import MainWindow


def ask_for_save(window: MainWindow, then: Callable[[Path], object]) -> None:
    _dialog(window, say("Open a game"), _saves_filter(), then).open()


def ask_for_set(window: MainWindow, then: Callable[[Path], object]) -> None:
    _dialog(window, say("Choose a board and deck"), _sets_filter(), then).open()


def save_as(window: MainWindow, write: Callable[[Path], None]) -> None:
    name = f"RULZ {time.strftime('%Y-%m-%d %Hh%M')}{SAVE_SUFFIX}"
    _save(
        window,
        say("Save a copy of the game"),
        say("A copy of the game is saved"),
        _saves_filter(),
        name,
        write,
    )


def save_set(window: MainWindow, name: str, write: Callable[[Path], None]) -> None:
    done = say("The board is saved as a file")
    _save(window, say("Export this board and deck"), done, _sets_filter(), name, write)


def _save(
    window: MainWindow, title: str, done: str, kind: str, name: str, write: Callable[[Path], None]
) -> None:
    def save(path: Path) -> None:
        try:
            write(path)
        except OSError as error:
            cause = system_error_sentence(language(), error)
            sheet = message(window, say("The copy was not saved"), cause, str(path))
            sheet.add_button(say("Cancel"))
            again = partial(_save, window, title, done, kind, name, write)
            sheet.add_button(say("Choose another place"), again, True)
            sheet.open()
        else:
            tell(window, done, str(path))

    dialog = _dialog(window, title, kind, save)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setFileMode(QFileDialog.FileMode.AnyFile)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    dialog.open()


def _sets_filter() -> str:
    return say("Boards and decks") + " (*.json *.txt)"


def _saves_filter() -> str:
    return say("RULZ games") + f" (*{SAVE_SUFFIX})"


def _dialog(window: MainWindow, title: str, kind: str, then: Callable[[Path], object]) -> QFileDialog:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    dialog = QFileDialog(window, title, str(documents if documents.is_dir() else Path.home()))
    dialog.setNameFilters([kind, say("All files") + " (*)"])
    # Qt's own French leaves these two in English, where the system has no dialog to lend.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, say("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, say("Kind of file:"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    return dialog
