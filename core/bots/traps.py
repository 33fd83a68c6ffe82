"""The expert's plans for later: rules that do nothing now, and are laid for the turns to come.

The coming round is played out a few times as the table stands, keeping every moment. A rule is first rated by
what it would do at those moments, and only the best few earn simulations of their own.
"""

from collections.abc import Iterator, Sequence
from random import Random

from core import engine, moves
from core.bots.evaluation import chance_of
from core.bots.laying import Hand, every_way, without
from core.bots.lookahead import LoadedDie
from core.bots.quick_answers import settle
from core.bots.rollout import Rollout, World
from core.bots.tactics import Option
from core.cards import Half
from core.columns import Column
from core.engine.triggers import triggered_rows
from core.moves import Move
from core.rule import Laid, Rule, doubles_problem
from core.state import State

Cards = tuple[Laid, ...]

#: The key of the options whose main point is to push the oldest rule off the table.
EVICTION = "eviction"


class Traps:
    def __init__(
        self, state: State, rollout: Rollout, worlds: Sequence[World], rng: Random, lifetime: float = 1
    ) -> None:
        """`lifetime` is the number of rounds for which a rule is expected to work."""
        self._state, self._rollout, self._rng, self._rounds = state, rollout, rng, len(worlds) / lifetime
        #: The moments of each turn played out.
        self._turns: list[list[State]] = []
        for world in worlds:
            rollout.moments = []
            rollout.play_out(world, (moves.END,), 1)
            by_turn: dict[int, list[State]] = {}
            for moment in rollout.moments:
                by_turn.setdefault(moment.turn, []).append(moment)
            self._turns += by_turn.values()
        rollout.moments = None
        self._firings: dict[tuple[int, int], list[State]] = {}
        self._swings: dict[tuple[int, object], float] = {}

    def options(self) -> Iterator[Option]:
        state = self._state
        hand, full = state.hands[state.active], len(state.rules) == state.settings.table_size
        eviction = -self.worth(state.rules[0]) if full else 0.0
        rules = [(self.worth(Rule(laid)), laid, rest) for laid, rest in self._drafts(hand)]
        if rules:
            _, best, rest = max(rules, key=lambda rule: rule[0])
            for column in (Column.THEN, Column.UNLESS):
                for laid in every_way(rest, column, self._rng, first=False):
                    rules.append((self.worth(Rule((*best, laid))), (*best, laid), ()))
        for worth, cards, _ in rules:
            option = self._option(moves.create(cards), worth + eviction)
            yield option._replace(key=EVICTION) if eviction > max(worth, 0) else option
        for plus in [card for card in hand if Half.PLUS in card][:1]:
            additions = [
                laid
                for column in (Column.IF, Column.THEN, Column.UNLESS)
                for laid in every_way(without(hand, plus), column, self._rng, first=False)
            ]
            for row, rule in enumerate(state.rules):
                as_it_is = self.worth(rule)
                for laid in additions:
                    if not doubles_problem(rule.laid, [laid]):
                        worth = self.worth(Rule((*rule.laid, laid))) - as_it_is
                        yield self._option(moves.plus(row, plus, [laid]), worth)

    def _drafts(self, hand: Hand) -> Iterator[tuple[Cards, Hand]]:
        for condition in every_way(hand, Column.IF, self._rng, first=True):
            rest = without(hand, condition.card)
            for effect in every_way(rest, Column.THEN, self._rng, first=True):
                yield (condition, effect), without(rest, effect.card)

    def _option(self, move: Move, worth: float) -> Option:
        state, seat = self._state.copy(), self._rollout.seat
        for card in (move.card, *(laid.card for laid in move.laid)):
            if card is not None:
                state.hands[seat] = without(state.hands[seat], card)
        chance = chance_of(self._rollout.evaluator.edge(state, seat)) + worth
        return Option((move,), chance, (move.row, move.laid[0][:2]))

    def worth(self, rule: Rule) -> float:
        """What a round with this rule on the table adds to the searching seat's chance of winning."""
        if rule.needs_action:
            return 0.0
        return sum([self._swing(moment, rule) for moment in self._fires_at(rule)]) / self._rounds

    def _fires_at(self, rule: Rule) -> list[State]:
        key = (rule.needs, rule.excuse)
        if key not in self._firings:
            firsts = (next((moment for moment in turn if _fires(moment, rule)), None) for turn in self._turns)
            self._firings[key] = [moment for moment in firsts if moment is not None]
        return self._firings[key]

    def _swing(self, moment: State, rule: Rule) -> float:
        key = (id(moment), (rule.effects, rule.offers_roll, rule.offers_action))
        if key not in self._swings:
            seat, edge = self._rollout.seat, self._rollout.evaluator.edge
            after, die = moment.copy(), LoadedDie(len(self._swings) % 6 + 1)
            after.rules, after.cheated = (rule,), [0] * len(after.cheated)
            engine.play(after, after.active, moves.apply(0), die)
            settle(after, self._rollout.race, die)
            self._swings[key] = chance_of(edge(after, seat)) - chance_of(edge(moment, seat))
        return self._swings[key]


def _fires(moment: State, rule: Rule) -> bool:
    """Whether the moment would trigger this rule, alone on the table. The moment is a copy, and is reused."""
    moment.rules, moment.spent, moment.cheated[moment.active] = (rule,), 0, 0
    return bool(triggered_rows(moment, moment.active, moment.moment, 0)[0])
