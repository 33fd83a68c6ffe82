"""The part of a set-up that chooses the board, the deck and the house rules."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.cards import Card
from core.settings import HOUSE_RULES, Settings
from core.words.names import card_name
from net.presenter.table_facts import HOUSE_RULE_NAMES, set_facts, set_name
from net.storage import library
from net.storage.chosen_rules import ChosenRules, Source
from rulz_qt import art
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import file_dialogs, new_games, remembered_rules, set_files
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Menu, Stepper, Switch, captioned
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import button, form, heading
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
        """`rebuild` makes the widgets anew. `settings` are those to start from, if not the player's last."""
        self._window, self._rebuild = window, rebuild
        self._chosen = new_games.usual_rules() if settings is None else ChosenRules.of(settings)
        #: It stays on the menu, though it may be in no library.
        self._first = self._chosen.source

    @property
    def settings(self) -> Settings:
        return self._chosen.settings

    def remember(self) -> None:
        """For Play, and for the next set-up."""
        remembered_rules.remember(self._chosen.to_remember())

    def build(self) -> Paper:
        return form(self.set_section(), STRETCH, self.house_rules())

    def set_section(self) -> Box:
        window, name = self._window, say("Board and deck")
        kept = sorted(library.entries(), key=lambda entry: (entry.name.casefold(), entry.path))
        sources = list(dict.fromkeys((*set_files.open_to_player(), *kept, self._first, self._chosen.source)))
        menu = Menu(name, _labels(sources), self._chosen.source)
        menu.chosen.connect(self._choose)
        look = button(say("Preview"), lambda: preview(window, self.settings), Look.PAPER, size=14)
        load = button(say("From a file…"), self._ask_for_file, Look.PAPER, size=14)
        chosen = self._chosen.base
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
        actions = Switch(say("Action cards"), self._chosen.action_cards)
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
        self._chosen.numbers[key] = value

    def _set_action_cards(self, on: bool) -> None:
        self._chosen.action_cards = on

    def _reset(self) -> None:
        self._chosen = ChosenRules(self._chosen.source)
        self._rebuild()

    def _choose(self, source: Source) -> None:
        if isinstance(source, library.Entry) and source.settings is None:
            self._rebuild()
            self.load(source.path)
        else:
            self._chosen.source = source
            self._rebuild()

    def _ask_for_file(self) -> None:
        file_dialogs.ask_for_set(self._window, self.load)

    def load(self, path: Path) -> None:
        set_files.import_set(self._window, path, self._choose)


def _labels(sources: list[Source]) -> dict[Source, str]:
    """Namesakes are numbered."""
    labels, seen = {}, Counter[str]()
    for source in sources:
        seen[name := set_files.name_of(source)] += 1
        labels[source] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return labels


def _board_picture(settings: Settings, side: float) -> Picture:
    return Picture(side, side, partial(paint_board, board=settings.board), set_facts(language(), settings))


def preview(window: MainWindow, settings: Settings) -> None:
    sheet = preview_sheet(window, settings)
    sheet.add_button(say("Close"), primary=True)
    sheet.open()


def preview_sheet(window: MainWindow, settings: Settings) -> Sheet:
    """The board and the deck. Add its buttons, then open it."""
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
    return sheet


def _paint_deck(counts: Counter[Card], painter: QPainter, rect: QRectF) -> None:
    width, height = _DECK_CELL
    for place, (card, count) in enumerate(counts.items()):
        x, y = place % _DECK_COLUMNS * width, place // _DECK_COLUMNS * height
        for offset, half in enumerate(card):
            art.paint_chip(painter, QRectF(x + 2 + offset * 38, y + 8, 38, 38), half)
        if count > 1:
            draw_text(painter, QRectF(x + 80, y + 18, 28, 20), f"×{count}", 14, theme.colours.ink, BOLD)
