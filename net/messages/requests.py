"""What a client asks of its table. Names go on the wire, so never change."""

from dataclasses import dataclass

from core.actions import REACTIONS
from core.challenges import Answer
from core.moves import Move
from core.settings import Settings
from net.messages.notices import MAX_CHAT, Options
from net.messages.players import Player


@dataclass(frozen=True, slots=True)
class Play:
    """`number` is that of the update which the person saw, so a double click never plays twice."""

    seat: int
    move: Move
    number: int


@dataclass(frozen=True, slots=True)
class MakeClaim:
    """Say, at any time, that `about` did a rule's IF Action. The table holds it until it is legal."""

    by: int
    about: int
    rule_serial: int

    @property
    def seat(self) -> int:
        return self.by


@dataclass(frozen=True, slots=True)
class Vote:
    """Was the Action done? The vote stands for each of this client's seats that has yet to vote.

    From the accused, it admits or contests. From a spectator, `seat` is ignored.
    """

    seat: int
    done: bool
    ballot: int


@dataclass(frozen=True, slots=True)
class StartChallenge:
    """The player is ready for `Update.trial`, whose serial this is: the countdown starts afresh."""

    seat: int
    trial: int


@dataclass(frozen=True, slots=True)
class AnswerChallenge:
    seat: int
    trial: int
    answer: Answer


@dataclass(frozen=True, slots=True)
class Dawdle:
    """By this computer's clock, the player has been free to roll for as long as a rule listens for."""

    seat: int
    seconds: int
    turn: int


@dataclass(frozen=True, slots=True)
class Shown:
    number: int


@dataclass(frozen=True, slots=True)
class Say:
    text: str
    seat: int | None = None
    reaction: str = ""

    def __post_init__(self) -> None:
        if self.reaction and (self.text or self.reaction not in REACTIONS):
            raise ValueError(f"a reaction has no text, and is one of {', '.join(REACTIONS)}")
        if len(self.text) > MAX_CHAT:
            raise ValueError(f"a chat line has at most {MAX_CHAT} characters")


@dataclass(frozen=True, slots=True)
class Stop:
    """End with no winner, once every person present has asked (`Update.wishes`). False says no."""

    agree: bool = True


@dataclass(frozen=True, slots=True)
class Rematch:
    """Play again: at once in solo. A hosted table goes back to its lobby, where this counts as Ready."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Anyone at a hosted table may hold its bots and countdowns, and anyone may let them go on."""

    paused: bool = True


@dataclass(frozen=True, slots=True)
class Undo:
    """Solo only: back to just before a person's last decision. The dice will fall the same."""


@dataclass(frozen=True, slots=True)
class AddPlayer:
    player: Player


@dataclass(frozen=True, slots=True)
class EditPlayer:
    seat: int
    player: Player


@dataclass(frozen=True, slots=True)
class RemovePlayer:
    """Give up one's own seat; the host may empty any. Later seats move up."""

    seat: int


@dataclass(frozen=True, slots=True)
class RemoveSpectator:
    spectator: int


@dataclass(frozen=True, slots=True)
class SetReady:
    ready: bool


@dataclass(frozen=True, slots=True)
class SetOptions:
    options: Options


@dataclass(frozen=True, slots=True)
class Start:
    pass


@dataclass(frozen=True, slots=True)
class HandToBot:
    """Let a bot stand in now: for one's own seat or, from the host, for any person's."""

    seat: int
    #: For someone who is not expected back: a full bot, rather than a caretaker.
    to_win: bool = False


@dataclass(frozen=True, slots=True)
class TakeSeatBack:
    """Undo `HandToBot`: for one's own seat or, from the host, for anyone who is there."""

    seat: int


@dataclass(frozen=True, slots=True)
class AskForSeat:
    """A spectator would take a bot's seat, or an absent player's, if the host agrees. None withdraws."""

    seat: int | None = None


@dataclass(frozen=True, slots=True)
class DeclineSeat:
    """The host's no to `AskForSeat`. Their yes is `GiveSeat`."""

    spectator: int


@dataclass(frozen=True, slots=True)
class SetTable:
    """In the lobby: the set, the house rules and the number of seats. Nobody is unseated."""

    settings: Settings
    capacity: int


@dataclass(frozen=True, slots=True)
class SetPassword:
    """For those who have yet to join. Empty unlocks the table."""

    password: str


@dataclass(frozen=True, slots=True)
class GiveSeat:
    """Give a bot's seat, or an absent player's, to a spectator. It takes their name."""

    seat: int
    spectator: int


GameRequest = (
    Play | MakeClaim | Vote | StartChallenge | AnswerChallenge | Dawdle | Shown | Stop | Rematch | Undo
)
SeatingRequest = AddPlayer | EditPlayer | RemovePlayer | SetReady
HostRequest = RemoveSpectator | SetOptions | Start | HandToBot | GiveSeat
#: The first releases know none of these.
EveningRequest = Pause | TakeSeatBack | AskForSeat | DeclineSeat | SetTable | SetPassword
Request = GameRequest | SeatingRequest | HostRequest | EveningRequest | Say
