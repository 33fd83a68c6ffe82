"""What a bot is up to, for the log and the coach. An intent names no card, so it gives no hand away."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from core.moves import Move


class Aim(Enum):
    """Saves hold these names. Each comment lists the fields of `Intent` that the aim always comes with."""

    #: Reach the finish now.
    WIN = auto()
    #: Go up a floor.
    CLIMB = auto()
    #: Stop on a ladder, to climb it for nothing next turn.
    REACH_LADDER = auto()
    #: Get to a better square.
    ADVANCE = auto()
    #: `amount` more tokens.
    GAIN_TOKENS = auto()
    #: `amount` more cards.
    GAIN_CARDS = auto()
    #: Set off one rule after another.
    CHAIN = auto()
    #: A rule that should pay on a later turn.
    PREPARE = auto()
    #: A rule that lies in wait for `seat`.
    TRAP = auto()
    #: Set `seat` back now.
    SLOW = auto()
    #: Push the oldest rule, which hurts, off the table.
    EVICT = auto()
    #: Get out of the rule in `row`.
    DODGE = auto()
    #: Of the rules that must be applied, the one in `row` does the least harm.
    LESSER_EVIL = auto()
    #: Leave nothing for `seat` to steal.
    DENY = auto()
    #: Something must be given away, and `seat` is the least dangerous.
    GIVE_TO_WEAKEST = auto()
    #: Let a card go, so as to draw another.
    MAKE_ROOM = auto()
    #: Save the cards for a better moment.
    KEEP_CARDS = auto()
    #: Lay a rule just to see what it does.
    EXPERIMENT = auto()


@dataclass(frozen=True, slots=True)
class Intent:
    aim: Aim
    seat: int | None = None
    #: As the table stood before the move; 0 is the oldest rule.
    row: int | None = None
    amount: int | None = None


class Decision(NamedTuple):
    move: Move
    #: None when there is nothing to explain: a plain draw, a roll, a forced move.
    intent: Intent | None = None
