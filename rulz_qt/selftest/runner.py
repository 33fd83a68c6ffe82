"""Running the steps in the real application, and printing how each went."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping

from rulz_qt import app
from rulz_qt.preferences import preferences
from rulz_qt.widgets.window import MainWindow

#: Returns a few words on what it did, or raises.
Check = Callable[[MainWindow], Awaitable[str]]

_POLL_SECONDS = 0.01
_TIDYING_SECONDS = 3


class Failure(Exception):
    """A step found a fault, which the message names."""


class Unavailable(Exception):
    """This computer lacks something that the game can do without."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


async def until(condition: Callable[[], object]) -> None:
    while not condition():  # noqa: ASYNC110 - What is awaited has no common signal.
        await asyncio.sleep(_POLL_SECONDS)


class _ErrorLog(logging.Handler):
    """The game survives an error in a paint, a timer or a bot, and logs it. Here that is a failure."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        error = record.exc_info[1] if record.exc_info else None
        self.errors.append(_describe(error) if error else record.getMessage())


class Runner:
    def __init__(self, steps: Mapping[str, Check], patience: float) -> None:
        self._left = dict(steps)
        self._patience = patience
        self._failed: list[str] = []
        self._log = _ErrorLog()

    def run(self) -> bool:
        """Whether every step ran, and none failed."""
        start = time.monotonic()
        logging.root.addHandler(self._log)
        try:
            app.run(lambda window: window.spawn(self._run_steps(window)), "en")
        except Exception as error:
            self._log.errors.append(_describe(error))
        finally:
            logging.root.removeHandler(self._log)
        if self._left or self._log.errors:
            cause = self._log.errors[0] if self._log.errors else "the window was closed"
            self._report("FAIL", next(iter(self._left), "exit"), cause)
        if self._failed:
            print(f"Failed: {', '.join(self._failed)}.")
        else:
            print(f"Passed in {time.monotonic() - start:.1f} s.")
        return not self._failed

    async def _run_steps(self, window: MainWindow) -> None:
        try:
            preferences.update(muted=True, tutorial_offered=True)
            for name, step in list(self._left.items()):
                verdict, detail = await self._attempt(step, window)
                window.back_to_first()
                if self._log.errors:
                    verdict, detail = "FAIL", self._log.errors[0]
                    self._log.errors.clear()
                self._report(verdict, name, detail)
                del self._left[name]
        finally:
            window.close()

    async def _attempt(self, step: Check, window: MainWindow) -> tuple[str, str]:
        task, deadline = asyncio.ensure_future(step(window)), time.monotonic() + self._patience
        try:
            await until(lambda: task.done() or self._log.errors or time.monotonic() > deadline)
        finally:
            if task.cancel():
                await asyncio.wait([task], timeout=_TIDYING_SECONDS)
        if not task.done() or task.cancelled():
            return "FAIL", f"not done after {self._patience:g} s"
        match task.exception():
            case None:
                return "ok", task.result()
            case Unavailable() as reason:
                return "skip", str(reason)
            case error:
                return "FAIL", _describe(error)

    def _report(self, verdict: str, name: str, detail: str) -> None:
        if verdict == "FAIL":
            self._failed.append(name)
        print(f"{verdict:5}{name:11}{detail}", flush=True)


def _describe(error: BaseException) -> str:
    text = " ".join(str(error).split())
    return text if isinstance(error, Failure) else f"{type(error).__name__}: {text}"
