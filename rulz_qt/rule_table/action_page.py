"""The bench's page for choosing what an Action card stands for: a tab for each way that suits the column."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.actions import KINDS, Action, action_problem
from core.columns import Column
from net.presenter.draft import Piece
from net.presenter.offer import Status, Tone
from rulz_qt.i18n import say
from rulz_qt.rule_table.action_forms import (
    ChallengeForm,
    Form,
    OwnWordsForm,
    ReactionForm,
    SlowForm,
    WordForm,
)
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
        self.column = Column.IF
        #: The card came with an Action that this column does not take.
        self._unsuited = False
        kinds = (OwnWordsForm, ChallengeForm, WordForm, ReactionForm, SlowForm)
        self.tabs = {kind.kind: Button("", Look.PAPER, self, size=13.5) for kind in kinds}
        own = OwnWordsForm(self)
        self.forms: dict[str, Form] = {own.kind: own, **{kind.kind: kind(self) for kind in kinds[1:]}}
        self.form: Form = own
        self.field, self.ideas = own.field, own.ideas
        for kind, form in self.forms.items():
            form.changed.connect(self._on_change)
            form.submitted.connect(self.submitted)
            self.tabs[kind].setCheckable(True)
            self.tabs[kind].when_clicked(partial(self._choose, form))
        self.retranslate()

    def retranslate(self) -> None:
        for kind, form in self.forms.items():
            self.tabs[kind].set_label(form.title())

    def edit(self, piece: Piece, column: Column) -> None:
        self.piece, self.column = piece, column
        action = piece.action if piece.action and not action_problem(piece.action, column) else None
        self.form = self.forms.get(action.kind if action else "text", self.forms["text"])
        for kind, form in self.forms.items():
            self.tabs[kind].setVisible(column in KINDS[kind].columns)
            form.load(action if form is self.form else None, column)
        self._unsuited = action is not piece.action
        self._show_form()
        self.arrange()

    def action(self) -> Action | None:
        action = self.form.action()
        return None if action_problem(action, self.column) else action

    def take_focus(self) -> None:
        self.form.take_focus()

    def _choose(self, form: Form) -> None:
        self.form = form
        self._on_change()
        self.take_focus()

    def _on_change(self) -> None:
        self._unsuited = False
        self._show_form()
        self.changed.emit()

    def _show_form(self) -> None:
        for kind, form in self.forms.items():
            form.setVisible(form is self.form)
            self.tabs[kind].setChecked(form is self.form)
        self.setAccessibleName(self._question())
        self.setAccessibleDescription(self._status().text)
        self.update()

    def _question(self) -> str:
        if self.column is Column.IF:
            return say("What must a player do to set this rule off?")
        if self.column is Column.UNLESS:
            return say("What can a player do to get off?")
        return say("What will the player have to do?")

    def _status(self) -> Status:
        if self._unsuited:
            return Status(say("That Action does not suit this column: pick another."), Tone.BAD)
        return Status(self.form.note())

    def arrange(self) -> None:
        rect, tabs = bounds(self), [tab for tab in self.tabs.values() if not tab.isHidden()]
        pitch = min(_TAB_WIDTH, rect.width() / len(tabs))
        for index, tab in enumerate(tabs):
            place(tab, 2 + index * pitch, 29, pitch - 4, 31)
        for form in self.forms.values():
            place(form, 2, 67, rect.width() - 4, rect.height() - 95)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_text(painter, QRectF(4, 0, rect.width() - 8, 26), self._question(), 17, theme.colours.ink, HEAVY)
        draw_status(painter, QRectF(4, rect.bottom() - 23, rect.width() - 8, 23), self._status())
