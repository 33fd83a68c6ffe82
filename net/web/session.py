"""One token's `Phone`, and the pages that show it: what each has seen, and whether any is awake."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from contextlib import suppress

from net.client import Client
from net.messages.notices import Cause
from net.messages.players import Player
from net.web.door import JoinRefused, PhoneLink
from net.web.page.phone import Phone
from net.wire import limits
from net.wire.table_server import TableServer

#: A poll with no news is answered after this long, so that each end learns that the other is there.
POLL_SECONDS = 10.0
#: One for each tab, and for each that a sleeping phone left open. One more ends the oldest.
MAX_POLLS = 6
_PAGES_KEPT = 32


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Session:
    def __init__(
        self, server: TableServer, key: str, address: str, language: str, people: Sequence[Player]
    ) -> None:
        self.key, self.address = key, address
        #: Tells this session from the one that the same token had before the host was restarted.
        self.id = secrets.token_hex(4)
        #: By the loop's clock. None while a page is polling.
        self.asleep_since: float | None = None
        self._server = server
        self._loop = asyncio.get_running_loop()
        self._link: PhoneLink | None = None
        self._is_open = True
        self._version, self._screen, self._may_differ = 0, "", True
        #: Oldest first. Each is set when there may be news.
        self._polls: list[asyncio.Event] = []
        self._last_taps: dict[str, int] = {}
        self._silence = self._loop.call_later(server.timing.silence, self._set_asleep, True)
        room = server.room
        self._phone = Phone(
            self._join,
            language,
            self._changed,
            lambda: room.lobby_for(key),
            lambda: bool(room.hosting.heirs),
            people,
        )
        room.onlookers.append(self._changed)
        if self.seat is not None:
            self._phone.come_back()

    @property
    def seat(self) -> int | None:
        return self._server.sender(self.key, self.address).seat

    @property
    def is_behind(self) -> bool:
        """Whether it is awake, and has no page that is waiting with the latest screen."""
        return self.asleep_since is None and (self._may_differ or not self._polls)

    async def poll(self, session: str, version: int) -> str:
        """As JSON: the screen, once it is not the one that the page has, or else nothing after a while."""
        seen, news = version if session == self.id else None, asyncio.Event()
        self._polls.append(news)
        if len(self._polls) > MAX_POLLS:
            self._polls.pop(0).set()
        self._silence.cancel()
        self._set_asleep(False)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    while (screen := self._screen_after(seen)) is None and news in self._polls:
                        news.clear()
                        await news.wait()
                    if screen is not None:
                        return f'{{"session":"{self.id}","version":{self._version},"screen":{screen}}}'
            return "{}"
        finally:
            if news in self._polls:
                self._polls.remove(news)
            if self._is_open and not self._polls:
                self._silence.cancel()
                self._silence = self._loop.call_later(self._server.timing.silence, self._set_asleep, True)

    def tap(self, session: str, page: str, number: int, name: str, value: object) -> None:
        """Each page numbers its taps, so one that is sent again plays once. Raises ValueError."""
        if session != self.id or number <= self._last_taps.get(page, 0):
            return
        self._last_taps.pop(page, None)
        self._last_taps[page] = number
        if len(self._last_taps) > _PAGES_KEPT:
            del self._last_taps[next(iter(self._last_taps))]
        self._phone.tap(name, value)

    def may_tap(self) -> bool:
        return not (self._link is not None and self._link.is_resting) and self._may("taps")

    def close(self, cause: Cause) -> None:
        """The open polls are given the last screen, which says why. A seat is held."""
        if self._link is not None:
            self._link.hang_up(cause)
            self._link.flush()
        # One that is not in the room has not heard.
        self._phone.cause, self._may_differ = cause, True
        if self._polls:
            self._screen_after(self._version)
        self._is_open = False
        self._silence.cancel()
        self._phone.close()
        self._server.room.onlookers.remove(self._changed)
        while self._polls:
            self._polls.pop().set()

    def _may(self, what: str) -> bool:
        return self._server.allowances.take_own(limits.MESSAGES, f"{what} of {self.key}")

    def _join(self, players: Sequence[Player], name: str) -> Client:
        if not self._is_open:
            raise JoinRefused(Cause.HOST_LEFT)
        self._link = PhoneLink(self._server, self.key, self.address, players, name)
        self._server.room.set_asleep(self._link.member, self.asleep_since is not None)
        return self._link.client

    def _changed(self) -> None:
        self._may_differ = True
        for poll in self._polls:
            poll.set()

    def _screen_after(self, seen: int | None) -> str | None:
        if self._is_open and self._may_differ:
            self._may_differ = False
            if (screen := to_json(self._phone.screen())) != self._screen:
                self._version, self._screen = self._version + 1, screen
        elif self._is_open and seen != self._version and self._may("polls"):
            # Its countdown has run since. That is no news for the other tabs.
            return to_json(self._phone.screen())
        return None if seen == self._version else self._screen

    def _set_asleep(self, asleep: bool) -> None:
        if asleep != (self.asleep_since is not None):
            self.asleep_since = self._loop.time() if asleep else None
            if self._link is not None and self._link.is_open:
                self._server.room.set_asleep(self._link.member, asleep)
