import weakref

import pytest
from PySide6.QtCore import QAbstractAnimation, QEvent, QSequentialAnimationGroup, Qt
from PySide6.QtGui import QAccessible, QTextDocumentFragment
from shiboken6 import isValid

from core.board import Board
from core.events import Landed, Walked
from core.sets import standard
from rulz_qt.art import paint_token
from rulz_qt.board.view import BoardView
from rulz_qt.i18n import install_language

BOARD = standard().board
TINY = Board((("start", "red", "ladder:finish", "blue", "green"),))

#: Each animation, and where it leaves the first pawn, which starts on square 12.
ANIMATIONS = {
    "walk": (lambda view, ms: view.walk(0, 12, 3, ms), 15),
    "backward": (lambda view, ms: view.walk(0, 12, -14, ms), 26),
    "far": (lambda view, ms: view.walk(0, 12, 28_001, ms), 13),
    "climb": (lambda view, ms: view.climb(0, 12, 37, ms), 37),
    "finish": (lambda view, ms: view.climb(0, 50, BOARD.finish, ms), BOARD.finish),
    "roll": (lambda view, ms: view.roll(5, ms), 12),
    "toss": (lambda view, ms: view.toss(True, ms), 12),
    "pop": (lambda view, ms: view.pop(0, "+1", ms, paint_token), 12),
    "celebrate": (lambda view, ms: view.celebrate(0, ms), 12),
}
every_animation = pytest.mark.parametrize(("make", "end"), ANIMATIONS.values(), ids=ANIMATIONS)


@pytest.fixture
def view(qtbot):
    view = BoardView()
    qtbot.addWidget(view)
    view.set_game(BOARD, [0, 3], ["Ada", "<b>Bo</b>"])
    view.place([12, 15])
    view.resize(256, 256)
    view.show()
    return view


def picture(view):
    return view.grab().toImage()


def accessible_names(widget):
    def below(node):
        for child in map(node.child, range(node.childCount())):
            if name := child.text(QAccessible.Text.Name):
                yield name
            yield from below(child)

    return list(below(QAccessible.queryAccessibleInterface(widget)))


@every_animation
@pytest.mark.parametrize("reduced", [False, True])
@pytest.mark.parametrize("ending", ["skip", "stop"])
def test_an_animation_cut_short_leaves_the_final_picture_and_is_freed(qapp, view, make, end, reduced, ending):
    view.reduced_motion = reduced
    view.place([end, 15])
    final = picture(view)
    view.place([12, 15])
    before = picture(view)
    animation = make(view, 60_000)
    assert picture(view) == before
    animation.start()
    animation.setCurrentTime(20_000)
    assert picture(view) != before
    if ending == "skip":
        animation.setCurrentTime(animation.duration())
    else:
        animation.stop()
    assert view.squares == (end, 15)
    assert picture(view) == final
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not isValid(animation)


@every_animation
@pytest.mark.parametrize("ms", [0, 30])
def test_an_animation_plays_to_its_end_by_itself(qtbot, view, make, end, ms):
    animation = make(view, ms)
    with qtbot.waitSignal(animation.finished):
        animation.start()
    assert view.squares == (end, 15)
    qtbot.waitUntil(lambda: not view.findChildren(QAbstractAnimation))


@every_animation
def test_with_reduced_motion_nothing_moves(view, make, end):
    view.reduced_motion = True
    animation = make(view, 1000)
    animation.setCurrentTime(100)
    early = picture(view)
    animation.setCurrentTime(500)
    assert picture(view) == early


@every_animation
def test_frames_leave_no_smears(qapp, view, make, end):
    def on_screen():
        for _ in range(3):
            qapp.processEvents()
        return view.screen().grabWindow(view.winId()).toImage().copy()

    view.set_active(0)
    on_screen()
    animation = make(view, 1000)
    for time in range(0, 1001, 40):
        animation.setCurrentTime(time)
        patched = on_screen()
    view.viewport().update()
    assert patched == on_screen()


def test_skipping_a_group_plays_every_move_in_it(view):
    group = QSequentialAnimationGroup()
    for animation in (view.roll(3, 500), view.climb(0, 12, 37, 500), view.walk(0, 37, 2, 500)):
        group.addAnimation(animation)
    group.start()
    group.setCurrentTime(group.duration())
    assert view.squares == (39, 15)


@pytest.mark.parametrize(("steps", "stride", "expected"), [(5, 10, 5), (5, 1000, 0), (28_027, 10, 14)])
def test_hops_are_heard_but_not_when_skipped_nor_as_a_buzz(view, steps, stride, expected):
    hops = []
    view.hopped.connect(lambda: hops.append(1))
    animation = view.walk(0, 12, steps, 1000)
    for time in range(0, 1001, stride):
        animation.setCurrentTime(time)
    assert len(hops) == expected


def test_placing_the_pawns_overrules_a_walk_under_way(view):
    animation = view.walk(0, 12, 3, 1000)
    animation.setCurrentTime(300)
    view.place([40, 41])
    placed = picture(view)
    for time in (600, 1000):
        animation.setCurrentTime(time)
        assert picture(view) == placed
    assert view.squares == (40, 41)


@every_animation
def test_an_animation_from_the_last_game_leaves_the_next_alone(view, make, end):
    animation = make(view, 1000)
    animation.setCurrentTime(300)
    last_game = weakref.ref(view.pieces)
    view.set_game(TINY, [5], ["Cy"])
    fresh = picture(view)
    for time in (600, 1000):
        animation.setCurrentTime(time)
        assert picture(view) == fresh
    assert len(accessible_names(view)) == 6
    assert last_game() is None


@pytest.mark.parametrize(
    ("method", "something", "nothing"),
    [
        ("show_preview", [Walked(0, 12, -2, 10), Landed(0, 10, False)], []),
        ("mark_squares", {3: "4", 60: ""}, {}),
        ("set_active", 1, None),
    ],
)
def test_markings_show_and_clear(view, method, something, nothing):
    bare = picture(view)
    getattr(view, method)(something)
    assert picture(view) != bare
    getattr(view, method)(nothing)
    assert picture(view) == bare


@pytest.mark.parametrize("size", [(768, 768), (900, 300), (200, 500)])
def test_the_board_fits_the_widget_and_tooltips_follow(view, size):
    view.resize(*size)
    shown = view.mapFromScene(view.sceneRect()).boundingRect()
    assert shown.width() == pytest.approx(min(size), abs=2)
    assert (shown.center() - view.rect().center()).manhattanLength() <= 3
    tooltip = view.childAt(view.mapFromScene(view.pieces.layout.centre(15))).toolTip()
    shown_text = QTextDocumentFragment.fromHtml(tooltip).toPlainText()
    assert shown_text == "Floor 1, square 15: green (clover)\nHere: <b>Bo</b>"


def test_a_screen_reader_finds_every_square_and_who_is_on_it(view):
    names = accessible_names(view)
    assert len(set(names)) == 61
    assert names[0] == "Floor 1, square 0: start"
    assert names[12] == "Floor 1, square 12: ladder to floor 2, square 9\nHere: Ada"
    assert names[50] == "Floor 3, square 2: ladder to the finish"
    view.climb(0, 50, BOARD.finish, 100).setCurrentTime(100)
    names = accessible_names(view)
    assert "Ada" not in names[12]
    assert names[60] == "Finish\nHere: Ada"


def test_the_board_follows_the_language(qapp, view):
    english = picture(view)
    install_language("fr")
    qapp.processEvents()
    assert accessible_names(view)[60] == "Arrivée"
    assert picture(view) != english


def test_keys_explore_from_the_active_pawn(qtbot, view):
    view.set_active(1)
    visited = []
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_PageUp, Qt.Key.Key_PageUp):
        qtbot.keyClick(view, key)
        visited.append(BOARD.name(view.pieces.cursor))
    assert visited == ["1:16", "1:16", "2:11", "3:6", "finish"]


def test_a_pawn_climbs_round_the_finish_when_its_ladder_does(view):
    board = Board((("start", "ladder:5", *["red"] * 10), ("ladder:finish", *["blue"] * 7)))
    view.set_game(board, [0], ["Ada"])
    layout, target = view.pieces.layout, board.ladders[1]
    assert layout.tiles[-1].contains((layout.centre(1) + layout.centre(target)) / 2)
    climb = view.climb(0, 1, target, 100)
    for ms in range(100):
        climb.setCurrentTime(ms)
        assert not layout.tiles[-1].contains(view.pieces.pawns[0].stand.center())
    climb.setCurrentTime(100)
    assert view.squares == (target,)
