"""What can be done with a board of the gallery."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from core import sets
from core.settings import Settings
from core.words.language import marked
from core.words.system_errors import system_error_sentence
from net.storage import library, sketches
from net.storage.chosen_rules import Source
from rulz_qt import art
from rulz_qt.board.picture import paint_board
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import game_rules, new_games, set_files
from rulz_qt.screens.workshop.editor_screen import EditorScreen
from rulz_qt.screens.workshop.trial_sheet import open_trial
from rulz_qt.theme import theme
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.routes import Place
from rulz_qt.widgets.screen import Screen, message, tell
from rulz_qt.widgets.sheet import Sheet

_PROBLEMS = {
    sketches.Problem.DAMAGED: marked("The file of this unfinished board is damaged."),
    sketches.Problem.NEWER: marked("This unfinished board comes from a newer RULZ. Update RULZ to open it."),
}


def open_set(screen: Screen, source: Source) -> None:
    window, name = screen.main, set_files.name_of(source)
    settings = source if isinstance(source, Settings) else source.content
    if not isinstance(settings, Settings):
        sheet = message(window, name, set_files.cause_of(settings), str(settings.path))
        sheet.add_button(say("Delete"), partial(_ask_to_delete, screen, name, settings.path))
        sheet.add_button(say("Close"), screen.rebuild, primary=True)
        sheet.open()
        return
    copy = partial(_edit, screen, replace(settings, set_name=say("{name} (copy)", name=name)))
    sheet = game_rules.preview_sheet(window, settings)
    sheet.add_button(say("Back"))
    if isinstance(source, library.Entry):
        _add(sheet, "bin", say("Delete"), partial(_ask_to_delete, screen, name, source.path), minor=True)
    _add(sheet, "folder", say("Export…"), partial(set_files.export_set, window, settings), minor=True)
    # A later meeting may rewrite a set that was met, so changes to it are kept apart.
    if isinstance(source, library.Entry) and not source.was_met:
        _add(sheet, "plus", say("Make a copy"), copy, minor=True)
        _add(sheet, "pencil", say("Edit"), partial(_edit, screen, settings, source.path), minor=True)
    else:
        _add(sheet, "pencil", say("Edit a copy"), copy, minor=True)
        if settings.set_name in sets.JOURNEY_SETS:
            sheet.body.add(Label(say("In a copy, the same squares lie on a pyramid."), 15, "ink_soft"))
    _add(sheet, "bot", say("Try it"), partial(open_trial, window, settings))
    _add(sheet, "person", say("Play together"), partial(window.go.to_shared_screen, settings), minor=True)
    sheet.add_button(say("Play"), partial(new_games.play_on, window, settings), primary=True)
    sheet.open()


def _add(sheet: Sheet, glyph: str, label: str, action: Callable[[], object], *, minor: bool = False) -> None:
    """In portrait or with large text, a minor button is only its icon, so that all stay on one line."""
    button = sheet.add_button(label, action)
    button.icon_painter, button.icon_only = (
        art.icon(glyph),
        minor and (theme.portrait or theme.text_scale > 1),
    )
    button.set_label(label)


def open_locked(screen: Screen, settings: Settings, stage: int) -> None:
    words = say(
        "Win stage {number} of the journey, and this board is yours for every kind of game.", number=stage
    )
    sheet = message(screen.main, name := set_files.name_of(settings), words)
    sheet.body.add(Picture(400, 400, partial(paint_board, board=settings.board), name, elastic=True))
    sheet.add_button(say("Back"))
    sheet.add_button(say("Journey"), partial(screen.main.go.to, Place.JOURNEY), primary=True)
    sheet.open()


def open_surprise(screen: Screen, settings: Settings, another: Callable[[], object]) -> None:
    """It joins the library only if it is played on or changed."""
    window = screen.main

    def play(tried: Settings) -> None:
        set_files.keep(window, settings, lambda _: new_games.play_on(window, tried))

    sheet = game_rules.preview_sheet(window, settings)
    sheet.add_button(say("Back"))
    _add(sheet, "bolt", say("Another one"), another)
    _add(sheet, "pencil", say("Edit"), partial(_edit, screen, settings), minor=True)
    _add(sheet, "bot", say("Try it"), partial(open_trial, window, settings, play))
    sheet.add_button(say("Play"), partial(play, settings), primary=True)
    sheet.open()


def open_sketch(screen: Screen, kept: sketches.Kept | sketches.Unreadable) -> None:
    window = screen.main
    if isinstance(kept, sketches.Unreadable):
        name = say("Unfinished board")
        sheet = message(window, name, say(_PROBLEMS[kept.problem]), str(kept.path))
    else:
        name = kept.sketch.name or say("Unfinished board")
        sheet = message(window, name)
        sheet.body.add(Picture(400, 400, partial(paint_board, board=kept.sketch.plan), name, elastic=True))
    sheet.add_button(say("Back"))
    sheet.add_button(say("Delete"), partial(_ask_to_delete, screen, name, kept.path))
    if isinstance(kept, sketches.Kept):
        sheet.add_button(say("Go on drawing"), lambda: window.push(EditorScreen(window, kept)), primary=True)
    sheet.open()


def _edit(screen: Screen, settings: Settings, file: Path | None = None) -> None:
    """Changes to that file that were left unfinished are taken up again."""
    kept = (each for each in sketches.entries() if isinstance(each, sketches.Kept))
    changes = (each for each in kept if file and each.replacing == file and each.file_to_replace())
    screen.main.push(EditorScreen(screen.main, next(changes, settings), file))


def _ask_to_delete(screen: Screen, name: str, path: Path) -> None:
    def delete() -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            tell(screen.main, say("The board was not deleted"), system_error_sentence(language(), error))
        screen.rebuild()

    warning = say("It will be gone for everyone who plays on this computer. Saved games keep their own copy.")
    sheet = message(screen.main, say("Delete “{name}”?", name=name), warning)
    sheet.add_button(say("Delete"), delete)
    sheet.add_button(say("Cancel"), primary=True)
    sheet.open()
