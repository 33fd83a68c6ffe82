"""What every test of the window shares."""

import asyncio
import gc
import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent

from rulz_qt.collector import collect_if_due
from rulz_qt.event_loop import EventLoop
from rulz_qt.preferences import preferences
from rulz_qt.theme import theme


@pytest.fixture(autouse=True)
def _default_look(rulz_home):
    """The preferences and the theme are process-wide, so each test starts from their defaults."""
    preferences.load()
    theme.configure(palette="dark", scale=1.0, text_scale=1.0, portrait=False)


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")


@pytest.fixture(autouse=True)
def _collect_on_the_main_thread():
    """As the application does, and for the same reason: see `rulz_qt.collector`."""
    gc.disable()
    yield
    collect_if_due()


@pytest.fixture
def loop(qapp, qtbot):
    """A running asyncio loop that `qtbot.waitUntil` drives. An error that no task caught fails the test."""
    loop = EventLoop(qapp, already_running=True)
    errors = []
    loop.set_exception_handler(lambda _, context: errors.append(context))
    asyncio.set_event_loop(loop)
    asyncio._set_running_loop(loop)
    try:
        yield loop
        for task in asyncio.all_tasks(loop):
            task.cancel()
        qtbot.waitUntil(lambda: not asyncio.all_tasks(loop), timeout=30_000)
        qapp.processEvents()
    finally:
        asyncio._set_running_loop(None)
        asyncio.set_event_loop(None)
        # qasync refuses to close a running loop, and its stop() would end Qt's own.
        loop.is_running = lambda: False
        loop.close()
    assert not errors


@pytest.fixture
def run(loop, qtbot):
    """`run(coroutine)` gives its result, and keeps Qt alive meanwhile."""

    def run(coroutine, timeout=30_000):
        task = asyncio.ensure_future(coroutine, loop=loop)
        qtbot.waitUntil(task.done, timeout=timeout)
        return task.result()

    return run


@pytest.fixture
def open_window(qapp, qtbot, loop, run):
    """`open_window()` gives a `User` at a new window's start screen."""
    from rulz_qt import app, stylesheet
    from tests.support.shell import User

    windows = []

    def open_window(language="en"):
        windows.append(window := app.new_window(language))
        with qtbot.waitActive(window):
            window.show()
        return User(window, qtbot)

    plain = qapp.font(), qapp.palette()
    stylesheet.install()
    yield open_window
    for window in windows:
        window.close()
        run(window.shut_down())
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    theme.changed.disconnect(stylesheet.apply)
    qapp.setStyleSheet("")
    qapp.setFont(plain[0])
    qapp.setPalette(plain[1])


@pytest.fixture
def user(open_window):
    return open_window()


@pytest.fixture
def stray_clock(monkeypatch):
    """The time that a player has had to read, which passes only when the test adds to `now`."""
    clock = SimpleNamespace(now=time.monotonic() + 1)
    monkeypatch.setattr("rulz_qt.widgets.stray_input.monotonic", lambda: clock.now)
    return clock
