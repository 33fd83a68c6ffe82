"""Opening a file that is dropped on the window, or double-clicked."""

from functools import partial
from pathlib import Path

from core import sets
from core.files.textfile import BadFileError
from core.files.user_text import clean
from net.storage import library
from net.storage.chosen_rules import Source
from net.storage.paths import SAVE_SUFFIX
from rulz_qt.i18n import say
from rulz_qt.screens.parts import saved_games, set_files
from rulz_qt.screens.parts.game_rules import GameRules
from rulz_qt.widgets.screen import tell
from rulz_qt.widgets.window import MainWindow


def open_file(window: MainWindow, *paths: Path) -> None:
    """Whatever opens closes the sheets before it, so the files that cannot be opened are told of last."""
    known = [path for path in paths if path.suffix.lower() in (*library.SUFFIXES, SAVE_SUFFIX)]
    for path in sorted(known, key=_turn_of):
        _open(window, path)
    if others := [clean(path.name) for path in paths if path not in known]:
        title = say("RULZ cannot open these files") if others[1:] else say("RULZ cannot open this file")
        tell(window, title, say("It opens boards (.json) and saved games (.rulz)."), ", ".join(others))


def _turn_of(path: Path) -> int:
    """Sets, then saves, then sets with a mistake."""
    if path.suffix.lower() == SAVE_SUFFIX:
        return 1
    try:
        sets.load(path, pipes=False)
    except BadFileError:
        return 2
    return 0


def _open(window: MainWindow, path: Path) -> None:
    """Nothing takes the place of a game that is on screen."""
    if path.suffix.lower() in library.SUFFIXES:
        rules = getattr(window.screens[-1], "rules", None)
        if isinstance(rules, GameRules):
            rules.load(path)
        else:
            set_files.import_set(window, path, partial(_show_set, window))
    elif _is_playing(window):
        tell(
            window,
            say("A game is going on"),
            say("Leave it first, then open “{name}” again.", name=clean(path.name)),
        )
    else:
        window.close_sheets()
        saved_games.open_file(window, path)


def _is_playing(window: MainWindow) -> bool:
    """A lobby, a lesson and a replay count too."""
    return any(hasattr(screen, "client") for screen in window.screens)


def _show_set(window: MainWindow, source: Source) -> None:
    from rulz_qt.screens.workshop.editor_screen import EditorScreen
    from rulz_qt.screens.workshop.screen import WorkshopScreen

    if _is_playing(window) or isinstance(window.screens[-1], EditorScreen):
        tell(window, set_files.name_of(source), say("This board is waiting for you in the workshop."))
        return
    window.close_sheets()
    if not isinstance(workshop := window.screens[-1], WorkshopScreen):
        window.push(workshop := WorkshopScreen(window))
    workshop.show_set(source)
