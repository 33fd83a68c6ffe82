"""A square in words, for tooltips and screen readers."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QEnterEvent
from PySide6.QtWidgets import QLabel, QWidget

from core.board import Board
from core.cards import Half
from core.words.language import marked
from rulz_qt.i18n import say
from rulz_qt.widgets.canvas import set_tooltip

_COLOUR_NAMES = {
    Half.RED: marked("red (heart)"),
    Half.ORANGE: marked("orange (fish)"),
    Half.YELLOW: marked("yellow (star)"),
    Half.GREEN: marked("green (clover)"),
    Half.BLUE: marked("blue (drop)"),
    Half.PURPLE: marked("purple (moon)"),
}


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
        text = describe(self._board, self._square, occupants, *notes)
        self.setAccessibleName(text)
        set_tooltip(self, text)

    def enterEvent(self, event: QEnterEvent) -> None:
        self.pointed.emit(self._square)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(-1)


def describe(board: Board, square: int, occupants: Sequence[str], *notes: str) -> str:
    if square == board.finish:
        lines = [say("Finish")]
    else:
        kind = _kind(board, square)
        lines = [say("Floor {floor}, square {number}: {kind}", **_position(board, square), kind=kind)]
    if occupants:
        lines.append(say("Here: {names}", names=", ".join(occupants)))
    return "\n".join((*lines, *filter(None, notes)))


def _position(board: Board, square: int) -> dict[str, int]:
    return {"floor": board.floor_of[square] + 1, "number": square - board.ring(square).start}


def _kind(board: Board, square: int) -> str:
    if (colour := board.colours[square]) is not None:
        return say(_COLOUR_NAMES[colour])
    if square == board.start:
        return say("start")
    if board.ladders[square] == board.finish:
        return say("ladder to the finish")
    return say("ladder to floor {floor}, square {number}", **_position(board, board.ladders[square]))
