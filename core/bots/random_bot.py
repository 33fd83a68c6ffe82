"""The baseline: it draws when it can, always climbs, sometimes lays a rule, and otherwise picks at random."""

from collections.abc import Sequence
from functools import partial
from random import Random

from core import moves
from core.bots.ideas import rules_for_later
from core.bots.intent import Aim, Decision, Intent
from core.bots.laying import ways_to_lay
from core.bots.taste import Taste
from core.cards import Card
from core.columns import Column
from core.moves import Move
from core.rule import Laid, placement_problem
from core.view import View

_BUILD_SHARE = 0.2
_OTHER_RULES = 3
_COLUMNS = tuple(Column)


def ponder(view: View, rng: Random, taste: Taste | None = None) -> tuple[Decision]:
    move = choose(view.legal, view.hand if view.question is None else (), rng)
    if taste and move.laid:
        # Nothing is weighed, so all rules are as good: a character lays its favourite of a few.
        others = (_random_rule(view.hand, rng) for _ in range(_OTHER_RULES))
        rules = [move, *filter(None, others), *rules_for_later(view, rng)]
        move = max(rules, key=partial(taste.liking, view))
    return (Decision(move, Intent(Aim.EXPERIMENT) if move.laid else None),)


def choose(legal: Sequence[Move], spare: tuple[Card, ...], rng: Random) -> Move:
    """`spare` holds the cards that could be laid now."""
    first = legal[0]
    if first == moves.DRAW or first == moves.CLIMB:
        return first
    if len(spare) > 1 and rng.random() < _BUILD_SHARE and (rule := _random_rule(spare, rng)):
        return rule
    return legal[int(rng.random() * len(legal))]


def _random_rule(hand: tuple[Card, ...], rng: Random) -> Move | None:
    """An IF card, a THEN card, and some of the others anywhere. None if the hand makes no rule."""
    cards = rng.sample(hand, len(hand))
    size = rng.randint(2, len(hand))
    laid: list[Laid] = []
    for card in cards:
        column = _COLUMNS[len(laid)] if len(laid) < 2 else rng.choice(_COLUMNS)
        first = all(other.column is not column for other in laid)
        halves = [half for half in card if not placement_problem(column, half, first=first)]
        if halves and len(laid) < size:
            laid.append(rng.choice(ways_to_lay(column, rng.choice(halves), card, rng)))
    return moves.create(laid) if len(laid) > 1 else None
