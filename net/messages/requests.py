"""What a client asks of its table. Names go on the wire, so never change."""

from dataclasses import dataclass

from core.actions import REACTIONS
from core.challenges import Answer
from core.moves import Move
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
    """Was the Action done? The vote stands for each of this client's seats that has yet to vote."""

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
    """Play again with the same seats: at once for the host or in solo, else when all have asked."""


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
    """Let a bot play for an absent player now, without waiting out the grace period."""

    seat: int


@dataclass(frozen=True, slots=True)
class GiveSeat:
    """Give an absent player's seat to a spectator: how someone who lost their token gets back in."""

    seat: int
    spectator: int


GameRequest = (
    Play | MakeClaim | Vote | StartChallenge | AnswerChallenge | Dawdle | Shown | Stop | Rematch | Undo
)
SeatingRequest = AddPlayer | EditPlayer | RemovePlayer | SetReady
HostRequest = RemoveSpectator | SetOptions | Start | HandToBot | GiveSeat
Request = GameRequest | SeatingRequest | HostRequest | Say
