"""One TCP connection, at either end: framed messages, heartbeats, and a close that gives its reason."""

import asyncio
import socket
from contextlib import suppress
from typing import Any, cast

from net.messages.notices import Cause
from net.table.timing import Timing
from net.wire import protocol
from net.wire.protocol import LENGTH, Bye, Ping, ProtocolError

#: A peer that lets this much pile up unread is dropped. It catches up when it comes back.
MAX_BACKLOG = 2**20
#: Closing with data unread would reset the connection, and the peer might never read why.
_LINGER = 0.5


class Channel(asyncio.Protocol):
    """Subclasses say what to do in `received` and `ended`."""

    def __init__(self, incoming: Any, outgoing: Any, max_frame: int, timing: Timing) -> None:
        self._incoming, self._outgoing = incoming, outgoing
        self._max_frame = max_frame
        self._timing = timing
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._buffer = bytearray()
        self._timer: asyncio.TimerHandle | None = None
        self._heard_at = self._loop.time()
        self._lost_because = Cause.CONNECTION_LOST
        self.is_open = False
        #: Done once the socket is closed, which may be a moment after `ended`.
        self.gone: asyncio.Future[None] = self._loop.create_future()

    def received(self, message: Any) -> None:
        """May raise `ProtocolError`."""
        raise NotImplementedError

    def ended(self, cause: Cause | None) -> None:
        """Called once, with the reason that either end gave. None is a guest's own leaving."""
        raise NotImplementedError

    def send(self, message: object) -> None:
        self.write(protocol.frame(self._outgoing, message))

    def write(self, frame: bytes) -> None:
        """Never waits, and never calls `ended` itself, so it is safe in the middle of a broadcast."""
        transport = self._transport
        if not self.is_open or transport is None or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_BACKLOG:
            self._lost_because = Cause.TOO_SLOW
            transport.abort()
        else:
            transport.write(frame)

    def close(self, cause: Cause | None, detail: str = "") -> None:
        """Say why, and hang up."""
        if not self.is_open or self._transport is None:
            return
        self.send(Bye(cause, detail))
        with suppress(OSError):
            self._transport.write_eof()
        self._set_timer(_LINGER, self._transport.abort)
        self._end(cause)

    def abort(self) -> None:
        """Hang up with no word, as a crash would."""
        if self._transport is not None:
            self._transport.abort()
        self._end(Cause.CONNECTION_LOST)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport, self.is_open = cast(asyncio.Transport, transport), True
        with suppress(OSError):
            # asyncio leaves this off for a listening socket that it did not make.
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._heard_at = self._loop.time()
        self._set_timer(self._timing.heartbeat, self._beat)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._transport = None
        if not self.gone.done():
            self.gone.set_result(None)
        self._end(self._lost_because)

    def data_received(self, data: bytes) -> None:
        if not self.is_open:
            return
        self._buffer += data
        self._heard_at = self._loop.time()
        try:
            while self.is_open and (body := self._next_frame()) is not None:
                message = protocol.parse(self._incoming, body)
                if isinstance(message, Bye):
                    self._end(message.cause)
                    self.abort()
                else:
                    self.received(message)
        except ProtocolError as error:
            self.close(error.cause, str(error))

    def _next_frame(self) -> bytes | None:
        if len(self._buffer) < LENGTH.size:
            return None
        (size,) = LENGTH.unpack_from(self._buffer)
        if size > self._max_frame:
            raise ProtocolError(f"a frame has at most {self._max_frame} bytes")
        end = LENGTH.size + size
        if len(self._buffer) < end:
            return None
        body = bytes(self._buffer[LENGTH.size : end])
        del self._buffer[:end]
        return body

    def _beat(self) -> None:
        if self._loop.time() - self._heard_at > self._timing.silence:
            self.close(Cause.CONNECTION_LOST, "nothing was heard for too long")
        else:
            self.send(Ping())
            self._set_timer(self._timing.heartbeat, self._beat)

    def _set_timer(self, seconds: float, action: Any) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, action)

    def _end(self, cause: Cause | None) -> None:
        if self.is_open:
            self.is_open = False
            self._buffer.clear()
            self.ended(cause)
