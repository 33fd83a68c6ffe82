"""What guests are told so that their game can outlive its host. None of it is a card, or opens a seat."""

import ipaddress
import re
from dataclasses import dataclass

from core.actions import Action
from core.codec.checks import require
from core.settings import MAX_PLAYERS
from core.state import Run

MAX_ADDRESSES = 8

_KEY = re.compile(r"(reclaim|gone):[0-9a-f]{1,64}")


@dataclass(frozen=True, slots=True)
class Heir:
    """A guest who can host. It listens only once it has agreed to go on."""

    #: Of its own certificate.
    fingerprint: str
    #: In numbers, the likeliest first.
    addresses: tuple[str, ...]
    port: int
    #: One of `Succession.keys`. The host fills it in.
    key: str = ""

    def __post_init__(self) -> None:
        require(re.fullmatch(r"[0-9a-f]{64}", self.fingerprint), "a fingerprint has 64 hex digits")
        require(len(self.addresses) <= MAX_ADDRESSES and 0 < self.port <= 65535, "an heir cannot be there")
        for address in self.addresses:
            require("%" not in str(ipaddress.ip_address(address)), "an heir's address has no scope")


@dataclass(frozen=True, slots=True)
class Succession:
    #: In order.
    heirs: tuple[Heir, ...]
    #: What each seat's key would be at an heir's table (see `net.storage.credentials`); None for a bot.
    keys: tuple[str | None, ...]
    #: That of the seats at the host's computer.
    host_key: str

    def __post_init__(self) -> None:
        require(all(key is None or _KEY.fullmatch(key) for key in self.keys), "that is no seat's key")
        require(len(self.heirs) <= MAX_PLAYERS, "there are too many heirs")
        require(all(heir.key in self.keys for heir in self.heirs), "an heir has no seat")


@dataclass(frozen=True, slots=True)
class Bookkeeping:
    """What a table keeps that follows from its public events, but that no view shows. See `Ledger`."""

    tried: tuple[tuple[int, int], ...] = ()
    noticed: tuple[tuple[int, Action], ...] = ()
    passed: int = 0
    tasks: int = 0
    #: How far All has gone round, under a question about Cheat. It stops at whoever holds any card.
    run: Run | None = None


@dataclass(frozen=True, slots=True)
class GoingOn:
    """The offer to go on without the host. `Client.go_on` agrees and, called again, waits for nobody."""

    has_agreed: bool = False
    #: The seats of the others who are there: those who have agreed, and those who have yet to.
    agreed: tuple[int, ...] = ()
    undecided: tuple[int, ...] = ()
    #: A seat of the heir whose table is open already. Agreeing is then arriving late, to a new hand.
    new_host: int | None = None
    #: This heir could not open a port. It keeps trying.
    cannot_listen: bool = False
