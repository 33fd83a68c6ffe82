"""Every player's hand at once, under the rule table."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.cards import Card
from core.view import View
from core.words.names import card_name
from net.presenter.roster import Roster
from rulz_qt.art import paint_card_back, paint_half, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, plural, say
from rulz_qt.rule_table.chips import draw_card
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, row
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import CENTRE, draw_text

_OWNER = 76
_GAP = 5

#: None is a card face down.
Cards = Sequence[Card | None]


def _in_words(cards: Cards) -> str:
    if not cards:
        return say("No card")
    if None in cards:
        return plural(
            "{n} card, hidden until the game is over", "{n} cards, hidden until the game is over", len(cards)
        )
    return ", ".join(card_name(language(), card) for card in cards if card)


class _Hand(Control):
    on_paper = True
    radius = 11.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cards: Cards = ()
        self.name, self._pawn, self._active = "", 0, False
        # A click must leave Space to the timeline.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_hand(self, name: str, pawn: int, cards: Cards, *, active: bool) -> None:
        self.name, self._pawn, self.cards, self._active = name, pawn, cards, active
        text = say("{name}: {cards}", name=name, cards=_in_words(cards))
        self.setAccessibleName(text)
        set_tooltip(self, text)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, middle = theme.colours, rect.center().y()
        line, width = (colours.gold_deep, 2) if self._active else (colours.paper_line, 1)
        rounded(painter, rect, self.radius, colours.gold_wash if self.hovered else colours.sheet, line, width)
        paint_pawn(painter, QRectF(_OWNER / 2 - 20, middle - 33, 40, 40), self._pawn)
        draw_text(painter, QRectF(4, middle + 7, _OWNER - 8, 27), self.name, 13, colours.ink, BOLD, CENTRE)
        room = rect.adjusted(_OWNER, 6, -5, -6)
        if not self.cards:
            draw_text(painter, room, _in_words(()), 13, colours.ink_soft)
        pitch = min(room.height() / 2 + 8, room.width() / max(1, len(self.cards)))
        for index, card in enumerate(self.cards):
            _draw_small(
                painter, QRectF(room.left() + index * pitch, room.top(), pitch - 3, room.height()), card
            )


def _draw_small(painter: QPainter, rect: QRectF, card: Card | None) -> None:
    """Both halves the right way up, since there is no room for their names."""
    if card is None:
        paint_card_back(painter, rect)
        return
    rounded(painter, rect, 6, theme.colours.paper, theme.colours.paper_line, 1.2)
    side = min(rect.width(), rect.height() / 2) - 5
    for half, height in zip(card, (0.26, 0.74), strict=True):
        picture = QRectF(
            rect.center().x() - side / 2, rect.top() + rect.height() * height - side / 2, side, side
        )
        paint_half(painter, picture, half)


def _draw_large(card: Card | None, painter: QPainter, rect: QRectF) -> None:
    if card is None:
        paint_card_back(painter, rect)
    else:
        draw_card(painter, rect, *card)


class Hands(Panel):
    chosen = Signal(int)

    def __init__(self, players: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.hands = [_Hand(self) for _ in range(players)]
        for seat, hand in enumerate(self.hands):
            hand.when_clicked(partial(self._choose, seat))

    def _choose(self, seat: int) -> None:
        if self.hands[seat].cards:
            self.chosen.emit(seat)

    def show_hands(self, view: View, face_up: Mapping[int, Cards], roster: Roster) -> None:
        for seat, hand in enumerate(self.hands):
            cards = face_up.get(seat, (None,) * view.hand_sizes[seat])
            hand.show_hand(roster.label(seat), roster.pawns[seat], cards, active=seat == view.active)

    def close_up(self, seat: int, parent: QWidget) -> Sheet:
        hand = self.hands[seat]
        sheet = Sheet(parent, hand.name, width=max(440, 70 + 104 * len(hand.cards)))
        pictures = (Picture(96, 150, partial(_draw_large, card)) for card in hand.cards)
        sheet.body.add(row(*pictures, STRETCH, gap=8), Label(_in_words(hand.cards), 15, "ink_soft"))
        sheet.add_button(say("Back to the replay"), primary=True)
        return sheet

    def arrange(self) -> None:
        rect, across = bounds(self), max(2, (len(self.hands) + 1) // 2)
        down = -(-len(self.hands) // across)
        width, height = (rect.width() + _GAP) / across, min(104, (rect.height() + _GAP) / down)
        top = rect.bottom() + _GAP - down * height
        for seat, hand in enumerate(self.hands):
            line, at = divmod(seat, across)
            place(hand, at * width, top + line * height, width - _GAP, height - _GAP)
