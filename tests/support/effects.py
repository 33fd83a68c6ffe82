"""Every half as an effect, so that a new one is tried with no test of its own. See docs/extending.md."""

import pytest

from core import engine
from core.board import Board
from core.cards import MODIFIERS, MOVEMENTS, NEVER_LAID, Half
from core.chance import ScriptedChance
from tests.support.positions import position

every_effect = pytest.mark.parametrize(
    "half", [pytest.param(half, id=half.word) for half in Half if half not in MODIFIERS | NEVER_LAID]
)


def with_plenty(half):
    """Player 1 is about to apply `THEN half x2`, and there is enough of everything for it to work."""
    players = [
        {"at": f"1:{square}", "tokens": 2 + square, "hand": ["red/3", "blue/1"]} for square in (1, 3, 5)
    ]
    return _triggered(half, players, deck=["red/3"] * 2)


def with_nothing(half):
    """The same with no card and no token anywhere, alone on a floor with no colour."""
    floors = (("start", "ladder:0", "ladder:0", "ladder:0"), ("red", "red", "red", "ladder:finish"))
    return _triggered(half, [{"at": "1:0"}, {"at": "2:0"}], settings={"board": Board(floors)})


def _triggered(half, players, **fields):
    rule = f"IF action THEN {half.word}{'>' if half in MOVEMENTS else ''} x2"
    return position(*players, rules=[rule], moves=["declare 1"], **fields)


def play_out(state):
    """Applies the rule, and gives the first answer to each question. Yields the events of each move."""
    while state.triggered or state.question:
        yield engine.apply(state, state.asked, engine.legal(state, state.asked)[0], ScriptedChance([1]))
