"""Continue and Open: choosing a saved game, and saying why one does not open."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from net.storage import saves
from net.storage.saves import SaveError, SaveProblem, SaveSummary
from rulz_qt.i18n import QT_TRANSLATE_NOOP, translate
from rulz_qt.screens import file_dialogs, playing
from rulz_qt.screens.screen import message
from rulz_qt.screens.tile import Tile
from rulz_qt.sentences import name_of
from rulz_qt.sentences.grammar import capitalised
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.window import MainWindow

_MOST_LISTED = 50
_PROBLEMS = {
    SaveProblem.MISSING: QT_TRANSLATE_NOOP("saves", "This file is no longer there."),
    SaveProblem.UNREADABLE: QT_TRANSLATE_NOOP("saves", "This file cannot be read."),
    SaveProblem.EMPTY: QT_TRANSLATE_NOOP("saves", "This file is empty."),
    SaveProblem.FOREIGN: QT_TRANSLATE_NOOP("saves", "This file is not a RULZ game."),
    SaveProblem.NEWER: QT_TRANSLATE_NOOP(
        "saves", "This game comes from a newer RULZ. Update RULZ to open it."
    ),
    SaveProblem.DAMAGED: QT_TRANSLATE_NOOP("saves", "This saved game is damaged."),
    SaveProblem.IN_USE: QT_TRANSLATE_NOOP(
        "saves", "This game is open in another RULZ window. Close that one first."
    ),
    SaveProblem.NOT_STARTED: QT_TRANSLATE_NOOP("saves", "The game in this file never started."),
}


def describe(game: SaveSummary) -> str:
    """A line that tells one game from another."""
    if game.problem is not None:
        return translate("saves", _PROBLEMS[game.problem])
    names = ", ".join(map(name_of, game.players))
    return translate("saves", "Round {round}: {names}").format(round=game.round, names=names)


def choose(window: MainWindow) -> None:
    """Offer the unfinished games, and any file."""
    browse = partial(file_dialogs.ask_for_save, window, partial(open_file, window))
    games = [game for game in saves.list_saves() if not game.over][:_MOST_LISTED]
    if not games:
        browse()
        return
    sheet = Sheet(window, translate("saves", "Unfinished games"), width=640)
    for game in games:
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(game.modified)), "dddd d MMMM, HH:mm")
        glyph = "warning" if game.problem else "play" if game.hosted is None else "network"
        tile = Tile(glyph, capitalised(when), describe(game), sheet.close, Look.PAPER, 16)
        tile.when_clicked(partial(open_file, window, game.path))
        sheet.body.add(tile)
    sheet.add_button(translate("saves", "Cancel"))
    sheet.add_button(translate("saves", "Choose a file…"), browse)
    sheet.open()


def open_file(window: MainWindow, path: Path, *, salvage: bool = False) -> None:
    try:
        record = saves.read(path, salvage=salvage)
        hosting = record.seating.hosting
        if hosting is not None and not (record and record.position(len(record) - 1).over):
            _offer_to_host(window, path, hosting.name, salvage)
            return
    except SaveError as error:
        explain(window, error)
    else:
        _play_here(window, path, salvage)


def _play_here(window: MainWindow, path: Path, salvage: bool) -> None:
    try:
        playing.resume(window, path, salvage=salvage)
    except SaveError as error:
        explain(window, error)


def _offer_to_host(window: MainWindow, path: Path, table: str, salvage: bool) -> None:
    """Asked first, since nothing may listen on the network until somebody chooses to host."""
    from rulz_qt.lan import hosting

    sheet = message(
        window,
        table,
        translate(
            "saves", "You were hosting this game. Open the table again, and the others get their seats back."
        ),
    )
    sheet.add_button(translate("saves", "Cancel"))
    sheet.add_button(translate("saves", "Play on this computer"), partial(_play_here, window, path, salvage))
    reopen = partial(hosting.reopen, window, path, salvage, partial(explain, window))
    sheet.add_button(translate("saves", "Host it again"), reopen, primary=True)
    sheet.open()


def cause_of(error: SaveError) -> str:
    cause = translate("saves", _PROBLEMS[error.problem])
    return f"{cause} ({error.detail})" if error.problem is SaveProblem.UNREADABLE else cause


def explain(window: MainWindow, error: SaveError) -> None:
    lines = [error.path.name, cause_of(error)]
    if error.last_good_round is not None:
        offer = translate(
            "saves", "You can go on from round {round}, its last good position. The file stays as it is."
        )
        lines.append(offer.format(round=error.last_good_round))
    sheet = message(window, translate("saves", "This game cannot be opened"), *lines)
    sheet.add_button(translate("saves", "Close"), primary=error.last_good_round is None)
    if error.last_good_round is not None:
        salvage = partial(open_file, window, error.path, salvage=True)
        sheet.add_button(translate("saves", "Go on from there"), salvage, primary=True)
    sheet.open()
