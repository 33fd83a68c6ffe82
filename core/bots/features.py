"""What a character may like in a rule. A card counts only where it can make a difference."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from core.board import BACKWARD, FORWARD
from core.bots.laying import moment_facts
from core.cards import COLOURS, EXCHANGES, SCORES, TAKINGS, Half
from core.columns import Column
from core.moves import Kind, Move
from core.rule import Effect, Laid, Rule
from core.view import View

#: Draw and the colours can fail too, but hardly ever do.
FALLIBLE = frozenset((*EXCHANGES, Half.ACTION, Half.PAWN, Half.DISCARD, Half.LOSE_TOKEN))
_LOSSES = frozenset((Half.DISCARD, Half.GIVE_CARD, Half.LOSE_TOKEN, Half.GIVE_TOKEN))
#: The ways out that a player chooses, and so only from a rule that hurts.
_ESCAPES = frozenset((Half.ACTION, Half.ROLL, Half.DISCARD, Half.LOSE_TOKEN))
#: Of each of these, one half at most is true at a time.
_EXCLUSIVE = (COLOURS, SCORES, (Half.PAWN,), (Half.GAIN_TOKEN,))
_LONG_MOVE = 5


class Feature(Enum):
    #: A setback that waits for a later turn.
    TRAP = auto()
    THEFT = auto()
    #: A Roll, or at least five steps, forward.
    DASH = auto()
    ELSE = auto()
    UNLESS = auto()
    ALL = auto()
    ACTION = auto()
    PLUS = auto()
    #: An IF that every draw or roll triggers.
    EVERY_TURN = auto()


def features(view: View, move: Move) -> set[Feature]:
    """Those that the move brings to the table."""
    if move.kind is Kind.PLUS:
        old = view.rules[move.row]
        return {Feature.PLUS, *_of_rule(Rule(old.laid + move.laid))} - set(_of_rule(old))
    if move.kind is not Kind.CREATE:
        return set()
    rule = Rule(move.laid)
    waits = not rule.needs & moment_facts(view)
    return {*_of_rule(rule), *([Feature.TRAP] if waits and hurts(rule) else [])}


def _of_rule(rule: Rule) -> Iterator[Feature]:
    then, excuses = rule.effects[: rule.else_from], rule.column(Column.UNLESS)
    if fires_every_turn(rule):
        yield Feature.EVERY_TURN
    if any(effect.half in TAKINGS for effect in rule.effects):
        yield Feature.THEFT
    if sum(map(_steps, then)) >= _LONG_MOVE:
        yield Feature.DASH
    if rule.effects[rule.else_from :] and can_fail(then):
        yield Feature.ELSE
    if excuses and all(can_excuse(laid.half, rule) for laid in excuses):
        yield Feature.UNLESS
    if any(effect.everyone for effect in rule.effects):
        yield Feature.ALL
    if any(laid.action for laid in rule.laid):
        yield Feature.ACTION


def _steps(effect: Effect) -> int:
    if effect.half is Half.ROLL and effect.direction == FORWARD:
        return _LONG_MOVE
    return effect.half * effect.times * effect.direction if effect.half in SCORES else 0


def is_setback(card: Laid | Effect) -> bool:
    return card.direction == BACKWARD or card.half in _LOSSES


def fires_every_turn(rule: Rule) -> bool:
    return rule.needs in (Half.DRAW.bit, Half.ROLL.bit) and not rule.needs_action


def hurts(rule: Rule) -> bool:
    return any(map(is_setback, rule.effects))


def can_fail(then: Sequence[Laid | Effect]) -> bool:
    return any(card.half in FALLIBLE for card in then)


def can_excuse(half: Half, rule: Rule) -> bool:
    """Whether this UNLESS card lets some players off the rule, and not all."""
    if half in _ESCAPES:
        return hurts(rule) and not rule.needs & half.bit
    kind = next((halves for halves in _EXCLUSIVE if half in halves), None)
    return kind is not None and not any(rule.needs & each.bit for each in kind)
