import asyncio

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from rulz_qt.widgets.button import Button
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.sheet import Sheet


@pytest.fixture
def screen(qtbot):
    screen = QWidget()
    qtbot.addWidget(screen)
    screen.resize(1280, 720)
    screen.button = Button("Behind", parent=screen)
    with qtbot.waitActive(screen):
        screen.show()
    screen.button.setFocus()
    return screen


def press(qtbot, key):
    qtbot.keyClick(QApplication.focusWidget(), key)
    return QApplication.focusWidget()


def test_the_keyboard_stays_inside_and_comes_back_on_escape(qtbot, screen):
    sheet, field = Sheet(screen, "Title"), QLineEdit()
    cancel, confirm = sheet.add_button("Cancel"), sheet.add_button("Confirm", primary=True)
    sheet.body.addWidget(field)
    sheet.open()
    assert field.hasFocus()
    assert [press(qtbot, Qt.Key.Key_Tab) for _ in range(3)] == [cancel, confirm, field]
    with qtbot.waitSignal(sheet.closed):
        assert press(qtbot, Qt.Key.Key_Escape) is screen.button


def test_the_shortcuts_underneath_wait(qtbot, screen):
    fired = []
    QShortcut(QKeySequence("R"), screen).activated.connect(lambda: fired.append("R"))
    sheet = Sheet(screen, "Title")
    sheet.add_button("Close", lambda: fired.append("closed"), primary=True)
    sheet.open()
    for key in (Qt.Key.Key_R, Qt.Key.Key_Return, Qt.Key.Key_R):
        press(qtbot, key)
    assert fired == ["closed", "R"]


def test_a_long_text_scrolls_and_leaves_the_buttons_in_the_window(screen, run):
    sheet = Sheet(screen, "Title")
    sheet.body.addWidget(Label("word " * 3000))
    button = sheet.add_button("Close")
    sheet.open()
    screen.resize(1100, 620)
    run(asyncio.sleep(0))
    assert sheet.geometry() == screen.rect()
    assert screen.rect().contains(button.mapTo(screen, button.rect().bottomRight()))


def test_the_keyboard_reaches_what_is_scrolled_out_of_sight(qtbot, screen):
    sheet, buttons = Sheet(screen, "Title"), [Button(str(number)) for number in range(40)]
    sheet.body.add(*buttons)
    sheet.add_button("Close")
    sheet.open()
    assert buttons[-1].visibleRegion().isEmpty()
    press(qtbot, Qt.Key.Key_Backtab)
    assert press(qtbot, Qt.Key.Key_Backtab) is buttons[-1]
    assert not buttons[-1].visibleRegion().isEmpty()
    press(qtbot, Qt.Key.Key_Tab)
    press(qtbot, Qt.Key.Key_PageUp)
    assert buttons[-1].visibleRegion().isEmpty()
