"""Where the window is: remembered between runs, and brought back when its screen changes."""

import json
import logging
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from core.files.mistakes import Mistake
from core.files.textfile import read_text
from net.storage import paths
from rulz_qt.widgets.sizes import SMALLEST_WINDOW, is_portrait, usual_size

#: The system tells a window's frame only once it shows. These bound the usual ones.
_THICK_FRAME = QMargins(2, 32, 2, 6)
_THIN_FRAME = QMargins(0, 16, 0, 0)
_AT_REST_MS = 500
_MAX_BYTES = 1000
_FURTHEST = 100_000
_MOVES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)
_log = logging.getLogger(__name__)


class _Place(NamedTuple):
    """The area is that of the window when it is neither maximised nor full screen, less its frame."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False
    full_screen: bool = False

    @classmethod
    def of(cls, area: QRect, maximised: bool, full_screen: bool = False) -> "_Place":
        return cls(area.x(), area.y(), area.width(), area.height(), maximised, full_screen)

    @property
    def area(self) -> QRect:
        return QRect(self.x, self.y, self.width, self.height)


def place_file() -> Path:
    """Not among the settings: moving the window must not rewrite a file that the player typed."""
    return paths.config_dir() / "window.json"


def on_screen(area: QRect, rooms: list[QRect]) -> QRect:
    """`area` if in sight with its title bar, or else the nearest that is; by default, in the first room."""

    def shown_in(room: QRect) -> int:
        part = room & area
        return part.width() * part.height()

    framed = area + _THIN_FRAME
    corners = (framed.topLeft(), framed.topRight(), framed.bottomLeft(), framed.bottomRight())
    if all(any(room.contains(corner) for room in rooms) for corner in corners):
        return area
    room = max(rooms, key=shown_in) - _THICK_FRAME
    size = area.size()
    if size.boundedTo(room.size()) != size and is_portrait(size) != is_portrait(room.size()):
        size = usual_size(room.size())
    fitted = QRect(area.topLeft(), size.boundedTo(room.size()).expandedTo(SMALLEST_WINDOW))
    if not shown_in(room):
        fitted.moveCenter(room.center())
    fitted.moveLeft(max(room.left(), min(fitted.left(), room.right() + 1 - fitted.width())))
    fitted.moveTop(max(room.top(), min(fitted.top(), room.bottom() + 1 - fitted.height())))
    return fitted


class Placement(QObject):
    """Make it before the window shows."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._place = _stored() or _first_place(window.screen().availableGeometry())
        self._may_be_off_screen = False
        self._rest = QTimer(self, singleShot=True, interval=_AT_REST_MS)
        self._rest.timeout.connect(self._come_to_rest)
        window.setGeometry(on_screen(self._place.area, _rooms()))
        state = Qt.WindowState.WindowMaximized if self._place.maximised else Qt.WindowState.WindowNoState
        window.setWindowState(state | Qt.WindowState.WindowFullScreen if self._place.full_screen else state)
        window.installEventFilter(self)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenAdded.connect(self._watch)
            app.screenRemoved.connect(self._screens_changed)
        for screen in QGuiApplication.screens():
            self._watch(screen)

    def _watch(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._screens_changed)

    def _screens_changed(self) -> None:
        self._may_be_off_screen = True
        self._rest.start()

    def _come_to_rest(self) -> None:
        # The system fits a maximised window itself. Ours is fitted once it is no longer so.
        if self._may_be_off_screen and not self._window.windowState():
            self._may_be_off_screen = False
            self._window.setGeometry(on_screen(self._window.geometry(), _rooms()))
        self._remember()

    def _remember(self) -> None:
        window = self._window
        area = self._place.area if window.windowState() else window.geometry()
        # X11 does not say that a full-screen window is maximised too.
        maximised = self._place.maximised if window.isFullScreen() else window.isMaximized()
        place = _Place.of(area, maximised, window.isFullScreen())
        if place == self._place or window.isMinimized():
            return
        self._place = place
        try:
            place_file().parent.mkdir(parents=True, exist_ok=True)
            place_file().write_text(json.dumps(place._asdict()), encoding="utf-8")
        except OSError as error:
            _log.warning("The window's place was not saved: %s", error)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVES:
            self._rest.start()
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self._rest.stop()
            self._remember()
        return False


def _rooms() -> list[QRect]:
    return [screen.availableGeometry() for screen in QGuiApplication.screens()]


def _first_place(room: QRect) -> _Place:
    room = room - _THICK_FRAME
    size = usual_size(room.size())
    area = QRect(room.topLeft(), size.boundedTo(room.size()))
    area.moveCenter(room.center())
    return _Place.of(area, maximised=area.size() != size)


def _stored() -> _Place | None:
    try:
        place = _Place(**json.loads(read_text(place_file(), _MAX_BYTES, pipes=False)))
    except (Mistake, ValueError, TypeError, RecursionError):
        return None
    is_sound = all(isinstance(value, int) and abs(value) < _FURTHEST for value in place)
    return place if is_sound and min(place.width, place.height) > 0 else None
