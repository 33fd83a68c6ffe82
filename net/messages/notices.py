"""What a client is told. `net.client` says how to listen."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from core.actions import REACTIONS
from core.challenges import Task
from core.files.user_text import clean
from core.refusal import Refusal
from core.settings import MAX_PLAYERS, Settings
from core.view import View
from net.messages.events import AnyEvent, BallotKind
from net.messages.players import MAX_NAME, PAWNS, Player
from net.messages.succession import Bookkeeping, GoingOn, Heir, Succession

MAX_CHAT = 300
MAX_TURN_SECONDS = 3600


def _clean_field(record: object, name: str, limit: int) -> None:
    text = getattr(record, name)
    if len(text) > limit:
        raise ValueError(f"a {name} has at most {limit} characters")
    object.__setattr__(record, name, clean(text))


@dataclass(frozen=True, slots=True)
class Claim:
    """`by` says that `about` did the IF Action of a rule."""

    by: int
    about: int
    rule_serial: int
    #: The vote is won, and the claim waits until the rules allow a declaration.
    upheld: bool = False


@dataclass(frozen=True, slots=True)
class Ballot:
    kind: BallotKind
    about: int
    row: int
    #: The seats that have yet to vote.
    waiting: tuple[int, ...]
    #: Who made the claim or accusation; None for a verdict, whose Action is in `view.question`.
    by: int | None = None
    #: Tells this vote from the next.
    serial: int = 0
    #: Nobody votes yet: the accused is to admit it or contest it.
    answering: bool = False
    #: The `Spectator.id` of those who have yet to vote, where the accuser would be the only judge.
    jurors: tuple[int, ...] = ()

    @property
    def awaited(self) -> tuple[int, ...]:
        return (self.about,) if self.answering else self.waiting


@dataclass(frozen=True, slots=True)
class Trial:
    """A challenge that waits for people."""

    seat: int
    row: int
    task: Task
    #: The other side of a duel.
    rival: int | None
    #: The seats that have yet to answer, and those that have said that they are ready.
    waiting: tuple[int, ...]
    started: tuple[int, ...]
    #: Challenges won towards this verdict, and how many it takes.
    passed: int
    needed: int
    #: Tells this challenge from the next.
    serial: int


class Countdowns(Enum):
    """How long a hosted table waits for an answer, a vote or a challenge."""

    BRISK = auto()
    RELAXED = auto()
    NONE = auto()


@dataclass(frozen=True, kw_only=True)
class TableStatus:
    """What the table adds to the engine's views. A field declared here crosses the LAN by itself."""

    players: tuple[Player, ...] = ()
    #: This client's own: several for hot-seat, none for a spectator.
    seats: tuple[int, ...] = ()
    stopped: bool = False
    ballot: Ballot | None = None
    claims: tuple[Claim, ...] = ()
    #: The seats whose Actions go to a coin toss, for want of a judge. They cannot be accused.
    by_coin: tuple[int, ...] = ()
    #: Seconds that were left, when this was sent, for the vote or else for `view.asked`.
    countdown: float | None = None
    hints_allowed: bool = True
    #: The seats that have asked to stop or, once the game is over, for a rematch.
    wishes: tuple[int, ...] = ()
    #: Moves played since the start.
    moves: int = 0
    #: Names the game: a rematch has another, and numbers from 0 again.
    game: str = ""
    trial: Trial | None = None
    #: The name of whoever has paused the game, which may be empty; None while it runs.
    paused_by: str | None = None
    #: Those in force.
    countdowns: Countdowns = Countdowns.BRISK
    #: People who share a screen leave their hands face up.
    open_hands: bool = False
    #: Only for an heir.
    bookkeeping: Bookkeeping | None = None

    def __post_init__(self) -> None:
        if self.paused_by:
            _clean_field(self, "paused_by", MAX_NAME)


@dataclass(frozen=True)
class Update(TableStatus):
    """The game as one client may see it, and what has happened since the last update."""

    #: Grows with each saved step, undo included. News of who is there or who has voted repeats the number.
    number: int
    #: What everybody sees, and what each of `seats` sees.
    view: View
    views: Mapping[int, View]
    events: tuple[AnyEvent, ...] = ()
    #: Show the position at once. `events` is then the recent past, and replaces the log.
    fresh: bool = False
    #: Only in a solo game, so never sent.
    can_undo: bool = False
    #: Only in a replay, so never sent: the seat that the watcher played.
    played_by_watcher: int | None = None

    @property
    def over(self) -> bool:
        return self.stopped or self.view.winner is not None


class TableRefusal(Enum):
    """Why the table, rather than the engine, says no."""

    #: The game has moved on since the update that the move was made from: a double click, mostly.
    STALE = auto()
    NOT_YOUR_SEAT = auto()
    NOT_STARTED = auto()
    #: A verdict comes from a vote or the coin, never from the player.
    JUDGED_BY_OTHERS = auto()
    OWN_TURN_ONLY = auto()
    ALREADY_TRIED = auto()
    ALREADY_CLAIMED = auto()
    CANNOT_BE_ACCUSED = auto()
    NO_VOTE = auto()
    NOTHING_TO_UNDO = auto()
    NOT_OVER = auto()
    HOST_ONLY = auto()
    ALREADY_STARTED = auto()
    TABLE_FULL = auto()
    PAWN_TAKEN = auto()
    TOO_FEW_PLAYERS = auto()
    NOT_READY = auto()
    UNKNOWN_LEVEL = auto()
    SEAT_IN_USE = auto()
    CHAT_TOO_FAST = auto()
    #: The table sees this Action for itself, so nobody can claim it.
    NOTICED_BY_TABLE = auto()
    NO_CHALLENGE = auto()
    BAD_ANSWER = auto()
    #: The answer to `AskForSeat`, which no earlier release sends.
    SEAT_DECLINED = auto()


@dataclass(frozen=True, slots=True)
class Refused:
    refusal: Refusal | TableRefusal
    #: The true reason, where it is one that an earlier release would hang up on.
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Chat:
    #: None for a spectator.
    seat: int | None
    name: str
    text: str
    #: One of `REACTIONS`, in place of a text.
    reaction: str = ""
    #: The speaker's. With `name` it says who spoke even later, when a lobby's seats have shifted.
    pawn: int | None = None

    def __post_init__(self) -> None:
        if self.reaction not in ("", *REACTIONS):
            raise ValueError("there is no such reaction")
        if self.pawn not in (None, *PAWNS):
            raise ValueError("there is no such pawn")
        _clean_field(self, "name", MAX_NAME)
        _clean_field(self, "text", MAX_CHAT)


@dataclass(frozen=True, slots=True)
class SaveFailed:
    """The game goes on, and each step tries again. Sent once, until `SaveRecovered`."""

    #: The system's own words.
    cause: str
    disk_full: bool = False


@dataclass(frozen=True, slots=True)
class SaveRecovered:
    pass


@dataclass(frozen=True, slots=True)
class Options:
    """What the host may change at any time."""

    hints: bool = True
    #: Seconds for a turn; 0 for no limit.
    turn_seconds: int = 0
    #: None to suit the table: relaxed with phones or a shared computer, else brisk.
    countdowns: Countdowns | None = None
    #: Wait for an absent player for as long as it takes, rather than seat a bot.
    waits_for_absent: bool = False
    open_hands: bool = False
    #: Refuse the desktop guests whose link is plain, as that of earlier releases is.
    encrypted_only: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.turn_seconds <= MAX_TURN_SECONDS:
            raise ValueError(f"a turn timer is from 0 to {MAX_TURN_SECONDS} seconds")


@dataclass(frozen=True, slots=True)
class Spectator:
    #: For `GiveSeat` and `RemoveSpectator`.
    id: int
    name: str
    #: The seat that they have asked for.
    wants: int | None = None
    #: A desktop's link, not encrypted.
    is_plain: bool = False

    def __post_init__(self) -> None:
        _clean_field(self, "name", MAX_NAME)


@dataclass(frozen=True, slots=True)
class Score:
    """One player's wins at this table, over all its games."""

    name: str
    pawn: int
    wins: int
    is_bot: bool = False

    def __post_init__(self) -> None:
        if self.pawn not in PAWNS or self.wins < 0:
            raise ValueError("there is no such score")
        _clean_field(self, "name", MAX_NAME)


@dataclass(frozen=True, slots=True)
class Lobby:
    """Who is at a hosted table. Sent whenever that changes, during the game too."""

    name: str
    settings: Settings
    #: The most players that the table takes.
    capacity: int
    players: tuple[Player, ...]
    #: One for each player. Bots and the host's own seats are always ready.
    ready: tuple[bool, ...]
    #: This client's own.
    seats: tuple[int, ...]
    spectators: tuple[Spectator, ...]
    options: Options
    is_host: bool = False
    locked: bool = False
    started: bool = False
    #: The seats that are played from a phone.
    phones: tuple[int, ...] = ()
    #: Best first. Empty until a game has been won.
    score: tuple[Score, ...] = ()
    #: This client's `Spectator.id`, while it watches.
    own_id: int | None = None
    #: The seats that a spectator may ask for, and whether this client may answer them.
    open_seats: tuple[int, ...] = ()
    gives_seats: bool = False
    #: Whether this client may send `Start`, though it is not the host.
    may_start: bool = False
    #: Only for the computer that holds the game, so never sent.
    password: str = ""
    #: The seats of desktop guests whose link is not encrypted.
    plain: tuple[int, ...] = ()
    #: How many times the table has changed host.
    host_number: int = 0
    #: Only for the host's own client, and over an encrypted link.
    succession: Succession | None = None
    #: Those of `phones` that came from an earlier host, and whose phone has yet to scan this one's code.
    to_scan: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        seats = range(len(self.players))
        if not len(self.ready) == len(seats) <= self.capacity <= MAX_PLAYERS or set(self.seats) - set(seats):
            raise ValueError("the seats do not add up")
        _clean_field(self, "name", MAX_NAME)

    def is_same_table(self, before: "Lobby") -> bool:
        """Whether it has that one's set and rules and, if that one had started, its seats."""
        pawns, pawns_before = ([player.pawn for player in each.players] for each in (self, before))
        return self.settings == before.settings and (pawns == pawns_before or not before.started)

    @property
    def heirs(self) -> dict[int, Heir]:
        """In order, each by its first seat."""
        succession = self.succession
        return {succession.keys.index(heir.key): heir for heir in succession.heirs} if succession else {}

    @property
    def can_start(self) -> bool:
        return not self.started and len(self.players) > 1 and all(self.ready)


class Cause(Enum):
    """Why a join failed, or a link ended."""

    BAD_ADDRESS = auto()
    UNKNOWN_HOST = auto()
    #: The computer answered, but no game is on that port.
    NOT_HOSTING = auto()
    #: Nothing answered: a firewall, another network, or a computer asleep.
    NO_ANSWER = auto()
    NOT_RULZ = auto()
    OTHER_VERSION = auto()
    PASSWORD_NEEDED = auto()
    WRONG_PASSWORD = auto()
    TABLE_FULL = auto()
    ALREADY_STARTED = auto()
    TOO_MANY_CONNECTIONS = auto()
    #: Another game is now hosted at that address.
    OTHER_GAME = auto()
    REMOVED = auto()
    #: The same player has joined again from somewhere else.
    DISPLACED = auto()
    HOST_LEFT = auto()
    CONNECTION_LOST = auto()
    BAD_MESSAGE = auto()
    TOO_FAST = auto()
    TOO_SLOW = auto()
    #: The table has gone on with another host. No earlier release knows this one, or those below.
    HOST_CHANGED = auto()
    #: This guest is that host.
    BECAME_HOST = auto()
    #: The host is one that the game has since gone on without.
    SUPERSEDED = auto()
    #: The guest has a pin or an invitation, and the host offers only the plain link.
    NOT_ENCRYPTED = auto()
    #: The certificate is not the invitation's; not the pinned one.
    NOT_INVITED_HOST = auto()
    OTHER_CERTIFICATE = auto()
    #: The host cannot prove the password back, being plain or having none; it tried, and was wrong.
    UNPROVED = auto()
    FALSE_PROOF = auto()
    BAD_INVITATION = auto()


class LinkState(Enum):
    CONNECTED = auto()
    #: The client is trying again by itself. Requests are dropped meanwhile.
    RECONNECTING = auto()
    CLOSED = auto()


@dataclass(frozen=True, slots=True)
class LinkStatus:
    state: LinkState
    #: None after `Client.close`, and when connected, unless it is to a new host.
    cause: Cause | None = None
    #: The host has gone on from an older save, or an heir from an earlier step, than this client saw.
    moves_lost: bool = False
    going_on: GoingOn | None = None
    #: The fingerprint of a host that claims to be this table's. `Client.accept_certificate` trusts it.
    other_certificate: str | None = None


Notice = Update | Refused | Chat | SaveFailed | SaveRecovered | Lobby | LinkStatus
