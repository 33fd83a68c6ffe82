"""Six dice in a row, each with what its roll would do."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.bots.race import FACES
from net.presenter.offer import Tone
from net.presenter.rolls import NEW_RULE, Roll, Rolls
from rulz_qt.art import icon, paint_die
from rulz_qt.art.drawing import centred, draw_lettering, rounded
from rulz_qt.rule_table.status import tone_colour
from rulz_qt.theme import BOLD, MEDIUM, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import Span, draw_text
from rulz_qt.widgets.tooltip import show_tooltip

_GAP = 4
_NUMBER = 16
#: A tile narrower and taller than this has its words under its die, and any other beside it.
_WIDE, _LOW = 104, 50


class DieTile(Control):
    radius = 9.0
    on_paper = True

    def __init__(self, row: "DiceRow") -> None:
        super().__init__(row)
        self._row = row
        self.roll: Roll | None = None
        # A click must leave Enter to the gold button.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def show_roll(self, roll: Roll) -> None:
        self.roll = roll
        self.setAccessibleName(roll.name)
        set_tooltip(self, roll.details, roll.details)
        self.update()

    def on_pointed(self, arrived: bool) -> None:
        self._row.pointed.emit(self.roll.face if arrived and self.roll else 0)
        if arrived and self.hasFocus():
            show_tooltip(self)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, roll = theme.colours, self.roll
        if roll is None:
            return
        fill = {Tone.GOOD: colours.good_wash, Tone.BAD: colours.bad_wash}.get(roll.tone, colours.paper_shade)
        rounded(painter, rect, self.radius, fill, colours.gold_deep if self.hovered else None, 2)
        if not roll.sure and not self.hovered:
            rounded(painter, rect.adjusted(1, 1, -1, -1), self.radius, None, colours.ink_soft, 1, dashed=True)
        rect = rect.adjusted(5, 3, -4, -4)
        if rect.width() >= _WIDE or rect.height() <= _LOW:
            side = min(30, rect.height() - (_NUMBER - 1) * bool(roll.rules))
            die = QRectF(rect.left(), rect.top() if roll.rules else rect.center().y() - side / 2, side, side)
            numbers = QRectF(rect.left() - 1, die.bottom(), 2 * _NUMBER - 2, _NUMBER)
            words = rect.adjusted(33, 0, 0, 1)
        else:
            die = QRectF(rect.left(), rect.top(), 22, 22)
            numbers = QRectF(die.right() + 3, die.top() + 2, rect.width() - 22, _NUMBER)
            words = rect.adjusted(0, 23, 0, 1)
        paint_die(painter, die, roll.face)
        draw_numbers(painter, numbers, roll.rules)
        phrases = [
            Span(phrase.text + "\n", None if phrase.tone is Tone.PLAIN else tone_colour(phrase.tone))
            for phrase in roll.gist
        ]
        phrases[-1] = phrases[-1]._replace(text=roll.gist[-1].text)
        ink, weight = (colours.ink, BOLD) if roll.rules else (colours.ink_soft, MEDIUM)
        draw_text(painter, words, phrases, 14 if rect.width() >= _WIDE else 12.5, ink, weight)


def draw_numbers(painter: QPainter, room: QRectF, numbers: tuple[int, ...]) -> None:
    """Dots stand for those that do not fit."""
    colours, places = theme.colours, max(2, int(room.width() // (_NUMBER - 2)))
    shown = numbers if len(numbers) <= places else numbers[: places - 1]
    labels = [str(number) for number in shown] + ["…"] * (shown != numbers)
    for index, label in enumerate(labels):
        disc = centred(QPointF(room.left() + (index + 0.5) * (_NUMBER - 1), room.center().y()), _NUMBER - 1)
        new = label == str(NEW_RULE)
        if index < len(shown):
            rounded(painter, disc, _NUMBER / 2, colours.gold if new else colours.sheet, colours.ink, 1)
        if new:
            icon("star")(painter, disc.adjusted(3, 3, -3, -3), colours.ink)
        else:
            draw_lettering(painter, disc.adjusted(2, 0, -2, 0), label, 11.5, colours.ink)


class DiceRow(Panel):
    #: The least in which a tile can be read.
    LEAST_HEIGHT = 38
    ROOMY_HEIGHT = 50

    #: The face that the pointer or the keyboard came to; 0 when it left, or the dice came or went.
    pointed = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tiles = [DieTile(self) for _ in FACES]
        self.hide()

    def show_rolls(self, rolls: Rolls) -> None:
        self.setAccessibleName(rolls.title)
        self.setAccessibleDescription(rolls.warning)
        for tile, roll in zip(self.tiles, rolls.dice, strict=False):
            tile.show_roll(roll)

    def setVisible(self, visible: bool) -> None:
        changes = visible == self.isHidden()
        super().setVisible(visible)
        if changes:
            self.pointed.emit(0)

    def arrange(self) -> None:
        rect = bounds(self)
        pitch = (rect.width() + _GAP) / len(self.tiles)
        for index, tile in enumerate(self.tiles):
            place(tile, index * pitch, 0, pitch - _GAP, rect.height())
