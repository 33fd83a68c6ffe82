"""The dialogs of a game: its menu, the discard pile, a player's card, and the wish to stop."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.cards import Card
from core.words.names import card_name
from net.messages.requests import GiveSeat, HandToBot, Stop
from net.presenter.attendance import stop_prompt
from net.presenter.offer import Choice, Prompt
from rulz_qt.art import icon, paint_chip
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, plural, say
from rulz_qt.rule_table.chips import paint_picture
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Button, IconPainter, Look
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, column, panes
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE, draw_text

#: A label, the name of a picture, and what it does.
Entry = tuple[str, str, Callable[[], object]]

_MOST_IN_A_COLUMN = 6
_PILE_COLUMNS = 6
_PILE_ROW = 46


def picture_painter(name: str) -> IconPainter:
    """For a button on paper."""
    if "/" not in name:
        return icon(name)
    return lambda painter, rect, _ink: paint_picture(painter, rect.adjusted(-3, -3, 3, 3), name)


def menu(parent: QWidget, title: str, entries: Sequence[Entry], note: str = "", back: str = "") -> Sheet:
    """A long one has two columns, so that its last entry needs no scrolling."""
    is_long = len(entries) > _MOST_IN_A_COLUMN
    sheet = Sheet(parent, title, width=760 if is_long else 440)
    if note:
        sheet.body.add(Label(note, 15, "ink_soft"))
    buttons = [_entry(sheet, *entry) for entry in entries]
    if is_long:
        half = (len(buttons) + 1) // 2
        left, right = column(*buttons[:half]), column(*buttons[half:], STRETCH)
        sheet.body.add(panes((left, 1), (right, 1), gap=10))
    else:
        sheet.body.add(*buttons)
    sheet.add_button(back or say("Back to the game"), primary=True)
    return sheet


def prompt(parent: QWidget, asked: Prompt, choose: Callable[[Choice], object]) -> Sheet:
    """A menu of its choices, each over its consequence."""
    sheet = menu(parent, asked.title, (), asked.note)
    for choice in asked.choices:
        button = _entry(sheet, choice.label, choice.picture, partial(choose, choice))
        sheet.body.add(button)
        if choice.consequence:
            button.setAccessibleDescription(choice.consequence)
            sheet.body.add(Label(choice.consequence, 13, "ink_soft", align=CENTRE))
    if sheet.primary and asked.choices and isinstance(asked.choices[0].request, HandToBot | GiveSeat):
        sheet.primary.setFocus()  # Enter, meant for the gold button, must not give a seat away.
    return sheet


def _entry(sheet: Sheet, label: str, picture: str, act: Callable[[], object]) -> Button:
    button = Button(label, Look.PAPER, icon=picture_painter(picture))
    button.clicked.connect(sheet.close)
    button.when_clicked(act)
    return button


def confirm_stop(parent: QWidget, asked_by: str, send: Callable[[Stop], None]) -> Sheet:
    prompt = stop_prompt(language(), asked_by)
    sheet = Sheet(parent, prompt.title)
    for line in prompt.note.splitlines():
        sheet.body.add(Label(line))
    for choice in prompt.choices:
        answer = partial(send, choice.request) if isinstance(choice.request, Stop) else None
        sheet.add_button(choice.label, answer, primary=choice is prompt.choices[-1])
    return sheet


class _Pile(Canvas):
    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self._counts = sorted(Counter(cards).items())
        counted = (f"{card_name(language(), card)} × {count}" for card, count in self._counts)
        self.setAccessibleName(", ".join(counted))
        self.setMinimumSize(QSize(1, theme.px(-(-len(self._counts) // _PILE_COLUMNS) * _PILE_ROW)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / _PILE_COLUMNS
        for index, (card, count) in enumerate(self._counts):
            line, at = divmod(index, _PILE_COLUMNS)
            cell = QRectF(at * width, line * _PILE_ROW, width - 6, _PILE_ROW - 6)
            rounded(painter, cell, 9, theme.colours.paper_shade)
            for offset, half in zip((5, 37), card, strict=True):
                paint_chip(painter, QRectF(cell.left() + offset, cell.top() + 5, 30, 30), half)
            draw_text(painter, cell.adjusted(71, 0, 0, 0), f"×{count}", 14, theme.colours.ink, HEAVY)


def discard_pile(parent: QWidget, cards: Sequence[Card]) -> Sheet:
    sheet = Sheet(parent, plural("Discard pile: {n} card", "Discard pile: {n} cards", len(cards)), width=720)
    advice = say("Drag a card onto the pile to discard it. An empty deck is refilled from the pile.")
    sheet.body.add(Label(advice, 15, "ink_soft"), _Pile(cards))
    sheet.add_button(say("Back to the game"), primary=True)
    return sheet
