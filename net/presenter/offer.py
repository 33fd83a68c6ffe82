"""What a player is offered at one moment. It is plain data: a front end draws it as it likes."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from core.cards import Card, Half
from core.challenges import Task
from core.columns import Column
from core.events import Event
from core.moves import Move
from core.rule import Rule
from core.words.rules import Phrase
from net.messages.events import ChallengePlayed
from net.messages.requests import Play, Request


class Tone(Enum):
    """A status line's mood, and the name of its picture."""

    PLAIN = "help"
    GOOD = "check"
    BAD = "warning"
    HINT = "hint"
    TRIGGER = "bolt"


class Status(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN


class Gesture(Enum):
    """For `Presenter.choose`, which acts on these without the table."""

    NEVER_MIND = auto()
    CLEAR_DRAFT = auto()
    CANCEL_ACTION = auto()
    PICK_FOR_ME = auto()
    NOBODY_CHEATS = auto()
    #: Without the host; and without the guests who have yet to agree.
    GO_ON = auto()
    HURRY_ON = auto()


class ScreenGesture(Enum):
    """For the front end itself, which has the animation, the pointer and the forms."""

    FAST_FORWARD = auto()
    PUT_CARD_BACK = auto()
    KEEP_ACTION = auto()
    GO_TO_KEYS = auto()
    STOP_NEEDLE = auto()
    SEE_RESULT = auto()


class ShowHand(NamedTuple):
    """On a shared screen. None hides it."""

    seat: int | None


@dataclass(frozen=True)
class Choice:
    """An answer, or a button."""

    label: str
    #: A `Status` says why the move cannot be made, and None only waits.
    request: Request | Gesture | ScreenGesture | ShowHand | Status | None = None
    #: The name of a glyph, or one that `pawn_picture`, `chip_picture` or `card_picture` gave.
    picture: str = ""
    consequence: str = ""
    #: The primary button's label for it, where `label` is too long.
    short: str = ""
    #: What it would do, to preview on the board.
    events: tuple[Event, ...] = ()
    #: False for a button that only waits or skips: it is not gold.
    decisive: bool = True

    @property
    def move(self) -> Move | None:
        return self.request.move if isinstance(self.request, Play) else None

    def as_button(self) -> "Choice":
        return replace(self, label=self.short or self.label)


def pawn_picture(pawn: int) -> str:
    return f"pawn/{pawn}"


def chip_picture(half: Half, direction: int = 0) -> str:
    return f"chip/{half.name}/{direction}"


def card_picture(card: Card) -> str:
    return f"card/{card.top.name}/{card.bottom.name}"


@dataclass(frozen=True)
class Prompt:
    title: str
    choices: tuple[Choice, ...]
    note: str = ""
    #: Whether a card may be picked up instead of answering.
    open_hand: bool = False
    #: A card of the hand is itself an answer: see `Presenter.give_up`.
    takes_a_card: bool = False
    #: The choice that the gold button gives, where that must not depend on the hand.
    default: int | None = None

    @property
    def wording(self) -> object:
        """Equal for as long as it is the same question, whichever update its requests would answer."""
        return self.title, self.note, [(each.label, each.consequence, each.move) for each in self.choices]


@dataclass(frozen=True)
class Slots:
    """The draft's four columns."""

    #: What to say while there is no card in them.
    invitation: str = ""
    sentence: tuple[Phrase, ...] = ()


@dataclass(frozen=True)
class ActionForm:
    """The words of `Situation.writing` are being chosen."""

    column: Column


@dataclass(frozen=True)
class Spotlight:
    """What is happening: a rule with its cards lit in turn, or the opening roll."""

    title: str
    pawn: int | None = None
    rule: Rule | None = None
    #: Indexes in `rule.laid`.
    lit: frozenset[int] = frozenset()
    #: For the opening roll: (pawn, face, whether it is the highest).
    dice: tuple[tuple[int, int, bool], ...] = ()


@dataclass(frozen=True)
class ChallengeCard:
    title: str
    task: Task
    #: The player's, then any rival's.
    pawns: tuple[int, ...]
    #: The go that is being shown to everybody.
    attempt: ChallengePlayed | None = None


@dataclass(frozen=True)
class Offer:
    page: Prompt | Slots | ActionForm | Spotlight | ChallengeCard
    primary: Choice
    secondary: Choice | None = None
    status: Status = Status()  # noqa: RUF009 - It is a tuple.
    #: Of a prompt's choices, the one in view (past the last for none), and the one that the hint advises.
    selected: int = 0
    advised: int | None = None
    #: For the board, in place of what `primary` would do.
    foreseen: tuple[Event, ...] | None = None

    @property
    def is_pressing(self) -> bool:
        """It will not wait for a draft: no card can be picked up, and one that is held goes back."""
        page = self.page
        return isinstance(page, ChallengeCard) or (isinstance(page, Prompt) and not page.open_hand)

    @property
    def preview(self) -> tuple[Event, ...]:
        return self.primary.events if self.foreseen is None else self.foreseen
