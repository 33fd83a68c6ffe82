"""The workshop's gallery, Try it, dropped files, and what Play remembers."""

import multiprocessing
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QComboBox

from core import sets
from core.files.textfile import BadFileError
from core.journey import stages
from core.sets import writing
from core.workshop.trial import Trial
from net.client import trials
from net.storage import library, paths
from net.storage.profiles.last_rules import LastRules
from net.storage.profiles.stars import StageResult
from rulz_qt.cli.values import chosen_set
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.workshop.screen import WorkshopScreen
from rulz_qt.widgets.routes import Place
from tests.rulz_qt.test_window_sizes import SMALLEST, misplaced
from tests.support.recorded import recorded

TEXT = """{"name": "Tiny", "floors": [["start", "red", "blue", "ladder:finish"]],
"deck": {"red/3": 4, "green/1": 4}}"""
TINY = sets.parse(TEXT, "")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "tiny.json").write_text(TEXT)
    return path


def drop(user, *files):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in files])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPointF(9, 9), actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
        )
        QApplication.sendEvent(user.window, event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    user.settle()


def playing(user):
    user.wait(lambda: user.is_playing)
    return replace(user.screen.client.latest.view.settings, discreet=False)


def test_a_dropped_set_is_kept_and_can_be_exported_and_deleted(user, file, tmp_path):
    drop(user, file)
    assert (type(user.screen), user.front.accessibleName()) == (WorkshopScreen, "Tiny")
    user.click("Export…")
    user.pick_file(tmp_path / "out")
    assert (tmp_path / "out.json").read_text() == writing.text_of(TINY)
    user.click("Close", "Tiny", "Delete", "Cancel")
    assert [entry.settings for entry in library.entries()] == [TINY]
    user.click("Tiny", "Delete", "Delete")
    assert (library.entries(), user.controls("Tiny"), file.exists()) == ([], [], True)


def test_changes_to_a_set_that_was_met_outlast_meeting_it_again(user):
    theirs = sets.parse(TEXT.replace("green/1", "action/green"), "")
    library.meet(theirs)
    user.window.go.to(Place.WORKSHOP)
    user.click("Tiny", "Edit a copy")
    work = user.screen.work
    work.edit(work.sketch.with_deck(theirs.without_actions().deck))
    user.click("Back")
    library.meet(theirs)
    decks = {entry.was_met: entry.settings.deck for entry in library.entries()}
    assert decks == {True: theirs.deck, False: theirs.without_actions().deck}


def test_a_dropped_save_opens_and_nothing_that_is_dropped_ends_its_game(user, file, tmp_path):
    recorded(steps=5, path=(save := paths.new_save()))
    drop(user, save)
    playing(user)
    game = user.screen
    (tmp_path / "cut.json").write_text(TEXT[:-9])
    for path, words in {
        file: "waiting for you in the workshop",
        save: "Leave it first",
        tmp_path / "cat.png": "It opens boards (.json) and saved games (.rulz).",
        tmp_path / "cut.json": "stops in the middle",
    }.items():
        drop(user, path)
        assert words in user.text
        user.press(Qt.Key.Key_Escape)
    assert (user.screen, game.client.connected, len(library.entries())) == (game, True, 1)


def test_a_good_file_hides_no_error_of_those_dropped_with_it(user, file, tmp_path):
    (cut := tmp_path / "cut.json").write_text(TEXT[:-9])
    drop(user, tmp_path / "cat.png", cut, tmp_path / "dog.png", file)
    for words in ("cat.png, dog.png", "stops in the middle"):
        assert words in user.text
        user.press(Qt.Key.Key_Escape)
    assert user.front.accessibleName() == "Tiny"


def test_a_board_of_the_journey_leads_there_until_it_is_won_on(user):
    user.window.go.to(Place.WORKSHOP)
    user.click("The Garden")
    assert "Win stage 1 of the journey" in user.text
    assert not user.controls("Play")
    user.click("Journey")
    won = (StageResult(stages()[0].name),)
    household.change(household.current.id, lambda profile: replace(profile, stages=won))
    user.click("Back", "The Garden", "Play together", "Start the game")
    assert playing(user) == sets.named("garden")
    assert [each.bot for each in user.screen.client.latest.players] == [None, None]


def test_a_damaged_file_says_why_in_the_gallery_and_cannot_be_chosen(user):
    library.keep(TINY).path.write_text(TEXT.replace("blue", "pink"))
    user.window.go.to(Place.WORKSHOP)
    user.click("Tiny")
    assert "“pink” is not a colour" in user.text
    user.click("Close")
    user.window.go.to(Place.CUSTOM_GAME)
    user.select("Board and deck", "Tiny")
    assert "“pink” is not a colour" in user.text
    user.click("Cancel")
    assert user.control("Board and deck", QComboBox).currentText() == "Standard game"


def test_try_it_can_be_cancelled_and_leads_to_a_game_that_play_does_not_remember(user, monkeypatch):
    monkeypatch.setattr(trials, "GAMES", 40)
    library.keep(TINY)
    others = set(multiprocessing.active_children())
    user.window.go.to(Place.WORKSHOP)
    user.click("Tiny", "Try it")
    user.wait(lambda: set(multiprocessing.active_children()) - others)
    user.click("Cancel")
    user.wait(lambda: not set(multiprocessing.active_children()) - others)
    assert user.front is user.screen
    user.click("Tiny", "Try it")
    user.wait_for("played 40 games")
    assert "No square has their colour" in user.text
    user.front.primary.click()
    assert (playing(user), household.current.last_rules) == (TINY, LastRules())


def test_a_surprise_is_kept_once_it_is_played_on(user):
    user.window.go.to(Place.WORKSHOP)
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        user.press(key)
    user.click("Another one")
    assert library.entries() == []
    user.click("Play")
    assert [entry.settings for entry in library.entries()] == [playing(user)]
    assert playing(user).set_name == "Surprise"


def test_play_remembers_the_custom_game_until_the_rulebook_is_asked_for(user):
    library.keep(TINY)
    user.click("Custom game")
    user.select("Board and deck", "Tiny")
    user.click("Tokens to climb a ladder: less", "Start the game")
    chosen = replace(TINY, ladder_price=2)
    quick = replace(sets.named("short"), starting_hand=2)
    for entry, settings in (("Quick game", quick), ("Play", chosen), ("Rulebook game", sets.standard())):
        user.window.back_to_first()
        assert user.control("Play").accessibleDescription() == "Tiny, 1 house rule"
        user.click(entry)
        assert playing(user) == settings
    assert household.current.last_rules == LastRules()


def test_the_menu_has_the_boards_that_were_won_on_and_numbers_namesakes(user):
    won = (StageResult(stages()[0].name),)
    household.change(household.current.id, lambda profile: replace(profile, stages=won))
    for cards in (2, 3):
        library.keep(replace(TINY, deck=TINY.deck[:cards]))
    user.click("Host a game")
    menu = user.control("Board and deck", QComboBox)
    listed = [menu.itemText(index) for index in range(menu.count())]
    assert listed == ["Standard game", "Short game", "The Garden", "Tiny", "Tiny (2)"]


def test_the_command_line_takes_a_file_or_a_name(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    library.keep(TINY)
    assert [chosen_set(Path(name)) for name in ("tiny.json", "TINY", "short")] == [
        TINY,
        TINY,
        sets.named("short"),
    ]
    with pytest.raises(BadFileError, match="nowhere"):
        chosen_set(Path("nowhere"))


@pytest.mark.parametrize("size", SMALLEST)
def test_all_fits_the_smallest_windows(open_window, monkeypatch, size):
    async def try_out(settings, found, on_progress):
        found.add(Trial([4] * 150 + [100] * 50, Counter({0: 90, 1: 60})))

    monkeypatch.setattr(trials, "try_out", try_out)
    library.keep(
        replace(TINY, deck=sets.standard().deck, set_name=(name := "Le grand plateau de Marie-Christine"))
    )
    preferences.update(text_scale=max(TEXT_SCALES))
    user = open_window("fr")
    user.window.resize(*size)
    user.window.go.to(Place.WORKSHOP)
    for entry in (None, name, say("Try it"), say("House rules")):
        if entry:
            user.click(entry)
        user.wait(lambda: not user.controls(say("That’s enough")))
        assert user.faults() + misplaced(user.front) == [], entry
