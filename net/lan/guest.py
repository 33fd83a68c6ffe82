"""Joining a table over TCP, and staying at it.

    try:
        client = await join("192.168.1.20", [Player("Bob", 1)])   # or any other `Where`
    except JoinError as error:
        error.cause   # PASSWORD_NEEDED: ask, and join again. TABLE_FULL, ALREADY_STARTED: offer `watch=True`

The client's `lobby` is already there, and so is `latest` if the game has started. It reconnects by itself
for as long as it is open, and says how that is going with `LinkStatus`. Joining again under the same name,
even after a restart, gives the same seats back, with no password.
"""

import asyncio
import math
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache

from core.files.user_text import clean
from net.client import Client
from net.lan import addresses, tcp
from net.lan.addresses import Address
from net.lan.discovery import FoundGame
from net.lan.heir import NextHost
from net.lan.host import Host, HostError
from net.lan.invitation import Invitation, is_invitation, parse_place
from net.lan.outage import Outage
from net.lan.racing import first_of
from net.lan.search import Answer, Search, Wanted, addresses_of
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.players import MAX_NAME, Player
from net.messages.succession import Heir
from net.storage.tickets import Ticket
from net.table.timing import USUAL, Timing
from net.wire.guest_end import GuestEnd
from net.wire.guest_link import GuestLink
from net.wire.trust import Credentials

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


Where = str | Address | FoundGame | HeldSeat | Invitation


class JoinError(Exception):
    def __init__(self, cause: Cause, end: GuestEnd | None = None, address: Address | None = None) -> None:
        super().__init__(cause.name.lower().replace("_", " "))
        self.cause = cause
        #: Of the table and of its certificate, if it was reached. A plain link has none.
        self.address = address
        self.fingerprint = end.fingerprint if end else None


async def join(
    where: Where,
    players: Sequence[Player],
    *,
    password: str = "",
    watch: bool = False,
    timing: Timing = USUAL,
    accepted: str | None = None,
    allows_unproved: bool = False,
    go_on_after: float | None = None,
) -> Client:
    """Take a seat for each of `players` or, to `watch`, none. Raises `JoinError`; may be cancelled.

    After `OTHER_CERTIFICATE`, the player may have `accepted` the error's fingerprint, and after `UNPROVED`
    may allow that. A program agrees to go on, and to host, `go_on_after` so many seconds without the host.
    """
    tidy = tuple(replace(player, name=clean(player.name, MAX_NAME)) for player in players)
    name = tidy[0].name if tidy else ""
    try:
        place = parse_place(where) if isinstance(where, str) else where
        search = _search_for(place, name, timing)
    except ValueError:
        is_cut = isinstance(where, str) and is_invitation(where)
        raise JoinError(Cause.BAD_INVITATION if is_cut else Cause.BAD_ADDRESS) from None
    credentials = Credentials(password, b"", accepted, allows_unproved)
    if isinstance(place, Invitation):
        credentials = replace(credentials, secret=place.secret, vouched_for=place.fingerprint)
    link = TcpLink(search, () if watch else tidy, name, credentials, timing, go_on_after)
    try:
        if cause := await link.open():
            raise JoinError(cause, link.end, next(iter(link.addresses), None))
    except BaseException:
        link.close()
        raise
    return link.client


def inherited_table(client: Client) -> Host | None:
    """Once its link has closed with `BECAME_HOST`. The caller plays by its client, and closes it."""
    return client.link.table_hosted if isinstance(client.link, TcpLink) else None


def _search_for(where: Address | FoundGame | HeldSeat | Invitation, name: str, timing: Timing) -> Search:
    if isinstance(where, FoundGame):
        return Search(where.addresses, Wanted.game(where), timing)
    place = addresses.parse_address(where.address) if isinstance(where, HeldSeat) else where
    given = place.addresses if isinstance(place, Invitation) else (place,)
    # The game that was last played there may have gone on with an heir.
    pin = next(filter(None, (Ticket.last_pin(name, str(address)) for address in given)), None)
    if isinstance(where, Invitation):
        wanted = Wanted.table(lambda table: table == where.table)
    elif isinstance(where, HeldSeat):
        wanted = Wanted.table(cache(lambda table: Ticket.exists(table, name)), clean(where.name, MAX_NAME))
    elif pin is not None:
        wanted = Wanted.table(lambda table: table == pin.table)
    else:
        return Search(given, None, timing)

    def objection(answer: Answer) -> Cause | None:
        if pin and answer.greeting.table == pin.table and answer.greeting.host_number < pin.host_number:
            return Cause.SUPERSEDED
        # At an address that was typed, any table will do.
        return None if answer.address == where else wanted.objection(answer)

    since = [*map(addresses.parse_address, pin.addresses), *addresses_of(pin.heirs)] if pin else []
    return Search([*given, *since], replace(wanted, objection=objection), timing)


class TcpLink(GuestLink):
    end: GuestEnd | None

    def __init__(
        self,
        search: Search,
        players: tuple[Player, ...],
        name: str,
        credentials: Credentials,
        timing: Timing,
        go_on_after: float | None,
    ) -> None:
        super().__init__(players, name, credentials, timing)
        #: The table's, starting with the one that last answered.
        self.addresses: list[Address] = []
        self.table_hosted: Host | None = None
        self._search, self._go_on_after = search, go_on_after
        self._transport: tcp.TcpTransport | None = None
        self._watching: asyncio.Task[None] | None = None
        self._next_host: NextHost | None = None
        self._outage: Outage | None = None
        self._pause = timing.retry

    async def open(self) -> Cause | None:
        failure = await self._connect()
        if failure is None:
            self._watching = asyncio.create_task(self._keep_connected())
        return failure

    def as_heir(self, identity: str) -> Heir | None:
        if self._next_host is None and identity and (self._go_on_after is not None or not self.is_program):
            with suppress(OSError, ImportError):
                self._next_host = NextHost(self, identity, self.addresses[0].host)
        return self._next_host.heir if self._next_host else None

    def address_now(self) -> str:
        return str(self.addresses[0])

    def go_on(self) -> None:
        if self._outage is not None and self.client.status.going_on is not None:
            asyncio.get_running_loop().call_soon(self._outage.agree)

    def close(self) -> None:
        if self._watching is not None:
            self._watching.cancel()
        super().close()

    async def wait_closed(self) -> None:
        if self._watching is not None:
            await asyncio.wait([self._watching])
        if self._transport is not None:
            await asyncio.shield(self._transport.gone)
        await self._search.wait_closed()
        if self._next_host is not None:
            await self._next_host.wait_closed()

    async def _keep_connected(self) -> None:
        now, cause = asyncio.get_running_loop().time, None
        while cause is None:
            assert self.end is not None
            connected_at = now()
            cause = await asyncio.shield(self.end.why_ended)
            if now() - connected_at >= self.timing.steady or cause is Cause.HOST_CHANGED:
                self._pause = self.timing.retry
            latest = self.client.latest
            is_done = cause is Cause.HOST_LEFT and (latest is None or latest.over)
            if (cause in PASSING or cause is Cause.HOST_CHANGED) and not is_done:
                cause = await self._find_a_host(cause)
        self.client.receive(LinkStatus(LinkState.CLOSED, cause))
        self.close()

    async def _find_a_host(self, cause: Cause) -> Cause | None:
        """The same one, an heir, or this guest itself. None once the link is up again."""
        lobby, next_host = self.client.lobby, self._next_host
        outcome: Host | Cause | None = None
        try:
            if lobby and next_host and self.inheritance is not None:
                with suppress(HostError):
                    outcome = next_host.take_over(lobby, self.inheritance)
            if outcome is None:
                with closing(outage := Outage(self, cause, self._go_on_after)):
                    self._outage = outage
                    outcome = await first_of(outage.host_if_due(next_host), self._come_back(outage))
        except ValueError:
            return Cause.BAD_MESSAGE
        except asyncio.CancelledError:
            # It may have opened in this very instant, and nobody will be told of it.
            if next_host is not None and next_host.table is not None:
                next_host.table.close()
            raise
        finally:
            self._outage = None
        if not isinstance(outcome, Host):
            return outcome
        self.table_hosted = outcome
        return Cause.BECAME_HOST

    async def _come_back(self, outage: Outage) -> Cause | None:
        cause: Cause | None = Cause.CONNECTION_LOST
        # Another table in the host's place is one more reason to go on without it.
        timing = replace(self.timing, replaced=math.inf) if outage.survivor else self.timing
        while cause in PASSING:
            outage.tell()
            await asyncio.sleep(self._pause)
            self._pause = self.timing.slower(self._pause)
            self._search = Search(
                [*self.addresses[:1], *outage.addresses, *self.addresses[1:]], outage.wanted, timing
            )
            cause = await self._connect(waiting_for_host=True, elsewhere=outage.addresses)
        return cause

    async def _connect(
        self, *, waiting_for_host: bool = False, elsewhere: Sequence[Address] = ()
    ) -> Cause | None:
        answer = await self._search.run(waiting_for_host=waiting_for_host)
        if isinstance(answer, Cause):
            return answer
        others = (address for address in self._search.addresses if address not in elsewhere)
        self.addresses = list(dict.fromkeys([answer.address, *others]))[:_ADDRESSES_KEPT]
        self._transport = await answer.start(
            lambda transport: GuestEnd(transport, self, answer.line.fingerprint)
        )
        assert self.end is not None
        return await self.end.handshake()
