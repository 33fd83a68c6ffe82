"""The bench's page for choosing what an Action card stands for: a tab for each way that suits the column."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.actions import Action, Parameter
from core.columns import Column
from net.presenter.action_editor import ActionEditor, forms
from net.presenter.draft import Piece
from rulz_qt.i18n import language
from rulz_qt.rule_table.action_forms import FormLine
from rulz_qt.rule_table.status import draw_status
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import draw_text

_TAB_WIDTH = 170


class ActionPage(Panel):
    changed = Signal()
    submitted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.piece: Piece | None = None
        self._editor = ActionEditor(language(), Column.IF)
        every = forms(language(), Column.UNLESS)
        self.tabs = {kind: Button("", Look.PAPER, self, size=13.5) for kind in every}
        self.forms = {kind: FormLine(kind, form, self) for kind, form in every.items()}
        self.field, self.ideas = self.forms["text"].field, self.forms["text"].ideas
        for kind, line in self.forms.items():
            line.filled.connect(self._fill)
            line.submitted.connect(self.submitted)
            self.tabs[kind].setCheckable(True)
            self.tabs[kind].when_clicked(partial(self._choose, kind))
        self.retranslate()

    @property
    def column(self) -> Column:
        return self._editor.column

    def retranslate(self) -> None:
        suited = forms(language(), self.column)
        for kind, tab in self.tabs.items():
            tab.setVisible(kind in suited)
        for kind, form in suited.items():
            self.tabs[kind].set_label(form.title)
            self.forms[kind].load(form, self._editor.values[kind])
        self._show_form()

    def edit(self, piece: Piece, column: Column) -> None:
        self.piece, self._editor = piece, ActionEditor(language(), column, piece.action)
        self.retranslate()
        self.arrange()

    def action(self) -> Action | None:
        return self._editor.action(language())

    def take_focus(self) -> None:
        self.forms[self._editor.kind].take_focus()

    def _choose(self, kind: str) -> None:
        self._editor.choose(kind)
        self._show_form()
        self.changed.emit()
        self.take_focus()

    def _fill(self, parameter: str, value: Parameter) -> None:
        self._editor.fill(parameter, value)
        self._show_form()
        self.changed.emit()

    def _show_form(self) -> None:
        for kind, line in self.forms.items():
            line.setVisible(kind == self._editor.kind)
            self.tabs[kind].setChecked(kind == self._editor.kind)
        self.setAccessibleName(self._editor.question(language()))
        self.setAccessibleDescription(self._editor.status(language()).text)
        self.update()

    def arrange(self) -> None:
        rect, tabs = bounds(self), [tab for tab in self.tabs.values() if not tab.isHidden()]
        pitch = min(_TAB_WIDTH, rect.width() / len(tabs))
        for index, tab in enumerate(tabs):
            place(tab, 2 + index * pitch, 29, pitch - 4, 31)
        for form in self.forms.values():
            place(form, 2, 67, rect.width() - 4, rect.height() - 95)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        question, status = self._editor.question(language()), self._editor.status(language())
        draw_text(painter, QRectF(4, 0, rect.width() - 8, 26), question, 17, theme.colours.ink, HEAVY)
        draw_status(painter, QRectF(4, rect.bottom() - 23, rect.width() - 8, 23), status)
