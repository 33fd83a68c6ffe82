"""Foresight for one phone. The host works for every phone on one loop, so it goes a slice at a time."""

import asyncio
from collections.abc import Callable

from net.presenter.foresight import Foresight
from net.presenter.situation import Situation

#: Between two slices: six phones' together leave the loop free for half of the time.
_REST_SECONDS = 0.06


class Outlook:
    def __init__(self, now: Situation, changed: Callable[[], None]) -> None:
        self._now, self._changed, self._foresight = now, changed, Foresight()
        self._next_slice: asyncio.TimerHandle | None = None

    def current(self) -> Foresight:
        """What is known so far. Nothing is worked out for a phone whose screen does not ask."""
        foresight, was_awaited = self._foresight, self._is_awaited()
        foresight.follow(self._now)
        # Only as the need arises: a later slice would change a screen that is half drawn.
        if self._is_awaited() and not was_awaited:
            foresight.work()
        if any(part.is_due for part in foresight.parts):
            self._work_later()
        return foresight

    def close(self) -> None:
        if self._next_slice is not None:
            self._next_slice.cancel()

    def _is_awaited(self) -> bool:
        """The player is about to roll or is drafting, and looks for the answer."""
        return self._foresight.rolls.is_due or self._foresight.forecasts.is_due

    def _work_later(self) -> None:
        if self._next_slice is None:
            rest = 0.005 if self._is_awaited() else _REST_SECONDS
            self._next_slice = asyncio.get_running_loop().call_later(rest, self._work)

    def _work(self) -> None:
        foresight, self._next_slice = self._foresight, None
        before = [part.value for part in foresight.parts]
        if foresight.work():
            self._work_later()
        if before != [part.value for part in foresight.parts]:
            self._changed()
