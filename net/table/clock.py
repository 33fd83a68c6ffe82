"""A table's own time, which stands still while its game is paused."""

import asyncio
from collections.abc import Callable


class Clock:
    def __init__(self) -> None:
        self._stopped_at: float | None = None
        self._lost = 0.0
        self._timers: set[Timer] = set()

    def time(self) -> float:
        return (
            asyncio.get_running_loop().time() - self._lost if self._stopped_at is None else self._stopped_at
        )

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None

    def stop(self) -> None:
        self._stopped_at = self.time()
        for timer in self._timers:
            timer.follow_clock()

    def start(self) -> None:
        if self._stopped_at is not None:
            self._lost, self._stopped_at = asyncio.get_running_loop().time() - self._stopped_at, None
            for timer in self._timers:
                timer.follow_clock()

    def call_later(self, seconds: float, callback: Callable[..., object], *arguments: object) -> "Timer":
        """As the event loop's, but a pause does not count."""
        return Timer(self, self._timers, self.time() + seconds, lambda: callback(*arguments))


class Timer:
    def __init__(
        self, clock: Clock, pending: set["Timer"], due: float, callback: Callable[[], object]
    ) -> None:
        self._clock, self._pending, self._due, self._callback = clock, pending, due, callback
        self._handle: asyncio.TimerHandle | None = None
        pending.add(self)
        self.follow_clock()

    def cancel(self) -> None:
        self._pending.discard(self)
        self.follow_clock()

    def follow_clock(self) -> None:
        if self._handle is not None:
            self._handle.cancel()
        if self._clock.is_running and self in self._pending:
            self._handle = asyncio.get_running_loop().call_later(self._due - self._clock.time(), self._ring)

    def _ring(self) -> None:
        self._pending.discard(self)
        self._callback()


class TurnClock:
    """Counts the time that the active player takes over a turn, but not their waits for others."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._timed: tuple[int, float] | None = None
        self._used = 0.0
        self._running_since: float | None = None

    def left(self, turn: int, limit: float) -> float:
        """A new limit starts afresh, so that a host who shortens it cuts nobody off."""
        self.pause()
        if (turn, limit) != self._timed:
            self._timed, self._used = (turn, limit), 0.0
        return max(0.0, limit - self._used)

    def run(self) -> None:
        self._running_since = self._now()

    def pause(self) -> None:
        if self._running_since is not None:
            self._used += self._now() - self._running_since
            self._running_since = None
