"""The rules that only a character thinks of: for later, with an exception, for everyone, or by Plus."""

from collections.abc import Iterator
from random import Random

from core import moves
from core.bots.features import FALLIBLE, can_excuse, can_fail, fires_every_turn, is_setback
from core.bots.laying import Hand, every_way, moment_facts, without
from core.cards import COLOURS, EXCHANGES, SCORES, TAKINGS, Half
from core.columns import Column
from core.moves import Kind, Move
from core.rule import Laid, Rule
from core.view import View

Cards = tuple[Laid, ...]

#: A longer rule is hard to read, and slow to watch.
_LONGEST = 5
#: Bounds the work when a house rule allows larger hands.
_MOST_CARDS = 5
#: A trap on drawing or rolling would catch everyone at every turn, and the game would drag.
_TRAP_TRIGGERS = frozenset((*COLOURS, *SCORES, Half.PAWN, Half.ACTION))
#: Nothing is at stake in the others' tries at an Action, and a round of exchanges is long to watch.
_NOT_FOR_ALL = frozenset((Half.ACTION, *EXCHANGES))


def rules_for_later(view: View, rng: Random) -> Iterator[Move]:
    """Traps, dares, and amendments to any rule on the table."""
    hand, now = view.hand[:_MOST_CARDS], moment_facts(view)
    for trigger in every_way(hand, Column.IF, rng, first=True):
        if trigger.half not in _TRAP_TRIGGERS or now & trigger.half.bit:
            continue
        rest = without(hand, trigger.card)
        for effect in every_way(rest, Column.THEN, rng, first=True):
            if effect.half is Half.ACTION:
                forfeits = every_way(without(rest, effect.card), Column.ELSE, rng, first=True)
                yield from (moves.create((trigger, effect, each)) for each in forfeits if is_setback(each))
            elif is_setback(effect) or effect.half in TAKINGS:
                yield moves.create((trigger, effect))
    for row in range(len(view.rules)):
        yield from amendments(view, row, rng)


def rules_for_all(view: View, rng: Random) -> Iterator[Move]:
    """Rules for the whole table, which the current moment would trigger."""
    hand, now = view.hand[:_MOST_CARDS], moment_facts(view)
    for card in [card for card in hand if Half.ALL in card][:1]:
        everyone, rest = Laid(Column.THEN, Half.ALL, 0, card), without(hand, card)
        for trigger in every_way(rest, Column.IF, rng, first=True):
            if trigger.half in _TRAP_TRIGGERS and now & trigger.half.bit:
                effects = every_way(without(rest, trigger.card), Column.THEN, rng, first=True)
                yield from (
                    moves.create((trigger, each, everyone))
                    for each in effects
                    if each.half not in _NOT_FOR_ALL
                )


def amendments(view: View, row: int, rng: Random) -> Iterator[Move]:
    hand = view.hand[:_MOST_CARDS]
    for plus in [card for card in hand if Half.PLUS in card][:1]:
        for laid in _additions(view.rules[row].laid, without(hand, plus), rng):
            yield moves.plus(row, plus, [laid])


def variations(view: View, move: Move, rng: Random) -> Iterator[Move]:
    """A new rule with one more card."""
    if move.kind is not Kind.CREATE:
        return
    hand = view.hand
    for laid in move.laid:
        hand = without(hand, laid.card)
    hand = hand[:_MOST_CARDS]
    for laid in _additions(move.laid, hand, rng):
        yield moves.create((*move.laid, laid))
    if len(move.laid) < _LONGEST and not any(laid.column is Column.ELSE for laid in move.laid):
        # THEN asks for something that can fail, and what it held becomes the ELSE.
        moved = [
            laid._replace(column=Column.ELSE) if laid.column is Column.THEN else laid for laid in move.laid
        ]
        for laid in every_way(hand, Column.THEN, rng, first=True):
            if laid.half in FALLIBLE:
                yield moves.create((*moved, laid))


def _additions(cards: Cards, hand: Hand, rng: Random) -> Iterator[Laid]:
    """Each card that would change what this rule does."""
    if len(cards) >= _LONGEST:
        return
    rule = Rule(cards)
    then, last = rule.column(Column.THEN), rule.effects[rule.else_from - 1]
    if not fires_every_turn(rule):
        no_all = last.everyone or last.half in _NOT_FOR_ALL
        for laid in every_way(hand, Column.THEN, rng, first=False):
            # Nothing is at stake in an Action with no ELSE.
            if not (laid.action or (laid.half is Half.ALL and no_all)):
                yield laid
    if can_fail(then) and not rule.column(Column.ELSE):
        yield from (laid for laid in every_way(hand, Column.ELSE, rng, first=True) if not laid.action)
    if not rule.column(Column.UNLESS):
        yield from (
            laid for laid in every_way(hand, Column.UNLESS, rng, first=True) if can_excuse(laid.half, rule)
        )
