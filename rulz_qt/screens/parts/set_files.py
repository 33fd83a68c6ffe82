"""The sets that a player may choose from, and their way into the library and out of it."""

from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from core import sets
from core.files.textfile import BadFileError
from core.files.user_text import clean
from core.sets import writing
from core.settings import Settings
from core.words.system_errors import system_error_sentence
from net.presenter.table_facts import set_name
from net.storage import disk, library, sketches
from net.storage.chosen_rules import Source
from net.storage.profiles.stars import sets_won
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import file_dialogs, file_mistakes
from rulz_qt.widgets.screen import message, tell
from rulz_qt.widgets.window import MainWindow


def open_to_player() -> list[Settings]:
    """The game's own sets, with the journey's once they have been won on."""
    won = sets_won(household.current.stages)
    return [sets.named(name) for name in sets.OWN_SETS if name in sets.OPEN_SETS or name in won]


def name_of(source: Source) -> str:
    return set_name(language(), source) if isinstance(source, Settings) else source.name


def free_name(name: str) -> str:
    """Numbered if a set or a sketch already has it."""
    taken = {entry.name for entry in library.entries()}
    taken |= {kept.sketch.name for kept in sketches.entries() if isinstance(kept, sketches.Kept)}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in names if each not in taken)


def cause_of(error: BadFileError) -> str:
    return file_mistakes.explain(error.mistake) if error.mistake else error.cause


def import_set(window: MainWindow, path: Path, then: Callable[[Source], object]) -> None:
    """Or say what is wrong with it."""
    try:
        loaded = sets.load(path, pipes=False)
    except BadFileError as error:
        sheet = message(window, say("This board and deck cannot be used"), clean(path.name), cause_of(error))
        sheet.add_button(say("Cancel"))
        sheet.add_button(say("Read it again"), partial(import_set, window, path, then), primary=True)
        sheet.open()
    else:
        keep(window, loaded, then)


def keep(window: MainWindow, settings: Settings, then: Callable[[Source], object]) -> None:
    """A set that cannot be kept can still be played on."""
    try:
        source = settings if settings in open_to_player() else library.keep(settings)
    except OSError as error:
        then(settings)
        tell(window, say("This board could not be kept"), system_error_sentence(language(), error))
    else:
        then(source)


def export_set(window: MainWindow, settings: Settings) -> None:
    text = writing.text_of(settings).encode()
    file_dialogs.save_set(window, writing.file_name(settings.set_name), lambda path: disk.replace(path, text))
