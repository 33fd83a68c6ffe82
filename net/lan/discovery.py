"""Finding games without typing, by multicast DNS. Where that fails, nothing is listed and nothing breaks.

    browser = Browser(show)   # show(games) is called whenever the list changes
    browser.close()

Both ends keep to the address in `RULZ_BIND`, if it is set.
"""

import asyncio
import ipaddress
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from zeroconf import DNSOutgoing, DNSQuestion, ServiceStateChange  # type: ignore[attr-defined]
from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from core.files.user_text import clean
from core.settings import MAX_PLAYERS
from net.lan import addresses
from net.lan.addresses import Address
from net.messages.notices import Lobby
from net.messages.players import MAX_NAME
from net.wire import protocol

SERVICE = "_rulz._tcp.local."

#: A host that crashed says no goodbye, and leaves the lists when its address has gone unconfirmed this long.
_ADDRESS_SECONDS = 10
#: Between two questions to the network, and two looks at this computer's addresses.
_REFRESH_SECONDS = 2.0
#: Between two announcements, for earlier releases, which soon stop asking.
_REPEAT_SECONDS = 10.0
_MAX_GAMES = 50
_MAX_ADDRESSES = 8
#: Address records have no order, so the text gives the host's.
_RANKS = [f"address{rank}" for rank in range(1, _MAX_ADDRESSES + 1)]
#: DNS's numbers for a query, and for a pointer on the Internet.
_QUERY, _PTR, _IN = 0, 12, 1
#: Digits as ten of Unicode's spaces, which every release trims from a name to read the table's id.
_AS_SPACES = {ord("0") + digit: 0x2000 + digit for digit in range(10)}

_log = logging.getLogger(__name__)
#: The loop holds only weak references to tasks, and these outlive their owners by a goodbye.
_running: set[asyncio.Task[None]] = set()

#: Waits for news or for a while, and says whether the same zeroconf will still do.
_GoOn = Callable[[], Awaitable[bool]]


@dataclass(frozen=True, slots=True)
class FoundGame:
    """Pass it to `net.lan.guest.join`."""

    #: Tells apart games of the same name.
    table: str
    name: str
    #: The likeliest first.
    addresses: tuple[Address, ...]
    free_seats: int
    locked: bool
    started: bool
    same_version: bool
    #: How many times the table has changed host.
    host_number: int = 0
    #: Tells apart the hosts of one table. Empty if discovery did not find it.
    instance: str = ""


class _Service:
    """Runs on zeroconfs of its own, which are opened afresh when this computer's addresses change.

    There is one for each version of IP: either may be missing, and macOS has no socket that does both.
    """

    def __init__(self, bind: str | None) -> None:
        self._bind = bind
        self._closed = False
        self._news = {version: asyncio.Event() for version in _versions(bind)}
        self._tasks = [asyncio.create_task(self._run(version)) for version in self._news]
        for task in self._tasks:
            _running.add(task)
            task.add_done_callback(_running.discard)

    def close(self) -> None:
        self._closed = True
        self._wake()

    async def wait_closed(self) -> None:
        await asyncio.shield(asyncio.gather(*self._tasks))

    async def _work(self, zeroconf: AsyncZeroconf, version: int, go_on: _GoOn) -> None:
        raise NotImplementedError

    def _wake(self) -> None:
        for news in self._news.values():
            news.set()

    async def _run(self, version: int) -> None:
        failed_on = None
        while not self._closed:
            network = self._network(version)
            go_on = partial(self._go_on, version, network)
            try:
                async with _zeroconf(self._bind, version) as zeroconf:
                    await self._work(zeroconf, version, go_on)
            except (OSError, RuntimeError, ValueError, ZeroconfError) as error:
                if network != failed_on:
                    _log.info("discovery is not working over IPv%d: %r", version, error)
                failed_on = network
                await go_on()

    def _network(self, version: int) -> object:
        return addresses.serving(self._bind), _interfaces(self._bind, version)

    async def _go_on(self, version: int, network: object) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(_REFRESH_SECONDS):
                await self._news[version].wait()
        if self._closed:
            return False
        self._news[version].clear()
        return self._network(version) == network


class Announcer(_Service):
    def __init__(self, table: str, port: int, bind: str | None, *, is_gathering: bool = False) -> None:
        self._table = table
        # No release lists a game whose port is 0, so a gathering gives its own in the text.
        self._port, self._gathering = (0, {"gathering": str(port)}) if is_gathering else (port, {})
        self._own_mark = str(secrets.randbelow(10**9))
        self._mark = ""
        self._facts: dict[str, str] = {}
        super().__init__(bind)

    def announce(self, lobby: Lobby) -> None:
        # A table has one first host, but may have several later ones at once.
        self._mark = self._own_mark if lobby.host_number else ""
        self._facts = {
            "version": str(protocol.VERSION),
            "name": lobby.name,
            "free": str(0 if lobby.started else lobby.capacity - len(lobby.players)),
            "locked": str(int(lobby.locked)),
            "started": str(int(lobby.started)),
            "host_number": str(lobby.host_number),
            **self._gathering,
        }
        self._wake()

    async def _work(self, zeroconf: AsyncZeroconf, version: int, go_on: _GoOn) -> None:
        ranked = dict(zip(_RANKS, addresses.serving(self._bind), strict=False))
        # Earlier releases read only these, and try them one by one in any order.
        records = addresses.serving(self._bind, internal=False)[:_MAX_ADDRESSES]
        if version == 6 and self._bind is None:
            records += addresses.link_local()[:_MAX_ADDRESSES]
        told: dict[str, str] = {}
        sending: Any = None
        now, told_at = asyncio.get_running_loop().time, 0.0
        try:
            while True:
                if self._facts != told or (told and now() - told_at >= _REPEAT_SECONDS):
                    if sending is not None:
                        sending.cancel()
                    told, told_at = self._facts, now()
                    # The instance is named by the table's id, so any game name will do, and none collides.
                    info = AsyncServiceInfo(
                        SERVICE,
                        f"{self._table}{self._mark.translate(_AS_SPACES)}.{SERVICE}",
                        port=self._port,
                        properties=told | ranked,
                        server=f"rulz-{self._table}{self._mark}.local.",
                        # With no address at all, only this computer hears.
                        parsed_addresses=records or ["127.0.0.1"],
                        host_ttl=_ADDRESS_SECONDS,
                    )
                    sending = await zeroconf.async_update_service(info)
                if not await go_on():
                    return
        finally:
            if sending is not None:
                sending.cancel()


class Browser(_Service):
    def __init__(
        self, on_change: Callable[[list[FoundGame]], None], bind: str | None = None, gatherings: bool = False
    ) -> None:
        """An asyncio loop must be running. Heirs' `gatherings` are for survivors to call, not to join."""
        self._on_change, self._gatherings = on_change, gatherings
        self._found: dict[int, list[FoundGame]] = {4: [], 6: []}
        #: By name, and the newest host of a table first.
        self.games: list[FoundGame] = []
        super().__init__(addresses.bind_address(bind))

    async def _work(self, zeroconf: AsyncZeroconf, version: int, go_on: _GoOn) -> None:
        names: dict[str, None] = {}

        def heard(name: str, state_change: ServiceStateChange, **_: object) -> None:
            names.pop(name, None)
            if state_change is not ServiceStateChange.Removed:
                names[name] = None
            if len(names) > _MAX_GAMES:
                del names[next(iter(names))]
            self._news[version].set()

        asking = asyncio.create_task(_keep_asking(zeroconf))
        try:
            async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[heard]):
                while await go_on():
                    games = (_read(zeroconf, name, self._gatherings) for name in names)
                    self._found[version] = list(filter(None, games))
                    self._list_games()
        finally:
            asking.cancel()
            self._found[version] = []
            self._list_games()

    def _list_games(self) -> None:
        hosts: dict[str, FoundGame] = {}
        for game in self._found[4] + self._found[6]:
            known = hosts.get(game.instance, game)
            hosts[game.instance] = replace(
                known, addresses=tuple(dict.fromkeys(known.addresses + game.addresses))
            )
        games = sorted(
            hosts.values(),
            key=lambda game: (game.name.casefold(), game.table, -game.host_number, game.instance),
        )
        if games != self.games and not self._closed:
            self.games = games
            self._on_change(games)


async def _keep_asking(zeroconf: AsyncZeroconf) -> None:
    """zeroconf stops asking after 14 s. This names no known answer, so every host says all again."""
    query = DNSOutgoing(_QUERY)
    query.add_question(DNSQuestion(SERVICE, _PTR, _IN))
    while True:
        await asyncio.sleep(_REFRESH_SECONDS)
        zeroconf.zeroconf.async_send(query)


def _read(zeroconf: AsyncZeroconf, name: str, gatherings: bool) -> FoundGame | None:
    try:
        info = AsyncServiceInfo(SERVICE, name)
    except ZeroconfError:
        return None
    if not info.load_from_cache(zeroconf.zeroconf):
        return None
    facts = {
        key.decode(errors="replace"): (value or b"").decode(errors="replace")
        for key, value in info.properties.items()
    }
    records = sorted(info.parsed_scoped_addresses(), key=_guess_rank)
    hosts = list(dict.fromkeys(filter(_is_usable, [*(facts.get(key, "") for key in _RANKS), *records])))
    port = info.port or (_number(facts.get("gathering", ""), 2**16 - 1) if gatherings else 0)
    if not (hosts and port):
        return None
    return FoundGame(
        table=clean(name.removesuffix(f".{SERVICE}"), 64),
        name=clean(facts.get("name", ""), MAX_NAME),
        addresses=tuple(Address(host, port) for host in hosts[: 2 * _MAX_ADDRESSES]),
        free_seats=_number(facts.get("free", ""), MAX_PLAYERS),
        locked=facts.get("locked") == "1",
        started=facts.get("started") == "1",
        same_version=facts.get("version") == str(protocol.VERSION),
        host_number=_number(facts.get("host_number", ""), 2**31),
        instance=name,
    )


def _number(text: str, most: int) -> int:
    """0 for anything else."""
    return int(text) if text.isdecimal() and int(text) <= most else 0


def _guess_rank(host: str) -> tuple[object, ...]:
    """For an earlier release, which gives none. Homes use 192.168, and VPNs avoid it."""
    return not host.startswith("192.168."), "%" in host, ":" in host, host


def _is_usable(host: str) -> bool:
    """Whether it is an IP address, with an interface's number if and only if it needs one."""
    bare, marked, scope = host.partition("%")
    try:
        address = ipaddress.ip_address(bare)
    except ValueError:
        return False
    return scope.isdecimal() if address.version == 6 and address.is_link_local else not marked


def _versions(bind: str | None) -> tuple[int, ...]:
    if bind is None:
        return 4, 6
    return (6,) if ":" in bind and not addresses.is_loopback(bind) else (4,)


def _interfaces(bind: str | None, version: int) -> list[tuple[str, int]]:
    if bind is None or bind == "0.0.0.0":
        return addresses.interfaces(version)
    return [("127.0.0.1" if addresses.is_loopback(bind) else bind, 0)]


@asynccontextmanager
async def _zeroconf(bind: str | None, version: int) -> AsyncIterator[AsyncZeroconf]:
    own = [host for host, _ in _interfaces(bind, version)]
    if not own:
        raise OSError("there is no interface")
    async with AsyncZeroconf(own) as zeroconf:
        await zeroconf.zeroconf.async_wait_for_start()
        if bind is not None and addresses.is_loopback(bind):
            for reader in zeroconf.zeroconf.engine.readers:
                reader.transport.set_protocol(_LoopbackOnly(reader.transport.get_protocol()))
        yield zeroconf


class _LoopbackOnly(asyncio.DatagramProtocol):
    """zeroconf listens on every address whatever its interfaces, and would answer a query from the LAN."""

    def __init__(self, listener: Any) -> None:
        self._listener = listener

    def datagram_received(self, data: bytes, addr: tuple[Any, ...]) -> None:
        if addresses.is_loopback(addr[0]):
            self._listener.datagram_received(data, addr)
