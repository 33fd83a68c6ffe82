"""A saved game in a line. It loads no engine, since the start screen waits for it."""

from core.words.language import marked
from net.presenter.roster import Roster
from net.storage.saves import SaveProblem, SaveSummary
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import overtaken

PROBLEMS = {
    SaveProblem.MISSING: marked("This file is no longer there."),
    SaveProblem.UNREADABLE: marked("This file cannot be read."),
    SaveProblem.EMPTY: marked("This file is empty."),
    SaveProblem.FOREIGN: marked("This file is not a RULZ game."),
    SaveProblem.NEWER: marked("This game comes from a newer RULZ. Update RULZ to open it."),
    SaveProblem.DAMAGED: marked("This saved game is damaged."),
    SaveProblem.IN_USE: marked("This game is open in another RULZ window. Close that one first."),
    SaveProblem.NOT_STARTED: marked("The game in this file never started."),
}


def describe(game: SaveSummary) -> str:
    """A line that tells one game from another."""
    if game.problem is not None:
        return say(PROBLEMS[game.problem])
    if not game.started:
        return say("Your table “{table}”, before its game", table=game.hosted)
    names = ", ".join(map(Roster.of_save(language(), game.players).label, range(len(game.players))))
    if overtaken.is_overtaken(game.path):
        return say("Went on with another host after round {round}: {names}", round=game.round, names=names)
    return say("Round {round}: {names}", round=game.round, names=names)
