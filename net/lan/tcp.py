"""A transport over one TCP connection: each message follows its length. After the first, TLS may start."""

import asyncio
import socket
import struct
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import cast

from net.lan import tls
from net.messages.notices import Cause
from net.wire.end import End, GreetingEnd
from net.wire.protocol import ProtocolError

#: A peer that lets this much pile up unread is dropped. It catches up when it comes back.
MAX_BACKLOG = 2**20
#: Closing with data unread would reset the connection, and the peer might never read why.
_LINGER = 0.5
_CHUNK = 2**14
_LENGTH = struct.Struct(">I")


class Socket(socket.socket):
    """For `Line`. It never blocks."""

    def __init__(self, family: int, fileno: int | None = None) -> None:
        super().__init__(family, socket.SOCK_STREAM, 0, fileno)
        self.setblocking(False)

    def shutdown(self, how: int, /) -> None:
        # This fails once the peer has reset the connection. On Windows, asyncio would then report an
        # uncaught error, and never close the socket.
        with suppress(OSError):
            super().shutdown(how)


class Line:
    """A connection that a guest has made, until a transport takes it over."""

    def __init__(self, connected: Socket) -> None:
        self.socket = connected
        self._loop = asyncio.get_running_loop()
        self._session: tls.Session | None = None
        self._decrypted, self._unsent = bytearray(), bytearray()

    @property
    def fingerprint(self) -> str | None:
        """Of the host's certificate; None while the line is plain."""
        return self._session.peer_fingerprint if self._session else None

    def start_tls(self) -> None:
        """The handshake is made by the next `read_message`."""
        self._session = tls.Session(self._unsent.extend)
        self._session.decrypt(b"")

    async def read_message(self, max_size: int) -> bytes:
        """Raises `OSError` or `ProtocolError`."""
        (size,) = _LENGTH.unpack(await self._read(_LENGTH.size))
        if size > max_size:
            raise ProtocolError(f"a frame has at most {max_size} bytes")
        return await self._read(size)

    async def _read(self, size: int) -> bytes:
        """In the clear, not a byte more: none can then pass for one that was encrypted."""
        data, session = self._decrypted, self._session
        while len(data) < size:
            if self._unsent:
                await self._loop.sock_sendall(self.socket, bytes(self._unsent))
                self._unsent.clear()
            if not (more := await self._loop.sock_recv(self.socket, _CHUNK if session else size - len(data))):
                raise ConnectionResetError
            data += session.decrypt(more) if session else more
        wanted, data[:size] = bytes(data[:size]), b""
        return wanted

    async def start(self, make_end: Callable[["TcpTransport"], End], first: bytes) -> "TcpTransport":
        """Carry messages over it, starting with one that has been read."""
        received = _LENGTH.pack(len(first)) + first + self._decrypted
        transport = TcpTransport(make_end, session=self._session, received=received)
        await self._loop.create_connection(lambda: transport, sock=self.socket)
        return transport


class TcpTransport(asyncio.Protocol):
    def __init__(
        self,
        make_end: Callable[["TcpTransport"], End],
        certificate: tls.Certificate | None = None,
        *,
        session: tls.Session | None = None,
        received: bytes = b"",
    ) -> None:
        """With a `certificate`, the peer's first byte may start TLS. The rest is from `Line`."""
        self._make_end = make_end
        self._certificate, self._session = certificate, session
        self._loop = asyncio.get_running_loop()
        self._buffer = bytearray(received)
        self._lost_because = Cause.CONNECTION_LOST
        self._is_closing = False
        #: Done once the socket is closed, which may be a moment after the end has hung up.
        self.gone: asyncio.Future[None] = self._loop.create_future()

    def send(self, data: bytes) -> None:
        try:
            (self._session.send if self._session else self._write)(_LENGTH.pack(len(data)) + data)
        except OSError:
            # A peer can jam TLS with half a message of its own, and must not stop a broadcast with it.
            self.abort()

    def _write(self, data: bytes) -> None:
        if self._is_closing or self.stream.is_closing():
            return
        if self.stream.get_write_buffer_size() > MAX_BACKLOG:
            self._lost_because = Cause.TOO_SLOW
            self.abort()
        else:
            self.stream.write(data)

    def close(self) -> None:
        self._is_closing = True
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
        if self._session is not None:
            self._session.write_to(self._write)
        self.end = self._make_end(self)
        if self._buffer:
            self.end.receive(self._whole_messages(b""))

    def connection_lost(self, exc: Exception | None) -> None:
        if not self.gone.done():
            self.gone.set_result(None)
        self.end.lost(self._lost_because)

    def data_received(self, data: bytes) -> None:
        if self._certificate is not None and self._session is None:
            if data[0] == tls.FIRST_BYTE:
                self._session = tls.Session(self._write, self._certificate)
            else:
                self._certificate = None
        if self._session is not None:
            try:
                data = self._decrypt(self._session, data)
            except OSError:
                self.abort()
                return
        self.end.receive(self._whole_messages(data))

    def _decrypt(self, session: tls.Session, data: bytes) -> bytes:
        was_ready, data = session.is_ready, session.decrypt(data)
        if session.is_ready and not was_ready and self._certificate and isinstance(self.end, GreetingEnd):
            self.end.encrypted(self._certificate.fingerprint)
        return data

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
