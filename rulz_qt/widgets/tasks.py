"""The work that a window has started."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

_TIDYING_SECONDS = 3


class Tasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._tidying: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None], *, is_tidying: bool = False) -> asyncio.Task[None]:
        task = asyncio.get_event_loop().create_task(work)
        self._tasks.add(task)
        if is_tidying:
            self._tidying.add(task)
        task.add_done_callback(self._finished)
        return task

    async def end(self) -> None:
        for task in self._tasks - self._tidying:
            task.cancel()
        with suppress(TimeoutError):
            async with asyncio.timeout(_TIDYING_SECONDS):
                while self._tasks:
                    await asyncio.gather(*self._tasks, return_exceptions=True)
                    await asyncio.sleep(0)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        self._tidying.discard(task)
        if not task.cancelled() and (error := task.exception()):
            task.get_loop().call_exception_handler({"message": "A task failed", "exception": error})
