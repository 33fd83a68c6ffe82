"""Continue and Open: choosing a saved game, and saying why one does not open."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from core.files.user_text import clean
from core.words.grammar import capitalised
from core.words.language import marked
from core.words.system_errors import system_error_sentence, system_error_text
from net.storage import saves
from net.storage.saves import SaveError, SaveProblem
from net.storage.saves.listing import summarise
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import file_dialogs, new_games, overtaken
from rulz_qt.screens.parts.save_words import PROBLEMS, describe
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.screen import Screen, message, tell
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow

_MOST_LISTED = 50


def choose(window: MainWindow) -> None:
    """Offer the unfinished games, and any file."""
    browse = partial(file_dialogs.ask_for_save, window, partial(open_file, window))
    games = list(islice(saves.each_save(over=False), _MOST_LISTED))
    if not games:
        browse()
        return
    sheet = Sheet(window, say("Unfinished games"), width=640)
    for game in games:
        when = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(game.modified)), "dddd d MMMM, HH:mm")
        glyph = "warning" if game.problem else "play" if game.hosted is None else "network"
        tile = Tile(glyph, capitalised(when), describe(game), sheet.close, Look.PAPER, 16)
        tile.when_clicked(partial(open_file, window, game.path))
        sheet.body.add(tile)
    sheet.add_button(say("Cancel"))
    sheet.add_button(say("Choose a file…"), browse)
    sheet.open()


def open_file(window: MainWindow, path: Path, *, salvage: bool = False) -> None:
    try:
        record = saves.read(path, salvage=salvage, lobby=True)
        hosting = record.seating.hosting
        if hosting is not None and not (record and record.position(len(record) - 1).over):
            _offer_to_host(window, path, hosting.name, salvage, started=bool(record))
            return
    except SaveError as error:
        explain(window, error)
    else:
        _play_here(window, path, salvage)


def _play_here(window: MainWindow, path: Path, salvage: bool) -> None:
    try:
        new_games.resume(window, path, salvage=salvage)
    except SaveError as error:
        explain(window, error)
    else:
        overtaken.unmark(path)


def _offer_to_host(window: MainWindow, path: Path, table: str, salvage: bool, *, started: bool) -> None:
    """Asked first, since nothing may listen on the network until somebody chooses to host."""
    usual = marked("You were hosting this game. Open the table again, and the others get their seats back.")
    older = marked("This game went on with another host. This save has none of the moves made since.")
    sheet = message(window, table, say(older if overtaken.is_overtaken(path) else usual))
    sheet.add_button(say("Cancel"))
    if started:
        sheet.add_button(say("Play on this computer"), partial(_play_here, window, path, salvage))
    else:
        sheet.add_button(say("Forget this game"), partial(_forget, window, path))
    reopen = partial(window.go.to_saved_table, path, salvage, partial(explain, window))
    sheet.add_button(say("Host it again"), reopen, primary=True)
    sheet.open()


def _forget(window: MainWindow, path: Path) -> None:
    if delete(window, path) and isinstance(screen := window.screens[-1], Screen):
        screen.rebuild()


def delete(window: MainWindow, path: Path) -> bool:
    """If not, the player has been told why."""
    now = summarise(path)
    try:
        if now is None or not now.in_use:
            path.unlink(missing_ok=True)
            return True
        cause = say(PROBLEMS[SaveProblem.IN_USE])
    except OSError as error:
        cause = system_error_sentence(language(), error)
    tell(window, say("The game was not deleted"), cause)
    return False


def cause_of(error: SaveError) -> str:
    cause = say(PROBLEMS[error.problem])
    if error.problem is SaveProblem.UNREADABLE:
        return f"{cause} ({system_error_text(language(), error.detail)})"
    return cause


def explain(window: MainWindow, error: SaveError) -> None:
    lines = [clean(error.path.name), cause_of(error)]
    if error.last_good_round is not None:
        offer = marked("You can go on from round {round}, its last good position. The file stays as it is.")
        lines.append(say(offer, round=error.last_good_round))
    sheet = message(window, say("This game cannot be opened"), *lines)
    sheet.add_button(say("Close"), primary=error.last_good_round is None)
    if error.last_good_round is not None:
        salvage = partial(open_file, window, error.path, salvage=True)
        sheet.add_button(say("Go on from there"), salvage, primary=True)
    sheet.open()
