"""Using the main window as a person does: by what is written on it."""

import os

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from rulz_qt.game.screen import GameScreen
from rulz_qt.i18n import say
from rulz_qt.screens.help.pages import pages
from rulz_qt.screens.start.menus import menus
from rulz_qt.screens.start.screen import StartScreen
from rulz_qt.widgets.layout import focus_stops
from rulz_qt.widgets.sheet import Sheet

PATIENCE = 30_000


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def screen(self):
        return self.window.screens[-1]

    @property
    def is_playing(self):
        return isinstance(self.screen, GameScreen)

    @property
    def front(self):
        """The open sheet, or else the screen."""
        self.settle()
        sheets = [sheet for sheet in self.window.findChildren(Sheet) if sheet.isVisible()]
        return sheets[-1] if sheets else self.screen

    @property
    def text(self):
        return "\n".join(label.text() for label in self.front.findChildren(QLabel) if label.isVisible())

    def settle(self):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        for _ in range(3):
            QApplication.processEvents()

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def wait_for(self, words):
        self.wait(lambda: words in self.text)

    def controls(self, name, kind=QAbstractButton):
        return [
            each
            for each in self.front.findChildren(kind)
            if each.isVisible() and each.accessibleName() == name
        ]

    def control(self, name, kind=QAbstractButton):
        found = self.controls(name, kind)
        assert found, f"no {name!r} among {[stop.accessibleName() for stop in focus_stops(self.front)]}"
        return found[0]

    def reveal(self, name):
        """Open the start screen's menu that holds this entry, if one does."""
        if isinstance(self.front, StartScreen):
            for menu in menus(self.window):
                if any(entry.title == name for entry in menu.entries):
                    self.click(menu.title)

    def click(self, *names):
        for name in names:
            self.reveal(name)
            control = self.control(name)
            assert control.isEnabled(), name
            self.qtbot.mouseClick(control, Qt.MouseButton.LeftButton)

    def press(self, key):
        self.settle()
        self.qtbot.keyClick(self.window.focusWidget(), key)

    def type(self, name, text):
        field = self.control(name, QLineEdit)
        field.setFocus()
        field.selectAll()
        field.insert(text)

    def select(self, name, label):
        menu = self.control(name, QComboBox)
        assert menu.findText(label) >= 0, label
        menu.setCurrentIndex(menu.findText(label))

    def pick_file(self, path):
        (dialog,) = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()

    def faults(self):
        """What is in front and has no name, or too little room."""
        front = self.front
        faults = [f"unnamed {stop}" for stop in focus_stops(front) if not stop.accessibleName()]
        for widget in filter(QWidget.isVisible, front.findChildren(QWidget)):
            if isinstance(widget, QScrollArea):
                cut = widget.widget().width() > widget.viewport().width()
            elif isinstance(widget, QLabel) and widget.wordWrap():
                # A path may go on to the next line anywhere; a word may not.
                words = (word for word in widget.text().split() if os.sep not in word)
                longest = max(map(widget.fontMetrics().horizontalAdvance, words), default=0)
                cut = widget.heightForWidth(widget.width()) > widget.height() or longest > widget.width()
            elif isinstance(widget, QLabel | QAbstractButton | QComboBox):
                least = widget.minimumSizeHint() if isinstance(widget, QAbstractButton) else widget.sizeHint()
                least = least if least.isValid() else widget.sizeHint()
                cut = least.width() > widget.width() or least.height() > widget.height()
            else:
                continue
            if cut:
                faults.append(
                    f"cut {widget.text() if isinstance(widget, QLabel) else widget.accessibleName()!r}"
                )
        return faults


def tour(user):
    """Stops on each screen, page and sheet."""
    yield "start"
    for menu in menus(user.window):
        user.click(menu.title)
        yield menu.title
        user.press(Qt.Key.Key_Escape)
    for entry in ("Settings", "About", "How to play", "Custom game"):
        user.click(say(entry))
        yield entry
        if entry == "How to play":
            for title, _ in pages():
                user.click(title)
                yield title
        elif entry == "Custom game":
            user.click(say("Add a bot"), say("Add a person"))
            yield "six seats"
            user.click(say("Preview"))
            yield "preview"
            user.press(Qt.Key.Key_Escape)
        user.press(Qt.Key.Key_Escape)
