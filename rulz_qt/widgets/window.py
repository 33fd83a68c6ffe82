"""The one window: a stack of screens, of which the top one shows."""

import sys
from collections.abc import Callable, Coroutine
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from rulz_qt.i18n import say
from rulz_qt.sound import Sound, sounds
from rulz_qt.theme import DESIGN_HEIGHT, DESIGN_WIDTH, theme
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.routes import Routes
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.sizes import SMALLEST_WINDOW, is_portrait, scale_for
from rulz_qt.widgets.stray_input import StrayInputFilter

if TYPE_CHECKING:
    from asyncio import Task

    from rulz_qt.widgets.tasks import Tasks
_OUTLASTS_GAMES = "outlasts_games"


class MainWindow(QWidget):
    painted = Signal()
    screen_dropped = Signal()
    full_screen_changed = Signal(bool)
    files_dropped = Signal(list)

    def __init__(self, routes: Callable[["MainWindow"], Routes]) -> None:
        super().__init__()
        self.go = routes(self)
        self.screens: list[QWidget] = []
        self._farewells: dict[QWidget, Callable[[], object]] = {}
        self._warnings: dict[QWidget, tuple[Callable[[], str], Callable[[Sheet], None]]] = {}
        self._magnified: set[QWidget] = set()
        self._question: Sheet | None = None
        #: True once screens are being removed because RULZ ends, and not because the player left them.
        self.is_quitting = False
        self._stray_input = StrayInputFilter(self)
        self.setWindowTitle("RULZ")
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_WINDOW)
        self.resize(DESIGN_WIDTH, DESIGN_HEIGHT)
        full_screen = QShortcut(self)
        # macOS keeps F11 for itself, and has a shortcut of its own.
        on_macos = (
            QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen) if sys.platform == "darwin" else []
        )
        full_screen.setKeys([QKeySequence(Qt.Key.Key_F11), *on_macos])
        full_screen.activated.connect(self.toggle_full_screen)
        theme.changed.connect(self.update)

    def fit_theme(self) -> None:
        from_afar = any(screen in self._magnified for screen in self.screens[-1:])
        theme.configure(scale=scale_for(self.size(), from_afar=from_afar), portrait=is_portrait(self.size()))

    def magnify(self, screen: QWidget, magnified: bool) -> None:
        """For a screen that is read from across a room, whenever it is on top."""
        (self._magnified.add if magnified else self._magnified.discard)(screen)
        self.fit_theme()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def push(self, screen: QWidget, on_removed: Callable[[], object] | None = None) -> None:
        """Cover the current screen. `on_removed` is called however this one ends, at exit too."""
        self.screens.append(screen)
        if on_removed is not None:
            self._farewells[screen] = on_removed
        screen.setParent(self)
        self._show_top()

    def remove(self, screen: QWidget) -> None:
        """Delete a screen, and those that cover it."""
        if screen in self.screens:
            self._drop_from(self.screens.index(screen))
            self._show_top()

    def back_to_first(self) -> None:
        self._drop_from(1)
        self._show_top()

    def push_on_first(self, screen: QWidget, on_removed: Callable[[], object] | None = None) -> None:
        """Show a screen in place of all but the first, or of all above one that is to `outlast_games`."""
        lasting = (index for index, each in enumerate(self.screens) if each.property(_OUTLASTS_GAMES))
        self._drop_from(max(lasting, default=0) + 1)
        self.push(screen, on_removed)

    def outlast_games(self, screen: QWidget) -> None:
        """Leaving a game that was started from this screen leads back to it, and not to the start."""
        screen.setProperty(_OUTLASTS_GAMES, True)

    def open_sheet(self) -> Sheet | None:
        """The dialog in front, if any: the window's own cover those of its screen."""
        sheets = [
            sheet
            for parent in (*self.screens[-1:], self)
            for sheet in parent.findChildren(Sheet, options=Qt.FindChildOption.FindDirectChildrenOnly)
        ]
        return next((sheet for sheet in reversed(sheets) if not sheet.isHidden()), None)

    def close_sheets(self) -> None:
        while sheet := self.open_sheet():
            sheet.close()

    def warn_before_closing(
        self,
        screen: QWidget,
        warning: Callable[[], str],
        add_choices: Callable[[Sheet], None] = lambda _: None,
    ) -> None:
        """For as long as this screen lives, closing the window asks first, unless `warning` is empty."""
        self._warnings[screen] = warning, add_choices

    def call_attention(self) -> None:
        """Something has happened that a player who is in another window would want to see."""
        if self.isMinimized() or not self.isActiveWindow():
            QApplication.alert(self)
            sounds.play(Sound.CARD)

    @cached_property
    def _tasks(self) -> "Tasks":
        # Late, since the first screen does without asyncio.
        from rulz_qt.widgets.tasks import Tasks

        return Tasks()

    def spawn(self, work: Coroutine[Any, Any, None]) -> "Task[None]":
        """Run `work` until it ends or the window closes. An error in it is reported at once."""
        return self._tasks.spawn(work)

    def see_through(self, tidying: Coroutine[Any, Any, None]) -> None:
        """Like `spawn`, but closing the window waits a little for it."""
        self._tasks.spawn(tidying, is_tidying=True)

    async def shut_down(self) -> None:
        """Remove every screen, and end what was spawned."""
        self.is_quitting = True
        self._drop_from(0)
        await self._tasks.end()

    def _drop_from(self, index: int) -> None:
        while len(self.screens) > index:
            screen = self.screens.pop()
            self._warnings.pop(screen, None)
            self._magnified.discard(screen)
            if focused := screen.focusWidget():
                focused.clearFocus()
            screen.hide()
            screen.deleteLater()
            self.screen_dropped.emit()
            if farewell := self._farewells.pop(screen, None):
                farewell()

    def _show_top(self) -> None:
        if not self.screens:
            return
        *covered, top = self.screens
        self.fit_theme()
        top.setGeometry(self.rect())
        top.lower()
        top.show()
        if sheet := self.open_sheet():
            sheet.take_keyboard()
        else:
            (top.focusWidget() or top).setFocus()
        # Last, or Qt would move the focus within a screen as it hides it.
        for screen in covered:
            screen.hide()

    def _close_anyway(self) -> None:
        self._warnings.clear()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        warning = " ".join(each() for each, _ in self._warnings.values()).strip()
        app = QApplication.instance()
        if not warning or (isinstance(app, QApplication) and app.isSavingSession()):
            return
        event.ignore()
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.activateWindow()
        if self._question is None or self._question is not self.open_sheet():
            sheet = self._question = Sheet(self, say("Quit RULZ?"))
            sheet.body.add(Label(warning))
            sheet.add_button(say("Quit"), self._close_anyway)
            for _, add_choices in self._warnings.values():
                add_choices(sheet)
            sheet.add_button(say("Stay"), primary=True)
            sheet.open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_of(event):
            # Never a move, after which a file manager would delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Later, since the program that they come from waits for this to return.
        QTimer.singleShot(0, self, partial(self.files_dropped.emit, _files_of(event)))

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._stray_input.watch(self.windowHandle())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.full_screen_changed.emit(self.isFullScreen())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_theme()
        if self.screens:
            self.screens[-1].setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours.room))
        self.painted.emit()


def _files_of(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
