"""Building the deck: two halves make a card."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from core import sets
from core.cards import COLOURS, SCORES, Card, Half
from core.words.names import card_name, half_name
from rulz_qt import art
from rulz_qt.art.drawing import draw_lettering, rounded, square_in
from rulz_qt.i18n import language, plural, say
from rulz_qt.rule_table.chips import draw_card
from rulz_qt.screens.workshop.editor.cards import CardGrid, CardTile
from rulz_qt.screens.workshop.editor.palette import PaletteButton, key_for, typed
from rulz_qt.screens.workshop.editor.work import Work
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Paper, Scroll, column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import button

_LINES = (
    (*COLOURS, Half.ROLL),
    (*SCORES, Half.PAWN),
    (Half.DRAW, Half.DISCARD, Half.TAKE_CARD, Half.GIVE_CARD, Half.PLUS, Half.CHEAT, Half.ACTION),
    (Half.GAIN_TOKEN, Half.LOSE_TOKEN, Half.TAKE_TOKEN, Half.GIVE_TOKEN, Half.X2, Half.ALL),
)
#: AZERTY has its 6 on the minus key, which leaves it Backspace and the keypad's minus.
_COUNT_KEYS: dict[int, int] = {
    Qt.Key.Key_Plus: 1,
    Qt.Key.Key_Equal: 1,
    Qt.Key.Key_Minus: -1,
    Qt.Key.Key_Backspace: -1,
    Qt.Key.Key_Delete: -sets.MAX_CARDS,
}


class DeckTools(QWidget):
    """The halves. `spread` shows the cards, and is for the screen to place."""

    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work = work
        #: The first half of the card that is being made.
        self._first: Half | None = None
        self._halves = {
            half: PaletteButton(
                half_name(language(), half), key_for(half), partial(art.paint_chip, half=half)
            )
            for half in Half
        }
        for half, each in self._halves.items():
            each.when_clicked(partial(self._choose, half))
        self.first_focus = self._halves[Half.RED]
        self._card = Picture(54, 84, self._paint_card)
        self._news, self._advice = Label("", 16, weight=BOLD), Label("", 14, "ink_soft")
        lines = [row(*((self._halves[half], 1) for half in line), gap=0) for line in _LINES]
        lines[-1].addStretch(1)
        words = column(STRETCH, self._news, self._advice, STRETCH, gap=0)
        self.setLayout(column(*lines, row(self._card, (words, 1), gap=14, margin=(8, 4)), gap=0))

        self._grid = CardGrid(work)
        self._grid.stepped.connect(self._step)
        self._scroll = Scroll(column(self._grid))
        self._total = Label("", 20, weight=HEAVY, wrap=False)
        clear = button(say("Clear"), lambda: self._start_from(()), Look.PAPER, size=14, icon="bin")
        usual = button(
            say("Standard deck"), lambda: self._start_from(sets.standard().deck), Look.PAPER, size=14
        )
        top = row((self._total, 1), usual, clear, gap=6, margin=(8, 0))
        self.spread = Paper(column(top, (self._scroll, 1), gap=8, margin=(12, 14)))
        work.changed.connect(self._follow)
        self._follow()

    def take(self, event: QKeyEvent) -> bool:
        """False for a key that means nothing here."""
        key, focused = event.key(), self.window().focusWidget()
        card = focused.card if isinstance(focused, CardTile) else self._grid.current
        half = next((half for half, each in self._halves.items() if each.key == typed(event)), None)
        if half is not None:
            self._choose(half)
        elif self._first is not None and key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            self._first = None
            self._tell()
        elif key in _COUNT_KEYS and card is not None:
            self._step(card, _COUNT_KEYS[key])
        else:
            return False
        return True

    def _choose(self, half: Half) -> None:
        if self._first is None:
            self._first = half
            self._tell()
        else:
            self._step(Card(self._first, half), 1)

    def _step(self, card: Card, more: int) -> None:
        held, self._first = self._work.sketch.as_held(card), None
        self._grid.select(held)
        self._work.edit(self._work.sketch.with_cards(held, more))
        if tile := self._grid.tiles.get(held):
            if isinstance(self.window().focusWidget(), CardTile):
                tile.setFocus()
            # Once the grid has grown to hold it.
            QTimer.singleShot(0, tile, lambda: self._scroll.ensureWidgetVisible(tile, 0, 0))
        self._tell(was_turned=held != card)

    def _start_from(self, deck: tuple[Card, ...]) -> None:
        self._first = None
        self._grid.select(None)
        self._work.edit(self._work.sketch.with_deck(deck))
        self._follow()
        self.first_focus.setFocus()  # Or a stray Enter would undo all the typing that follows.
        announce(self, self._total.text())

    def _tell(self, *, was_turned: bool = False) -> None:
        self._follow()
        if was_turned:
            self._advice.setText(say("The deck has this card the other way up. It is the same card."))
        announce(self, self._news.text(), self._total.text() if self._first is None else "")

    def _follow(self) -> None:
        sketch, card = self._work.sketch, self._grid.current
        if self._first is not None:
            news = say("{half}, and now the other half.", half=half_name(language(), self._first))
            advice = say("Escape starts this card again.")
        elif card is not None:
            news = say(
                "{card}: {count} in the deck",
                card=card_name(language(), card),
                count=sketch.counts.get(card, 0),
            )
            advice = say("Press + for one more, or Backspace for one fewer.")
        else:
            news, advice = say("Choose two halves to add a card."), say("Click them, or type their keys.")
        if len(sketch.deck) >= sets.MAX_CARDS:
            advice = say("The deck is full: it holds {most} cards at most.", most=sets.MAX_CARDS)
        self._news.setText(news)
        self._advice.setText(advice)
        self._total.setText(plural("{n} card", "{n} cards", len(sketch.deck)))
        for half, each in self._halves.items():
            each.setChecked(half is self._first)
        self._card.update()

    def _paint_card(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        if self._first is None and self._grid.current is not None:
            draw_card(painter, rect, *self._grid.current)
            return
        rounded(painter, rect, 7, colours.sheet, colours.ink_soft, dashed=True)
        top = rect.adjusted(0, 0, 0, -rect.height() / 2)
        for half, end in ((self._first, top), (None, top.translated(0, top.height()))):
            if half is None:
                draw_lettering(painter, end, "?", 24, colours.paper_line)
            else:
                art.paint_half(painter, square_in(end, 0.75), half)
