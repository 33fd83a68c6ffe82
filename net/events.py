"""What happens at the table that the engine knows nothing of. Names are saved and sent, so never change."""

from dataclasses import dataclass
from enum import Enum, auto

from core.bots import Intent
from core.events import Event


class BallotKind(Enum):
    #: "I did it" and "they did it", about an Action in IF.
    CLAIM = auto()
    ACCUSATION = auto()
    #: Was the Action that a rule asks for done?
    VERDICT = auto()


@dataclass(frozen=True, slots=True)
class CoinTossed:
    """Heads: the Action counts as done."""

    seat: int
    row: int
    heads: bool


@dataclass(frozen=True, slots=True)
class BotIntent:
    """Why the bot makes the move whose events follow."""

    seat: int
    intent: Intent


@dataclass(frozen=True, slots=True)
class Claimed:
    by: int
    about: int
    row: int


@dataclass(frozen=True, slots=True)
class ClaimDropped:
    """A held claim can no longer be played: its rule has left, or its turn is over."""

    about: int
    rule_serial: int


@dataclass(frozen=True, slots=True)
class VoteOpened:
    kind: BallotKind
    about: int
    row: int


@dataclass(frozen=True, slots=True)
class VoteClosed:
    kind: BallotKind
    about: int
    row: int
    done: bool
    yes: int
    no: int


@dataclass(frozen=True, slots=True)
class TimedOut:
    """The countdown ran out, and the table plays for this seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class StopProposed:
    seat: int


@dataclass(frozen=True, slots=True)
class GameStopped:
    """The game ends with no winner: by the people's wish, or because bots alone have played too long."""

    agreed: bool


@dataclass(frozen=True, slots=True)
class SeatTakenOver:
    seat: int


@dataclass(frozen=True, slots=True)
class SeatHandedBack:
    seat: int


TableEvent = (
    CoinTossed
    | BotIntent
    | Claimed
    | ClaimDropped
    | VoteOpened
    | VoteClosed
    | TimedOut
    | StopProposed
    | GameStopped
    | SeatTakenOver
    | SeatHandedBack
)
AnyEvent = Event | TableEvent
