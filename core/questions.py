"""What the engine waits for in mid-move or mid-rule. Each question holds all that is needed to go on."""

from dataclasses import dataclass

from core.cards import Half

#: Stands for the player asked, in the views of those who may not know.
SOMEONE = -1


@dataclass(frozen=True, slots=True)
class RuleQuestion:
    """An off-turn player triggered rules: which one do they apply?"""

    seat: int
    rows: int


@dataclass(frozen=True, slots=True)
class ClimbQuestion:
    """The pawn is on a ladder with steps to go: up, or on round the floor?"""

    seat: int
    steps: int
    direction: int
    price: int
    #: Ladders passed forward on this floor so far, in this move.
    passed: int


@dataclass(frozen=True, slots=True)
class TargetQuestion:
    """With whom is a card or a token exchanged?"""

    seat: int
    half: Half
    #: Repetitions to go, this one included.
    left: int


@dataclass(frozen=True, slots=True)
class DiscardQuestion:
    seat: int
    left: int


@dataclass(frozen=True, slots=True)
class TheftQuestion:
    """Let one token go, or dump them all?"""

    seat: int
    thief: int
    left: int


@dataclass(frozen=True, slots=True)
class EscapeQuestion:
    """Undergo the rule, or take the roll that its UNLESS offers?"""

    seat: int
    direction: int


@dataclass(frozen=True, slots=True)
class CheatQuestion:
    """All is about to reach this player: do they play Cheat?"""

    seat: int


@dataclass(frozen=True, slots=True)
class VerdictQuestion:
    """Was the Action done?"""

    seat: int
    #: The Action cards concerned, as indexes in `Rule.laid`.
    places: tuple[int, ...]
    times: int
    #: True for UNLESS, where doing it gets the player off.
    excuse: bool


Question = (
    RuleQuestion
    | ClimbQuestion
    | TargetQuestion
    | DiscardQuestion
    | TheftQuestion
    | EscapeQuestion
    | CheatQuestion
    | VerdictQuestion
)
