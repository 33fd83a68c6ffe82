"""The six characters: what each likes in a rule, and how it chooses among moves that are nearly as good."""

import math
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random

from core import engine, moves
from core.bots import greedy, ideas
from core.bots.features import Feature, features
from core.bots.intent import Aim, Decision, Intent
from core.bots.laying import next_row
from core.bots.lookahead import LoadedDie, Plan, face_down, outcomes
from core.bots.next_round import NextRound
from core.bots.race import race_for
from core.moves import Kind, Move
from core.rule import Rule
from core.view import View

#: In turns: what a move that it loves is worth to Easy or Normal, beyond what the move does.
_CHARM = 1.5
#: In turns: the cost of laying anything. A dull rule that gains less waits, so that the hand grows.
_PATIENCE = 0.4
#: How many ideas get one more card, and how many a search is given to play out.
_GROWN = 3
_SHORTLIST = 4
#: The share of its charm that a loved card keeps when another than the builder adds it with Plus.
_OTHERS_PLUS = 0.6
#: Everyone enjoys the rarer cards, since one character alone draws too few of them to show them off. Thefts
#: are left to the thief, and a rule that runs at every turn is tiresome to watch.
_SHARED = {
    Feature.ELSE: 0.28,
    Feature.UNLESS: 0.35,
    Feature.ALL: 0.74,
    Feature.ACTION: 0.29,
    Feature.THEFT: -0.25,
    Feature.EVERY_TURN: -0.35,
}


@dataclass(frozen=True, slots=True)
class Taste:
    #: Each from 0 to 1.
    loves: Mapping[Feature, float]
    #: For one whose rules take many cards or rare ones: how much it dislikes any other rule.
    scorn: float = 0.0

    def liking(self, view: View, move: Move) -> float:
        """Up to 1, and below 0 for a move that it dislikes."""
        found = features(view, move)
        liking = min(1.0, math.fsum(self.loves.get(each, _SHARED.get(each, 0.0)) for each in found))
        loved = not found.isdisjoint(self.loves)
        if Feature.PLUS in found and Feature.PLUS not in self.loves:
            # Or the builder would not stand out.
            return _OTHERS_PLUS * liking if loved else 0.0
        return liking - self.scorn if move.laid and not loved else liking

    def ideas(self, view: View, plan: Plan, rng: Random) -> list[Plan]:
        """A few plans that it likes better than this one, for a search to judge."""
        least, scores = self.liking(view, plan[0]), dict(_Weighing(self, view, plan).ideas(rng))
        liked = (each for each in scores if self.liking(view, each[0]) > least)
        return sorted(liked, key=scores.__getitem__, reverse=True)[:_SHORTLIST]

    def choose(self, view: View, plans: list[Plan], rng: Random) -> Generator[Decision, None, Decision]:
        """A `greedy.Chooser`. It starts from the best new rule, and from the best move that lays none."""
        if not view.may_build or len(view.hand) < 2 or view.triggered & view.fresh:
            return (yield from greedy.choose_best(view, plans))
        state, race, worths = face_down(view), race_for(view.settings), dict[Plan, float]()

        def weigh(plan: Plan) -> float:
            worths[plan] = greedy.worth(state, view.active, plan, race) + _CHARM * self.liking(view, plan[0])
            return worths[plan]

        best = yield from greedy.best_of(plans, weigh)
        plain = max((plan for plan in plans if not plan[0].laid), key=worths.__getitem__)
        weighings = [_Weighing(self, view, start) for start in dict.fromkeys((best, plain))]
        most, chosen = -math.inf, weighings[0]
        for weighing in [] if chosen.ends_the_game else weighings:
            for plan, score in weighing.ideas(rng):
                if score > most:
                    best, most, chosen = plan, score, weighing
                yield Decision(best[0])
        return Decision(best[0], chosen.explain(best))


class _Weighing:
    """The ideas that a plan suggests, each scored for what it does now and next round, and for its charm."""

    def __init__(self, taste: Taste, view: View, plan: Plan) -> None:
        self._taste, self._view, self._plan = taste, view, plan
        self._state, self._race, self._seat = face_down(view), race_for(view.settings), view.active
        routine = plan[0] in (moves.DRAW, moves.ROLL, moves.END)
        self._ends = outcomes(self._state, self._seat, () if routine else plan, self._race)
        self.ends_the_game = any(end.winner is not None for end in self._ends)

    @cached_property
    def _next_round(self) -> NextRound:
        return NextRound(self._ends[0], self._seat, self._race)

    def ideas(self, rng: Random) -> Iterator[tuple[Plan, float]]:
        """The plan itself comes first."""
        if self.ends_the_game:
            return
        yield self._plan, self._score(self._plan)
        scores = {}
        for plan in self._plans(self._first_thoughts(rng)):
            scores[plan] = self._score(plan)
            yield plan, scores[plan]
        for grown in sorted(scores, key=scores.__getitem__, reverse=True)[:_GROWN]:
            for plan in self._plans(ideas.variations(self._view, grown[0], rng)):
                yield plan, self._score(plan)

    def _first_thoughts(self, rng: Random) -> Iterator[Move]:
        view, (move, *then) = self._view, self._plan
        if view.triggered & view.fresh:
            return
        if move.kind is Kind.APPLY:
            yield from ideas.amendments(view, move.row, rng)
        elif move == moves.END:
            yield from ideas.rules_for_later(view, rng)
        elif move.kind is Kind.CREATE and then in ([], [moves.apply(next_row(view))]):
            yield from ideas.variations(view, move, rng)
        if not move.laid:
            yield from ideas.rules_for_all(view, rng)

    def _plans(self, laying: Iterable[Move]) -> Iterator[Plan]:
        """Each of these moves that it likes, followed by applying the rule if that is triggered."""
        view = self._view
        for move in laying:
            if self._taste.liking(view, move) <= 0:
                continue
            after = self._state.copy()
            engine.play(after, self._seat, move, LoadedDie(1))
            row = move.row if move.kind is Kind.PLUS else next_row(view)
            if after.triggered >> row & 1:
                yield move, moves.apply(row)
            elif not after.triggered:
                yield (move,)

    def _score(self, plan: Plan) -> float:
        move = plan[0]
        score = greedy.worth(self._state, self._seat, plan, self._race)
        if not move.laid:
            return score
        if move.kind is Kind.PLUS:
            old = self._view.rules[move.row]
            score += self._next_round.worth(Rule(old.laid + move.laid)) - self._next_round.worth(old)
        else:
            score += self._next_round.worth(Rule(move.laid))
        return score + _CHARM * self._taste.liking(self._view, move) - _PATIENCE

    def explain(self, plan: Plan) -> Intent | None:
        move, view = plan[0], self._view
        if len(plan) > 1 or not move.laid:
            return greedy.explain(self._state, self._seat, plan, self._race)
        if move.kind is Kind.PLUS:
            return Intent(Aim.DODGE, row=move.row) if view.triggered >> move.row & 1 else Intent(Aim.PREPARE)
        victim = self._next_round.victim(Rule(move.laid))
        return Intent(Aim.EXPERIMENT) if victim is None else Intent(Aim.TRAP, seat=victim)


TASTES = {
    "cat": Taste({Feature.TRAP: 0.4}),
    "owl": Taste({Feature.ELSE: 0.6, Feature.UNLESS: 0.68}, scorn=0.4),
    "fox": Taste({Feature.THEFT: 1.0}),
    "frog": Taste({Feature.ACTION: 0.9, Feature.ALL: 1.0}, scorn=0.3),
    "rabbit": Taste({Feature.DASH: 0.8}),
    "bear": Taste({Feature.PLUS: 1.0}),
}
