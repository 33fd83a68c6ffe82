"""A dialog inside the window. It takes the mouse and the keyboard, and blocks no code."""

from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QEvent, QMetaObject, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QAccessible, QCloseEvent, QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from rulz_qt.i18n import say
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.announce import announce, give_role
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import Canvas, note_keyboard
from rulz_qt.widgets.keys import ENTER_KEYS
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import ACROSS, DOWN, STRETCH, Paper, Scroll, column, focus_stops, move_focus, row
from rulz_qt.widgets.stray_input import field_in_use, mark_unread

_MARGIN = (28, 24)
_GAP = 16
_NO_FOCUS = Qt.FocusPolicy.NoFocus
_LEAVING_KEYS = (Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Escape, Qt.Key.Key_Up, Qt.Key.Key_Down)


class Sheet(Canvas):
    """Fill `body`, add buttons, then `open()`. It covers its parent, and deletes itself once closed."""

    closed = Signal()

    def __init__(self, parent: QWidget, title: str, *, width: float = 560) -> None:
        super().__init__(parent)
        give_role(self, QAccessible.Role.Dialog)
        self.hide()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(title)
        self.title = Label(title, 24, weight=HEAVY)
        self.body = column()
        self._width = width
        self.primary: Button | None = None
        #: What had the keyboard, then its ancestors: it may be gone by the time the sheet closes.
        self._focus_before: list[QWidget] = []
        self._field_left: QWidget | None = None
        self._watching: QMetaObject.Connection | None = None
        self._buttons = row(STRETCH)
        self._added: list[Button] = []
        self._scroll = Scroll(self.body)
        self._scroll.setMinimumHeight(1)  # Qt's own least is more than one small line.
        frame = column(self.title, (self._scroll, 1), self._buttons, gap=_GAP, margin=_MARGIN)
        self._paper = Paper(frame, self)
        for watched in (parent, self._paper, self.body.parent()):
            if watched is not None:
                watched.installEventFilter(self)
        theme.changed.connect(self._arrange)

    def add_button(
        self, label: str, callback: Callable[[], object] | None = None, primary: bool = False
    ) -> Button:
        """A button that closes the sheet, then calls `callback`."""
        button = Button(label, Look.PRIMARY if primary else Look.PAPER)
        button.on_paper = True
        button.clicked.connect(self.close)
        if callback is not None:
            button.when_clicked(callback)
        if primary:
            self.primary = button
        self._buttons.add(button)
        self._added.append(button)
        return button

    def open(self, *, asked_for: bool = True) -> None:
        """One that the player did not ask for leaves the keyboard in a text field, until Tab or Escape."""
        parent = self.parentWidget()
        widget = parent and parent.focusWidget()
        while widget is not None:
            self._focus_before.append(widget)
            widget = widget.parentWidget()
        self._scroll.setVisible(self.body.count() > 0)  # Even empty, it would take the title's room.
        self.show()
        self.raise_()
        self._arrange()
        if not asked_for:
            mark_unread(self)
            self._field_left = field_in_use(self)
        if self._field_left is not None:
            self._field_left.installEventFilter(self)
            words = (label.text() for label in self.findChildren(Label))
            announce(self, *words, say("Press Tab to answer."))
        elif self.isVisibleTo(self.window()):  # Its screen may be covered.
            self.take_keyboard()
        if isinstance(app := QApplication.instance(), QApplication):
            self._watching = app.focusObjectChanged.connect(self._keep_keyboard)

    def take_keyboard(self) -> None:
        in_body = focus_stops(self._scroll)
        first = (in_body or [self.primary or next(iter(focus_stops(self)), self)])[0]
        (self.focusWidget() or first).setFocus()

    def _keep_keyboard(self, focused: QObject | None) -> None:
        """Whatever goes on underneath, no control there gets a key."""
        parent = self.parentWidget()
        if not (
            parent and self.isVisible() and isinstance(focused, QWidget) and parent.isAncestorOf(focused)
        ):
            return
        sheets = self.window().findChildren(Sheet)
        if focused is not self._field_left and not any(sheet.isAncestorOf(focused) for sheet in sheets):
            mark_unread(self)
            self.take_keyboard()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(theme.colours.veil))

    def _arrange(self) -> None:
        parent = self.parentWidget()
        if parent is None or self.isHidden():
            return
        self.setGeometry(parent.rect())
        across, down = (2 * theme.px(margin) for margin in _MARGIN)
        in_a_line = sum(button.sizeHint().width() + self._buttons.spacing() for button in self._added)
        wanted = max(theme.px(self._width * theme.text_scale), in_a_line + across)
        width = min(wanted, self.width() - theme.px(24))
        inner = width - across
        self._buttons.setDirection(ACROSS if in_a_line <= inner else DOWN)
        buttons = self._buttons.sizeHint()
        body = (
            self.body.heightForWidth(inner)
            if self.body.hasHeightForWidth()
            else self.body.sizeHint().height()
        )
        height = self.title.heightForWidth(inner) + body + buttons.height() + down + 2 * theme.px(_GAP)
        height = min(height + 2, self.height() - theme.px(24))
        self._paper.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._field_left and isinstance(event, QKeyEvent):
            if event.type() == QEvent.Type.KeyPress and event.key() in _LEAVING_KEYS and self.isVisible():
                note_keyboard(self)
                self.take_keyboard()
                return True
        elif event.type() == (QEvent.Type.Resize if watched is self.parent() else QEvent.Type.LayoutRequest):
            self._arrange()
        return False

    def event(self, event: QEvent) -> bool:
        # The shortcuts of the screen underneath must not fire; full screen is the window's.
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and event.key() != Qt.Key.Key_F11:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._scroll.keyPressEvent(event)
        elif event.key() in ENTER_KEYS and self.primary and not event.isAutoRepeat():
            self.primary.click()

    def focusNextPrevChild(self, forward: bool) -> bool:
        move_focus(self, forward)
        return True

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._watching is not None:
            QObject.disconnect(self._watching)
        current = self.window().focusWidget()
        if current is None or self.isAncestorOf(current):
            left = (
                widget for widget in self._focus_before if shiboken6.isValid(widget) and widget.isVisible()
            )
            if before := next(
                (widget for widget in left if widget.isEnabled() and widget.focusPolicy() != _NO_FOCUS), None
            ):
                before.setFocus()
        self.closed.emit()
