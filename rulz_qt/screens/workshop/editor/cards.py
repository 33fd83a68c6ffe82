"""The editor's deck, laid out: each kind of card once, with its count."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from core.cards import Card
from core.words.names import card_name
from rulz_qt import art
from rulz_qt.art.drawing import centred, draw_lettering, rounded, square_in
from rulz_qt.board.layout import ARROWS
from rulz_qt.i18n import language, plural, say
from rulz_qt.rule_table.chips import draw_card
from rulz_qt.screens.workshop.editor.work import Work
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import Control, bounds, place
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, draw_text

_WIDTH, _HEIGHT = 79, 142
_CARD = QRectF(5, 4, 68, 106)
_COUNT = QRectF(5, 113, 68, 24)
#: By what each adds to the count.
_BUTTONS = {-1: _COUNT.adjusted(0, 0, -44, 0), 1: _COUNT.adjusted(44, 0, 0, 0)}


class CardTile(Control):
    """Its minus and plus are only drawn: a deck may have 378 kinds of card."""

    on_paper = True
    #: What to add to its count, which is 0 when it is only chosen.
    stepped = Signal(int)

    def __init__(self, card: Card, grid: "CardGrid") -> None:
        super().__init__(grid)
        self.card, self.count, self._grid = card, 0, grid
        self.setAccessibleName(card_name(language(), card))
        self.when_clicked(lambda: self.stepped.emit(0))

    def show_count(self, count: int) -> None:
        if count != self.count:
            self.count = count
            self.setAccessibleDescription(plural("{n} card", "{n} cards", count))
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position() / theme.scale
        steps = [step for step, area in _BUTTONS.items() if area.adjusted(-3, -3, 3, 4).contains(point)]
        if steps and event.button() == Qt.MouseButton.LeftButton:
            self.stepped.emit(steps[0])
        else:
            super().mousePressEvent(event)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        if self.card == self._grid.current:
            rounded(painter, rect, self.radius, colours.gold_wash, colours.gold_deep, 2)
        for behind in reversed(range(1, min(self.count, 3))):
            under = _CARD.translated(2 * behind, behind)
            rounded(painter, under, 8, colours.sheet, colours.paper_line, 1)
        draw_card(painter, _CARD, *self.card)
        rounded(painter, _COUNT, 12, colours.sheet, colours.paper_line, 1)
        for step, area in _BUTTONS.items():
            art.icon("plus" if step > 0 else "minus")(painter, square_in(area, 0.55), colours.ink)
        draw_lettering(painter, centred(_COUNT.center(), 26), str(self.count), 17, colours.ink)


class CardGrid(Panel):
    """One stop for Tab; the arrows move within it."""

    stepped = Signal(object, int)

    def __init__(self, work: Work) -> None:
        super().__init__()
        self._work = work
        self.tiles: dict[Card, CardTile] = {}
        #: The one that was last added or chosen.
        self.current: Card | None = None
        work.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        counts, before = self._work.sketch.counts, self.tiles
        if counts.keys() != before.keys():
            self.tiles = {card: before.get(card) or self._new_tile(card) for card in counts}
            self.arrange()
            self.select(self.current)
            for tile in (tile for card, tile in before.items() if card not in counts):
                if tile.hasFocus():
                    self._focus_after(tile.card)
                tile.hide()
                tile.deleteLater()
        for card, count in counts.items():
            self.tiles[card].show_count(count)

    def _focus_after(self, gone: Card) -> None:
        if self.tiles:
            heir = next((card for card in self.tiles if card > gone), max(self.tiles))
            self.tiles[heir].setFocus()
            self.select(heir)

    def _new_tile(self, card: Card) -> CardTile:
        tile = CardTile(card, self)
        tile.stepped.connect(partial(self.stepped.emit, card))
        tile.show()
        return tile

    def select(self, card: Card | None) -> None:
        self.current = card
        stop = card if card in self.tiles else next(iter(self.tiles), None)
        for each, tile in self.tiles.items():
            tile.setFocusPolicy(Qt.FocusPolicy.StrongFocus if each == stop else Qt.FocusPolicy.ClickFocus)
        self.update()

    def _columns(self) -> int:
        return max(1, int(bounds(self).width() // _WIDTH))

    def arrange(self) -> None:
        columns = self._columns()
        left = (bounds(self).width() - columns * _WIDTH) / 2
        for index, tile in enumerate(self.tiles.values()):
            line, at = divmod(index, columns)
            place(tile, left + at * _WIDTH, line * _HEIGHT, _WIDTH, _HEIGHT)
        self.setMinimumHeight(theme.px(-(-len(self.tiles) // columns) * _HEIGHT))

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        if event.key() not in ARROWS or not isinstance(focused, CardTile):
            return False
        cards, way = list(self.tiles), ARROWS[event.key()]
        index = cards.index(focused.card) + round(way.x() + way.y() * self._columns())
        card = cards[min(max(index, 0), len(cards) - 1)]
        self.tiles[card].setFocus()
        self.stepped.emit(card, 0)
        return True

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self.tiles:
            colours = theme.colours
            rounded(painter, rect, 14, None, colours.bad, 2, dashed=True)
            words = say("The deck is empty. Choose two halves to make a card.")
            draw_text(painter, rect.adjusted(24, 8, -24, -8), words, 18, colours.bad, align=CENTRE)
