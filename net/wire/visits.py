"""One survivor's connection to an heir's gathering: its messages, and its two ends."""

from collections.abc import Callable
from dataclasses import dataclass

from net.messages.notices import Cause
from net.table.inheriting import Step
from net.table.timing import Timing
from net.wire import limits
from net.wire.end import End, GreetingEnd, Transport
from net.wire.protocol import Bye, Greeting, Ping, ProtocolError

_MAX_MESSAGE = 2**18


@dataclass(frozen=True, slots=True)
class Present:
    """Each end says this at once, and at each change."""

    game: str
    #: The last step that it saw.
    number: int
    key: str
    agrees: bool = False
    #: It would not wait for the undecided.
    hurries: bool = False


@dataclass(frozen=True, slots=True)
class Gathered:
    """An heir's word to a visitor. The keys are those of all who are there."""

    heir: Present
    agreed: tuple[str, ...] = ()
    undecided: tuple[str, ...] = ()
    #: Once it is to host: the steps at which it wants the visitor's hands.
    steps: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Brought:
    #: The reclaim secret, which shows whose they are.
    secret: bytes
    steps: tuple[Step, ...]


ToHeir = Present | Brought | Ping | Bye
FromHeir = Greeting | Gathered | Ping | Bye


class Visit(End):
    """A survivor's end of its connection to an heir, whose certificate it has checked."""

    incoming, outgoing, max_size = FromHeir, ToHeir, _MAX_MESSAGE

    def __init__(
        self, transport: Transport, timing: Timing, hear: Callable[["Visit", Gathered | None], None], key: str
    ) -> None:
        """`hear` is given each word of the heir who has that key, and None at the end. It may object."""
        super().__init__(transport, timing)
        self._hear, self.key = hear, key
        self.told: Gathered | None = None

    def _handle(self, message: FromHeir) -> None:
        if isinstance(message, Gathered):
            self._hear(self, message)

    def _ended(self, cause: Cause | None) -> None:
        self._hear(self, None)


class Visitor(GreetingEnd):
    """The heir's end of it."""

    incoming, outgoing, max_size = ToHeir, FromHeir, _MAX_MESSAGE

    def __init__(
        self,
        transport: Transport,
        timing: Timing,
        hear: Callable[["Visitor", Present | None], None],
        greeting: Greeting,
    ) -> None:
        super().__init__(transport, timing)
        self._hear, self._greeting = hear, greeting
        self._messages = limits.RateLimit(limits.MESSAGES, self._loop.time)
        self.present: Present | None = None
        self.brought: Brought | None = None

    def greet(self) -> None:
        self.send(self._greeting)

    def _handle(self, message: ToHeir) -> None:
        if self.fingerprint is None or not self._messages.take():
            raise ProtocolError("no table is open here yet", Cause.CONNECTION_LOST)
        if isinstance(message, Brought):
            self.brought = message
        elif isinstance(message, Present):
            self._hear(self, message)

    def _ended(self, cause: Cause | None) -> None:
        self._hear(self, None)
