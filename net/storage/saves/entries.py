"""The lines of a save: a header, then seatings, steps and notes of help. Field names never change."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from core.actions import Action
from core.challenges import Task
from core.codec import Patch
from core.files.user_text import clean
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from net.messages.events import AnyEvent
from net.messages.notices import Claim, Options
from net.messages.players import MAX_NAME, Player
from net.messages.succession import Heir
from net.storage.dice import Draws
from net.storage.saves.occasion import Occasion

#: Owns the seats of whoever opens the save, and gives no other right. No token's digest looks like it.
HOST_KEY = "host"


def is_id(text: str) -> bool:
    """Whether it is safe as the name of a table's file."""
    return re.fullmatch(r"[0-9a-f]{16}", text) is not None


@dataclass(frozen=True, slots=True)
class Header:
    game: str
    settings: Settings
    #: None in a hosted game, whose chance is the system's.
    seed: int | None = None
    occasion: Occasion | None = None


class Handover(Enum):
    """A person's seat has been handed to a bot, until somebody says otherwise."""

    #: A caretaker keeps it going, and leaves its cards alone.
    FOR_NOW = auto()
    TO_WIN = auto()


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    #: From its owner's token (see `net.storage.credentials`), or `HOST_KEY`; None for the table's own bot.
    key: str | None = None
    on_phone: bool = False
    #: Its owner said goodbye in mid-game.
    left: bool = False
    handover: Handover | None = None
    #: Games won at this table, this one included.
    wins: int = 0

    def __post_init__(self) -> None:
        if self.wins < 0:
            raise ValueError("a count of wins is negative")


@dataclass(frozen=True, slots=True)
class HostRun:
    """One start of the host, and the step that it went on from: a guest can tell if it saw later ones."""

    id: str
    game: str
    number: int


@dataclass(frozen=True, slots=True)
class Hosting:
    """What it takes to open the same table again, so that its guests find it."""

    #: Stays through rematches; guests keep their tokens under it.
    table: str
    name: str
    capacity: int
    port: int
    salt: str
    #: Derived from the password; empty when there is none.
    secret: str = ""
    runs: tuple[HostRun, ...] = ()
    #: As given on the command line, which need not repeat them to resume.
    bind: str | None = None
    autostart: bool = False
    #: How many times the table has changed host.
    host_number: int = 0
    #: Names this host's certificate and secrets. The first host has none, and names them by the table.
    identity: str = ""
    heirs: tuple[Heir, ...] = ()

    @property
    def file_name(self) -> str:
        return self.identity or self.table

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.capacity <= MAX_PLAYERS:
            raise ValueError(f"a table has {MIN_PLAYERS} to {MAX_PLAYERS} seats")
        if not 0 <= self.port <= 65535:
            raise ValueError("a port is from 0 to 65535")
        if len(self.name) > MAX_NAME or not (is_id(self.table) and is_id(self.file_name)):
            raise ValueError("the table's name or id is not valid")
        bytes.fromhex(self.salt)
        bytes.fromhex(self.secret)
        object.__setattr__(self, "name", clean(self.name))


@dataclass(frozen=True, slots=True)
class Seating:
    """Replaces the last one."""

    seats: tuple[Seat, ...]
    options: Options = field(default_factory=Options)
    hosting: Hosting | None = None
    #: The seats of winners who have since gone, for the evening's score.
    former: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class Ledger:
    """What the table keeps beside the engine's state."""

    moves: int = 0
    draws: Draws = field(default_factory=Draws)
    claims: tuple[Claim, ...] = ()
    #: (seat, rule serial) of each IF Action tried in vain this turn.
    tried: tuple[tuple[int, int], ...] = ()
    stopped: bool = False
    #: The challenge that is set, and how many have been won towards the open verdict.
    task: Task | None = None
    passed: int = 0
    #: (seat, Action) of what the table has noticed this turn.
    noticed: tuple[tuple[int, Action], ...] = ()
    #: The last turn in which a bot had its chance to give itself away.
    tempted: int = -1

    def noticed_of(self, seat: int) -> list[Action]:
        return [action for doer, action in self.noticed if doer == seat]


@dataclass(frozen=True, slots=True)
class Step:
    number: int
    events: tuple[AnyEvent, ...]
    #: Patches on the step before or, in a snapshot, on a blank state and ledger.
    state: Patch
    ledger: Patch
    round: int
    snapshot: bool = False
    #: A person chose this: undo comes back to just before it.
    decision: bool = False
    #: An undo, which adds no position: only this many of the earlier ones still stand.
    rewind: int | None = None
    over: bool = False
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class Helped:
    """No undo takes it back."""

    seat: int


Entry = Header | Seating | Step | Helped
