"""A square in words, for tooltips and screen readers."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QLabel, QWidget

from core.board import Board
from net.presenter.square_words import describe
from rulz_qt.i18n import language
from rulz_qt.widgets.canvas import set_tooltip


class SquareLabel(QLabel):
    """Empty, over a square: it gives it a tooltip, and a place in the accessibility tree."""

    #: Its square when the mouse comes, and -1 when it leaves.
    pointed = Signal(int)

    def __init__(self, board: Board, square: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._board, self._square = board, square
        self._told: tuple[list[str], list[str]] = ([], [])
        self.reword()

    def tell(self, occupants: list[str], notes: list[str]) -> None:
        if (occupants, notes) != self._told:
            self._told = occupants, notes
            self.reword()

    def reword(self) -> None:
        occupants, notes = self._told
        text = describe(language(), self._board, self._square, occupants, *notes)
        self.setAccessibleName(text)
        set_tooltip(self, text)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self._square)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(-1)
