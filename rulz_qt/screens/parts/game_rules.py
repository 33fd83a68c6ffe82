"""The part of a set-up that chooses the board, the deck and the house rules."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core import sets
from core.cards import Card
from core.files.textfile import BadFileError
from core.files.user_text import clean
from core.settings import HOUSE_RULES, Settings
from core.words.names import card_name
from net.presenter.table_facts import HOUSE_RULE_NAMES, set_facts, set_name, shipped_set
from rulz_qt import art
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import file_dialogs, file_mistakes
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Menu, Stepper, Switch, captioned
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import button, form, heading, message
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import draw_text
from rulz_qt.widgets.window import MainWindow

_DECK_COLUMNS = 6
_DECK_CELL = (108, 60)


class GameRules:
    """The choices, which outlast the widgets that `build` makes for them."""

    def __init__(
        self, window: MainWindow, rebuild: Callable[[], object], settings: Settings | None = None
    ) -> None:
        """`rebuild` makes the widgets anew. `settings` are those to start from."""
        self._window, self._rebuild = window, rebuild
        self._sets = list(sets.shipped())
        self._chosen = 0
        #: The house rules that have been changed.
        self._numbers: dict[str, Any] = {}
        self._action_cards = True
        if settings is not None:
            self._start_from(settings)

    def _start_from(self, settings: Settings) -> None:
        base = shipped_set(settings)
        if base is None:
            self._sets.append(base := settings)
        self._chosen = self._sets.index(base)
        numbers = {key: getattr(settings, key) for key in HOUSE_RULES}
        self._numbers = {key: value for key, value in numbers.items() if value != getattr(base, key)}
        self._action_cards = settings.deck == base.deck

    @property
    def settings(self) -> Settings:
        settings = replace(self._sets[self._chosen], **self._numbers)
        return settings if self._action_cards else settings.without_actions()

    def build(self) -> Paper:
        return form(self.set_section(), STRETCH, self.house_rules())

    def set_section(self) -> Box:
        window, name = self._window, say("Board and deck")
        menu = Menu(
            name, {at: set_name(language(), each) for at, each in enumerate(self._sets)}, self._chosen
        )
        menu.chosen.connect(self._choose)
        look = button(say("Preview"), lambda: preview(window, self.settings), Look.PAPER, size=14)
        load = button(say("From a file…"), self._ask_for_file, Look.PAPER, size=14)
        chosen = self._sets[self._chosen]
        facts = Label(set_facts(language(), chosen), 14, "ink_soft")
        return row(
            _board_picture(chosen, 200),
            (column(heading(name), menu, facts, row(look, load), STRETCH), 1),
            gap=18,
        )

    def house_rules(self) -> Box:
        settings = self.settings
        limits = {**HOUSE_RULES, "starting_hand": (0, settings.hand_size)}
        zeros = {"lapse_rounds": say("Never")}
        steppers = {
            key: Stepper(say(name), getattr(settings, key), limits[key], zeros.get(key, "0"))
            for key, name in HOUSE_RULE_NAMES.items()
        }
        for key, stepper in steppers.items():
            stepper.changed.connect(partial(self._set_number, key))
        steppers["hand_size"].changed.connect(lambda most: steppers["starting_hand"].set_limits((0, most)))
        actions = Switch(say("Action cards"), self._action_cards)
        actions.toggled.connect(self._set_action_cards)
        hints = {"lapse_rounds": say("The oldest goes if nobody has climbed or laid a rule for that long.")}
        reset = button(say("Reset"), self._reset, Look.PAPER, size=13)
        return column(
            row((heading(say("House rules")), 1), reset),
            *(captioned(stepper, hints.get(key, "")) for key, stepper in steppers.items()),
            captioned(actions),
            gap=8,
        )

    def _set_number(self, key: str, value: int) -> None:
        self._numbers[key] = value

    def _set_action_cards(self, on: bool) -> None:
        self._action_cards = on

    def _reset(self) -> None:
        self._numbers, self._action_cards = {}, True
        self._rebuild()

    def _choose(self, index: int) -> None:
        self._chosen = index
        self._rebuild()

    def _ask_for_file(self) -> None:
        file_dialogs.ask_for_set(self._window, self.load)

    def load(self, path: Path) -> None:
        try:
            loaded = sets.load(path, pipes=False)
        except BadFileError as error:
            title = say("This board and deck cannot be used")
            cause = file_mistakes.explain(error.mistake) if error.mistake else error.cause
            sheet = message(self._window, title, clean(path.name), cause)
            sheet.add_button(say("Cancel"))
            sheet.add_button(say("Read it again"), partial(self.load, path), primary=True)
            sheet.open()
            return
        self._sets = [*sets.shipped(), loaded]
        self._choose(len(self._sets) - 1)


def _board_picture(settings: Settings, side: float) -> Picture:
    return Picture(side, side, partial(paint_board, board=settings.board), set_facts(language(), settings))


def preview(window: MainWindow, settings: Settings) -> None:
    counts = Counter(settings.deck)
    width, height = _DECK_CELL
    rows = max(1, -(-len(counts) // _DECK_COLUMNS))
    in_words = ", ".join(f"{card_name(language(), card)} ×{count}" for card, count in counts.items())
    deck = Picture(width * _DECK_COLUMNS, height * rows, partial(_paint_deck, counts), in_words, elastic=True)
    sheet = Sheet(window, set_name(language(), settings), width=1140)
    board = column(
        _board_picture(settings, 420), Label(set_facts(language(), settings), 15, "ink_soft"), STRETCH
    )
    sheet.body.add(panes(board, (column(deck, STRETCH), 1), gap=24))
    sheet.add_button(say("Close"), primary=True)
    sheet.open()


def _paint_deck(counts: Counter[Card], painter: QPainter, rect: QRectF) -> None:
    width, height = _DECK_CELL
    for place, (card, count) in enumerate(counts.items()):
        x, y = place % _DECK_COLUMNS * width, place // _DECK_COLUMNS * height
        for offset, half in enumerate(card):
            art.paint_chip(painter, QRectF(x + 2 + offset * 38, y + 8, 38, 38), half)
        if count > 1:
            draw_text(painter, QRectF(x + 80, y + 18, 28, 20), f"×{count}", 14, theme.colours.ink, BOLD)
