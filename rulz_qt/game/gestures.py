"""What the game screen's clicks and letter keys do, where no offer has a button for it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from core import moves
from core.moves import Move
from net.messages import requests
from net.presenter.presenter import Presenter
from rulz_qt.game.layout import GameLayout
from rulz_qt.game.offer_view import OfferView
from rulz_qt.rule_table.carry import DropZone
from rulz_qt.widgets.keys import letter_of
from rulz_qt.widgets.stray_input import is_unread

_TURN_KEYS = {"D": moves.DRAW, "R": moves.ROLL, "E": moves.END}
_UNDO = ("Z", Qt.KeyboardModifier.ControlModifier)


def is_plain(event: QKeyEvent) -> bool:
    return not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier


class Gestures(QObject):
    #: By their plate or their pawn.
    player_chosen = Signal(int)

    def __init__(
        self, parts: GameLayout, presenter: Presenter, offer_view: OfferView, skip: Callable[[], None]
    ) -> None:
        """`skip` ends the animation."""
        super().__init__(parts)
        self._parts, self._presenter, self._offer_view, self._skip = parts, presenter, offer_view, skip
        self._display = presenter.display
        parts.carry.redirect = self._slot_for_column
        parts.table.activated.connect(self._row_clicked)
        parts.table.claimed.connect(lambda row: presenter.open_aside(parts.table.rows[row].rule))
        parts.hand.deck.clicked.connect(lambda: self._try_move(moves.DRAW))
        parts.plates.chosen.connect(self.player_chosen)
        parts.reactions.chosen.connect(self._react)
        parts.chat.returnPressed.connect(self._say)
        parts.board.viewport().installEventFilter(self)

    def take(self, event: QKeyEvent) -> bool:
        """False for a key that means nothing here."""
        letter = letter_of(event)
        if event.matches(QKeySequence.StandardKey.Undo) or (letter, event.modifiers()) == _UNDO:
            self._parts.controls.undo_requested.emit()
        elif not is_plain(event):
            return False
        elif letter in _TURN_KEYS:
            self._try_move(_TURN_KEYS[letter])
        elif letter == "H":
            self._skip()
            self._parts.controls.hint.click()
        elif letter == "S":
            seat = self._presenter.seat
            if not is_unread(self._parts.controls.secondary):  # The turn may just have passed.
                self._presenter.show_hand(seat.awaited if seat.shown is None else None)
        elif letter == "C" and not (self._presenter.client.is_local and self._parts.chat.isHidden()):
            self._parts.ask_for_chat(True)
        else:
            return False
        return True

    def click_on_nothing(self) -> None:
        self._parts.carry.cancel()
        self._offer_view.fast_forward()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress and isinstance(event, QMouseEvent):
            # While others play, a click anywhere on the board hurries them.
            parts, display = self._parts, self._display
            idle = display.awaits_reader and not display.busy and parts.carry.piece is None
            if idle and (seat := parts.board.pawn_at(event.position().toPoint())) is not None:
                self.player_chosen.emit(seat)
            else:
                self.click_on_nothing()
        return False

    def _slot_for_column(self, at: QPoint) -> DropZone | None:
        column = self._parts.table.column_at(at)
        return None if column is None else self._parts.bench.draft.slots[column]

    def _row_clicked(self, row: int) -> None:
        if self._display.busy:
            self._skip()
        else:
            self._presenter.pick_rule(row)

    def _try_move(self, move: Move) -> None:
        if self._display.busy:
            self._offer_view.fast_forward()
        elif not is_unread(self._parts):
            self._presenter.try_move(move)

    def _say(self) -> None:
        if self._presenter.check_link():
            self._presenter.client.chat(self._parts.chat.text(), self._presenter.speaker)
            self._parts.chat.clear()

    def _react(self, reaction: str) -> None:
        self._presenter.send(requests.Say("", self._presenter.speaker, reaction))
