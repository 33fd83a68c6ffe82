"""Input as the system sends it: to the window, whatever is in front, and with no wait to read it."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Hands:
    def __init__(self, window):
        self.window, self._handle = window, window.windowHandle()
        if window.windowType() != Qt.WindowType.Popup:
            window.activateWindow()
            assert QTest.qWaitForWindowActive(window)

    def spot(self, widget):
        return widget.mapTo(self.window, widget.rect().center())

    def click(self, widget):
        self.click_at(self.spot(widget))

    def click_at(self, spot, times=1, *, quickly=False):
        for _ in range(times):
            # With a delay, QTest does not space the clicks out.
            QTest.mouseClick(self._handle, LEFT, pos=spot, delay=1 if quickly or times > 1 else -1)
            QApplication.processEvents()

    def hold(self, widget):
        QTest.mousePress(self._handle, LEFT, pos=self.spot(widget))

    def release(self, widget):
        QTest.mouseRelease(self._handle, LEFT, pos=self.spot(widget))

    def key(self, *keys):
        for key in keys:
            QTest.keyClick(self._handle, key)

    def type(self, text):
        for character in text:
            code = Qt.Key(ord(character.upper()))
            QTest.sendKeyEvent(QTest.KeyAction.Click, self._handle, code, character, PLAIN)

    def send_key(self, key, text="", modifiers=PLAIN, *, scan_code=0, repeat=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, modifiers, scan_code, 0, 0, text, repeat)
        QApplication.sendEvent(self._handle, event)

    def release_and_press(self, key, scan_code, at):
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, key, PLAIN, scan_code, 0, 0)
            event.setTimestamp(at)
            QApplication.sendEvent(self._handle, event)

    def swipe(self, widget, down):
        screen, start = QTest.createTouchDevice(), self.spot(widget)
        QTest.touchEvent(self._handle, screen).press(0, start).commit()
        for step in range(1, 11):
            QTest.qWait(10)
            QTest.touchEvent(self._handle, screen).move(0, start + QPoint(0, down * step // 10)).commit()
        QTest.touchEvent(self._handle, screen).release(0, start + QPoint(0, down)).commit()
        QApplication.processEvents()
