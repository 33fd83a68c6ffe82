"""Finding games without typing, by multicast DNS. Where that fails, nothing is listed and nothing breaks.

    browser = Browser(show)   # show(games) is called whenever the list changes
    browser.close()

Both ends keep to the address in `RULZ_BIND`, if it is set.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from zeroconf import Error as ZeroconfError
from zeroconf import InterfaceChoice, IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from core.settings import MAX_PLAYERS
from net.lan import addresses
from net.lan.addresses import Address
from net.messages.notices import Lobby
from net.messages.players import MAX_NAME, plain
from net.wire import protocol

SERVICE = "_rulz._tcp.local."

#: A host that crashed says no goodbye, and leaves the lists when its address has gone unconfirmed this long.
_ADDRESS_SECONDS = 10
_REFRESH_SECONDS = 3.0
_MAX_GAMES = 50
_MAX_ADDRESSES = 8

_log = logging.getLogger(__name__)
#: The loop holds only weak references to tasks, and these outlive their owners by a goodbye.
_running: set[asyncio.Task[None]] = set()


@dataclass(frozen=True, slots=True)
class FoundGame:
    """Pass it to `net.lan.guest.join`."""

    #: Tells apart games of the same name.
    table: str
    name: str
    addresses: tuple[Address, ...]
    free_seats: int
    locked: bool
    started: bool
    same_version: bool


class _Service:
    """Runs on a zeroconf of its own, which is opened afresh when this computer's addresses change."""

    def __init__(self, bind: str | None) -> None:
        self._bind = bind
        self._wake = asyncio.Event()
        self._closed = False
        self._task = asyncio.get_running_loop().create_task(self._run())
        _running.add(self._task)
        self._task.add_done_callback(_running.discard)

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    async def wait_closed(self) -> None:
        await asyncio.shield(self._task)

    async def _work(self, zeroconf: AsyncZeroconf, own: list[str]) -> None:
        raise NotImplementedError

    async def _run(self) -> None:
        failed_on = None
        while not self._closed:
            own = addresses.serving(self._bind)
            try:
                async with _zeroconf(self._bind) as zeroconf:
                    await self._work(zeroconf, own)
            except (OSError, RuntimeError, ValueError, ZeroconfError) as error:
                if own != failed_on:
                    _log.info("discovery is not working: %r", error)
                failed_on = own
                await self._go_on(own)

    async def _go_on(self, own: list[str]) -> bool:
        """Wait for news or for a while, and say whether the same zeroconf will still do."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_REFRESH_SECONDS):
                await self._wake.wait()
        if self._closed:
            return False
        self._wake.clear()
        return addresses.serving(self._bind) == own


class Announcer(_Service):
    def __init__(self, table: str, port: int, bind: str | None) -> None:
        self._table = table
        self._port = port
        self._facts: dict[str, str] = {}
        super().__init__(bind)

    def announce(self, lobby: Lobby) -> None:
        self._facts = {
            "version": str(protocol.VERSION),
            "name": lobby.name,
            "free": str(0 if lobby.started else lobby.capacity - len(lobby.players)),
            "locked": str(int(lobby.locked)),
            "started": str(int(lobby.started)),
        }
        self._wake.set()

    async def _work(self, zeroconf: AsyncZeroconf, own: list[str]) -> None:
        told: dict[str, str] = {}
        sending: Any = None
        try:
            while True:
                if self._facts != told:
                    if sending is not None:
                        sending.cancel()
                    told = self._facts
                    # The instance is named by the table's id, so any game name will do, and none collides.
                    info = AsyncServiceInfo(
                        SERVICE,
                        f"{self._table}.{SERVICE}",
                        port=self._port,
                        properties=told,
                        server=f"rulz-{self._table}.local.",
                        parsed_addresses=own[:_MAX_ADDRESSES] or ["127.0.0.1"],
                        host_ttl=_ADDRESS_SECONDS,
                    )
                    sending = await zeroconf.async_update_service(info)
                if not await self._go_on(own):
                    return
        finally:
            if sending is not None:
                sending.cancel()


class Browser(_Service):
    def __init__(self, on_change: Callable[[list[FoundGame]], None], bind: str | None = None) -> None:
        """An asyncio loop must be running."""
        self._on_change = on_change
        self._names: dict[str, None] = {}
        #: By name.
        self.games: list[FoundGame] = []
        super().__init__(addresses.bind_address(bind))

    async def _work(self, zeroconf: AsyncZeroconf, own: list[str]) -> None:
        async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[self._heard]):
            while await self._go_on(own):
                found = await asyncio.gather(*(_look_up(zeroconf, name) for name in list(self._names)))
                games = sorted(filter(None, found), key=lambda game: (game.name.casefold(), game.table))
                if games != self.games and not self._closed:
                    self.games = games
                    self._on_change(games)

    def _heard(self, name: str, state_change: ServiceStateChange, **_: object) -> None:
        self._names.pop(name, None)
        if state_change is not ServiceStateChange.Removed:
            self._names[name] = None
        if len(self._names) > _MAX_GAMES:
            del self._names[next(iter(self._names))]
        self._wake.set()


async def _look_up(zeroconf: AsyncZeroconf, name: str) -> FoundGame | None:
    try:
        info = AsyncServiceInfo(SERVICE, name)
    except ZeroconfError:
        return None
    if not await info.async_request(zeroconf.zeroconf, 1500) or not info.port:
        return None
    facts = {key: (value or b"").decode(errors="replace") for key, value in info.properties.items()}
    free = facts.get(b"free", "")
    return FoundGame(
        table=plain(name.removesuffix(f".{SERVICE}"), 64),
        name=plain(facts.get(b"name", ""), MAX_NAME),
        addresses=tuple(Address(host, info.port) for host in info.parsed_addresses()[:_MAX_ADDRESSES]),
        free_seats=next((count for count in range(MAX_PLAYERS + 1) if str(count) == free), 0),
        locked=facts.get(b"locked") == "1",
        started=facts.get(b"started") == "1",
        same_version=facts.get(b"version") == str(protocol.VERSION),
    )


@asynccontextmanager
async def _zeroconf(bind: str | None) -> AsyncIterator[AsyncZeroconf]:
    if bind is None or bind == "0.0.0.0":
        zeroconf = AsyncZeroconf(InterfaceChoice.All, ip_version=IPVersion.V4Only)
    else:
        zeroconf = AsyncZeroconf(["127.0.0.1" if addresses.is_loopback(bind) else bind])
    async with zeroconf:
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
