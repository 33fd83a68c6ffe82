"""Running the application: Qt and asyncio on one loop, from the first screen to a clean exit."""

import asyncio
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from core.words.language import codes
from net.storage import paths
from rulz_qt import crash, i18n, stylesheet
from rulz_qt.application import Application
from rulz_qt.collector import Collector
from rulz_qt.event_loop import EventLoop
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
        with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
            loop = runner.get_loop()
            with crash.ErrorReporter(window, log_file).watching(loop):
                _serve(app, window, opening, loop)
    return 0


def new_window(language: str | None = None) -> MainWindow:
    """A window on the start screen. `language` holds until the player chooses another."""
    window = MainWindow(Navigation)
    _PreferenceFollower(window, language)
    window.push(StartScreen(window))
    window.file_dropped.connect(partial(_open_file, window))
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


def _open_file(window: MainWindow, path: Path) -> None:
    # Late: it loads the engine, which the first screen does without.
    from rulz_qt.screens.workshop import arrivals

    arrivals.open_file(window, path)


def _serve(
    app: Application, window: MainWindow, opening: Opening | None, loop: asyncio.AbstractEventLoop
) -> None:
    failures: list[Exception] = []
    serving = True

    def begin() -> None:
        try:
            if opening is not None:
                opening(window)
        except Exception as error:
            failures.append(error)
            loop.stop()
        else:
            window.show()
            app.open_files_with(partial(_open_file, window))

    def leave() -> None:
        # A second signal must not cut the shutting down short.
        if serving:
            loop.stop()

    for number in (signal.SIGINT, signal.SIGTERM):
        if sys.platform == "win32":
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(leave))
        else:
            loop.add_signal_handler(number, leave)
    # All in one run: between two runs, qasync lets tasks take a step with no running loop.
    loop.call_soon(begin)
    # Qt ends this run itself: when the window closes, and when the system asks it to quit.
    loop.run_forever()
    serving = False
    loop.run_until_complete(_shut_down(window))
    if failures:
        raise failures[0]


async def _shut_down(window: MainWindow) -> None:
    window.hide()
    await window.shut_down()
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
