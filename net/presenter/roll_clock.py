"""The clock on a roll, for the rules that listen for a slow one. It runs while the roll is one press away."""

import time
from collections import Counter
from collections.abc import Callable

from core import listening, moves
from net.messages import requests
from net.presenter.situation import Situation


class RollClock:
    def __init__(self) -> None:
        #: Milliseconds, from any origin.
        self.clock: Callable[[], int] = lambda: time.monotonic_ns() // 1_000_000
        self._turn: tuple[str, int] | None = None
        #: For each delay that a rule listens for, the milliseconds used this turn since that rule came.
        self._used: Counter[int] = Counter()
        self._told: set[int] = set()
        #: The delays whose clocks are running, and since when.
        self._running: list[int] = []
        self._since = 0

    def restart(self) -> None:
        self._turn = None

    def follow(self, now: Situation, *, paused: bool) -> int | None:
        """Tell the table of each delay that has run out. Gives the milliseconds until the next one does."""
        update, view, ms = now.display.update, now.acting, self.clock()
        self._used.update(dict.fromkeys(self._running, ms - self._since))
        if self._turn != (update.game, update.view.turn):
            self._turn, self._used, self._told = (update.game, update.view.turn), Counter(), set()
        self._running, self._since = [], ms
        if view is None or view.seat is None or paused or not now.ready or update.ballot:
            return None
        for seconds in listening.delays(view.rules) if moves.ROLL in view.legal else ():
            if self._used[seconds] <= seconds * 1000:
                self._running.append(seconds)
            elif seconds not in self._told:
                self._told.add(seconds)
                now.client.send(requests.Dawdle(view.seat, seconds, view.turn))
        return min((seconds * 1000 - self._used[seconds] + 1 for seconds in self._running), default=None)
