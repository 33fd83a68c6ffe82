"""Joining a table over TCP, and staying at it.

    try:
        client = await join("192.168.1.20", [Player("Bob", 1)])   # or a `FoundGame`
    except JoinError as error:
        error.cause   # PASSWORD_NEEDED: ask, and join again. TABLE_FULL, ALREADY_STARTED: offer `watch=True`

The client's `lobby` is already there, and so is `latest` if the game has started. It reconnects by itself
for as long as it is open, and says how that is going with `LinkStatus`. Joining again under the same name,
even after a restart, gives the same seats back, with no password.
"""

import asyncio
import errno
import socket
from collections.abc import Sequence
from dataclasses import replace

from net.client import Client
from net.lan import addresses
from net.lan.addresses import Address
from net.lan.discovery import Browser, FoundGame
from net.lan.tcp import TcpTransport
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.players import MAX_NAME, Player, plain
from net.table.timing import USUAL, Timing
from net.wire.guest_end import GuestLink

#: Failures that trying again may mend.
PASSING = frozenset(
    (
        *(Cause.UNKNOWN_HOST, Cause.NOT_HOSTING, Cause.NO_ANSWER, Cause.NOT_RULZ, Cause.HOST_LEFT),
        *(Cause.CONNECTION_LOST, Cause.TOO_MANY_CONNECTIONS, Cause.TOO_SLOW, Cause.TOO_FAST),
    )
)
#: After this many failed tries, the host may have moved, and is looked for by discovery too.
_TRIES_BEFORE_LOOKING = 6


class JoinError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name.lower().replace("_", " "))
        self.cause = cause


async def join(
    where: str | Address | FoundGame,
    players: Sequence[Player],
    *,
    password: str = "",
    watch: bool = False,
    timing: Timing = USUAL,
) -> Client:
    """Take a seat for each of `players` or, to `watch`, none. Raises `JoinError`; may be cancelled."""
    try:
        place = addresses.parse_address(where) if isinstance(where, str) else where
    except ValueError:
        raise JoinError(Cause.BAD_ADDRESS) from None
    places = list(place.addresses) if isinstance(place, FoundGame) else [place]
    tidy = tuple(replace(player, name=plain(player.name, MAX_NAME)) for player in players)
    link = _TcpLink(places, () if watch else tidy, tidy[0].name if tidy else "", password, timing)
    try:
        if cause := await link.open():
            raise JoinError(cause)
    except BaseException:
        link.close()
        raise
    return link.client


class _TcpLink(GuestLink):
    def __init__(
        self, places: list[Address], players: tuple[Player, ...], name: str, password: str, timing: Timing
    ) -> None:
        super().__init__(players, name, password, timing)
        self._places = places
        self._transport: TcpTransport | None = None
        self._browser: Browser | None = None
        self._watching: asyncio.Task[None] | None = None

    async def open(self) -> Cause | None:
        failure = await self._connect_to_any(self._places)
        if failure is None:
            self._watching = asyncio.create_task(self._keep_connected())
        return failure

    def close(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
        super().close()

    async def wait_closed(self) -> None:
        if self._transport is not None:
            await asyncio.shield(self._transport.gone)
        if self._browser is not None:
            await self._browser.wait_closed()

    async def _keep_connected(self) -> None:
        cause = None
        while cause is None:
            assert self.end is not None
            cause = await asyncio.shield(self.end.why_ended)
            latest = self.client.latest
            nothing_to_resume = cause is Cause.HOST_LEFT and (latest is None or latest.over)
            if cause in PASSING and not nothing_to_resume:
                self.client.receive(LinkStatus(LinkState.RECONNECTING, cause))
                cause = await self._reconnect()
        self.client.receive(LinkStatus(LinkState.CLOSED, cause))
        self.close()

    async def _reconnect(self) -> Cause | None:
        browser: Browser | None = None
        tries = 0
        try:
            while True:
                await asyncio.sleep(self.timing.retry)
                found = [game for game in browser.games if game.table == self.table] if browser else []
                places = [place for game in found for place in game.addresses] + self._places
                failure = await self._connect_to_any(list(dict.fromkeys(places)))
                may_have_moved = failure is Cause.OTHER_GAME and tries < 3 * _TRIES_BEFORE_LOOKING
                if failure not in PASSING and not may_have_moved:
                    return failure
                tries += 1
                if tries == _TRIES_BEFORE_LOOKING:
                    on_this_computer = all(addresses.is_loopback(place.host) for place in self._places)
                    browser = self._browser = Browser(
                        lambda _: None, "127.0.0.1" if on_this_computer else None
                    )
        finally:
            if browser is not None:
                browser.close()

    async def _connect_to_any(self, places: Sequence[Address]) -> Cause | None:
        failures = []
        for place in places:
            failure = await self._connect(place)
            if failure is None:
                self._places = list(dict.fromkeys([place, *self._places]))
            if failure not in PASSING and failure is not Cause.OTHER_GAME:
                return failure
            failures.append(failure)
        return failures[0] if failures else Cause.NO_ANSWER

    async def _connect(self, place: Address) -> Cause | None:
        try:
            async with asyncio.timeout(self.timing.hello):
                _, self._transport = await asyncio.get_running_loop().create_connection(
                    lambda: TcpTransport(self.attach), place.host, place.port
                )
        except (OSError, UnicodeError) as error:
            return _cause_of(error)
        assert self.end is not None
        return await self.end.handshake()


def _cause_of(error: OSError | UnicodeError) -> Cause:
    if isinstance(error, socket.gaierror | UnicodeError):
        return Cause.UNKNOWN_HOST
    # A name with several addresses fails with one error that lists each one's number. Windows has two.
    marks = (f"[Errno {errno.ECONNREFUSED}]", f"[WinError {errno.ECONNREFUSED}]", "[WinError 1225]")
    refused = isinstance(error, ConnectionRefusedError) or any(mark in str(error) for mark in marks)
    return Cause.NOT_HOSTING if refused else Cause.NO_ANSWER
