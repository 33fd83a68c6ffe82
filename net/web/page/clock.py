"""The table's countdown, which an update gives only as it stood when that was sent."""

import asyncio

from net.messages.notices import Update
from net.web.page.parts import Part, countdown


class Clock:
    def __init__(self) -> None:
        self._ends: float | None = None
        self._whole = 0.0

    def follow(self, update: Update) -> None:
        if update.countdown is None or update.paused_by is not None:
            self._ends = None
            return
        ends = asyncio.get_running_loop().time() + update.countdown
        if self._ends is None or abs(ends - self._ends) > 1:
            self._whole = update.countdown
        self._ends = ends

    def part(self, label: str) -> Part | None:
        if self._ends is None:
            return None
        return countdown(max(0, self._ends - asyncio.get_running_loop().time()), self._whole, label)
