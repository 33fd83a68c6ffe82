"""A question about a seat, under the board. The game goes on, and the keyboard stays where it was."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from net.presenter.offer import Prompt
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.game.sheets import picture_painter
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.text import draw_text

#: Longer than usual: it gives a hand away, and comes while the host is busy with something else.
_READING_SECONDS = 1.0
_BUTTON = 36
_ONE_LINE, _TALL = 44, 104


class RequestStrip(Panel):
    chosen = Signal(object)
    height_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.prompt: Prompt | None = None
        self.buttons = [Button("", Look.PAPER, self, size=15) for _ in range(2)]
        for index, button in enumerate(self.buttons):
            # After a click, Enter still plays the turn, and cannot answer the next to ask.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.when_clicked(partial(self._choose, index))
        self.hide()

    def ask(self, prompt: Prompt | None) -> None:
        """There is room for its first two choices."""
        if prompt == self.prompt:
            return
        self.prompt = prompt
        if prompt is None:
            return
        for index, button in enumerate(self.buttons):
            button.setDown(False)
            button.setVisible(index < len(prompt.choices))
        for button, choice in zip(self.buttons, prompt.choices, strict=False):
            button.icon_painter = picture_painter(choice.picture)
            button.set_label(choice.label)
            button.setAccessibleDescription(f"{prompt.title} {prompt.note}")
        self.setAccessibleName(prompt.title)
        mark_unread(self, _READING_SECONDS)
        announce(self, prompt.title, prompt.note)
        self.height_changed.emit()
        self.arrange()
        self.update()

    def _choose(self, index: int) -> None:
        if self.prompt is not None:
            self.chosen.emit(self.prompt.choices[index])

    @property
    def wanted_height(self) -> float:
        """A lone choice may stay for many turns, and leaves the log its room."""
        return _ONE_LINE if self.buttons[1].isHidden() else _TALL

    def arrange(self) -> None:
        rect, (first, second) = bounds(self).adjusted(9, 5, -6, -5), self.buttons
        if second.isHidden():
            place(first, rect.right() - rect.width() * 0.42, rect.top(), rect.width() * 0.42, rect.height())
        else:
            width, top = rect.width() / 2 - 4, rect.bottom() - _BUTTON - 3
            place(first, rect.left(), top, width, _BUTTON)
            place(second, rect.left() + width + 6, top, width, _BUTTON)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, words, is_one_line = theme.colours, rect.adjusted(46, 4, -10, -4), self.buttons[1].isHidden()
        if is_one_line:
            words.setRight(self.buttons[0].x() / theme.scale - 4)
        else:
            words.setBottom(words.bottom() - _BUTTON - 6)
        rounded(painter, rect, 12, colours.gold_wash, colours.gold_deep, 2)
        icon("person")(painter, QRectF(12, words.center().y() - 13, 26, 26), colours.ink)
        if self.prompt is None:
            return
        if self.prompt.note:
            note = words.adjusted(0, words.height() * 0.48, 0, 0)
            draw_text(painter, note, self.prompt.note, 13, colours.ink)
            words.setBottom(note.top())
        draw_text(painter, words, self.prompt.title, 15 if is_one_line else 17, colours.ink, HEAVY)
