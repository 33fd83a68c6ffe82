"""A square in words: where it is, what it is, and who stands on it."""

from collections.abc import Sequence

from core.board import Floorplan
from core.cards import Half
from core.words.language import Language, marked

_COLOUR_NAMES = {
    Half.RED: marked("red (heart)"),
    Half.ORANGE: marked("orange (fish)"),
    Half.YELLOW: marked("yellow (star)"),
    Half.GREEN: marked("green (clover)"),
    Half.BLUE: marked("blue (drop)"),
    Half.PURPLE: marked("purple (moon)"),
}


def describe(language: Language, board: Floorplan, square: int, occupants: Sequence[str], *notes: str) -> str:
    """Squares count from 0, since a set's file may name a ladder in these words."""
    say = language.say
    if square == board.finish:
        lines = [say("Finish")]
    else:
        kind = _kind(language, board, square)
        lines = [say("Floor {floor}, square {number}: {kind}", **_position(board, square), kind=kind)]
    if occupants:
        lines.append(say("Here: {names}", names=", ".join(occupants)))
    return "\n".join((*lines, *filter(None, notes)))


def _position(board: Floorplan, square: int) -> dict[str, int]:
    return {"floor": board.floor_of[square] + 1, "number": square - board.ring(square).start}


def _kind(language: Language, board: Floorplan, square: int) -> str:
    say = language.say
    if (colour := board.colours[square]) is not None:
        return say(_COLOUR_NAMES[colour])
    if square == board.start:
        return say("start")
    if square not in board.ladders:
        return say("not painted yet")
    if board.ladders[square] == board.finish:
        return say("ladder to the finish")
    return say("ladder to floor {floor}, square {number}", **_position(board, board.ladders[square]))
