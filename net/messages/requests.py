"""What a client asks of its table. Each is a method of `net.client.Client`, which describes it."""

from dataclasses import dataclass

from core.actions import REACTIONS
from core.challenges import Answer
from core.moves import Move
from net.messages.notices import MAX_CHAT, Options
from net.messages.players import Player


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    move: Move
    number: int


@dataclass(frozen=True, slots=True)
class MakeClaim:
    by: int
    about: int
    rule_serial: int

    @property
    def seat(self) -> int:
        return self.by


@dataclass(frozen=True, slots=True)
class Vote:
    seat: int
    done: bool
    ballot: int


@dataclass(frozen=True, slots=True)
class StartChallenge:
    seat: int
    trial: int


@dataclass(frozen=True, slots=True)
class AnswerChallenge:
    seat: int
    trial: int
    answer: Answer


@dataclass(frozen=True, slots=True)
class Dawdle:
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
    agree: bool = True


@dataclass(frozen=True, slots=True)
class Rematch:
    pass


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class AddPlayer:
    player: Player


@dataclass(frozen=True, slots=True)
class EditPlayer:
    seat: int
    player: Player


@dataclass(frozen=True, slots=True)
class RemovePlayer:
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
    seat: int


@dataclass(frozen=True, slots=True)
class GiveSeat:
    seat: int
    spectator: int


GameRequest = (
    Play | MakeClaim | Vote | StartChallenge | AnswerChallenge | Dawdle | Shown | Stop | Rematch | Undo
)
SeatingRequest = AddPlayer | EditPlayer | RemovePlayer | SetReady
HostRequest = RemoveSpectator | SetOptions | Start | HandToBot | GiveSeat
Request = GameRequest | SeatingRequest | HostRequest | Say
