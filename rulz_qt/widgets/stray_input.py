"""Dropping the keys and clicks that were meant for what was on the screen before."""

from time import monotonic

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from rulz_qt.widgets.keys import ENTER_KEYS, PRESS_KEYS
from rulz_qt.widgets.region import Region

#: Less than it takes to see something new, and to answer it.
READING_SECONDS = 0.5
#: Someone who looks at their keys stops for less than this between two of them.
_TYPING_PAUSE_SECONDS = 2.0
_MOST_CLICKS_IN_ONE = 3
_UNREAD_UNTIL = "unread_until"
_SIDEWAYS_KEYS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)
_EDITING_KEYS = (*_SIDEWAYS_KEYS, Qt.Key.Key_Backspace, Qt.Key.Key_Delete)
_MOVING_KEYS = (
    *(Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, *_SIDEWAYS_KEYS),
)
_MODIFIER_KEYS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_CapsLock)


def mark_unread(widget: QWidget, seconds: float = READING_SECONDS) -> None:
    """It has changed by itself, so nothing in it can be pressed for a moment."""
    widget.setProperty(_UNREAD_UNTIL, max(monotonic() + seconds, widget.property(_UNREAD_UNTIL) or 0))


def is_unread(widget: QWidget | None) -> bool:
    if widget is None:
        return False
    return monotonic() < (widget.property(_UNREAD_UNTIL) or 0) or is_unread(widget.parentWidget())


def field_in_use(widget: QWidget) -> QLineEdit | None:
    """The text field that has the keyboard in this widget's window."""
    focused = widget.window().focusWidget()
    return focused if isinstance(focused, QLineEdit) and focused.isVisible() else None


class StrayInputFilter(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        #: What the first click of a double or triple click was on.
        self._clicked: object = None
        self._clicks, self._click_at, self._click_time = 0, QPoint(), 0
        #: What had the keyboard when the key that repeats went down.
        self._keyed: QWidget | None = None
        self._released, self._last_typed = (0, 0), 0
        #: The text field in which the player last left the keyboard.
        self._field: QLineEdit | None = None
        self._typing_until = 0.0
        self._after_gesture = QTimer(self, singleShot=True, interval=0)
        self._after_gesture.timeout.connect(self._note_field)

    def watch(self, handle: QWindow) -> None:
        """The window's handle gets all input before any widget does."""
        handle.installEventFilter(self)
        handle.focusObjectChanged.connect(self._expect_more_typing)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event:
            case QKeyEvent() if event.type() == QEvent.Type.KeyPress:
                return self._is_stray_key(event)
            case QKeyEvent() if event.type() == QEvent.Type.KeyRelease:
                self._released = event.nativeScanCode(), event.timestamp()
            case QMouseEvent() if event.type() == QEvent.Type.MouseButtonPress:
                self._count_click(event)
                return self._is_stray_click(event)
            case QMouseEvent() if event.type() == QEvent.Type.MouseButtonDblClick:
                return self._is_stray_click(event)  # Its press came first, and was counted.
        return False

    def _count_click(self, event: QMouseEvent) -> None:
        hints, at = QApplication.styleHints(), event.position().toPoint()
        near = (at - self._click_at).manhattanLength() <= 2 * hints.touchDoubleTapDistance()
        soon = 0 <= event.timestamp() - self._click_time < hints.mouseDoubleClickInterval()
        if near and soon and 0 < self._clicks < _MOST_CLICKS_IN_ONE:
            self._clicks += 1
        else:
            self._clicks, self._clicked = 1, _identity(self._window.childAt(at))
        self._click_at, self._click_time = at, event.timestamp()

    def _is_stray_click(self, event: QMouseEvent) -> bool:
        target = self._window.childAt(event.position().toPoint())
        if is_unread(target) or _identity(target) != self._clicked:
            return True
        self._follow_gesture()
        return False

    def _is_stray_key(self, event: QKeyEvent) -> bool:
        if event.key() in _MODIFIER_KEYS or Qt.Key.Key_Dead_Grave <= event.key() <= Qt.Key.Key_Dead_Greek:
            return False  # It is half of the next key.
        if self._is_stray_repeat(event):
            return True
        if field_in_use(self._window):
            if _is_typing(event):
                self._note_field()
                return False
        elif self._is_for_lost_field(event) or (
            event.key() in (*PRESS_KEYS, Qt.Key.Key_Escape) and is_unread(self._window.focusWidget())
        ):
            return True
        self._follow_gesture()
        return False

    def _is_stray_repeat(self, event: QKeyEvent) -> bool:
        # X11 repeats a key as a release and a press at one instant, which Qt does not always see through.
        # Keys that come back from a screen reader have no time, and must not pass for that.
        key_and_time = event.nativeScanCode(), event.timestamp()
        is_disguised = all(key_and_time) and key_and_time == self._released
        if not (event.isAutoRepeat() or is_disguised):
            self._keyed = self._window.focusWidget()
            return False
        has_moved = self._window.focusWidget() is not self._keyed
        is_seen_as_new = not event.isAutoRepeat() and not field_in_use(self._window)
        return event.key() not in _MOVING_KEYS and (has_moved or is_seen_as_new)

    def _is_for_lost_field(self, event: QKeyEvent) -> bool:
        if self._field is None or monotonic() >= self._typing_until:
            return False
        if not _is_typing(event):
            return event.key() in ENTER_KEYS or bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if shiboken6.isValid(self._field):
            QApplication.sendEvent(self._field, event)  # It may only be hidden for a while.
        # Someone who keeps pressing Space is not writing, and must get through in the end.
        if not event.key() == self._last_typed == Qt.Key.Key_Space:
            self._expect_more_typing()
        self._last_typed = event.key()
        return True

    def _follow_gesture(self) -> None:
        self._field = None
        self._after_gesture.start()

    def _note_field(self) -> None:
        self._after_gesture.stop()
        self._field = field_in_use(self._window)

    def _expect_more_typing(self) -> None:
        self._typing_until = monotonic() + _TYPING_PAUSE_SECONDS


def _is_typing(event: QKeyEvent) -> bool:
    return bool(event.text() and event.text().isprintable()) or event.key() in _EDITING_KEYS


def _identity(widget: QWidget | None) -> object:
    """A control that its region has made anew, under the same name, is the same to the player."""
    region = widget
    while region is not None and not isinstance(region, Region):
        region = region.parentWidget()
    return (region, widget.accessibleName()) if region and widget and widget.accessibleName() else widget
