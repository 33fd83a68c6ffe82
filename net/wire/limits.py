"""Rates: how much a host takes from its clients, and how fast a password can be guessed."""

import asyncio
from collections import deque
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


class Rates(NamedTuple):
    """A token costs nothing to make, so the clients that have no seat are also counted together."""

    #: For a token, and again for a seat, whichever tokens hold it in turn.
    each: Rate
    #: For all the clients with no seat at one address, and at the whole table.
    address: Rate
    table: Rate


CHAT = Rate(10, 1)
REFUSALS = Rate(60, 5)
#: Everything but accepted moves and votes, which the game itself paces.
MESSAGES = Rate(200, 20)

LINES = Rates(CHAT, address=Rate(30, 2), table=Rate(60, 4))
#: Changes to the seats, and wishes. Each makes every window draw again.
CHANGES = Rates(Rate(60, 5), address=Rate(60, 5), table=Rate(120, 10))
#: A full house behind one address gets in at once.
ARRIVALS = Rates(Rate(5, 1), address=Rate(40, 2), table=Rate(80, 4))

#: Connections that have yet to be admitted. One more pushes another out, so idlers lock nobody out.
MAX_NEWCOMERS = 64
#: Far more than can arrive in the time that any allowance takes to fill again.
_ALLOWANCES_KEPT = 4096


class RateLimit:
    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._left, self._counted_at = float(rate.burst), now()

    def has_room(self) -> bool:
        now = self._now()
        self._left = min(self._rate.burst, self._left + (now - self._counted_at) * self._rate.per_second)
        self._counted_at = now
        return self._left >= 1

    def take(self) -> bool:
        if allowed := self.has_room():
            self._left -= 1
        return allowed


class Sender(NamedTuple):
    key: str
    address: str
    #: The first that it holds.
    seat: int | None


class Allowances:
    """What each token, seat and address has left. They outlive connections."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._limit: Callable[[Hashable, Rate], RateLimit]
        self._limit = lru_cache(_ALLOWANCES_KEPT)(lambda _, rate: RateLimit(rate, now))

    def take_own(self, rate: Rate, key: str) -> bool:
        return self._limit(key, rate).take()

    def take(self, rates: Rates, sender: Sender, group: Hashable = None) -> bool:
        """From each allowance that the sender draws on, or from none. Groups share none with each other."""
        shared: dict[Hashable, Rate] = {sender.address: rates.address, None: rates.table}
        if sender.seat is not None:
            shared = {sender.seat: rates.each}
        limits = [self._limit((rates, group, whose), rate) for whose, rate in shared.items()]
        limits.append(self._limit((rates, sender.key), rates.each))
        return all(limit.has_room() for limit in limits) and all(limit.take() for limit in limits)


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
