"""Browsers' connections: how many there may be, and how long each may take."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import cast

from aiohttp import web

from net.web.checks import HEADERS
from net.web.session import POLL_SECONDS

#: A browser opens six. All of them together leave file descriptors for the saves, where a program has 256.
MAX_AT_ONE_ADDRESS, MAX_CONNECTIONS = 64, 128
#: From the start of one request, to answer it and to have the headers of the next.
REQUEST_SECONDS = POLL_SECONDS + 20
_LONGEST_HEADER, _MAX_HEADERS = 8190, 48
#: For the last answers to leave.
_LINGER = 0.5

# aiohttp would log each request, and the bytes of a bad one. `Site` reports our own faults.
_unheard = logging.getLogger(__name__)
_unheard.setLevel(logging.CRITICAL + 1)


class Connections:
    def __init__(self, answer: Callable[[web.BaseRequest], Awaitable[web.Response]], patience: float) -> None:
        """`patience` is the seconds that a new connection has for its first headers."""
        self.patience = patience
        self.server = web.Server(answer, handler_cancellation=True)
        #: The one that has gone longest without a request comes first.
        self.open: list[Connection] = []
        self._is_closed = False

    def accept(self, address: str) -> "Connection":
        return Connection(self, address)

    def add(self, connection: "Connection") -> None:
        """One too many pushes out an idle one at the most crowded address, so idlers lock nobody out."""
        self.open.append(connection)
        crowds = Counter(each.address for each in self.open)
        if self._is_closed:
            connection.abort()
        elif len(self.open) > MAX_CONNECTIONS or crowds[connection.address] > MAX_AT_ONE_ADDRESS:
            max(self.open, key=lambda each: (crowds[each.address], not each.is_polling)).abort()

    def close(self) -> None:
        self._is_closed = True
        for connection in self.open[:]:
            connection.allow(_LINGER)
            if connection.is_polling:
                connection.close()
            else:
                connection.force_close()

    async def wait_closed(self) -> None:
        await asyncio.gather(*(connection.gone for connection in self.open))


class Connection(web.RequestHandler):
    def __init__(self, connections: Connections, address: str) -> None:
        super().__init__(
            connections.server,
            loop=asyncio.get_running_loop(),
            tcp_keepalive=False,
            logger=_unheard,
            access_log=_unheard,
            max_line_size=_LONGEST_HEADER,
            max_field_size=_LONGEST_HEADER,
            max_headers=_MAX_HEADERS,
            lingering_time=_LINGER,
            auto_decompress=False,
        )
        self.address = address
        self.is_polling = False
        self.gone: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._connections = connections
        self._deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._stream = cast(asyncio.Transport, transport)
        self.allow(self._connections.patience)
        self._connections.add(self)

    def connection_lost(self, exc: BaseException | None) -> None:
        super().connection_lost(exc)
        self._forget()
        if not self.gone.done():
            self.gone.set_result(None)

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        """For what is not HTTP. aiohttp's own answer would quote it, with none of our headers."""
        response = web.Response(status=status, text="the request is malformed, or too long", headers=HEADERS)
        response.force_close()
        return response

    def request_began(self) -> None:
        if self in self._connections.open:
            self._connections.open.remove(self)
            self._connections.open.append(self)
            self.allow(REQUEST_SECONDS)

    def allow(self, seconds: float) -> None:
        """Then hang up, whether the browser is slow to write or to read."""
        if self._deadline is not None:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.abort)

    def abort(self) -> None:
        self._forget()
        self._stream.abort()

    def _forget(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
        if self in self._connections.open:
            self._connections.open.remove(self)
