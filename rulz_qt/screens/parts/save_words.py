"""A saved game in a line. It loads no engine, since the start screen waits for it."""

from PySide6.QtCore import QDate, QLocale, Qt

from core.journey import stage_named
from core.words.journey import stage_title
from core.words.language import marked
from net.presenter.roster import Roster
from net.storage.saves import SaveProblem, SaveSummary
from net.storage.saves.occasion import Occasion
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


def occasion_title(occasion: Occasion | None) -> str:
    """Empty unless it is a stage or a day's game."""
    if occasion is None:
        return ""
    if stage := stage_named(occasion.stage):
        return stage_title(language(), stage)
    day = QDate.fromString(occasion.day, Qt.DateFormat.ISODate)
    return say("The game of {day}", day=QLocale().toString(day, "d MMMM")) if day.isValid() else ""


def describe(game: SaveSummary) -> str:
    """A line that tells one game from another."""
    if game.problem is not None:
        return say(PROBLEMS[game.problem])
    if not game.started:
        return say("Your table “{table}”, before its game", table=game.hosted)
    if title := occasion_title(game.occasion):
        return say("{title}, round {round}", title=title, round=game.round)
    names = ", ".join(map(Roster.of_save(language(), game.players).label, range(len(game.players))))
    if overtaken.is_overtaken(game.path):
        return say("Went on with another host after round {round}: {names}", round=game.round, names=names)
    return say("Round {round}: {names}", round=game.round, names=names)
