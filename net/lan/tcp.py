"""A transport over one TCP connection: each message follows its length."""

import asyncio
import socket
import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import cast

from net.messages.notices import Cause
from net.wire.end import End

#: A peer that lets this much pile up unread is dropped. It catches up when it comes back.
MAX_BACKLOG = 2**20
#: Closing with data unread would reset the connection, and the peer might never read why.
_LINGER = 0.5
_LENGTH = struct.Struct(">I")


class TcpTransport(asyncio.Protocol):
    def __init__(self, make_end: Callable[["TcpTransport"], End]) -> None:
        self._make_end = make_end
        self._loop = asyncio.get_running_loop()
        self._buffer = bytearray()
        self._lost_because = Cause.CONNECTION_LOST
        #: Done once the socket is closed, which may be a moment after the end has hung up.
        self.gone: asyncio.Future[None] = self._loop.create_future()

    def send(self, data: bytes) -> None:
        if self.stream.is_closing():
            return
        if self.stream.get_write_buffer_size() > MAX_BACKLOG:
            self._lost_because = Cause.TOO_SLOW
            self.abort()
        else:
            self.stream.write(_LENGTH.pack(len(data)) + data)

    def close(self) -> None:
        with suppress(OSError):
            self.stream.write_eof()
        linger = self._loop.call_later(_LINGER, self.abort)
        self.gone.add_done_callback(lambda _: linger.cancel())

    def abort(self) -> None:
        if not self.gone.done():
            self.stream.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.stream = cast(asyncio.Transport, transport)
        with suppress(OSError):
            # asyncio leaves this off for a listening socket that it did not make.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.end = self._make_end(self)

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.gone.done():
            self.gone.set_result(None)
        self.end.lost(self._lost_because)

    def data_received(self, data: bytes) -> None:
        self.end.receive(self._whole_messages(data))

    def _whole_messages(self, data: bytes) -> Iterator[bytes]:
        buffer = self._buffer
        buffer += data
        while len(buffer) >= _LENGTH.size:
            (size,) = _LENGTH.unpack_from(buffer)
            self.end.check_size(size)
            stop = _LENGTH.size + size
            if len(buffer) < stop:
                return
            message = bytes(buffer[_LENGTH.size : stop])
            del buffer[:stop]
            yield message
