"""A transport over one TCP connection: each message follows its length."""

import asyncio
import socket
import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import cast

from net.messages.notices import Cause
from net.wire.end import End
from net.wire.protocol import ProtocolError

#: A peer that lets this much pile up unread is dropped. It catches up when it comes back.
MAX_BACKLOG = 2**20
#: Closing with data unread would reset the connection, and the peer might never read why.
_LINGER = 0.5
_LENGTH = struct.Struct(">I")


class Socket(socket.socket):
    """For `start`. It never blocks."""

    def __init__(self, family: int, fileno: int | None = None) -> None:
        super().__init__(family, socket.SOCK_STREAM, 0, fileno)
        self.setblocking(False)

    def shutdown(self, how: int, /) -> None:
        # This fails once the peer has reset the connection. On Windows, asyncio would then report an
        # uncaught error, and never close the socket.
        with suppress(OSError):
            super().shutdown(how)


async def start(
    connected: Socket, make_end: Callable[["TcpTransport"], End], first: bytes | None = None
) -> None:
    """Carry messages over this socket. `first` is one that `read_message` has taken from it."""
    await asyncio.get_running_loop().create_connection(lambda: TcpTransport(make_end, first), sock=connected)


async def read_message(connected: Socket, max_size: int) -> bytes:
    """The next message, and not a byte more. Raises `OSError` or `ProtocolError`."""

    async def read(size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if not (more := await asyncio.get_running_loop().sock_recv(connected, size - len(data))):
                raise ConnectionResetError
            data += more
        return bytes(data)

    (size,) = _LENGTH.unpack(await read(_LENGTH.size))
    if size > max_size:
        raise ProtocolError(f"a frame has at most {max_size} bytes")
    return await read(size)


class TcpTransport(asyncio.Protocol):
    def __init__(self, make_end: Callable[["TcpTransport"], End], first: bytes | None = None) -> None:
        self._make_end = make_end
        self._first = first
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
        self.stream.write_eof()
        linger = self._loop.call_later(_LINGER, self.abort)
        self.gone.add_done_callback(lambda _: linger.cancel())

    def abort(self) -> None:
        if not self.gone.done():
            self.stream.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.stream = cast(asyncio.Transport, transport)
        with suppress(OSError):
            # asyncio leaves this off for a socket that it did not make.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.end = self._make_end(self)
        if self._first is not None:
            self.end.receive([self._first])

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
