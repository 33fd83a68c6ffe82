"""The six characters: what each likes in a rule, and how it chooses among moves that are nearly as good."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass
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

#: In turns: the most that Easy and Normal give up for a move that they love.
TOLERANCE = 1.0
#: How many ideas get one more card, and how many a search is given to play out.
_GROWN = 3
_SHORTLIST = 4


@dataclass(frozen=True, slots=True)
class Taste:
    #: From 0 to 1.
    likes: Mapping[Feature, float]

    def liking(self, view: View, move: Move) -> float:
        """From 0 to 1."""
        # In the table's order, since a sum of floats depends on it and a set's order varies between runs.
        found = features(view, move)
        return min(1.0, sum(like for feature, like in self.likes.items() if feature in found))

    def ideas(self, view: View, plan: Plan, rng: Random) -> list[Plan]:
        """A few plans that it likes better than this one, for a search to judge."""
        least, scored = self.liking(view, plan[0]), dict(_Weighing(self, view, plan).ideas(rng))
        liked = (each for each in scored if self.liking(view, each[0]) > least)
        return sorted(liked, key=scored.__getitem__, reverse=True)[:_SHORTLIST]

    def choose(self, view: View, plans: list[Plan], rng: Random) -> Generator[Decision, None, Decision]:
        """A `greedy.Chooser`."""
        if not view.may_build or len(view.hand) < 2:
            return (yield from greedy.choose_best(view, plans))
        state, race, seat = face_down(view), race_for(view.settings), view.active
        best = yield from greedy.best_of(
            plans, lambda plan: greedy.worth(state, seat, plan, race) + TOLERANCE * self.liking(view, plan[0])
        )
        weighing = _Weighing(self, view, best)
        most = None
        for plan, score in weighing.ideas(rng):
            if most is None or score > most:
                best, most = plan, score
            yield Decision(best[0])
        return Decision(best[0], weighing.explain(best))


class _Weighing:
    """The ideas that a plan suggests, each scored for what it does now and next round, and for its charm."""

    def __init__(self, taste: Taste, view: View, plan: Plan) -> None:
        self._taste, self._view, self._plan = taste, view, plan
        self._state, self._race, self._seat = face_down(view), race_for(view.settings), view.active
        self._next_round: NextRound

    def ideas(self, rng: Random) -> Iterator[tuple[Plan, float]]:
        """The plan itself comes first."""
        view, plan, move = self._view, self._plan, self._plan[0]
        if not view.may_build or view.triggered & view.fresh:
            return
        if move.kind is Kind.CREATE and plan[1:] in ((), (moves.apply(next_row(view)),)):
            first = list(ideas.variations(view, move, rng))
        elif move.kind is Kind.APPLY:
            first = list(ideas.amendments(view, move.row, rng))
        elif move == moves.END:
            first = [*ideas.rules_for_all(view, rng), *ideas.rules_for_later(view, rng)]
        else:
            return
        ends = outcomes(self._state, self._seat, plan if move != moves.END else (), self._race)
        if not first or any(end.winner is not None for end in ends):
            return
        self._next_round = NextRound(ends[0], self._seat, self._race)
        yield plan, self._score(plan)
        scores = {}
        for each in self._plans(first):
            scores[each] = self._score(each)
            yield each, scores[each]
        for grown in sorted(scores, key=scores.__getitem__, reverse=True)[:_GROWN]:
            for each in self._plans(ideas.variations(view, grown[0], rng)):
                yield each, self._score(each)

    def _plans(self, laying: Iterable[Move]) -> Iterator[Plan]:
        """Each of these moves that it likes, followed by applying the rule if that is triggered."""
        view = self._view
        for move in laying:
            if not self._taste.liking(view, move):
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
        if move.kind is Kind.CREATE:
            score += self._next_round.worth(Rule(move.laid))
        elif move.kind is Kind.PLUS:
            old = self._view.rules[move.row]
            score += self._next_round.worth(Rule(old.laid + move.laid)) - self._next_round.worth(old)
        return score + TOLERANCE * self._taste.liking(self._view, move)

    def explain(self, plan: Plan) -> Intent | None:
        move, view = plan[0], self._view
        if len(plan) > 1 or not move.laid:
            return greedy.explain(self._state, self._seat, plan, self._race)
        if move.kind is Kind.PLUS:
            return Intent(Aim.DODGE, row=move.row) if view.triggered >> move.row & 1 else Intent(Aim.PREPARE)
        victim = self._next_round.victim(Rule(move.laid))
        return Intent(Aim.EXPERIMENT) if victim is None else Intent(Aim.TRAP, seat=victim)


#: Everyone enjoys the rarer cards a little: one character alone draws too few of them to show them off.
_SHARED = {Feature.ELSE: 0.3, Feature.UNLESS: 0.25, Feature.ALL: 0.45, Feature.ACTION: 0.4, Feature.PLUS: 0.2}

TASTES = {
    "cat": Taste(_SHARED | {Feature.TRAP: 0.6}),
    "owl": Taste(_SHARED | {Feature.ELSE: 0.7, Feature.UNLESS: 0.7}),
    "fox": Taste(_SHARED | {Feature.THEFT: 0.9}),
    "frog": Taste(_SHARED | {Feature.ACTION: 1.0, Feature.ALL: 1.0}),
    "rabbit": Taste(_SHARED | {Feature.DASH: 0.7}),
    "bear": Taste(_SHARED | {Feature.PLUS: 0.9}),
}
