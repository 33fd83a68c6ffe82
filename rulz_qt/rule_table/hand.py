"""The player's cards, with the deck and the discard pile beside them."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.cards import Card, Half
from net.presenter.draft import Piece
from rulz_qt.art import icon, paint_card_back, paint_chip
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import plural, say
from rulz_qt.rule_table.carry import Carry, DropZone
from rulz_qt.rule_table.pieces import Faces, HandCard
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.canvas import Control, bounds, place, set_tooltip
from rulz_qt.widgets.panel import Panel
from rulz_qt.widgets.text import CENTRE, draw_text

_PILES = 74
_CAPTION = 18


class Deck(Control):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.count, self.ready = 0, False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        rounded(painter, rect, self.radius, colours.panel, colours.gold if self.ready else None, 2)
        if not self.count:
            empty = QRectF(rect.center().x() - 12.5, 7, 25, 36)
            rounded(painter, empty, 4, None, colours.outline, 1.2, dashed=True)
        for depth in reversed(range(min(3, self.count))):
            paint_card_back(painter, QRectF(rect.center().x() - 15 + depth * 2.5, 6 + depth, 25, 36))
        caption = QRectF(1, rect.bottom() - _CAPTION - 2, rect.width() - 2, _CAPTION)
        draw_text(painter, caption, say("Deck"), 12, colours.text_soft, BOLD, CENTRE)


class DiscardPile(DropZone):
    opened = Signal()
    offered = Signal(object)

    def __init__(self, carry: Carry, parent: QWidget) -> None:
        super().__init__(carry, parent)
        self.top: Card | None = None
        #: Why this card cannot be discarded now; empty if it can.
        self.objection: Callable[[Piece], str] = lambda piece: ""

    def problem(self, piece: Piece, at: QPoint | None) -> str:
        return self.objection(piece)

    def explain(self, piece: Piece) -> str:
        return say("Discard this card, to make room in your hand or to set a rule off.")

    def receive(self, piece: Piece, at: QPoint | None) -> None:
        self.offered.emit(piece)

    def activate(self) -> None:
        self.opened.emit()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        rounded(painter, rect, self.radius, colours.panel_hover if self.hovered else colours.panel)
        self.draw_welcome(painter, rect)
        ink = colours.ink if self.welcoming or self.carry.zone is self else colours.text_soft
        middle = rect.center().x()
        if self.top is None or self.carry.piece is not None:
            icon("bin")(painter, QRectF(middle - 14, 13, 28, 28), ink)
        else:
            for left, half in zip((middle - 29, middle + 1), self.top, strict=True):
                paint_chip(painter, QRectF(left, 13, 28, 28), half)
        caption = QRectF(1, rect.bottom() - _CAPTION - 2, rect.width() - 2, _CAPTION)
        draw_text(painter, caption, say("Discards"), 12, ink, BOLD, CENTRE)


class _Tray(DropZone):
    """The places for cards. A drafted card put down here goes back to the hand."""

    asked_for = Signal()

    def __init__(self, carry: Carry, parent: QWidget) -> None:
        super().__init__(carry, parent)
        self.places, self.face_down, self.caption = 1, 0, ""
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def place_of(self, index: int) -> QRectF:
        rect = bounds(self)
        pitch = min(rect.width() / self.places, rect.height() * 0.66)
        height = min(rect.height(), pitch * 1.62)
        return QRectF(index * pitch, rect.center().y() - height / 2, pitch, height)

    def problem(self, piece: Piece, at: QPoint | None) -> str:
        return ""

    def explain(self, piece: Piece) -> str:
        return say("Keep this card in your hand.")

    def receive(self, piece: Piece, at: QPoint | None) -> None:
        self.carry.draft.take_back(piece)

    def activate(self) -> None:
        self.asked_for.emit()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        for index in range(self.places):
            area = self.place_of(index).adjusted(4, 4, -4, -4)
            if index < self.face_down:
                paint_card_back(painter, area)
            else:
                rounded(painter, area, 9, None, colours.outline, 1.2, dashed=True)
        if self.caption:
            band = QRectF(24, rect.center().y() - 22, rect.width() - 48, 44)
            rounded(painter, band, 14, colours.panel, colours.outline, 1)
            draw_text(painter, band.adjusted(10, 2, -10, -2), self.caption, 15, colours.text, BOLD, CENTRE)


class Hand(Panel):
    def __init__(self, carry: Carry, parent: QWidget) -> None:
        super().__init__(parent)
        self._carry, self._draft = carry, carry.draft
        self.deck = Deck(self)
        self.discards = DiscardPile(carry, self)
        self.tray = _Tray(carry, self)
        self._live: frozenset[Half] = frozenset()
        self.cards = Faces(self._make_card)
        self._draft.subscribe(self._refresh)
        carry.grip_changed.connect(self.update)
        self.retranslate()

    def retranslate(self) -> None:
        self.tray.setAccessibleName(say("Your hand"))
        self._refresh()

    def show_piles(self, deck_size: int, discards: tuple[Card, ...], *, may_draw: bool) -> None:
        top = discards[-1] if discards else None
        if (deck_size, may_draw) != (self.deck.count, self.deck.ready):
            self.deck.count, self.deck.ready = deck_size, may_draw
            self.deck.update()
        if top != self.discards.top:
            self.discards.top = top
            self.discards.update()
        for pile, name in (
            (self.deck, plural("Deck: {n} card", "Deck: {n} cards", deck_size)),
            (self.discards, plural("Discard pile: {n} card", "Discard pile: {n} cards", len(discards))),
        ):
            pile.setAccessibleName(name)
            set_tooltip(pile, name)

    def show_places(self, places: int, face_down: int, caption: str) -> None:
        tray = self.tray
        if (tray.places, tray.face_down, tray.caption) != (places, face_down, caption):
            tray.places, tray.face_down, tray.caption = places, face_down, caption
            tray.setAccessibleDescription(caption)
            self.arrange()
            self.update()

    def mark_halves(self, live: frozenset[Half]) -> None:
        """Those that would trigger now in IF."""
        if live != self._live:
            self._live = live
            self._refresh()

    def _make_card(self, piece: Piece) -> HandCard:
        card = HandCard(piece, self._carry, self, lambda half: half in self._live)
        card.dismissed.connect(self.discards.offered)
        return card

    def _refresh(self) -> None:
        self.cards.show_only([piece for piece in self._draft.pieces if self._draft.in_hand(piece)])
        self.arrange()

    def arrange(self) -> None:
        rect = bounds(self)
        half = (rect.height() - 12) / 2
        place(self.deck, 0, 3, _PILES, half)
        place(self.discards, 0, half + 9, _PILES, half)
        place(self.tray, _PILES + 4, 0, rect.width() - _PILES - 4, rect.height())
        for index, piece in enumerate(self._draft.pieces):
            if card := self.cards.shown.get(piece):
                area = self.tray.place_of(index)
                place(card, _PILES + 4 + area.left(), area.top(), area.width(), area.height())
                # Tab follows the order of the children.
                card.raise_()
