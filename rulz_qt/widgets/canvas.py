"""Widgets that draw themselves in design units, and so look the same at any window size."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QScroller, QWidget

from rulz_qt.art.drawing import rounded
from rulz_qt.theme import theme
from rulz_qt.widgets.keys import ENTER_KEYS, PRESS_KEYS

_BY_KEYBOARD = "by_keyboard"


def bounds(widget: QWidget) -> QRectF:
    """The widget's own area, in design units."""
    return QRectF(0, 0, widget.width() / theme.scale, widget.height() / theme.scale)


def place(widget: QWidget, x: float, y: float, width: float, height: float) -> None:
    """Set a geometry given in design units."""
    left, top = theme.px(x), theme.px(y)
    widget.setGeometry(QRect(left, top, theme.px(x + width) - left, theme.px(y + height) - top))


def note_keyboard(widget: QWidget) -> None:
    """Ring the focus until the next click. Qt's own flag for this counts only Tab and the arrows."""
    widget.window().setProperty(_BY_KEYBOARD, True)


def plain_tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given as markup, escaped."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def set_tooltip(widget: QWidget, text: str, spoken: str = "") -> None:
    """`spoken` is what a screen reader says after the widget's name."""
    # Never empty, or Qt would give the tooltip in its place, markup and all.
    if (spoken or " ") != widget.accessibleDescription():
        widget.setAccessibleDescription(spoken or " ")
    widget.setToolTip(plain_tooltip(text))


def _design_painter(widget: QWidget) -> QPainter:
    painter = QPainter(widget)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.scale(theme.scale, theme.scale)
    return painter


class Canvas(QWidget):
    """Something to look at. Subclasses fill in `draw`."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def steer(self, focused: "Control", event: QKeyEvent) -> bool:
        """Take a key before a control inside gets it: Qt's buttons would use an arrow up as a Tab."""
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with _design_painter(self) as painter:
            self.draw(painter, bounds(self))


class Control(QAbstractButton):
    """Something to press, by mouse, Space or Enter, with a ring when the keyboard is on it."""

    #: Of the focus ring.
    radius = 10.0
    on_paper = False

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.hovered = False
        self._ringed = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def when_clicked(self, action: Callable[[], object]) -> None:
        self.clicked.connect(lambda: action())  # noqa: PLW0108 - Qt would pass `checked`.

    def on_pointed(self, arrived: bool) -> None:
        """The mouse or the keyboard's focus came to it, or left it."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with _design_painter(self) as painter:
            painter.save()
            self.draw(painter, bounds(self))
            painter.restore()
            if self._ringed and self.hasFocus():
                colour = theme.colours.ink_focus if self.on_paper else theme.colours.focus
                rounded(painter, bounds(self), self.radius, None, colour, 3)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Focus that the game moves by itself shows only once the player has used the keyboard.
        window = self.window()
        by_keyboard = window.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange) or bool(
            window.property(_BY_KEYBOARD)
        )
        self._ringed = by_keyboard and event.reason() != Qt.FocusReason.MouseFocusReason
        self.on_pointed(True)
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.on_pointed(False)
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        note_keyboard(self)
        surface = self.parentWidget()
        while surface is not None:
            if isinstance(surface, Canvas) and surface.steer(self, event):
                return
            surface = surface.parentWidget()
        if event.key() in PRESS_KEYS and not self._ringed:
            self._ringed = True
            self.update()
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.click()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.window().setProperty(_BY_KEYBOARD, False)
        super().mousePressEvent(event)

    def hitButton(self, pos: QPoint) -> bool:
        # A button moves with the finger that scrolls its list, and would be pressed as that lifts.
        return super().hitButton(pos) and not QScroller.activeScrollers()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered = True
        self.on_pointed(True)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = False
        self.on_pointed(False)
        self.update()
