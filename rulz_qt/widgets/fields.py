"""Controls that hold a value. They lie on paper."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QSizePolicy, QSlider, QWidget

from rulz_qt import art
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import Control
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Box, column, panes, row
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.text import CENTRE, text_width

_MENU_SHRINKS_TO = 240


class OptionRow(QWidget):
    """A few buttons side by side, one of which is down. `options` gives each value's label."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Mapping[Any, str], value: object) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons = {option: Button(label, Look.PAPER, size=15) for option, label in options.items()}
        for option, button in self.buttons.items():
            button.setCheckable(True)
            button.setAccessibleDescription(name)
            button.when_clicked(partial(self._choose, option))
        self.setLayout(row(*self.buttons.values(), gap=6))
        self.show_value(value)

    def show_value(self, value: object) -> None:
        for option, button in self.buttons.items():
            button.setChecked(option == value)

    def _choose(self, value: object) -> None:
        self.show_value(value)
        self.chosen.emit(value)


class Switch(Control):
    on_paper = True
    radius = 18

    def __init__(self, name: str, on: bool) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setChecked(on)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(64), theme.px(38))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, track = theme.colours, rect.adjusted(4, 4, -4, -4)
        rounded(painter, track, track.height() / 2, colours.good if self.isChecked() else colours.outline)
        side = track.height() - 6
        knob = QRectF(track.right() - side - 3 if self.isChecked() else track.left() + 3, 7, side, side)
        rounded(painter, knob, side / 2, colours.gold_wash if self.hovered else colours.sheet)
        if self.isChecked():
            art.icon("check")(painter, knob.adjusted(4, 4, -4, -4), colours.good)


class Stepper(QWidget):
    """A whole number between a minus and a plus."""

    changed = Signal(int)

    def __init__(self, name: str, value: int, limits: tuple[int, int], zero: str = "0") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._zero = zero
        self.value = value
        self._limits = limits
        self.less = self._button(say("{name}: less", name=name), "minus", -1)
        self.more = self._button(say("{name}: more", name=name), "plus", 1)
        self._number = Label("", 18, weight=HEAVY, align=CENTRE, wrap=False)
        self.setLayout(row(self.less, self._number, self.more, gap=4))
        self.set_limits(limits)
        self._rescale()
        theme.changed.connect(self._rescale)

    def set_limits(self, limits: tuple[int, int]) -> None:
        self._limits = limits
        self._step(0)

    def show_value(self, value: int) -> None:
        self.value = value
        self._step(0)

    def _button(self, label: str, glyph: str, step: int) -> Button:
        button = Button(label, Look.PAPER, size=14, icon=art.icon(glyph), icon_only=True)
        button.setAutoRepeat(True)
        button.clicked.connect(lambda: self._step(step))
        return button

    def _step(self, step: int) -> None:
        least, most = self._limits
        before, self.value = self.value, min(max(self.value + step, least), most)
        shown = str(self.value or self._zero)
        self._number.setText(shown)
        for button in (self.less, self.more):
            button.setAccessibleDescription(shown)
        if self.value != before:
            self.changed.emit(self.value)

    def _rescale(self) -> None:
        self._number.setMinimumWidth(
            theme.px(max(text_width(self._zero, 18, HEAVY) + 8, 66 * theme.text_scale))
        )


class DropDown(QComboBox):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.view().pressed.connect(self._ignore_second_click)

    def _ignore_second_click(self) -> None:
        # The list is a window of its own, and is gone by then.
        mark_unread(self.window(), QApplication.doubleClickInterval() / 1000)


class Menu(DropDown):
    """A drop-down list. `options` gives each value's label."""

    chosen = Signal(object)

    def __init__(self, name: str, options: Mapping[Any, str], value: object) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._values = list(options)
        self.addItems(list(options.values()))
        self.setCurrentIndex(self._values.index(value) if value in options else 0)
        self.currentIndexChanged.connect(self._choose)

    def _choose(self, index: int) -> None:
        self.chosen.emit(self._values[index])

    def minimumSizeHint(self) -> QSize:
        # One long entry must not widen the whole form.
        return super().minimumSizeHint().boundedTo(QSize(theme.px(_MENU_SHRINKS_TO), theme.px(100)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page must not change the value under the pointer.
        event.ignore()


def text_field(name: str, text: str, max_length: int, placeholder: str = "") -> QLineEdit:
    field = QLineEdit(text)
    field.setAccessibleName(name)
    field.setMaxLength(max_length)
    field.setPlaceholderText(placeholder)
    return field


def captioned(control: QWidget, hint: str = "") -> Box:
    """A line of a form: the control's name, with a hint under it, then the control."""
    words = column(Label(control.accessibleName(), 16, weight=BOLD), gap=0)
    if hint:
        words.add(Label(hint, 13, "ink_soft"))
    if isinstance(control, OptionRow):
        return panes((words, 1), control, gap=6)
    return row((words, 1), (control, 1 if isinstance(control, QLineEdit | QSlider) else 0), gap=16)
