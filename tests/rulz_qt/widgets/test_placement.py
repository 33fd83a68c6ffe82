import json

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QWidget

from rulz_qt.widgets.placement import Placement, on_screen, place_file

LAPTOP, BESIDE = QRect(0, 0, 1366, 728), QRect(1366, 0, 1920, 1080)
AREA = QRect(30, 60, 600, 500)


@pytest.fixture
def launch(qtbot):
    def launch():
        qtbot.addWidget(window := QWidget())
        Placement(window)
        with qtbot.waitExposed(window):
            window.show()
        return window

    return launch


@pytest.mark.parametrize(
    "area", [QRect(0, 22, 1366, 706), QRect(1500, 100, 1600, 900), QRect(900, 50, 1000, 600)]
)
def test_a_window_in_sight_stays_where_it_is(area):
    assert on_screen(area, [LAPTOP, BESIDE]) == area


@pytest.mark.parametrize(
    "room", [LAPTOP, QRect(0, 0, 900, 500), QRect(0, 40, 800, 1240), QRect(-540, 0, 540, 960)]
)
@pytest.mark.parametrize(
    "area",
    [QRect(1500, 100, 1600, 900), QRect(-9000, -9000, 900, 600), QRect(0, 0, 800, 1240), QRect(5, 5, 9, 9)],
)
def test_any_other_comes_back_with_its_title_bar(area, room):
    assert room.contains(on_screen(area, [room]).adjusted(0, -30, 0, 0))


def test_a_window_turns_with_its_screen():
    turned = on_screen(QRect(0, 40, 1280, 720), [QRect(0, 0, 800, 1280)])
    assert turned.height() > 1200


@pytest.mark.parametrize("state", ["WindowNoState", "WindowMaximized", "WindowFullScreen"])
def test_it_opens_as_it_was_closed(launch, state):
    window = launch()
    window.showNormal()
    window.setGeometry(AREA)
    window.close()
    window = launch()
    assert window.geometry() == AREA
    window.setWindowState(Qt.WindowState[state])
    window.close()
    assert launch().windowState() == Qt.WindowState[state]
    assert QRect(*list(json.loads(place_file().read_text()).values())[:4]) == AREA


def test_a_drag_is_written_once_it_ends(launch, qtbot):
    window = launch()
    window.showNormal()
    for step in range(20):
        window.setGeometry(AREA.translated(step, 0))
    assert not place_file().exists()
    qtbot.waitUntil(place_file().exists)
    assert json.loads(place_file().read_text())["x"] == AREA.x() + 19


def test_it_follows_a_screen_that_changes(launch, qtbot):
    window = launch()
    window.showNormal()
    window.setGeometry(AREA.translated(700, 0))
    room = window.screen().availableGeometry()
    window.screen().availableGeometryChanged.emit(room)
    qtbot.waitUntil(lambda: room.contains(window.frameGeometry()))


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"x": 1',
        "[]",
        "[" * 999,
        '{"z": 1}',
        '{"x": "a", "y": 0, "width": 700, "height": 500}',
        '{"x": 0, "y": 0, "width": -7, "height": 500}',
        '{"x": 99999999999, "y": 0, "width": 700, "height": 500}',
    ],
    ids=lambda text: text[:12],
)
def test_a_damaged_file_is_as_good_as_none(launch, text):
    usual = launch().geometry()
    place_file().parent.mkdir(parents=True, exist_ok=True)
    place_file().write_text(text)
    assert launch().geometry() == usual
