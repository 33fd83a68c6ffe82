"""Joining a table over TCP, and staying at it.

    try:
        client = await join("192.168.1.20", [Player("Bob", 1)])   # or a `FoundGame`, or a `HeldSeat`
    except JoinError as error:
        error.cause   # PASSWORD_NEEDED: ask, and join again. TABLE_FULL, ALREADY_STARTED: offer `watch=True`

The client's `lobby` is already there, and so is `latest` if the game has started. It reconnects by itself
for as long as it is open, and says how that is going with `LinkStatus`. Joining again under the same name,
even after a restart, gives the same seats back, with no password.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from core.files.user_text import clean
from net.client import Client
from net.lan import addresses, tcp
from net.lan.addresses import Address
from net.lan.discovery import FoundGame
from net.lan.search import Search, Wanted
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.players import MAX_NAME, Player
from net.storage.tickets import Ticket
from net.table.timing import USUAL, Timing
from net.wire.guest_end import GuestEnd, GuestLink

#: Failures that trying again may mend.
PASSING = frozenset(
    (
        *(Cause.UNKNOWN_HOST, Cause.NOT_HOSTING, Cause.NO_ANSWER, Cause.NOT_RULZ, Cause.HOST_LEFT),
        *(Cause.CONNECTION_LOST, Cause.TOO_MANY_CONNECTIONS, Cause.TOO_SLOW, Cause.TOO_FAST),
    )
)
_ADDRESSES_KEPT = 16


@dataclass(frozen=True, slots=True)
class HeldSeat:
    """A table at which the player sat. Their ticket tells it from any other, wherever it has gone."""

    #: The table's.
    name: str
    #: Where it last was.
    address: str


class JoinError(Exception):
    def __init__(self, cause: Cause, address: Address | None = None) -> None:
        super().__init__(cause.name.lower().replace("_", " "))
        self.cause = cause
        #: Of the table, if it was reached.
        self.address = address


async def join(
    where: str | Address | FoundGame | HeldSeat,
    players: Sequence[Player],
    *,
    password: str = "",
    watch: bool = False,
    timing: Timing = USUAL,
) -> Client:
    """Take a seat for each of `players` or, to `watch`, none. Raises `JoinError`; may be cancelled."""
    tidy = tuple(replace(player, name=clean(player.name, MAX_NAME)) for player in players)
    name = tidy[0].name if tidy else ""
    try:
        search = _search_for(where, name, timing)
    except ValueError:
        raise JoinError(Cause.BAD_ADDRESS) from None
    link = TcpLink(search, () if watch else tidy, name, password, timing)
    try:
        if cause := await link.open():
            raise JoinError(cause, next(iter(link.addresses), None))
    except BaseException:
        link.close()
        raise
    return link.client


def _search_for(where: str | Address | FoundGame | HeldSeat, name: str, timing: Timing) -> Search:
    match where:
        case FoundGame():
            return Search(where.addresses, Wanted(lambda table: table == where.table), timing)
        case HeldSeat():
            wanted = Wanted(cache(lambda table: Ticket.exists(table, name)), clean(where.name, MAX_NAME))
            return Search([addresses.parse_address(where.address)], wanted, timing)
    return Search([addresses.parse_address(where) if isinstance(where, str) else where], None, timing)


class TcpLink(GuestLink):
    def __init__(
        self, search: Search, players: tuple[Player, ...], name: str, password: str, timing: Timing
    ) -> None:
        super().__init__(players, name, password, timing)
        #: The table's, starting with the one that last answered.
        self.addresses: list[Address] = []
        self._search = search
        self._transport: tcp.TcpTransport | None = None
        self._watching: asyncio.Task[None] | None = None

    async def open(self) -> Cause | None:
        failure = await self._connect()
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
        await self._search.wait_closed()

    async def _keep_connected(self) -> None:
        now, timing = asyncio.get_running_loop().time, self.timing
        pause, cause = timing.retry, None
        while cause is None:
            assert self.end is not None
            connected_at = now()
            cause = await asyncio.shield(self.end.why_ended)
            if now() - connected_at >= timing.steady:
                pause = timing.retry
            latest = self.client.latest
            if cause is Cause.HOST_LEFT and (latest is None or latest.over):
                break
            if cause in PASSING:
                self.client.receive(LinkStatus(LinkState.RECONNECTING, cause))
            while cause in PASSING:
                await asyncio.sleep(pause)
                pause = timing.slower(pause)
                self._search = Search(self.addresses, Wanted(lambda table: table == self.table), timing)
                cause = await self._connect(waiting_for_host=True)
        self.client.receive(LinkStatus(LinkState.CLOSED, cause))
        self.close()

    async def _connect(self, *, waiting_for_host: bool = False) -> Cause | None:
        answer = await self._search.run(waiting_for_host=waiting_for_host)
        if isinstance(answer, Cause):
            return answer
        self.addresses = list(dict.fromkeys([answer.address, *self._search.addresses]))[:_ADDRESSES_KEPT]
        await tcp.start(answer.socket, self._attach, answer.greeting)
        assert self.end is not None
        return await self.end.handshake()

    def _attach(self, transport: tcp.TcpTransport) -> GuestEnd:
        self._transport = transport
        return self.attach(transport)
