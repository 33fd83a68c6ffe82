"""The Easy bot: two-card rules, chances missed, hasty choices, and no favourite victim."""

from collections.abc import Iterator
from random import Random

from core import moves
from core.bots import greedy
from core.bots.intent import Aim, Decision, Intent
from core.bots.laying import every_way, without
from core.cards import COLOURS, SCORES, Half
from core.columns import Column
from core.moves import Kind, Move
from core.questions import ClimbQuestion
from core.view import View

#: How often it thinks a decision through, rather than taking the first thing that comes.
_ATTENTION = 0.55
_PLAIN_TRIGGERS = frozenset((*COLOURS, *SCORES, Half.ACTION))
_PLAIN_EFFECTS = frozenset((*SCORES, Half.ROLL, Half.DRAW, Half.GAIN_TOKEN, Half.ACTION))


def ponder(view: View, rng: Random, choose: greedy.Chooser | None = None) -> Iterator[Decision]:
    first = view.legal[0]
    if first.kind is Kind.TARGET or first.kind is Kind.DISCARD:
        yield Decision(rng.choice(view.legal))
    elif first == moves.DRAW:
        yield Decision(first)
    else:
        yield from _choose(view, rng, choose)


def _choose(view: View, rng: Random, choose: greedy.Chooser | None) -> Iterator[Decision]:
    plans = greedy.plans_for(view, rng, longest=1)
    cannot_miss = isinstance(view.question, ClimbQuestion) or view.triggered & view.fresh
    if (choose or len(plans) > 1) and (cannot_miss or rng.random() < _ATTENTION):
        best = yield from choose(view, plans, rng) if choose else greedy.choose_best(view, plans)
        yield _routine(view, rng) if best.move in (moves.ROLL, moves.END) else best
    elif view.legal[0].kind is Kind.APPLY:
        yield Decision(rng.choice([move for move in view.legal if move.kind is Kind.APPLY]))
    else:
        yield _routine(view, rng)


def _routine(view: View, rng: Random) -> Decision:
    if not greedy.needs_room(view):
        return Decision(view.legal[0])
    if rule := _plain_rule(view, rng):
        return Decision(rule, Intent(Aim.EXPERIMENT))
    return Decision(moves.discard(rng.choice(view.hand)), Intent(Aim.MAKE_ROOM))


def _plain_rule(view: View, rng: Random) -> Move | None:
    rules = [
        (condition, effect)
        for condition in every_way(view.hand, Column.IF, rng, first=True)
        for effect in every_way(without(view.hand, condition.card), Column.THEN, rng, first=True)
        if condition.half in _PLAIN_TRIGGERS and effect.half in _PLAIN_EFFECTS
    ]
    return moves.create(rng.choice(rules)) if rules else None
