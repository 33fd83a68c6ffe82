"""Asking for an Action's words as soon as an Action card is laid."""

from PySide6.QtCore import QObject, Signal

from core.cards import Half
from rulz_qt.rule_table.action_page import ActionPage
from rulz_qt.rule_table.draft import Draft, Piece


class ActionWriter(QObject):
    changed = Signal()

    def __init__(self, draft: Draft, page: ActionPage) -> None:
        super().__init__(page)
        self._draft, self._page = draft, page
        self._piece: Piece | None = None
        page.changed.connect(self.changed)
        page.submitted.connect(self.keep)

    def resume(self) -> bool:
        """Put the card that needs words on the page. False if there is none."""
        piece = self._piece
        if piece is None or piece.half is not Half.ACTION or self._draft.column_of(piece) is None:
            piece = self._piece = self._draft.unwritten_action()
        column = None if piece is None else self._draft.column_of(piece)
        if piece is None or column is None:
            self._page.piece = None
            return False
        if (piece, column) != (self._page.piece, self._page.column):
            self._page.edit(piece, column)
        return True

    def edit(self, piece: Piece) -> None:
        self._piece = piece
        self.changed.emit()

    def keep(self) -> None:
        piece, action = self._piece, self._page.action()
        if piece is not None and action is not None:
            self._piece = None
            self._draft.write(piece, action)
        else:
            self._page.take_focus()

    def cancel(self) -> None:
        """A card with no Action that suits its column goes back to the hand."""
        piece, self._piece = self._piece, None
        if piece is not None and piece is self._draft.unwritten_action():
            self._draft.take_back(piece)
        self.changed.emit()
