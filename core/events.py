"""What happened, in order. Sentences, animation, sound and replays are all made from these.

Causes are told by nesting: what follows a `CardResolving` is that card's doing, until the next one or
`RuleEnded`. Class and field names are written to saves and sent to clients, so they never change.
"""

from dataclasses import dataclass
from enum import Enum, auto

from core.cards import Card, Half
from core.rule import Rule


@dataclass(frozen=True, slots=True)
class OpeningRolled:
    #: Each round's (seat, face) pairs; only tied players are in the next.
    rounds: tuple[tuple[tuple[int, int], ...], ...]
    first: int


@dataclass(frozen=True, slots=True)
class TurnStarted:
    seat: int
    round: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    count: int


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    #: None for everyone but the drawer.
    card: Card | None


@dataclass(frozen=True, slots=True)
class Discarded:
    seat: int
    card: Card
    voluntary: bool


@dataclass(frozen=True, slots=True)
class CardPassed:
    giver: int
    taker: int
    #: None for everyone but the two of them.
    card: Card | None
    #: Whether it was the taker's doing, or the giver's.
    taken: bool


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: int
    face: int


@dataclass(frozen=True, slots=True)
class Walked:
    """One stretch of a move, along one floor."""

    seat: int
    start: int
    #: Negative when backward.
    steps: int
    end: int


@dataclass(frozen=True, slots=True)
class Climbed:
    seat: int
    start: int
    end: int
    price: int
    #: All the tokens that went, the price included.
    tokens: int


@dataclass(frozen=True, slots=True)
class Landed:
    """The end of a move."""

    seat: int
    square: int
    on_pawn: bool


class TokenCause(Enum):
    RULE = auto()
    LADDER = auto()
    DROPPED = auto()
    DUMPED = auto()


@dataclass(frozen=True, slots=True)
class TokensChanged:
    seat: int
    change: int
    cause: TokenCause


@dataclass(frozen=True, slots=True)
class TokensPassed:
    giver: int
    taker: int
    count: int
    taken: bool


@dataclass(frozen=True, slots=True)
class RuleCreated:
    seat: int
    row: int
    rule: Rule


@dataclass(frozen=True, slots=True)
class RuleExtended:
    seat: int
    row: int
    #: As it now stands: its last `added` cards are new.
    rule: Rule
    added: int
    plus: Card


@dataclass(frozen=True, slots=True)
class RuleRemoved:
    """The oldest rule left, and every other moved up a row."""

    rule: Rule
    lapsed: bool


@dataclass(frozen=True, slots=True)
class Cheated:
    seat: int
    row: int
    card: Card


@dataclass(frozen=True, slots=True)
class Declared:
    seat: int
    row: int


@dataclass(frozen=True, slots=True)
class Excused:
    """The rule would have triggered, but for its UNLESS."""

    seat: int
    row: int


@dataclass(frozen=True, slots=True)
class RuleApplied:
    seat: int
    row: int


@dataclass(frozen=True, slots=True)
class CardResolving:
    """One THEN or ELSE card starts to act on one player."""

    seat: int
    row: int
    #: Its index in `Rule.effects`.
    effect: int


@dataclass(frozen=True, slots=True)
class FellShort:
    seat: int
    half: Half


@dataclass(frozen=True, slots=True)
class Spared:
    """All skips a player who has cheated the rule."""

    seat: int
    row: int


@dataclass(frozen=True, slots=True)
class Judged:
    seat: int
    row: int
    done: bool


@dataclass(frozen=True, slots=True)
class Escaped:
    """The player took what UNLESS offered."""

    seat: int
    row: int


@dataclass(frozen=True, slots=True)
class RuleEnded:
    seat: int
    row: int


@dataclass(frozen=True, slots=True)
class Won:
    seat: int


Event = (
    OpeningRolled
    | TurnStarted
    | Reshuffled
    | Drew
    | Discarded
    | CardPassed
    | Rolled
    | Walked
    | Climbed
    | Landed
    | TokensChanged
    | TokensPassed
    | RuleCreated
    | RuleExtended
    | RuleRemoved
    | Cheated
    | Declared
    | Excused
    | RuleApplied
    | CardResolving
    | FellShort
    | Spared
    | Judged
    | Escaped
    | RuleEnded
    | Won
)

#: Where the engine reports; None in a search, which has no use for events.
Log = list[Event] | None
