"""One line of controls for a way of filling in an Action card."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from core.actions import Parameter
from net.presenter.action_editor import Form, Options, TextField
from rulz_qt.art.challenges import paint_emblem, paint_reaction
from rulz_qt.art.drawing import square_in
from rulz_qt.i18n import say
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.fields import DropDown
from rulz_qt.widgets.panel import Panel

_GAP = 5


def _emblem(name: str, painter: QPainter, rect: QRectF, _ink: str) -> None:
    paint_emblem(painter, square_in(rect, 1.5), name)


def _face(name: str, painter: QPainter, rect: QRectF, _ink: str) -> None:
    paint_reaction(painter, square_in(rect, 1.7).translated(-4, 0), name)


class FormLine(Panel):
    #: A parameter's name, and its new value.
    filled = Signal(str, object)
    submitted = Signal()

    def __init__(self, kind: str, form: Form, parent: QWidget) -> None:
        super().__init__(parent)
        #: From left to right, each with its share of the width.
        self._line: list[tuple[QWidget, float]] = []
        #: By parameter, then by value.
        self.buttons: dict[str, dict[Parameter, Button]] = {}
        if form.field:
            self._add_field(form.field)
        for options in form.options:
            self._add_options(kind, options)

    def load(self, form: Form, values: Mapping[str, Parameter]) -> None:
        """Without saying that anything changed."""
        self.blockSignals(True)
        if field := form.field:
            self.field.setAccessibleName(field.label)
            self.field.setPlaceholderText(field.placeholder)
            self.field.setText(str(values[field.parameter]))
        if field and field.ideas:
            self.ideas.setAccessibleName(say("Ideas for an Action"))
            self.ideas.clear()
            self.ideas.setPlaceholderText(say("…or pick an idea"))
            self.ideas.addItems(field.ideas)
        for options in form.options:
            for value, label in options.labels.items():
                self.buttons[options.parameter][value].set_label(label)
            self._choose(options.parameter, values[options.parameter])
        self.blockSignals(False)

    def take_focus(self) -> None:
        down = (part for part, _ in self._line if isinstance(part, Button) and part.isChecked())
        next(down, self._line[0][0]).setFocus()

    def _add_field(self, field: TextField) -> None:
        self.field = QLineEdit(self)
        self.field.setMaxLength(field.length)
        self._typed = field.parameter
        self.field.textChanged.connect(self._on_text)
        self.field.returnPressed.connect(self.submitted)
        self._line.append((self.field, 3))
        if field.ideas:
            self.ideas = DropDown(self)
            self.ideas.setMaxVisibleItems(14)
            self.ideas.currentIndexChanged.connect(self._on_idea)
            self._line.append((self.ideas, 2))

    def _add_options(self, kind: str, options: Options) -> None:
        is_first = not self._line
        if not is_first:
            self._line.append((QWidget(self), 0.9))
        buttons = self.buttons[options.parameter] = {}
        for value in options.labels:
            button = buttons[value] = Button("", Look.PAPER, self, size=13)
            button.setCheckable(True)
            button.when_clicked(partial(self._choose, options.parameter, value))
            self._line.append((button, 1 if is_first else 1.1))
            if kind == "reaction":
                button.icon_painter = partial(_face, str(value))
            elif (kind, options.parameter) == ("challenge", "name"):
                button.icon_painter, button.icon_only, button.text_size = (
                    partial(_emblem, str(value)),
                    True,
                    18,
                )

    def _choose(self, parameter: str, value: Parameter) -> None:
        for each, button in self.buttons[parameter].items():
            button.setChecked(each == value)
        self.filled.emit(parameter, value)

    def _on_text(self, text: str) -> None:
        self.filled.emit(self._typed, text)

    def _on_idea(self, index: int) -> None:
        if index >= 0:
            self.field.setText(self.ideas.itemText(index))

    def arrange(self) -> None:
        rect, left = bounds(self), 0.0
        unit = (rect.width() + _GAP) / sum(share for _, share in self._line)
        for part, share in self._line:
            place(part, left, 0, unit * share - _GAP, rect.height())
            left += unit * share
