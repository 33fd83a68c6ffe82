"""One line of controls for each way of filling in an Action card."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from core import actions
from core.actions import Action
from core.challenges import CHALLENGES, DIFFICULTIES
from core.columns import Column
from core.words.actions import action_text
from core.words.challenges import challenge_help, challenge_name, difficulty_name, reaction_name
from core.words.grammar import capitalised
from rulz_qt.art.challenges import paint_emblem, paint_reaction
from rulz_qt.art.drawing import square_in
from rulz_qt.i18n import language, say
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.fields import DropDown
from rulz_qt.widgets.panel import Panel

T = TypeVar("T")

_DELAYS = (5, 10, 20, 30)
_GAP = 5


class Form(Panel):
    kind: ClassVar[str]

    changed = Signal()
    submitted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.column = Column.IF
        #: From left to right, each with its share of the width.
        self._line: list[tuple[QWidget, float]] = []

    def title(self) -> str:
        raise NotImplementedError

    def note(self) -> str:
        """How it is judged."""
        raise NotImplementedError

    def action(self) -> Action:
        raise NotImplementedError

    def load(self, action: Action | None, column: Column) -> None:
        """Without saying that anything changed."""
        self.column = column
        self.blockSignals(True)
        self.retranslate()
        self._show(action)
        self.blockSignals(False)

    def _show(self, action: Action | None) -> None:
        raise NotImplementedError

    def take_focus(self) -> None:
        down = (part for part, _ in self._line if isinstance(part, Button) and part.isChecked())
        next(down, self._line[0][0]).setFocus()

    def _field(self, length: int, share: float) -> QLineEdit:
        field = QLineEdit(self)
        field.setMaxLength(length)
        field.textChanged.connect(self.changed)
        field.returnPressed.connect(self.submitted)
        self._line.append((field, share))
        return field

    def _options(self, values: Sequence[T], share: float = 1) -> "Options[T]":
        options = Options(values, self)
        self._line += [(button, share) for button in options.buttons.values()]
        return options

    def arrange(self) -> None:
        rect, left = bounds(self), 0.0
        unit = (rect.width() + _GAP) / sum(share for _, share in self._line)
        for part, share in self._line:
            place(part, left, 0, unit * share - _GAP, rect.height())
            left += unit * share


class Options(Generic[T]):
    """Buttons of which one is down."""

    def __init__(self, values: Sequence[T], form: Form) -> None:
        self.value, self._form = values[0], form
        self.buttons = {value: Button("", Look.PAPER, form, size=13) for value in values}
        for value, button in self.buttons.items():
            button.setCheckable(True)
            button.when_clicked(partial(self.choose, value))

    def label(self, labels: Mapping[T, str]) -> None:
        for value, button in self.buttons.items():
            button.set_label(labels[value])

    def choose(self, value: T) -> None:
        self.value = value
        for each, button in self.buttons.items():
            button.setChecked(each == value)
        self._form.changed.emit()


def _emblem(name: str, painter: QPainter, rect: QRectF, _ink: str) -> None:
    paint_emblem(painter, square_in(rect, 1.5), name)


def _face(name: str, painter: QPainter, rect: QRectF, _ink: str) -> None:
    paint_reaction(painter, square_in(rect, 1.7).translated(-4, 0), name)


class OwnWordsForm(Form):
    kind = "text"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.field = self._field(actions.MAX_TEXT, 3)
        self.ideas = DropDown(self)
        self.ideas.setMaxVisibleItems(14)
        self.ideas.currentIndexChanged.connect(self._on_idea)
        self._line.append((self.ideas, 2))

    def title(self) -> str:
        return say("Your own")

    def note(self) -> str:
        return say("Something one does, never is or wears. The others vote, or a coin decides.")

    def _suggestions(self) -> list[Action]:
        return [actions.idea(name) for name in (actions.SLIPS if self.column is Column.IF else actions.FEATS)]

    def retranslate(self) -> None:
        self.field.setAccessibleName(say("Your Action"))
        self.field.setPlaceholderText(say("Write your own: “quack like a duck”…"))
        self.ideas.setAccessibleName(say("Ideas for an Action"))
        self.ideas.clear()
        self.ideas.setPlaceholderText(say("…or pick an idea"))
        self.ideas.addItems([action_text(language(), action) for action in self._suggestions()])

    def _show(self, action: Action | None) -> None:
        self.field.setText(action_text(language(), action) if action else "")

    def action(self) -> Action:
        """An idea left as it was stays an idea, so that every player reads it in their own language."""
        text = self.field.text()
        return next(
            (each for each in self._suggestions() if action_text(language(), each) == text),
            actions.free_text(text),
        )

    def _on_idea(self, index: int) -> None:
        if index >= 0:
            self.field.setText(self.ideas.itemText(index))


class ChallengeForm(Form):
    kind = "challenge"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.names = self._options(list(CHALLENGES))
        self._line.append((QWidget(self), 0.9))
        self.difficulties = self._options(DIFFICULTIES, 1.1)
        for name, button in self.names.buttons.items():
            button.icon_painter, button.icon_only, button.text_size = partial(_emblem, name), True, 18

    def title(self) -> str:
        return say("A challenge")

    def note(self) -> str:
        name = self.names.value
        advice = challenge_help(language(), name, self.difficulties.value)
        return say("{challenge}: {help}", challenge=challenge_name(language(), name), help=advice)

    def retranslate(self) -> None:
        self.names.label({name: challenge_name(language(), name) for name in CHALLENGES})
        self.difficulties.label(
            {each: capitalised(difficulty_name(language(), each)) for each in DIFFICULTIES}
        )

    def _show(self, action: Action | None) -> None:
        self.names.choose(str(action["name"]) if action else next(iter(CHALLENGES)))
        self.difficulties.choose(int(action["difficulty"]) if action else DIFFICULTIES[1])

    def action(self) -> Action:
        return actions.challenge(self.names.value, self.difficulties.value)


class WordForm(Form):
    kind = "word"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.field = self._field(actions.MAX_WORD, 1)

    def title(self) -> str:
        return say("A word in the chat")

    def note(self) -> str:
        return say("The game spots this word in the chat, whatever its capitals and accents.")

    def retranslate(self) -> None:
        self.field.setAccessibleName(say("The word to spot"))
        self.field.setPlaceholderText(say("The word to spot: “yes”, “sorry”…"))

    def _show(self, action: Action | None) -> None:
        self.field.setText(str(action["word"]) if action else "")

    def action(self) -> Action:
        return actions.word(self.field.text())


class ReactionForm(Form):
    kind = "reaction"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.names = self._options(actions.REACTIONS)
        for name, button in self.names.buttons.items():
            button.icon_painter = partial(_face, name)

    def title(self) -> str:
        return say("A reaction")

    def note(self) -> str:
        return say("The game spots this reaction, sent from the row beside the chat.")

    def retranslate(self) -> None:
        self.names.label({name: reaction_name(language(), name) for name in actions.REACTIONS})

    def _show(self, action: Action | None) -> None:
        self.names.choose(str(action["name"]) if action else actions.REACTIONS[0])

    def action(self) -> Action:
        return actions.reaction(self.names.value)


class SlowForm(Form):
    kind = "slow"

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.delays = self._options(_DELAYS)

    def title(self) -> str:
        return say("A slow roll")

    def note(self) -> str:
        return say("The game times each player until they roll, animations and menus aside.")

    def retranslate(self) -> None:
        self.delays.label({seconds: say("Over {count} seconds", count=seconds) for seconds in _DELAYS})

    def _show(self, action: Action | None) -> None:
        self.delays.choose(int(action["seconds"]) if action else _DELAYS[1])

    def action(self) -> Action:
        return actions.slow(self.delays.value)
