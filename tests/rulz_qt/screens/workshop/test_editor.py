"""Drawing a board and building its deck, in the window."""

import errno
from collections import Counter
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES
from core.cards import COLOURS, Card, Half
from core.words.language import codes
from core.workshop.sketch import Sketch
from net.storage import disk, library, sketches
from net.storage.profiles.last_rules import LastRules
from rulz_qt.board.layout import Layout
from rulz_qt.i18n import install_language, say
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.parts import remembered_rules
from rulz_qt.screens.workshop.editor import canvas
from rulz_qt.screens.workshop.editor.board_tools import OTHER_TOOLS
from rulz_qt.screens.workshop.editor.palette import key_for
from rulz_qt.screens.workshop.editor.strokes import ladder_dragged
from rulz_qt.screens.workshop.editor.work import Work
from rulz_qt.screens.workshop.editor_screen import EditorScreen
from tests.rulz_qt.test_window_sizes import SMALLEST, misplaced

LEFT = Qt.MouseButton.LeftButton
CONTROL = Qt.KeyboardModifier.ControlModifier


def edit(user, *start):
    user.window.push(screen := EditorScreen(user.window, *start))
    user.settle()
    return screen


def type_in(user, keys):
    for key in keys:
        user.qtbot.keyClick(user.window.focusWidget(), Qt.Key.Key_Return if key == "\n" else key)


def drag(user, *squares):
    board = user.screen.board
    points = [board.from_scene().map(board.places.centre(square)).toPoint() for square in squares]
    user.qtbot.mousePress(board, LEFT, pos=points[0])
    for point in points[1:]:
        user.qtbot.mouseMove(board, point)
    user.qtbot.mouseRelease(board, LEFT, pos=points[-1])


def test_the_real_box_is_typed_in_and_joins_the_library(user):
    screen, box = edit(user), sets.standard()
    screen.setUpdatesEnabled(False)  # Drawing after each key would take seconds.
    type_in(user, "sroygbprygopl\nbrgypobrpgbyol\nr" + "grbyl\nporgbpyorgbpoyb" + "bylrgpobygrp")
    user.click("Deck", "Clear")
    for card, count in Counter(box.deck).items():
        type_in(user, "".join(map(key_for, card)).lower() + "+" * (count - 1))
    assert screen.work.settings() == replace(box, set_name="My board")
    user.click("Back")
    assert [entry.settings for entry in library.entries()] == [replace(box, set_name="My board")]
    assert not sketches.entries()


def test_keys_aim_a_ladder_and_mend_slips(user):
    screen = edit(user)
    screen.setUpdatesEnabled(False)
    type_in(user, "l")
    user.press(Qt.Key.Key_Escape)
    assert not screen.work.earlier
    type_in(user, "rl")
    user.press(Qt.Key.Key_Right)
    type_in(user, "gb")
    user.press(Qt.Key.Key_Backspace)
    user.press(Qt.Key.Key_Left)
    type_in(user, "+y")
    floor = screen.work.sketch.floors[0]
    assert (floor[:5], len(floor)) == (("red", "ladder:1", "yellow", "green", ""), 29)
    user.click("Deck", "Clear")
    # On AZERTY, these are the keys of 3 and 6.
    type_in(user, 'r"++b-')
    user.press(Qt.Key.Key_Backspace)
    assert screen.work.sketch.counts == {Card(Half.RED, Half.THREE): 3}
    assert "Blue / Score 6: 0 in the deck" in user.text


def test_a_stroke_is_kept_at_once_and_undone_whole(user):
    screen = edit(user)
    user.click("Ladder")
    drag(user, 2, 30)
    user.click("Blue")
    drag(user, 0, 4)
    painted = screen.work.sketch
    assert painted.floors[0][:6] == ("blue", "blue", "ladder:2", "blue", "blue", "")
    assert [kept.sketch for kept in sketches.entries()] == [painted]
    user.qtbot.keyClick(screen.board, "z", CONTROL)
    assert screen.work.sketch.floors[0][:4] == ("", "", "ladder:2", "")
    user.qtbot.keyClick(screen.board, "y", CONTROL)
    user.click("Back")
    assert edit(user, *sketches.entries()).work.sketch == painted


@pytest.mark.parametrize(
    ("pressed", "released", "changes"),
    [
        (2, 2, {2: 29}),
        (2, 31, {2: 31}),
        (31, 2, {2: 31}),
        (49, 60, {49: 60}),
        (12, 36, {12: 36}),
        (12, 11, {12: None, 11: 36}),
        (37, 35, {12: 35}),
        (12, 12, {}),
        (60, 60, {}),
    ],
)
def test_dragging_makes_or_moves_a_ladder(pressed, released, changes):
    sketch = Sketch.of(sets.standard())
    layout = Layout(sketch.plan)
    after = ladder_dragged(sketch, layout, pressed, layout.centre(released))
    assert after.plan.ladders == {foot: top for foot, top in (sketch.plan.ladders | changes).items() if top}


def test_what_is_missing_leads_to_its_place_and_a_game_leads_back(user):
    screen = edit(user, sets.named("short"))
    screen.work.edit(screen.work.sketch.painted(21, "red").painted(4, "").with_deck(()))
    user.click("1 square is not painted.")
    assert screen.board.accessibleDescription() == "Floor 1, square 4: not painted yet"
    user.click("Play", "Floor 2 needs a ladder.")
    user.press(Qt.Key.Key_Space)
    assert not user.controls("Floor 2 needs a ladder.")
    user.click("The deck needs at least 2 cards.", "Red", "Score 3", "Score 3", "Red")
    assert screen.work.sketch.counts == {Card(Half.RED, Half.THREE): 2}
    user.click("Play")
    user.press(Qt.Key.Key_Return)
    (entry,) = library.entries()
    assert user.screen.client.latest.view.settings.board == entry.settings.board
    user.window.remove(user.screen)
    assert user.screen is screen


def test_an_edit_replaces_its_own_set_and_never_one_that_is_like_it(qapp):
    mine = library.keep(sets.named("short"))
    for replacing, colour, count in ((mine.path, "red", 1), (None, "blue", 2)):
        start = library.entries()[0].settings
        work = Work(sketches.Kept(sketches.new_path(), Sketch.of(start), replacing), None)
        work.move_to_library()
        for square in (1, 2):
            work.edit(work.sketch.painted(square, colour))
            work.move_to_library()
        assert len(library.entries()) == count
    assert sets.load(mine.path).board.floors[0][1:3] == ("red", "red")


def test_an_edit_never_replaces_a_set_that_has_changed_meanwhile(user):
    mine = library.keep(sets.named("short"))
    left, other = (edit(user, mine.settings, mine.path).work for _ in range(2))
    left.edit(left.sketch.painted(1, "blue"))
    other.edit(other.sketch.painted(1, "green"))
    other.move_to_library()
    Work(*sketches.entries(), None).move_to_library()
    assert sets.load(mine.path).board.floors[0][1] == "green"
    assert sorted(entry.settings.board.floors[0][1] for entry in library.entries()) == ["blue", "green"]


def test_two_copies_that_edit_one_sketch_each_keep_their_work(qapp):
    sketches.keep(sketches.Kept(sketches.new_path(), Sketch.blank("Ours")))
    one, other = (Work(*sketches.entries(), None) for _ in range(2))
    for square in (1, 2):
        one.edit(one.sketch.painted(square, "red"))
        other.edit(other.sketch.painted(square, "blue"))
    painted = sorted(kept.sketch.floors[0][1:3] for kept in sketches.entries())
    assert painted == [("blue", "blue"), ("red", "red")]


def test_a_copy_that_is_only_renamed_is_not_lost(qapp):
    work = Work(
        sketches.Kept(sketches.new_path(), Sketch.of(library.keep(sets.named("short")).settings)), None
    )
    work.edit(replace(work.sketch, name="next"))
    work.move_to_library()
    assert ({entry.name for entry in library.entries()}, sketches.entries()) == ({"short", "next"}, [])


def test_play_names_a_set_that_was_renamed_by_its_new_name(user):
    mine = library.keep(sets.named("short"))
    remembered_rules.remember(LastRules(mine.name, mine.file))
    work = Work(sketches.Kept(sketches.new_path(), Sketch.of(mine.settings), mine.path), None)
    work.edit(replace(work.sketch, name="Volcano"))
    work.move_to_library()
    assert remembered_rules.describe() == "Volcano"


def test_a_new_board_has_a_name_of_its_own(user):
    library.keep(replace(sets.named("short"), set_name="My board"))
    sketches.keep(sketches.Kept(sketches.new_path(), Sketch.blank("My board 2")))
    assert edit(user).work.sketch.name == "My board 3"


def test_the_floors_are_drawn_again_only_when_their_sizes_change(user, monkeypatch):
    screen, drawn = edit(user), []
    screen.board.grab()
    monkeypatch.setattr(canvas, "paint_floors", lambda _, layout: drawn.append(layout.board.finish))
    for key in "r+g":
        type_in(user, key)
        screen.board.grab()
    assert drawn == [61]


def test_a_full_disk_is_told_and_holds_the_player_back(user, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    screen = edit(user)
    with monkeypatch.context() as full:
        full.setattr(disk, "replace", refuse)
        type_in(user, "r")
        assert "Your work is not saved. The disk is full." in user.text
        user.click("Back", "Stay")
    user.click("Back")
    assert screen not in user.window.screens
    assert [kept.sketch.floors[0][0] for kept in sketches.entries()] == ["red"]


@pytest.mark.parametrize("code", codes())
def test_no_two_buttons_share_a_key(qapp, code):
    install_language(code)
    tools = [*map(key_for, COLOURS), *(say(key) for _, key, _ in OTHER_TOOLS.values())]
    halves = list(map(key_for, Half))
    install_language("en")
    for keys in (tools, halves):
        assert len(set(keys)) == len(keys)
        assert all(len(key) == 1 and key.isascii() and key == key.upper() for key in keys)


@pytest.mark.parametrize("size", SMALLEST)
def test_the_largest_board_fits_the_smallest_windows(open_window, size):
    preferences.text_scale = TEXT_SCALES[-1]
    user = open_window("fr")
    user.window.resize(*size)
    largest = Sketch((("",) * MAX_SQUARES,) * MAX_FLOORS, (Card(Half.GIVE_TOKEN, Half.TAKE_CARD),), "")
    screen = edit(user, sketches.Kept(sketches.new_path(), largest))
    for step in ("Board", "Deck", "Play"):
        user.click(say(step))
        assert user.faults() + misplaced(user.front) == [], step
    assert screen.board.height() > size[1] / 3
