"""What a puzzle from one's own game is called."""

from core.scenarios.forced import Goal
from net.storage.own_puzzles import OwnPuzzle
from rulz_qt.i18n import say


def own_title(puzzle: OwnPuzzle) -> str:
    if puzzle.goal is Goal.WIN:
        return say("A sure win in round {number}", number=puzzle.view.round)
    return say("A sure climb in round {number}", number=puzzle.view.round)
