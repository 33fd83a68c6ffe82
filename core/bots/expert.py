"""The Expert bot: it shortlists plans, plays each out in the same guessed worlds, and keeps the best."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice, takewhile
from operator import sub
from random import Random
from statistics import fmean

from core import moves
from core.bots.evaluation import chance_of, evaluator_for
from core.bots.explain import evident_intent, gain_intent
from core.bots.greedy import needs_room
from core.bots.intent import Aim, Decision, Intent
from core.bots.laying import awaited
from core.bots.lookahead import Plan, face_down, surely_wins
from core.bots.rollout import Rollout, World, worlds
from core.bots.tactics import Option, Tactics
from core.bots.taste import Taste
from core.bots.traps import EVICTION, Traps
from core.cards import Half
from core.moves import Kind
from core.state import State
from core.view import View

OutOfTime = Callable[[], bool] | None


@dataclass(frozen=True, slots=True)
class Style:
    """The search's settings. `python -m tests.benchmarks.tune_bots match` tries others."""

    #: The most games played out for one decision.
    simulations: int = 240
    #: How far each is played. It is judged at the end of each round.
    rounds: int = 2
    #: How many plans for now, and how many for later, are played out.
    plans: int = 12
    traps: int = 2
    #: How many of a character's own ideas are played out too.
    ideas: int = 3
    #: How many rules of each length are grown by one more card.
    beam: int = 6
    #: In log-odds: a plan that looks this much worse than the best is not played out.
    margin: float = 2.0
    #: How many simulations a plan's first look counts for, since it has no noise.
    first_look: int = 1
    #: A plan is dropped once, this many standard errors luckier, it would gain next to nothing over the best.
    patience: float = 1.5
    thrift: float = 1.3
    #: In log-odds: the most that a character gives up for a move that it likes.
    indulgence: float = 0.08


STYLE = Style()
_INITIATIVES = (Kind.CREATE, Kind.PLUS, Kind.DISCARD, Kind.DROP_TOKEN, Kind.DECLARE)
_BATCH = 6
#: A chance of winning too small to search for.
_SLIGHT = 0.005


@dataclass(slots=True)
class _Trial:
    option: Option
    for_later: bool = False
    liking: float = 0.0
    ends: list[State] = field(default_factory=list)
    #: The chance of winning that each simulation left.
    results: list[float] = field(default_factory=list)


def think(
    view: View, rng: Random, out_of_time: OutOfTime = None, style: Style = STYLE, taste: Taste | None = None
) -> Decision:
    return Search(view, rng, out_of_time, style, taste).run()[0]


class Search:
    def __init__(
        self,
        view: View,
        rng: Random,
        out_of_time: OutOfTime = None,
        style: Style = STYLE,
        taste: Taste | None = None,
    ) -> None:
        assert view.seat is not None
        self._view, self._seat, self._rng, self._style = view, view.seat, rng, style
        self._out_of_time, self._taste = out_of_time or bool, taste
        self._state = face_down(view)
        self._evaluator = evaluator_for(view.settings, len(view.squares), style.thrift)
        self._rollout = Rollout(self._evaluator, view.seat)
        self._worlds: list[World] = []
        self._more_worlds = worlds(view, style.rounds * len(view.squares), rng)

    def run(self) -> tuple[Decision, Plan]:
        """The decision, and the plan that it starts."""
        view = self._view
        if moves.ROLL in view.legal and surely_wins(self._state, self._seat, (moves.ROLL,)):
            return Decision(moves.ROLL, Intent(Aim.WIN)), (moves.ROLL,)
        trials = self._shortlist()
        plain, best = trials[0], self._race(trials)
        move = best.option.plan[0]
        if move == moves.ROLL and needs_room(view) and not awaited(view) & Half.DISCARD.bit:
            move = moves.discard(min(view.hand, key=self._evaluator.quality))
            return Decision(move, Intent(Aim.MAKE_ROOM)), (move,)
        return Decision(move, self._explain(best, plain)), best.option.plan

    def _shortlist(self) -> list[_Trial]:
        """The plans to play out, the plainest first."""
        view, style = self._view, self._style
        tactics = Tactics(view, self._state, self._rollout, self._rng, style.beam)
        options = tactics.plain_options()
        plain = options[0]
        if plain.plan[0] == moves.DRAW and not (view.triggered or awaited(view) & Half.DRAW.bit):
            return [_Trial(plain)]
        # A rule laid a moment ago was laid for a reason: see it through before laying another.
        building = view.may_build and len(view.hand) > 1 and not view.triggered & view.fresh
        if building:
            options += self._in_time(tactics.building_options())
        best = self._best(options, style.plans)
        if surely_wins(self._state, self._seat, best[0].plan):
            return [_Trial(best[0])]
        floor = chance_of(_edge_of(best[0].chance) - style.margin)
        best += tactics.narrowings(best[0])
        trials = [_Trial(option) for option in best if option.chance >= floor and option is not plain]
        if building and plain.plan[0] == moves.END and style.traps and not self._out_of_time():
            traps = Traps(self._state, self._rollout, self._first_worlds(_BATCH), self._rng, style.rounds)
            later = self._best(self._in_time(traps.options()), style.traps)
            trials += [_Trial(option, for_later=True) for option in later if option.chance > plain.chance]
        if plain.chance >= floor or len(trials) > 1:
            trials.insert(0, _Trial(plain))
        if self._taste is not None:
            if building:
                trials += self._ideas(self._taste, tactics, dict.fromkeys((best[0].plan, plain.plan)), floor)
            for trial in trials:
                trial.liking = self._taste.liking(view, trial.option.plan[0])
        return trials

    def _ideas(self, taste: Taste, tactics: Tactics, plans: Iterable[Plan], floor: float) -> list[_Trial]:
        ideas = (idea for plan in plans for idea in taste.ideas(self._view, plan, self._rng))
        options = [option for option in self._in_time(map(tactics.weigh, ideas)) if option.chance >= floor]
        options.sort(key=lambda option: -self._liked(option.chance, taste.liking(self._view, option.plan[0])))
        return [
            _Trial(option, for_later=len(option.plan) == 1 and not self._view.must_apply)
            for option in options[: self._style.ideas]
        ]

    def _liked(self, chance: float, liking: float) -> float:
        return chance_of(_edge_of(chance) + self._style.indulgence * liking)

    def _in_time(self, options: Iterable[Option]) -> Iterable[Option]:
        return takewhile(lambda _: not self._out_of_time(), options)

    @staticmethod
    def _best(options: Iterable[Option], count: int) -> list[Option]:
        distinct: dict[object, Option] = {}
        for option in sorted(options, key=lambda option: (-option.chance, len(option.plan))):
            distinct.setdefault(option.key, option)
        return list(distinct.values())[:count]

    def _first_worlds(self, count: int) -> list[World]:
        self._worlds += islice(self._more_worlds, max(0, count - len(self._worlds)))
        return self._worlds[:count]

    def _race(self, trials: list[_Trial]) -> _Trial:
        """Play the plans out in the same worlds, six at a time, and drop those that fall behind."""
        budget = self._style.simulations
        while len(trials) > 1 and budget >= _BATCH * len(trials) and not self._out_of_time():
            budget -= _BATCH * len(trials)
            for trial in trials:
                self._simulate(trial)
            best, *others = sorted(trials, key=self._score, reverse=True)
            trials = [best, *(trial for trial in others if self._may_overtake(trial, best))]
        return max(trials, key=self._score)

    def _simulate(self, trial: _Trial) -> None:
        for world in self._first_worlds(len(trial.ends) + _BATCH)[-_BATCH:]:
            ends = self._rollout.play_out(world, trial.option.plan, self._style.rounds)
            trial.ends.append(ends[0])
            trial.results.append(fmean([chance_of(self._evaluator.edge(end, self._seat)) for end in ends]))

    def _score(self, trial: _Trial) -> float:
        share = self._style.first_look
        chance = (share * trial.option.chance + sum(trial.results)) / (share + len(trial.results))
        return self._liked(chance, trial.liking)

    def _may_overtake(self, trial: _Trial, best: _Trial) -> bool:
        gaps = list(map(sub, trial.results, best.results))
        mean = fmean(gaps)
        error = math.sqrt(fmean([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1))
        return self._score(trial) + self._style.patience * error > self._score(best) + _SLIGHT

    def _explain(self, best: _Trial, plain: _Trial) -> Intent | None:
        view, state, seat, plan = self._view, self._state, self._seat, best.option.plan
        move = plan[0]
        if intent := evident_intent(state, move):
            return intent
        if move == moves.END:
            return Intent(Aim.KEEP_CARDS) if len(view.hand) > 2 else None
        if move == moves.ROLL and moves.DRAW in view.legal:
            rows = [row for row, rule in enumerate(view.rules) if rule.needs == Half.DRAW.bit]
            return Intent(Aim.DODGE, row=rows[-1]) if rows else None
        if best.for_later:
            return self._explain_for_later(best, plain)
        if move.kind is Kind.PLUS and len(plan) == 1:
            return Intent(Aim.DODGE, row=move.row)
        chosen = (
            move.kind is Kind.APPLY and view.triggered.bit_count() > 1 and not view.triggered & view.fresh
        )
        if view.question is not None or not (chosen or move.kind in _INITIATIVES):
            return None
        ends, race = self._rollout.outcomes(state, plan), self._evaluator.race
        gain = gain_intent(state, ends, seat, race)
        chain = all(end.spent.bit_count() > view.spent.bit_count() + 1 for end in ends)
        if gain is None:
            return Intent(Aim.LESSER_EVIL, row=move.row) if chosen else Intent(Aim.PREPARE)
        return Intent(Aim.CHAIN) if chain and gain.aim not in (Aim.WIN, Aim.CLIMB) else gain

    def _explain_for_later(self, best: _Trial, plain: _Trial) -> Intent:
        """Compare how the same worlds went with the rule and without it."""
        view, seat = self._view, self._seat
        if best.option.key == EVICTION:
            return Intent(Aim.EVICT)

        def turns_lost(player: int) -> float:
            turns_left = self._evaluator.race.turns_left
            pairs = zip(best.ends, plain.ends, strict=False)
            return sum(turns_left(end, player) - turns_left(without, player) for end, without in pairs)

        victim = max((player for player in range(len(view.squares)) if player != seat), key=turns_lost)
        return (
            Intent(Aim.TRAP, seat=victim)
            if turns_lost(victim) > abs(turns_lost(seat))
            else Intent(Aim.PREPARE)
        )


def _edge_of(chance: float) -> float:
    return math.log(max(chance, 1e-12) / max(1 - chance, 1e-12))
