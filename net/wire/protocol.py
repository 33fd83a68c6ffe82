"""The messages of docs/protocol.md, as bytes, and their limits."""

from dataclasses import dataclass
from typing import Any

import msgpack

from core.codec import Patch, decode, encode
from core.settings import MAX_PLAYERS
from net.messages.events import AnyEvent
from net.messages.notices import Cause, Chat, Lobby, Refused
from net.messages.players import MAX_NAME, Player
from net.messages.requests import Request
from net.messages.succession import Heir
from net.storage.credentials import TOKEN_BYTES
from net.storage.saves.entries import HostRun

NAME = "rulz"
VERSION = 1
#: What an end may announce in `knows`: pauses, seats that change and a lobby between games; `Replay`.
EVENING, REPLAY = "evening", "replay"
#: The encrypted link; a change of host. `GATHERING` marks an heir that has yet to open its table.
TLS, SUCCESSION, GATHERING = "tls", "succession", "gathering"

MAX_CLIENT_MESSAGE = 2**14
MAX_HOST_MESSAGE = 2**22
MAX_NESTING = 16
MAX_RECLAIMS = 4
#: Also stands for any count that is too large to send.
LARGEST = 2**63 - 1
#: The bytes with which msgpack starts a map or a list.
_OPENERS = bytes((*range(0x80, 0xA0), *range(0xDC, 0xE0)))


@dataclass(frozen=True, slots=True)
class Greeting:
    """The host speaks first, and again inside TLS. This is all that a refused client learns."""

    protocol: str
    version: int
    table: str
    nonce: bytes
    #: Only if the table has a password.
    salt: bytes | None = None
    knows: tuple[str, ...] = ()
    host_number: int = 0


@dataclass(frozen=True, slots=True)
class Proof:
    """Of the password, before the hello: a guest's, with a nonce, and then the host's for that nonce."""

    proof: bytes
    nonce: bytes = b""


@dataclass(frozen=True, slots=True)
class Hello:
    version: int
    #: Made up by the client. Whoever shows it again gets the same seats.
    token: bytes
    #: The seats wanted, if the token has none; none at all to watch.
    players: tuple[Player, ...] = ()
    #: What to call a spectator.
    name: str = ""
    proof: bytes = b""
    knows: tuple[str, ...] = ()
    #: These count only over an encrypted link. See `Credentials`, `Pin` and `Heir`.
    invitation: bytes = b""
    reclaims: tuple[bytes, ...] = ()
    heir: Heir | None = None

    def __post_init__(self) -> None:
        if len(self.token) not in TOKEN_BYTES:
            raise ValueError(f"a token has {TOKEN_BYTES[0]} to {TOKEN_BYTES[-1]} bytes")
        if len(self.players) > MAX_PLAYERS or len(self.name) > MAX_NAME:
            raise ValueError("too many players, or too long a name")
        if len(self.reclaims) > MAX_RECLAIMS:
            raise ValueError(f"a hello reclaims with at most {MAX_RECLAIMS} secrets")


@dataclass(frozen=True, slots=True)
class Welcome:
    runs: tuple[HostRun, ...]


@dataclass(frozen=True, slots=True)
class Change:
    """An `Update`, as it differs from the one before on this connection. See `net.wire.changes`."""

    number: int
    view: Patch | None = None
    table: Patch | None = None
    own: tuple[Patch, ...] | None = None
    events: tuple[AnyEvent, ...] = ()
    fresh: bool = False


@dataclass(frozen=True, slots=True)
class Replay:
    """The whole game, just before the change that says it is over. See `net.storage.saves.sharing`."""

    data: bytes


@dataclass(frozen=True, slots=True)
class HandOver:
    """The game so far, packed as a `Replay` is, for the heir who is to host it."""

    data: bytes


@dataclass(frozen=True, slots=True)
class Ping:
    pass


@dataclass(frozen=True, slots=True)
class Bye:
    #: None from a guest who is simply leaving.
    cause: Cause | None = None
    #: In English, for whoever writes a client.
    detail: str = ""


FromClient = Hello | Ping | Bye | Request | Proof
FromHost = Greeting | Welcome | Change | Replay | Lobby | Chat | Refused | Ping | Bye | Proof | HandOver


class ProtocolError(Exception):
    def __init__(self, detail: str, cause: Cause = Cause.BAD_MESSAGE) -> None:
        super().__init__(detail)
        self.cause = cause


class as_bad_message:  # noqa: N801 - Used like `contextlib.suppress`.
    """Decoding and checks raise ValueError. Every message comes this way, and `contextmanager` is slow."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, ValueError):
            raise ProtocolError(str(error)) from None


def pack(kind: Any, message: object) -> bytes:
    body: bytes = msgpack.packb(encode(kind, message), default=_saturated)
    return body


def _saturated(number: int) -> int:
    """msgpack asks what to send for an integer of more than 64 bits, which an old save can hold."""
    return LARGEST if number > 0 else -LARGEST


def parse(kind: Any, body: bytes) -> Any:
    """Raises `ProtocolError`."""
    try:
        data = msgpack.unpackb(body)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException):
        raise ProtocolError("this is not msgpack") from None
    if type(data) is not dict:
        raise ProtocolError("a message is a map")
    # Most messages have too few maps and lists to be too deep.
    if len(body) - len(body.translate(None, _OPENERS)) > MAX_NESTING:
        _check_nesting(data)
    # Before the rest, whose shape another version may have changed.
    if data.get("type") in ("greeting", "hello") and data.get("version", VERSION) != VERSION:
        raise ProtocolError(f"this end speaks version {VERSION}", Cause.OTHER_VERSION)
    with as_bad_message():
        return decode(kind, data)


def _check_nesting(data: Any) -> None:
    level = [data]
    for _ in range(MAX_NESTING):
        level = [
            item
            for holder in level
            for item in (holder.values() if type(holder) is dict else holder)
            if type(item) in (dict, list)
        ]
        if not level:
            return
    raise ProtocolError(f"nested more than {MAX_NESTING} deep")
