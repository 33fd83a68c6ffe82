"""The expert's plans for right now: the moves on offer, and the rules that would fire at once.

A hand allows tens of thousands of rules. Each way of setting one off (an opening) is grown a card at a time:
all rules of one or two effects are tried, and only the best go on to a third or a fourth.
"""

from collections.abc import Iterator
from itertools import count, islice
from operator import attrgetter
from random import Random
from typing import NamedTuple

from core import engine, moves
from core.actions import NOTICED_KINDS, Action
from core.bits import members
from core.bots.evaluation import chance_of
from core.bots.laying import Hand, awaited, every_way, moment_facts, next_row, pick_action, without
from core.bots.lookahead import LoadedDie, Plan
from core.bots.rollout import Rollout
from core.cards import Card, Half
from core.columns import Column
from core.listening import can_do_now, listened_for
from core.moves import Kind, Move
from core.rule import doubles_problem
from core.state import State
from core.view import View

#: Effects that cost their player something, and are laid only to set off a rule that waits for them.
_COSTS = {Half.DISCARD, Half.GIVE_CARD, Half.LOSE_TOKEN, Half.GIVE_TOKEN, Half.ACTION}
#: Triggers that nearly every turn raises, so that a gift to oneself is one to everybody.
_COMMON = {Half.DRAW, Half.ROLL, Half.GAIN_TOKEN}
#: The most first effects that get a second, which matters only to hands of more than five cards.
_WIDEST = 16
_ACTION_TRIES = 30


class Option(NamedTuple):
    plan: Plan
    #: The chance of winning, judged from the position right after the plan.
    chance: float
    #: Options with the same key are near enough for only the best of them to be played out.
    key: object


class _Opening(NamedTuple):
    """A CREATE or a PLUS that still lacks its effects, and the moves that would then set it off."""

    move: Move
    then: Plan
    hand: Hand
    column: Column = Column.THEN


class Tactics:
    def __init__(self, view: View, state: State, rollout: Rollout, rng: Random, beam: int) -> None:
        self._view, self._state, self._rollout, self._rng, self._beam = view, state, rollout, rng, beam
        self._awaited = awaited(view)

    def weigh(self, plan: Plan) -> Option:
        seat, edge = self._rollout.seat, self._rollout.evaluator.edge
        ends = self._rollout.outcomes(self._state, plan)
        chance = sum([chance_of(edge(end, seat)) for end in ends]) / len(ends)
        first = plan[0]
        start = (first.row, first.laid[0][:2]) if first.laid else first
        return Option(plan, chance, (start, *ends[0].squares, ends[0].tokens[seat]))

    def plain_options(self) -> list[Option]:
        """The legal moves that are worth a thought. The first is the one to fall back on."""
        return [
            Option((move,), self._standing(), move)
            if move in (moves.ROLL, moves.END)
            else self.weigh((move,))
            for move in self._view.legal
            if self._view.question is not None or self._has_a_point(move)
        ]

    def _standing(self) -> float:
        return chance_of(self._rollout.evaluator.edge(self._state, self._rollout.seat))

    def _has_a_point(self, move: Move) -> bool:
        view = self._view
        if move.kind is Kind.CHEAT:
            return bool((view.triggered & ~view.fresh) >> move.row & 1)
        if move.kind is Kind.DISCARD and move.card != self._least(view.hand):
            return False
        if move.kind in (Kind.DISCARD, Kind.DROP_TOKEN):
            return not view.must_apply and bool(self._after(move).triggered)
        return True

    def _least(self, hand: Hand) -> Card:
        return min(hand, key=self._rollout.evaluator.quality)

    def building_options(self) -> Iterator[Option]:
        for opening in (*self._new_rules(), *self._extensions()):
            yield from self._grow(opening)
        yield from map(self.weigh, self._amendments())

    def _new_rules(self) -> Iterator[_Opening]:
        view, row = self._view, next_row(self._view)
        facts, apply = moment_facts(view), moves.apply(row)
        for condition in every_way(view.hand, Column.IF, self._rng, first=True):
            half, hand, create = condition.half, without(view.hand, condition.card), moves.create([condition])
            if facts >> half & 1:
                yield _Opening(create, (apply,), hand)
            elif view.must_apply:
                continue
            elif half is Half.ACTION:
                sure = moves.create([condition._replace(action=self._sure_action())])
                yield _Opening(sure, (moves.declare(row), apply), hand)
            elif half is Half.LOSE_TOKEN and view.tokens[view.active]:
                yield _Opening(create, (moves.DROP_TOKEN, apply), hand)
            elif half is Half.DISCARD:
                for card in dict.fromkeys(hand):
                    yield _Opening(create, (moves.discard(card), apply), without(hand, card))

    def _sure_action(self) -> Action:
        """One that needs no vote, works at any point of a turn, and if possible sets off no other rule."""
        taken = listened_for(self._view.rules)
        drawn = (pick_action(Column.IF, self._rng) for _ in count())
        sure = (each for each in drawn if each.kind in NOTICED_KINDS and can_do_now([each], has_rolled=True))
        return next((action for action in islice(sure, _ACTION_TRIES) if action not in taken), next(sure))

    def _pluses(self) -> Iterator[tuple[int, Card, Hand]]:
        if pluses := tuple(card for card in self._view.hand if Half.PLUS in card):
            card = self._least(pluses)
            for row in members(self._view.triggered):
                yield row, card, without(self._view.hand, card)

    def _extensions(self) -> Iterator[_Opening]:
        for row, card, hand in self._pluses():
            for column in (Column.THEN, Column.ELSE):
                yield _Opening(moves.plus(row, card, ()), (moves.apply(row),), hand, column)

    def _amendments(self) -> Iterator[Plan]:
        """Plus, to slip out of a rule that must be applied, through its IF or its UNLESS."""
        for row, card, hand in self._pluses():
            if not self._view.fresh >> row & 1:
                for column in (Column.IF, Column.UNLESS):
                    for laid in every_way(hand, column, self._rng, first=False):
                        yield (moves.plus(row, card, [laid]),)

    def _grow(self, opening: _Opening) -> Iterator[Option]:
        move, column = opening.move, opening.column
        above = () if move.kind is Kind.CREATE else self._view.rules[move.row].column(column)
        stems, width, empty = [(move.laid, opening.hand)], _WIDEST, not above
        while stems:
            grown = [
                (self.weigh((move._replace(laid=(*laid, effect)), *opening.then)), without(hand, effect.card))
                for laid, hand in stems
                for effect in every_way(hand, column, self._rng, first=empty)
                if effect.half not in _COSTS or self._awaited >> effect.half & 1 or self._for_all(hand)
                if not (above and doubles_problem(above, (*laid, effect)))
            ]
            yield from (option for option, _ in grown)
            grown.sort(key=lambda pair: -pair[0].chance)
            stems = [(option.plan[0].laid, hand) for option, hand in grown[:width] if hand]
            empty, width = False, self._beam

    @staticmethod
    def _for_all(hand: Hand) -> bool:
        return any(Half.ALL in card for card in hand)

    def narrowings(self, option: Option) -> list[Option]:
        """The same new rule with one more condition, so that it serves the other players less."""
        create, *then = option.plan
        if create.kind is not Kind.CREATE or create.laid[0].half not in _COMMON:
            return []
        hand = self._view.hand
        for laid in create.laid:
            hand = without(hand, laid.card)
        found, row = [], next_row(self._view)
        for column in (Column.IF, Column.UNLESS):
            narrower = [
                moves.create((*create.laid, laid))
                for laid in every_way(hand, column, self._rng, first=False)
                if laid.half not in (Half.ACTION, Half.ROLL, create.laid[0].half)
            ]
            options = [
                self.weigh((move, *then)) for move in narrower if self._after(move).triggered >> row & 1
            ]
            if options:
                found.append(max(options, key=attrgetter("chance")))
        return found

    def _after(self, move: Move) -> State:
        state = self._state.copy()
        engine.play(state, state.active, move, LoadedDie(1))
        return state
