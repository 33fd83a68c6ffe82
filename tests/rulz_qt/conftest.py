"""What every test of the window shares."""

import asyncio

import pytest
import qasync

from rulz_qt.preferences import preferences
from rulz_qt.theme import theme


@pytest.fixture(autouse=True)
def _default_look(rulz_home):
    """The preferences and the theme are process-wide, so each test starts from their defaults."""
    preferences.load()
    theme.configure(palette="dark", scale=1.0, text_scale=1.0)


@pytest.fixture
def loop(qapp, qtbot):
    """A running asyncio loop that `qtbot.waitUntil` drives. An error that no task caught fails the test."""
    loop = qasync.QEventLoop(qapp, already_running=True)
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
