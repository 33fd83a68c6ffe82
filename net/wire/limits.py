"""Rates: how much a host takes from one connection, and how fast a password can be guessed."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


CHAT = Rate(10, 1)
REFUSALS = Rate(60, 5)
#: Everything but accepted moves and votes, which the game itself paces.
MESSAGES = Rate(200, 20)

#: Connections that have yet to be admitted. One more pushes out the oldest, so idlers lock nobody out.
MAX_NEWCOMERS = 64


class RateLimit:
    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._left, self._counted_at = float(rate.burst), now()

    def take(self) -> bool:
        now = self._now()
        self._left = min(self._rate.burst, self._left + (now - self._counted_at) * self._rate.per_second)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class GuessQueue:
    """After a wrong guess, those from the same address wait their turn, however many connections ask."""

    def __init__(self, pause: float) -> None:
        self._pause = pause
        self._waiting: dict[str, deque[Callable[[], bool]]] = {}

    def submit(self, address: str, is_wrong: Callable[[], bool]) -> None:
        """Call `is_wrong`, which tries the guess and acts on it, now or when its turn comes."""
        if address in self._waiting:
            self._waiting[address].append(is_wrong)
        else:
            self._waiting[address] = deque([is_wrong])
            self._serve(address)

    def withdraw(self, address: str, is_wrong: Callable[[], bool]) -> None:
        if is_wrong in self._waiting.get(address, ()):
            self._waiting[address].remove(is_wrong)

    def _serve(self, address: str) -> None:
        queue = self._waiting[address]
        while queue:
            if queue.popleft()():
                asyncio.get_running_loop().call_later(self._pause, self._serve, address)
                return
        del self._waiting[address]
