"""Keeping multicast DNS running on the right interfaces, while networks come and go."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

from zeroconf import Error as ZeroconfError
from zeroconf.asyncio import AsyncZeroconf

from net.lan import addresses

#: Between two questions to the network, and two looks at this computer's addresses.
REFRESH_SECONDS = 2.0

_log = logging.getLogger(__name__)
#: The loop holds only weak references to tasks, and these outlive their owners by a goodbye.
_running: set[asyncio.Task[None]] = set()

#: Waits for news or for a while, and says whether the same zeroconf will still do.
GoOn = Callable[[], Awaitable[bool]]


class Service:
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

    async def _work(self, zeroconf: AsyncZeroconf, version: int, go_on: GoOn) -> None:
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
            async with asyncio.timeout(REFRESH_SECONDS):
                await self._news[version].wait()
        if self._closed:
            return False
        self._news[version].clear()
        return self._network(version) == network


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
