"""The one thing that a table will do if nobody acts first. It waits while the table's clock is stopped."""

import asyncio
from collections.abc import Awaitable, Callable

from net.table.clock import Clock

Action = Callable[[], Awaitable[None]]


class Plan:
    def __init__(self, clock: Clock, carried_out: Callable[[], None]) -> None:
        self._clock, self._carried_out = clock, carried_out
        self._situation: object = None
        self._action: Action | None = None
        self._task: asyncio.Task[None] | None = None
        #: On the table's clock. None unless a countdown runs.
        self.deadline: float | None = None

    def at_once(self, situation: object, action: Action) -> None:
        """A plan for the same situation is left to run."""
        if situation != self._situation:
            self.drop()
            self._situation, self._action = situation, action
        self._follow_clock()

    def after(self, seconds: float | None, situation: object, action: Action) -> None:
        """Never, with no seconds. A countdown for the same situation is left to run."""
        if seconds is None:
            self.drop()
            return
        if situation != self._situation:
            self.drop()
            self._situation, self._action, self.deadline = situation, action, self._clock.time() + seconds
        self._follow_clock()

    def drop(self) -> None:
        self._cancel()
        self._situation = self._action = self.deadline = None

    def _cancel(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._task = None

    def _follow_clock(self) -> None:
        if not self._clock.is_running:
            self._cancel()
        elif self._task is None and self._action is not None:
            self._task = asyncio.create_task(self._carry_out(self._action))

    async def _carry_out(self, action: Action) -> None:
        await asyncio.sleep(0 if self.deadline is None else self.deadline - self._clock.time())
        try:
            await action()
        except Exception as error:
            context = {"message": "the table could not move", "exception": error}
            asyncio.get_running_loop().call_exception_handler(context)
            return
        self._task = None
        self.drop()
        self._carried_out()
