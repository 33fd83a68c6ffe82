"""A square in words, for tooltips and screen readers."""

from collections.abc import Sequence

from core.board import Board
from core.cards import Half
from core.words.language import marked
from rulz_qt.i18n import say

_COLOUR_NAMES = {
    Half.RED: marked("red (heart)"),
    Half.ORANGE: marked("orange (fish)"),
    Half.YELLOW: marked("yellow (star)"),
    Half.GREEN: marked("green (clover)"),
    Half.BLUE: marked("blue (drop)"),
    Half.PURPLE: marked("purple (moon)"),
}


def describe(board: Board, square: int, occupants: Sequence[str], mark: str = "") -> str:
    if square == board.finish:
        lines = [say("Finish")]
    else:
        kind = _kind(board, square)
        lines = [say("Floor {floor}, square {number}: {kind}", **_position(board, square), kind=kind)]
    if occupants:
        lines.append(say("Here: {names}", names=", ".join(occupants)))
    if mark:
        lines.append(mark)
    return "\n".join(lines)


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
