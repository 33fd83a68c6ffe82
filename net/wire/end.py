"""What both ends of a connection do, over any transport: parse, ping, and hang up with a reason."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Protocol

from net.messages.notices import Cause
from net.table.timing import Timing
from net.wire import protocol
from net.wire.protocol import Bye, Ping, ProtocolError

#: A timer that fires this many seconds late shows that the program itself was not running.
_LATE = 0.5


class Transport(Protocol):
    """Carries whole messages in order, and calls its end's `receive` and `lost`.

    No method waits or calls the end, so each is safe in the middle of a broadcast.
    """

    def send(self, data: bytes) -> None: ...

    def close(self) -> None:
        """Hang up once all that was sent has arrived."""

    def abort(self) -> None: ...


class End(ABC):
    incoming: ClassVar[Any]
    outgoing: ClassVar[Any]
    #: Of an incoming message, in bytes.
    max_size: ClassVar[int]

    def __init__(self, transport: Transport, timing: Timing) -> None:
        self.transport = transport
        self.is_open = True
        self._timing = timing
        self._loop = asyncio.get_running_loop()
        self._heard_at = self._loop.time()
        self._was_excused = False
        #: A peer's first byte may start TLS, which a ping in the clear would break.
        self._has_heard = False
        self._heartbeat = self._after(timing.heartbeat, self._beat)

    @abstractmethod
    def _handle(self, message: Any) -> None:
        """May raise `ProtocolError`."""

    @abstractmethod
    def _ended(self, cause: Cause | None) -> None:
        """Called once, with the reason that either end gave. None is a guest's own leaving."""

    def send(self, message: object) -> None:
        if self.is_open:
            self.transport.send(protocol.pack(self.outgoing, message))

    def close(self, cause: Cause | None, detail: str = "") -> None:
        """Say why, and hang up."""
        if self.is_open:
            self.send(Bye(cause, detail))
            self.transport.close()
            self.lost(cause)

    def abort(self, cause: Cause | None = Cause.CONNECTION_LOST) -> None:
        """Hang up with no word, as a crash would."""
        self.transport.abort()
        self.lost(cause)

    def receive(self, messages: Iterable[bytes]) -> None:
        """Each is taken once the last is handled. With none, part of one has come: the peer is alive."""
        if not self.is_open:
            return
        self._heard_at, self._was_excused, self._has_heard = self._loop.time(), False, True
        try:
            for data in messages:
                self.check_size(len(data))
                message = protocol.parse(self.incoming, data)
                if isinstance(message, Bye):
                    self.abort(message.cause)
                else:
                    self._handle(message)
                if not self.is_open:
                    return
        except ProtocolError as error:
            self.close(error.cause, str(error))

    def check_size(self, size: int) -> None:
        """A transport that knows a message's size ahead asks first, and so never stores too much."""
        if size > self.max_size:
            raise ProtocolError(f"a frame has at most {self.max_size} bytes")

    def lost(self, cause: Cause | None) -> None:
        """The transport carries no more."""
        if self.is_open:
            self.is_open = False
            self._heartbeat.cancel()
            self._ended(cause)

    def _after(self, seconds: float, callback: Callable[[bool], None]) -> asyncio.TimerHandle:
        """The callback is told whether it is late. If so, the peer's messages may be waiting unread."""
        due = self._loop.time() + seconds
        return self._loop.call_later(seconds, lambda: callback(self._loop.time() - due > _LATE))

    def _beat(self, late: bool) -> None:
        silent = self._loop.time() - self._heard_at > self._timing.silence
        # Only once, so that a program that is always late still notices a dead link.
        if silent and (self._was_excused or not late):
            self.close(Cause.CONNECTION_LOST, "nothing was heard for too long")
        else:
            self._was_excused = silent
            if self._has_heard:
                self.send(Ping())
            self._heartbeat = self._after(self._timing.heartbeat, self._beat)


class GreetingEnd(End):
    """One that speaks first."""

    #: Of the certificate that it has shown; None while the link is plain.
    fingerprint: str | None = None

    @abstractmethod
    def greet(self) -> None: ...

    def encrypted(self, fingerprint: str) -> None:
        """Anybody could have changed the first greeting on its way."""
        self.fingerprint = fingerprint
        self.greet()
