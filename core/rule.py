"""A rule: the cards laid in it, what makes them a legal rule, and the form in which the engine runs it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.actions import Action, action_problem
from core.board import BACKWARD, FORWARD
from core.cards import MODIFIERS, MOVEMENTS, NEVER_LAID, Card, Half
from core.columns import EFFECT_COLUMNS, Column
from core.refusal import Refusal

#: The most x2 cards that may be laid under one card. The standard deck has six.
MAX_DOUBLES = 10
MAX_TIMES = 1 << MAX_DOUBLES
#: A save or a scenario may hold more. They stop counting here, past any deck, so that numbers can be printed.
_SATURATED = 1 << 500

# A search makes thousands of rules a second, and looking up an enum's member is slow.
_IF, _THEN, _ACTION = Column.IF, Column.THEN, Half.ACTION


class Laid(NamedTuple):
    """A card in a column, one half up."""

    column: Column
    half: Half
    #: FORWARD or BACKWARD where `takes_direction`, else 0.
    direction: int = 0
    #: None only in the rules that a scenario starts with, whose cards are not part of the game.
    card: Card | None = None
    action: Action | None = None


class Effect(NamedTuple):
    """A THEN or ELSE card, with the x2 and All cards under it folded in."""

    half: Half
    direction: int
    times: int
    everyone: bool
    #: The card's index in `Rule.laid`.
    place: int


@dataclass(slots=True)
class Rule:
    """Never changed once made: states and views share rules, and Plus makes a new one."""

    #: In the order laid, which is also top to bottom within each column.
    laid: tuple[Laid, ...]
    author: int | None = None
    #: Counts the game's rules from 1, and names this one while its row shifts.
    serial: int = 0

    #: The facts that IF asks for, its Action aside.
    needs: int = field(init=False, compare=False, repr=False)
    needs_action: bool = field(init=False, compare=False, repr=False)
    #: The facts that UNLESS checks.
    excuse: int = field(init=False, compare=False, repr=False)
    #: What UNLESS offers: its Action, and a roll in this direction (0 for none).
    offers_action: bool = field(init=False, compare=False, repr=False)
    offers_roll: int = field(init=False, compare=False, repr=False)
    #: THEN's effects, then ELSE's, which start at `else_from`.
    effects: tuple[Effect, ...] = field(init=False, compare=False, repr=False)
    else_from: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.needs = self.excuse = self.offers_roll = 0
        self.needs_action = self.offers_action = False
        then: list[Effect] = []
        otherwise: list[Effect] = []
        for place, (column, half, direction, _, _) in enumerate(self.laid):
            if column in EFFECT_COLUMNS:
                _add_effect(then if column is _THEN else otherwise, half, direction, place)
            elif column is _IF:
                if half is _ACTION:
                    self.needs_action = True
                else:
                    self.needs |= 1 << half
            elif half is _ACTION:
                self.offers_action = True
            elif half is Half.ROLL:
                self.offers_roll = self.offers_roll or direction
            else:
                self.excuse |= 1 << half
        self.effects = (*then, *otherwise)
        self.else_from = len(then)

    def column(self, column: Column) -> tuple[Laid, ...]:
        return tuple(laid for laid in self.laid if laid.column is column)

    def cards(self) -> tuple[Card, ...]:
        return tuple(laid.card for laid in self.laid if laid.card is not None)


def _add_effect(effects: list[Effect], half: Half, direction: int, place: int) -> None:
    if half not in MODIFIERS:
        effects.append(Effect(half, direction, 1, False, place))
    elif not effects:
        raise ValueError(f"{half.word} cannot head a column")
    elif half is Half.X2:
        effects[-1] = effects[-1]._replace(times=doubled(effects[-1].times))
    else:
        effects[-1] = effects[-1]._replace(everyone=True)


def doubled(times: int) -> int:
    return min(times * 2, _SATURATED)


def takes_direction(column: Column, half: Half) -> bool:
    if column in EFFECT_COLUMNS:
        return half in MOVEMENTS
    return column is Column.UNLESS and half is Half.ROLL


def placement_problem(column: Column, half: Half, *, first: bool) -> Refusal | None:
    """Why this half cannot lie in this column, at its head or further down."""
    if half in NEVER_LAID:
        return Refusal.NEVER_LAID
    if half in MODIFIERS:
        if column not in EFFECT_COLUMNS:
            return Refusal.MODIFIER_IN_CONDITION
        if first:
            return Refusal.MODIFIER_FIRST
    return None


def laid_problem(laid: Laid, *, first: bool) -> Refusal | None:
    if problem := placement_problem(laid.column, laid.half, first=first):
        return problem
    if takes_direction(laid.column, laid.half):
        if laid.direction not in (FORWARD, BACKWARD):
            return Refusal.NEEDS_DIRECTION
    elif laid.direction:
        return Refusal.TAKES_NO_DIRECTION
    if laid.card is not None and laid.half not in laid.card:
        return Refusal.HALF_NOT_ON_CARD
    if laid.half is not Half.ACTION:
        return None if laid.action is None else Refusal.BAD_ACTION
    return Refusal.NEEDS_ACTION if laid.action is None else action_problem(laid.action, laid.column)


def rule_problem(cards: Iterable[Laid]) -> Refusal | None:
    """Why these cards are not a whole, legal rule."""
    filled: set[Column] = set()
    for laid in cards:
        if problem := laid_problem(laid, first=laid.column not in filled):
            return problem
        filled.add(laid.column)
    if Column.IF not in filled:
        return Refusal.NEEDS_IF
    return None if Column.THEN in filled else Refusal.NEEDS_THEN


def doubles_problem(laid: Sequence[Laid], added: Sequence[Laid]) -> Refusal | None:
    """Whether an added x2 is one too many. A rule that is already over the ceiling may grow in other ways."""
    doubles = dict.fromkeys(Column, 0)
    for place, each in enumerate((*laid, *added)):
        if each.half is Half.X2:
            doubles[each.column] += 1
            if doubles[each.column] > MAX_DOUBLES and place >= len(laid):
                return Refusal.TOO_MANY_DOUBLES
        elif each.half is not Half.ALL:
            doubles[each.column] = 0
    return None
