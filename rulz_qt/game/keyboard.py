"""Short ways round the game screen. Tab visits every control; these keys go straight to the cards."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from core.columns import Column
from net.presenter.draft import Piece
from rulz_qt.game.layout import GameLayout
from rulz_qt.rule_table.carry import DropZone
from rulz_qt.rule_table.pieces import DraftChip, PieceControl
from rulz_qt.rule_table.row import RuleRow
from rulz_qt.widgets.canvas import Control
from rulz_qt.widgets.keys import PRESS_KEYS, digit_of, letter_of
from rulz_qt.widgets.layout import focus_stops

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
#: How much farther a control seems for being out of line with the arrow.
_ASIDE = 4


def _distance(start: QRect, end: QRect, arrow: tuple[int, int]) -> tuple[int, int] | None:
    """For sorting by nearness in an arrow's direction. None if `end` does not lie that way."""
    across, down = arrow
    shift = end.center() - start.center()
    gap_x = max(end.left() - start.right(), start.left() - end.right())
    gap_y = max(end.top() - start.bottom(), start.top() - end.bottom())
    ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
    if shift.x() * across + shift.y() * down <= 0 or ahead < 0:
        return None
    return ahead + _ASIDE * max(0, aside), shift.manhattanLength()


class Keyboard:
    def __init__(self, parts: GameLayout) -> None:
        self._parts, self._carry = parts, parts.carry
        #: The card that F and T act on while the focus is on no card.
        self._last: Piece | None = None

    def take(self, event: QKeyEvent) -> bool:
        """A digit, F or T that no control wanted. False for any other key."""
        pieces, digit = self._parts.draft.pieces, digit_of(event)
        face = self._face(self._carry.piece or self._last)
        if digit and self._carry.piece is not None:
            if digit <= len(Column):
                self._put_down(self._parts.bench.draft.slots[list(Column)[digit - 1]])
        elif digit and digit <= len(pieces) and (card := self._face(pieces[digit - 1])):
            card.pick_up()
        elif letter_of(event) == "F" and face is not None:
            face.flip()
            if zone := self._carry.first_welcoming():
                zone.setFocus(Qt.FocusReason.TabFocusReason)
        elif letter_of(event) == "T" and isinstance(face, DraftChip):
            face.tilt()
        else:
            return False
        return True

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        """An arrow, or Enter with a card in hand. False for a key that is left to the control."""
        if not self._steers(focused):
            return False
        if event.key() in _ARROWS:
            self._move_focus(focused, _ARROWS[Qt.Key(event.key())])
        elif event.key() in PRESS_KEYS and isinstance(focused, DropZone) and self._carry.piece is not None:
            if not event.isAutoRepeat():
                self._put_down(focused)
        else:
            return False
        return True

    def _steers(self, widget: QWidget) -> bool:
        """Not in the Action editor, a challenge or a replay's timeline, which have their own keys."""
        parts = self._parts
        areas = (
            parts.controls,
            parts.hand,
            parts.bench.draft,
            parts.bench.choices,
            parts.table,
            parts.plates,
        )
        return isinstance(widget, Control) and (
            widget.parent() is parts or any(area.isAncestorOf(widget) for area in areas)
        )

    def _face(self, piece: Piece | None) -> PieceControl | None:
        if piece is None:
            return None
        face = self._parts.hand.cards.shown.get(piece) or self._parts.bench.draft.chips.shown.get(piece)
        return face if face is not None and face.isVisible() else None

    def _put_down(self, zone: DropZone) -> None:
        # First, so that an Action's editor can take the focus on from there.
        self._parts.controls.primary.setFocus(Qt.FocusReason.TabFocusReason)
        self._last = self._carry.piece
        self._carry.drop(zone, None)

    def _is_stop(self, widget: QWidget) -> bool:
        """With a card in hand, only where it can go. Otherwise a card, and not its knobs or its tray."""
        if widget is self._parts.hand.tray or isinstance(widget.parent(), PieceControl):
            return False
        if self._carry.piece is not None:
            return isinstance(widget, DropZone) and widget.welcoming
        slots = self._parts.bench.draft.slots.items()
        filled = any(widget is slot and self._parts.draft.columns[column] for column, slot in slots)
        return self._steers(widget) and not filled

    def _area(self, widget: QWidget) -> QRect:
        return QRect(widget.mapTo(self._parts, QPoint()), widget.size())

    def _move_focus(self, start: Control, arrow: tuple[int, int]) -> None:
        if isinstance(start, RuleRow) and arrow == (1, 0) and start.claim_button.isVisible():
            start.claim_button.setFocus(Qt.FocusReason.TabFocusReason)
            return
        ahead = {
            stop: distance
            for stop in filter(self._is_stop, focus_stops(self._parts))
            if (distance := _distance(self._area(start), self._area(stop), arrow)) is not None
        }
        if ahead:
            min(ahead, key=ahead.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)
