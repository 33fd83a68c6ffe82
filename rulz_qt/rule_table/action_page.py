"""The bench's page for writing what an Action card stands for."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from core.actions import FEATS, MAX_TEXT, SLIPS, Action, action_problem, free_text, idea
from core.columns import Column
from rulz_qt.i18n import translate
from rulz_qt.rule_table.draft import Piece
from rulz_qt.rule_table.draft_page import Status
from rulz_qt.sentences import action_text
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import RIGHT, draw_text


def suggestions(column: Column) -> list[Action]:
    return [idea(name) for name in (SLIPS if column is Column.IF else FEATS)]


class ActionPage(Panel):
    changed = Signal()
    submitted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.piece: Piece | None = None
        self._column = Column.IF
        self._suggestions: list[Action] = []
        self.field = QLineEdit(self)
        self.field.setMaxLength(MAX_TEXT)
        self.field.textChanged.connect(self._on_text)
        self.field.returnPressed.connect(self.submitted)
        self.ideas = QComboBox(self)
        self.ideas.setMaxVisibleItems(14)
        self.ideas.currentIndexChanged.connect(self._on_idea)
        self.retranslate()

    def retranslate(self) -> None:
        self.field.setAccessibleName(translate("action", "Your Action"))
        self.field.setPlaceholderText(translate("action", "Write your own: “quack like a duck”…"))
        self.ideas.setAccessibleName(translate("action", "Ideas for an Action"))
        self._suggestions = suggestions(self._column)
        self.ideas.clear()
        self.ideas.setPlaceholderText(translate("action", "…or pick an idea"))
        self.ideas.addItems([action_text(action) for action in self._suggestions])

    def edit(self, piece: Piece, column: Column) -> None:
        self.piece, self._column = piece, column
        self.retranslate()
        self.field.setText(action_text(piece.action) if piece.action else "")

    def action(self) -> Action | None:
        """An idea left as it was stays an idea, so that every player reads it in their own language."""
        text = self.field.text()
        action = next((known for known in self._suggestions if action_text(known) == text), free_text(text))
        return None if action_problem(action, self._column) else action

    def _on_text(self) -> None:
        self.update()
        self.changed.emit()

    def _on_idea(self, index: int) -> None:
        if index >= 0:
            self.field.setText(self.ideas.itemText(index))

    def arrange(self) -> None:
        width = bounds(self).width()
        place(self.field, 2, 34, width - 4, 38)
        place(self.ideas, 2, 77, width - 4, 34)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, title = theme.colours, QRectF(4, 0, rect.width() - 8, 30)
        if self._column is Column.IF:
            question = translate("action", "What must a player do to set this rule off?")
        elif self._column is Column.UNLESS:
            question = translate("action", "What can a player do to get off?")
        else:
            question = translate("action", "What will the player have to do?")
        draw_text(painter, title.adjusted(0, 0, -80, 0), question, 17, colours.ink, HEAVY)
        draw_text(painter, title, f"{len(self.field.text())} / {MAX_TEXT}", 13, colours.ink_soft, align=RIGHT)
        reminder = translate("action", "An Action is something one does, never something one is or wears.")
        Status(reminder).draw(painter, rect.adjusted(4, 114, -4, 0))
