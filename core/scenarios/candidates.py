"""The moves that the solver tries: every listed one, and the rules that a person would think of.

Those are one IF card over a THEN column, and a Plus that lengthens THEN or adds one card elsewhere.
"""

from collections.abc import Iterator
from itertools import permutations, product

from core import engine, moves
from core.board import BACKWARD, FORWARD
from core.cards import Card, Half
from core.columns import Column
from core.moves import Kind, Move
from core.rule import Laid, placement_problem, takes_direction
from core.scenarios.lessons import LEARNER
from core.state import State

_BY_LUCK = (Kind.DRAW, Kind.ROLL)


def candidates(state: State, budget: int, *, ahead: bool) -> Iterator[tuple[Move, int]]:
    """Each with the cards and tokens that it spends, `budget` at most. Answering a question is free.

    Unless `ahead`, only rules that are triggered now are laid or added to. That loses little, since a rule
    can be laid after what sets it off.
    """
    legal = engine.legal(state, LEARNER)
    # Put off, so that a solution draws or rolls only if it has to. With `ahead`, that would be far slower.
    last = [] if ahead else [move for move in legal if move.kind in _BY_LUCK]
    for move in (move for move in legal if move not in last):
        if state.question or move.kind in (Kind.APPLY, *_BY_LUCK):
            yield move, 0
        elif budget and move.kind is not Kind.END:
            yield move, 1
    if state.question is None and budget >= 2:
        for move in _builds(state, budget - 1, ahead):
            if engine.check(state, LEARNER, move) is None:
                yield move, len(move.laid) + (move.kind is Kind.PLUS)
    yield from ((move, 0) for move in last)


def _builds(state: State, most: int, ahead: bool) -> Iterator[Move]:
    hand, last_roll = state.hands[LEARNER], state.last_rolls[LEARNER]
    if ahead:
        holding = state.raised[LEARNER] | (1 << last_roll if last_roll else 0)
    else:
        holding = state.moment | (1 << last_roll if state.moment & Half.ROLL.bit else 0)
    rows = [row for row in range(len(state.rules)) if ahead or state.triggered >> row & 1]
    for card in dict.fromkeys(hand):
        rest = list(hand)
        rest.remove(card)
        for condition in _ways(card, Column.IF):
            # A long rule is only worth laying once its condition holds.
            for effects in _effects(rest, most if holding & condition.half.bit else int(ahead)):
                yield moves.create((condition, *effects))
        if Half.PLUS in card:
            others = (Column.IF, Column.ELSE, Column.UNLESS)
            for row in rows:
                singles = ((laid,) for other in rest for column in others for laid in _ways(other, column))
                yield from (moves.plus(row, card, added) for added in _effects(rest, most))
                yield from (moves.plus(row, card, added) for added in singles)


def _effects(cards: list[Card], most: int) -> Iterator[tuple[Laid, ...]]:
    ways = {card: _ways(card, Column.THEN) for card in cards}
    for count in range(1, most + 1):
        for order in dict.fromkeys(permutations(cards, count)):
            yield from product(*(ways[card] for card in order))


def _ways(card: Card, column: Column) -> list[Laid]:
    return [
        Laid(column, half, direction, card)
        for half in card
        if half is not Half.ACTION and placement_problem(column, half, first=False) is None
        for direction in ((FORWARD, BACKWARD) if takes_direction(column, half) else (0,))
    ]
