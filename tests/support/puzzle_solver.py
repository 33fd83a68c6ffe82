"""Searches a puzzle for wins on the real engine. It never sees the puzzle's own solution.

It tries every listed move, and the rules that a person would think of: one IF card over a THEN column, and
a Plus that lengthens THEN or adds one card elsewhere. A win that it finds is a proof; only the search with
no card play is complete.
"""

from itertools import permutations, product

from core import engine, moves
from core.board import BACKWARD, FORWARD
from core.cards import Half
from core.chance import ScriptedChance
from core.columns import Column
from core.moves import Kind
from core.rule import Laid, placement_problem, takes_direction
from core.scenarios.lessons import LEARNER, opponent_answer

_PLAIN = (Kind.DRAW, Kind.ROLL, Kind.APPLY)


def solve(puzzle, most_cards=6):
    """A win that spends as few cards and tokens as any that the search knows, or None."""
    return next((line for budget in range(most_cards + 1) for line in wins(puzzle, budget)), None)


def wins(puzzle, budget):
    """Winning lines that spend at most `budget` cards and tokens. Answering a question is free."""
    seen = set()

    def search(state, dice, budget, line):
        if state.winner is not None:
            if state.winner == LEARNER:
                yield line
            return
        key = (_position(state), dice, budget)
        if key in seen:
            return
        seen.add(key)
        for move, cost in _candidates(state, budget):
            after, chance = state.copy(), ScriptedChance(dice)
            play_with_answers(after, move, chance)
            yield from search(after, tuple(chance.dice), budget - cost, (*line, move))

    return search(puzzle.start()[0], puzzle.dice, budget, ())


def play_with_answers(state, move, chance):
    engine.apply(state, LEARNER, move, chance)
    while state.asked not in (LEARNER, None):
        engine.apply(state, state.asked, opponent_answer(state), chance)


def _position(state):
    return (
        *state.squares, *state.tokens, *state.hands, *state.last_rolls, *state.raised, *state.cheated,
        state.deck, state.discards, tuple(rule.laid for rule in state.rules),
        state.has_drawn, state.has_rolled, state.has_moved, state.spent, state.moment, state.fresh,
        repr(state.run), state.waiting, state.question,
    )  # fmt: skip


def _candidates(state, budget):
    for move in engine.legal(state, LEARNER):
        if state.question or move.kind in _PLAIN:
            yield move, 0
        elif budget and move.kind is not Kind.END:
            yield move, 1
    if state.question is None and budget >= 2:
        for move in dict.fromkeys(_builds(state, budget - 1)):
            if engine.check(state, LEARNER, move) is None:
                yield move, len(move.laid) + (move.kind is Kind.PLUS)


def _builds(state, most):
    hand = state.hands[LEARNER]
    for index, card in enumerate(hand):
        rest = hand[:index] + hand[index + 1 :]
        for condition in _ways(card, Column.IF):
            # A long rule is only worth laying once its condition holds.
            holds = state.raised[LEARNER] & condition.half.bit or condition.half == state.last_rolls[LEARNER]
            for effects in _effects(rest, most if holds else 1):
                yield moves.create((condition, *effects))
        if Half.PLUS in card:
            others = (Column.IF, Column.ELSE, Column.UNLESS)
            single = [(laid,) for other in rest for column in others for laid in _ways(other, column)]
            for row, added in product(range(len(state.rules)), [*_effects(rest, most), *single]):
                yield moves.plus(row, card, added)


def _effects(cards, most):
    for count in range(1, most + 1):
        for order in permutations(cards, count):
            yield from product(*(_ways(card, Column.THEN) for card in order))


def _ways(card, column):
    return [
        Laid(column, half, direction, card)
        for half in card
        if placement_problem(column, half, first=False) is None
        for direction in ((FORWARD, BACKWARD) if takes_direction(column, half) else (0,))
    ]
