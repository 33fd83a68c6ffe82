"""Opening the window. The start screen is painted before asyncio, which it does not need, is loaded."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer

from core.words.language import codes
from net.storage import paths
from rulz_qt import crash, i18n, stylesheet
from rulz_qt.application import Application
from rulz_qt.asyncio_import import import_asyncio_without_ssl
from rulz_qt.collector import Collector
from rulz_qt.navigation import Navigation
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import unread_settings
from rulz_qt.screens.start.screen import StartScreen
from rulz_qt.sound import sounds
from rulz_qt.theme import theme
from rulz_qt.widgets.placement import Placement
from rulz_qt.widgets.window import MainWindow

#: Called once, with the loop running and the start screen in place, before the window shows.
Opening = Callable[[MainWindow], object]

#: A window that opens out of sight is never painted.
_PAINT_WAIT_MS = 200


def run(opening: Opening | None = None, language: str | None = None) -> int:
    """Open the window and return when it has closed. What `opening` raises comes through, with no window."""
    log_file = paths.log_dir() / "rulz.log"
    with crash.logging_to(log_file):
        app = Application()
        collector = Collector(app)
        preferences.load()
        window = new_window(language)
        window.screen_dropped.connect(collector.sweep_soon)
        Placement(window)
        window.fit_theme()
        stylesheet.install()
        reporter = crash.ErrorReporter(window, log_file)
        with reporter.watching():
            if opening is None:
                _paint_now(window)
            import_asyncio_without_ssl()
            from rulz_qt.serving import serve

            serve(app, window, reporter, partial(_begin, app, window, opening))
    return 0


def _paint_now(window: MainWindow) -> None:
    """Input, closing included, is left for the real loop."""
    wait = QEventLoop()
    window.painted.connect(wait.quit, Qt.ConnectionType.QueuedConnection)
    QTimer.singleShot(_PAINT_WAIT_MS, wait, wait.quit)
    window.show()
    wait.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def _begin(app: Application, window: MainWindow, opening: Opening | None) -> None:
    if opening is not None:
        opening(window)
        window.show()
    app.open_files_with(partial(_open_file, window))


def new_window(language: str | None = None) -> MainWindow:
    """A window on the start screen. `language` holds until the player chooses another."""
    window = MainWindow(Navigation)
    _PreferenceFollower(window, language)
    window.push(StartScreen(window))
    window.files_dropped.connect(lambda paths: _open_file(window, *paths))
    unread_settings.report(window)
    return window


class _PreferenceFollower(QObject):
    def __init__(self, window: MainWindow, language: str | None) -> None:
        super().__init__(window)
        self._chosen = preferences.language
        _speak(language or self._chosen)
        self._follow()
        preferences.changed.connect(self._follow)

    def _follow(self) -> None:
        theme.configure(palette=preferences.palette, text_scale=preferences.text_scale)
        sounds.configure(volume=round(100 * preferences.volume), muted=preferences.muted)
        if preferences.language != self._chosen:
            self._chosen = preferences.language
            _speak(self._chosen)


def _speak(language: str) -> None:
    i18n.install_language(language if language in codes() else i18n.system_language())


def _open_file(window: MainWindow, *paths: Path) -> None:
    # Late: it loads the engine, which the first screen does without.
    from rulz_qt.screens.workshop import opened_files

    opened_files.open_file(window, *paths)
