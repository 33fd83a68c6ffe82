"""A square in words, for tooltips and screen readers."""

from collections.abc import Sequence

from core.board import Board
from core.cards import Half
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate

_COLOUR_NAMES = {
    Half.RED: QT_TRANSLATE_NOOP("board", "red (heart)"),
    Half.ORANGE: QT_TRANSLATE_NOOP("board", "orange (fish)"),
    Half.YELLOW: QT_TRANSLATE_NOOP("board", "yellow (star)"),
    Half.GREEN: QT_TRANSLATE_NOOP("board", "green (clover)"),
    Half.BLUE: QT_TRANSLATE_NOOP("board", "blue (drop)"),
    Half.PURPLE: QT_TRANSLATE_NOOP("board", "purple (moon)"),
}


def describe(board: Board, square: int, occupants: Sequence[str], mark: str = "") -> str:
    if square == board.finish:
        lines = [translate("board", "Finish")]
    else:
        place = translate("board", "Floor {floor}, square {number}: {kind}")
        lines = [place.format(**_position(board, square), kind=_kind(board, square))]
    if occupants:
        lines.append(translate("board", "Here: {names}").format(names=", ".join(occupants)))
    if mark:
        lines.append(mark)
    return "\n".join(lines)


def _position(board: Board, square: int) -> dict[str, int]:
    return {"floor": board.floor_of[square] + 1, "number": square - board.ring(square).start}


def _kind(board: Board, square: int) -> str:
    if (colour := board.colours[square]) is not None:
        return translate("board", _COLOUR_NAMES[colour])
    if square == board.start:
        return translate("board", "start")
    if board.ladders[square] == board.finish:
        return translate("board", "ladder to the finish")
    ladder = translate("board", "ladder to floor {floor}, square {number}")
    return ladder.format(**_position(board, board.ladders[square]))
