"""The paper under the board: a lesson's instruction, or a puzzle's goal and dice."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from rulz_qt.art import icon, paint_die
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import RIGHT, draw_text, text_height, text_width

_HEADER = 40
_MARGIN = 14
_DIE = 30
_MOST_DICE = 5


class Note(NamedTuple):
    title: str = ""
    text: str = ""
    hint: str = ""
    success: bool = False
    #: The steps done, and how many there are.
    steps: tuple[int, int] = (0, 0)
    #: The rolls to come; None where they are not told.
    dice: tuple[int, ...] | None = None


class Notes(Panel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.note = Note()
        self._buttons: list[Button] = []

    def add_button(self, action: Callable[[], object], glyph: str = "") -> Button:
        """In the header, from the left. One with a `glyph` shows only that."""
        picture = icon(glyph) if glyph else None
        button = Button("", Look.PAPER, self, size=13, icon=picture, icon_only=bool(glyph))
        button.when_clicked(action)
        self._buttons.append(button)
        return button

    def show_note(self, note: Note) -> None:
        before, self.note = self.note, note
        if note == before:
            return
        dice = f"{_dice_label(note.dice)} {', '.join(map(str, note.dice))}" if note.dice is not None else ""
        self.setAccessibleName(note.title)
        self.setAccessibleDescription(" ".join(filter(None, (note.text, dice, note.hint))))
        if (note.text, note.hint) != (before.text, before.hint):
            announce(self, note.hint or self.accessibleDescription())
        self.arrange()
        self.update()

    def arrange(self) -> None:
        right = bounds(self).width() - 8
        for button in reversed(self._buttons):
            width = 30 if button.icon_only else min(130, text_width(button.label, 13, HEAVY) + 20)
            place(button, right - width, 7, width, 28)
            right -= width + 5

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, note = theme.colours, self.note
        paper, line = (
            (colours.good_wash, colours.good) if note.success else (colours.paper, colours.ink_focus)
        )
        rounded(painter, rect, 14, paper, line, 3)
        free = (
            min(button.x() for button in self._buttons if not button.isHidden()) / theme.scale - _MARGIN - 6
        )
        self._draw_header(painter, QRectF(_MARGIN, 6, free, _HEADER - 10))
        body = rect.adjusted(_MARGIN, _HEADER - 2, -_MARGIN, -8)
        if note.hint:
            wanted = text_height(note.hint, body.width() - 32, 14, BOLD) + 8
            box = body.adjusted(-5, body.height() - min(wanted, body.height() * 0.56), 5, 0)
            rounded(painter, box, 9, colours.gold_wash)
            icon("hint")(painter, QRectF(box.left() + 7, box.center().y() - 9, 18, 18), colours.ink)
            draw_text(painter, box.adjusted(31, 2, -6, -2), note.hint, 14, colours.ink, BOLD)
            body.setBottom(box.top() - 1)
        if note.dice is not None:
            body.setRight(self._draw_dice(painter, body, note.dice) - 10)
        draw_text(painter, body, note.text, 18, colours.ink, BOLD)

    def _draw_header(self, painter: QPainter, area: QRectF) -> None:
        colours, note = theme.colours, self.note
        ink = colours.good if note.success else colours.ink_focus
        if note.success:
            icon("check")(painter, QRectF(area.left(), area.center().y() - 10, 20, 20), ink)
            area.setLeft(area.left() + 25)
        done, count = note.steps
        for index in range(count):
            painter.setPen(QColor(ink))
            painter.setBrush(QColor(ink) if index < done else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(area.right() - (count - index) * 12 + 5, area.center().y()), 4, 4)
        draw_text(painter, area.adjusted(0, 0, -12 * count - 4, 0), note.title, 15, ink, HEAVY)

    def _draw_dice(self, painter: QPainter, area: QRectF, dice: tuple[int, ...]) -> float:
        """At the right of `area`. Returns their left edge."""
        faces, label = dice[:_MOST_DICE], _dice_label(dice)
        left = area.right() - len(faces) * (_DIE + 5)
        for index, face in enumerate(faces):
            square = QRectF(left + 5 + index * (_DIE + 5), area.center().y() - _DIE / 2, _DIE, _DIE)
            paint_die(painter, square, face)
        width = min(text_width(label, 14, BOLD) + 2, 150)
        words = QRectF(left - width, area.top(), width, area.height())
        draw_text(painter, words, label, 14, theme.colours.ink_soft, BOLD, RIGHT)
        return words.left()


def _dice_label(dice: tuple[int, ...]) -> str:
    if not dice:
        return say("No roll left")
    return say("You will roll:") if len(dice) == 1 else say("The next rolls:")
