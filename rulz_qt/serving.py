"""Qt and asyncio on one loop, until the window closes or a signal comes; then a clean exit."""

import asyncio
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication

from rulz_qt.crash import ErrorReporter
from rulz_qt.event_loop import EventLoop
from rulz_qt.widgets.window import MainWindow


def serve(
    app: QCoreApplication, window: MainWindow, reporter: ErrorReporter, begin: Callable[[], None]
) -> None:
    """`begin` is called once the loop runs. What it raises ends the loop, and comes through."""
    with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
        loop = runner.get_loop()
        loop.set_exception_handler(reporter.report_from_loop)
        _run(loop, window, begin)


def _run(loop: asyncio.AbstractEventLoop, window: MainWindow, begin: Callable[[], None]) -> None:
    failures: list[Exception] = []
    serving = True

    def try_to_begin() -> None:
        try:
            begin()
        except Exception as error:
            failures.append(error)
            loop.stop()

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
    loop.call_soon(try_to_begin)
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
