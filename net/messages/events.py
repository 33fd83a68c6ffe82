"""What happens at the table that the engine knows nothing of. Names are saved and sent, so never change."""

from dataclasses import dataclass
from enum import Enum, auto

from core import challenges
from core.actions import NOTICED_KINDS, REACTIONS, Action, action_problem, word
from core.bots import Intent
from core.challenges import Answer, Outcome, Task
from core.columns import Column
from core.events import Event
from core.files.user_text import clean
from net.messages.players import MAX_NAME

#: A bot's small talk travels by name, so that each player reads it in their own language.
REMARKS = ("my_turn", "not_me", "careful", "lucky")
_REMARKS_WITH_A_WORD = ("slip", "on_purpose")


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
    #: (yes, no), if it was the spectators who voted. The first releases accept no more votes than there are
    #: other players, so above they then count as one.
    spectators: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class TimedOut:
    """The countdown ran out, and the table plays for this seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class PlayedFor:
    """What this seat does for the rest of the turn is a stand-in's doing."""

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


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """The seat has a new owner. Until now it was called `before`, which may be empty."""

    seat: int
    name: str
    before: str = ""
    #: The level of the bot that had it, if one did.
    level: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean(self.name, MAX_NAME))
        object.__setattr__(self, "before", clean(self.before, MAX_NAME))
        object.__setattr__(self, "level", clean(self.level, MAX_NAME))


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: int


@dataclass(frozen=True, slots=True)
class SpectatorArrived:
    name: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean(self.name, MAX_NAME))


@dataclass(frozen=True, slots=True)
class AccusationAnswered:
    """The accused admits doing the Action of that rule, or contests it."""

    seat: int
    row: int
    admitted: bool


@dataclass(frozen=True, slots=True)
class HostChanged:
    """The player of this seat now hosts the table."""

    seat: int
    #: If not, the host was lost, and the deck has been shuffled again.
    handed_over: bool = False
    #: A bit for each seat whose hand was dealt again.
    dealt_again: int = 0
    #: Those that some survivor had seen, and another had not.
    moves_lost: int = 0

    def __post_init__(self) -> None:
        if min(self.dealt_again, self.moves_lost) < 0:
            raise ValueError("a count is negative")


@dataclass(frozen=True, slots=True)
class ChallengeSet:
    seat: int
    row: int
    task: Task


@dataclass(frozen=True, slots=True)
class ChallengePlayed:
    seat: int
    row: int
    task: Task
    answer: Answer
    #: The face of the die that was called, or the rival's throw.
    against: int = 0
    rival: int | None = None

    def __post_init__(self) -> None:
        challenge = self.task.challenge
        fitting = challenges.fits(self.task, self.answer) and self.against in challenge.against
        if not fitting or challenge.is_duel != (self.rival is not None):
            raise ValueError("the answer does not fit its challenge")

    @property
    def outcome(self) -> Outcome:
        return challenges.judge(self.task, self.answer, self.against)


@dataclass(frozen=True, slots=True)
class Noticed:
    """The player did something that a rule listens for. It counts until the turn ends."""

    seat: int
    action: Action

    def __post_init__(self) -> None:
        if self.action.kind not in NOTICED_KINDS or action_problem(self.action, Column.IF):
            raise ValueError("the table cannot notice that")


@dataclass(frozen=True, slots=True)
class BotReacted:
    seat: int
    reaction: str

    def __post_init__(self) -> None:
        if self.reaction not in REACTIONS:
            raise ValueError("there is no such reaction")


@dataclass(frozen=True, slots=True)
class BotRemarked:
    seat: int
    #: One of `REMARKS` or "dawdle"; with a word that a rule listens for, "slip" or "on_purpose".
    remark: str
    word: str = ""

    def __post_init__(self) -> None:
        known = _REMARKS_WITH_A_WORD if self.word else (*REMARKS, "dawdle")
        if self.remark not in known or (self.word and action_problem(word(self.word), Column.IF)):
            raise ValueError("there is no such remark")
        object.__setattr__(self, "word", clean(self.word))


#: The first releases know none of these.
EveningEvent = SeatGiven | PlayerLeft | SpectatorArrived | AccusationAnswered | PlayedFor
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
    | ChallengeSet
    | ChallengePlayed
    | Noticed
    | BotReacted
    | BotRemarked
    | EveningEvent
    | HostChanged
)
AnyEvent = Event | TableEvent
