"""Thinking that leaves the window and the table responsive: in a worker process, or in short slices.

A frozen program must call `multiprocessing.freeze_support()` first thing.
"""

import asyncio
import logging
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing.process import BaseProcess
from random import Random
from typing import Any, TypeVar

from core import bots
from core.bots import coach, race
from core.levels import CARETAKER, DEFAULT_LEVEL, is_slow
from core.settings import Settings
from core.view import View

T = TypeVar("T")

#: A search is told to stop after this long, which only a slow computer reaches...
THINKING_SECONDS = 4.0
#: ...and is given up after this long, which includes starting the worker.
GIVE_UP_SECONDS = 20.0
#: Work that shares the event loop hands it back this often.
SLICE_SECONDS = 0.005

_log = logging.getLogger(__name__)


class ThinkingError(Exception):
    """The function raised, ran out of time, or its process died."""


class Thinker:
    """Runs picklable functions, one at a time, in a process that starts when first needed."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._worker: _Worker | None = None

    async def run(self, function: Callable[..., T], *arguments: Any, timeout: float = GIVE_UP_SECONDS) -> T:
        """Raises `ThinkingError`. Cancelling this stops the work too."""
        async with self._turn:
            try:
                self._worker = self._worker or _Worker()
                async with asyncio.timeout(timeout):
                    succeeded, value = await asyncio.wrap_future(self._worker.ask(function, arguments))
            except asyncio.CancelledError:
                self.close()
                raise
            except Exception as error:
                self.close()
                raise ThinkingError(f"the worker gave no answer: {error!r}") from error
        if not succeeded:
            raise ThinkingError(value)
        result: T = value
        return result

    def close(self) -> None:
        """End the worker now. A later `run` starts another."""
        if self._worker is not None:
            self._worker.kill()
            self._worker = None


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process: BaseProcess = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            self._process.start()

    def ask(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Future[tuple[bool, Any]]:
        answer: Future[tuple[bool, Any]] = Future()
        answer.set_running_or_notify_cancel()
        # Here, not in the thread, since the caller may go on to change the arguments.
        question = pickle.dumps((function, arguments))

        def wait() -> None:
            try:
                self._pipe.send_bytes(question)
                answer.set_result(self._pipe.recv())
            except Exception as error:
                answer.set_exception(error)

        # A thread, since no event loop can wait on a pipe on every system.
        threading.Thread(target=wait, daemon=True).start()
        return answer

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    while True:
        try:
            function, arguments = pipe.recv()
        except EOFError:
            return
        try:
            pipe.send((True, function(*arguments)))
        except Exception:
            pipe.send((False, traceback.format_exc()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _deadline() -> Callable[[], bool]:
    end = time.monotonic() + THINKING_SECONDS
    return lambda: time.monotonic() > end


def think_in_time(level: str, view: View, rng: Random) -> bots.Decision:
    return bots.think(level, view, rng, _deadline())


def hint_in_time(view: View, rng: Random, levels: coach.Levels = ()) -> coach.Hint:
    return coach.hint(view, rng, _deadline(), levels)


def one_slice(steps: Iterator[T], results: list[T]) -> bool:
    """Take steps for as long as an event loop can wait, and say whether some may be left."""
    end = time.perf_counter() + SLICE_SECONDS
    for result in steps:
        results.append(result)
        if time.perf_counter() > end:
            return True
    return False


async def _in_slices(steps: Iterator[T], out_of_time: Callable[[], bool] = bool) -> list[T]:
    results: list[T] = []
    while one_slice(steps, results) and not out_of_time():  # noqa: ASYNC110 - This is work, not a wait.
        await asyncio.sleep(0)
    return results


def _prepare(settings: Settings) -> None:
    for _ in race.preparation(settings):
        pass


async def get_ready(thinker: Thinker, settings: Settings) -> None:
    """Do now what would delay a slow level's first decision. Any failure will show in that one."""
    with suppress(ThinkingError):
        await thinker.run(_prepare, settings)


async def decide(
    thinker: Thinker, level: str, view: View, rng: Random, may_hurry: bool = True
) -> bots.Decision:
    """A bot's move. If its level fails, the default one's; if that fails too, the first legal one.

    Unless it `may_hurry`, a level that is not slow thinks to the end, and so plays alike on every computer.
    """
    for tried in [level] if level in (CARETAKER, DEFAULT_LEVEL) else [level, DEFAULT_LEVEL]:
        try:
            if is_slow(tried):
                return await thinker.run(think_in_time, tried, view, rng)
            await _in_slices(race.preparation(view.settings))
            return (await _in_slices(bots.ponder(tried, view, rng), _deadline() if may_hurry else bool))[-1]
        except Exception:
            _log.exception("the %s bot failed", tried)
    return bots.Decision(view.legal[0])
