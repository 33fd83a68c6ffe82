"""How far those at a table have followed its game: by their own word in solo, by the clock on a LAN."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from net.messages.events import AnyEvent
from net.table.game import Game
from net.table.pace import Pace
from net.table.people import People
from net.table.timing import Timing

#: The first release takes this many times as long over a move, and hurries to stay within so many seconds.
_SLOWER, _FURTHEST_BEHIND = 4, 15.0


class Audience:
    def __init__(self, game: Game, people: People, timing: Timing | None) -> None:
        self._game, self._people, self._timing, self._now = game, people, timing, people.clock.time
        self._shown = -1
        self._more_shown = asyncio.Event()
        self._pace = Pace()
        #: When the last move will have been shown, and when by a slow player's window.
        self._slowly_followed_at = self._now()
        self._followed_at = self._slowly_followed_at + self._seconds_for(game.record.events(-1))

    @property
    def still_to_show(self) -> float:
        """Seconds until every window has shown what led to the open question, and so shows the question."""
        shown_at = self._slowly_followed_at if self._people.has_slow_player else self._followed_at
        return max(0.0, shown_at - self._now())

    def give_time(self, events: Sequence[AnyEvent]) -> None:
        now, seconds = self._now(), self._seconds_for(events)
        self._followed_at = max(self._followed_at, now + seconds)
        slowly = max(self._slowly_followed_at, now) + seconds * _SLOWER
        self._slowly_followed_at = min(slowly, self._followed_at + _FURTHEST_BEHIND)

    def shown(self, number: int) -> None:
        self._shown = max(self._shown, min(number, self._game.number))
        if self._shown == self._game.number:
            self._followed_at = self._now()
        self._more_shown.set()

    async def until_followed(self) -> None:
        """Until the last move has been shown or, on a LAN, has had its time."""
        if self._timing is not None and not self._people.is_watched:
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(None if self._timing is None else self._followed_at - self._now()):
                while self._shown < self._game.number:
                    self._more_shown.clear()
                    await self._more_shown.wait()

    def _seconds_for(self, events: Sequence[AnyEvent]) -> float:
        return self._timing.pace * self._pace.seconds(events, self._people.players) if self._timing else 0.0
