"""Playing out a plan and the next turns on the engine, with quick habits standing in for the players."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from core import engine, moves
from core.bits import members
from core.bots.evaluation import Evaluator
from core.bots.lookahead import LoadedDie, Plan
from core.bots.quick_answers import settle
from core.bots.race import FACES
from core.cards import Card, Half
from core.chance import Chance
from core.engine.piles import can_draw
from core.listening import is_automatic
from core.moves import Kind, Move
from core.rule import Rule
from core.state import State
from core.view import View, sample_state, unseen_cards

_DRAW = Half.DRAW.bit
_DISCARD = Half.DISCARD.bit
_LOSE_TOKEN = Half.LOSE_TOKEN.bit
_CHEAT = Half.CHEAT
_DECLARE = Kind.DECLARE
#: In log-odds: about what a Cheat card is worth.
_WORTH_CHEATING = 0.3
#: Each turn has its own luck before the roll, and its own from the roll on.
_LUCK_PER_PHASE = 2
_LUCK_PER_TURN = 2 * _LUCK_PER_PHASE


class World(NamedTuple):
    """One guess at all that a seat cannot know: the hidden cards, and the luck to come."""

    state: State
    luck: tuple[float, ...]


def worlds(view: View, turns: int, rng: Random) -> Iterator[World]:
    """In each run of six worlds, every roll shows each face once, which takes out much of the noise."""
    unseen = unseen_cards(view)
    while True:
        sixths = [rng.sample(range(6), 6) for _ in range((turns + 1) * _LUCK_PER_TURN)]
        for index in range(len(FACES)):
            luck = tuple([(sixth[index] + rng.random()) / 6 for sixth in sixths])
            yield World(sample_state(view, rng, unseen), luck)


class _WorldChance:
    """A world's luck, tied to the turn, so that rival plans meet the same rolls."""

    __slots__ = ("luck", "next")

    def __init__(self, luck: tuple[float, ...]) -> None:
        self.luck = luck
        self.next = 0

    def roll(self) -> int:
        return self.pick(6) + 1

    def pick(self, count: int) -> int:
        self.next += 1
        return int(self.luck[(self.next - 1) % len(self.luck)] * count)

    def shuffle(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(Random(self.luck[0]).sample(cards, len(cards)))


def _try_counts(rule: Rule, chance: Chance) -> bool:
    """An IF Action that the table notices can be done at will; any other takes the toss of a coin."""
    return is_automatic(rule) or bool(chance.pick(2))


class Rollout:
    """Plays on for everyone: they make the best of the rules on the table, and lay no new ones."""

    def __init__(self, evaluator: Evaluator, seat: int) -> None:
        self.evaluator = evaluator
        self.race = evaluator.race
        #: The seat that is searching.
        self.seat = seat
        #: When a list, it gets a copy of the game at each new moment.
        self.moments: list[State] | None = None
        self._gains: dict[object, float] = {}

    def follow(self, state: State, plan: Plan, chance: Chance) -> None:
        """Play the plan, and then every rule that has to be applied."""
        for move in plan:
            if move.kind is _DECLARE and not _try_counts(state.rules[move.row], chance):
                break
            engine.play(state, self.seat, move, chance)
        self._apply_rules(state, chance)

    def outcomes(self, state: State, plan: Plan) -> list[State]:
        """The equally likely positions after `follow`: one, or six."""
        ends = []
        for face in FACES:
            end, die = state.copy(), LoadedDie(face)
            self.follow(end, plan, die)
            ends.append(end)
            if not die.used:
                break
        return ends

    def play_out(self, world: World, plan: Plan, turns: int) -> State:
        """The position after the plan, the rest of this turn, and that many turns more."""
        state, chance = world.state.copy(), _WorldChance(world.luck)
        first = state.turn
        if plan[0] == moves.ROLL:
            chance.next = _LUCK_PER_PHASE
        if plan[0] != moves.END:
            self.follow(state, plan, chance)
        for turn in range(turns + 1):
            if state.winner is None and not (state.has_drawn or state.has_rolled):
                self._draw(state, chance)
            if state.winner is None and not state.has_rolled:
                chance.next = turn * _LUCK_PER_TURN + _LUCK_PER_PHASE
                self._do(state, moves.ROLL, chance)
            if state.winner is None and state.turn != first:
                self._volunteer(state, chance)
            if state.winner is not None:
                break
            engine.play(state, state.active, moves.END, chance)
            chance.next = (turn + 1) * _LUCK_PER_TURN
        return state

    def _do(self, state: State, move: Move, chance: Chance) -> None:
        engine.play(state, state.active, move, chance)
        self._apply_rules(state, chance)

    def _apply_rules(self, state: State, chance: Chance) -> None:
        while True:
            if state.question is not None:
                settle(state, self.race, chance)
            if self.moments is not None and state.winner is None:
                self.moments.append(state.copy())
            if not state.triggered & ~state.fresh:
                return
            engine.play(state, state.active, self._best_rule(state), chance)

    def _best_rule(self, state: State) -> Move:
        rows = members(state.triggered)
        if len(rows) > 1:
            return moves.apply(max(rows, key=lambda row: self._gain(state, row)))
        for card in state.hands[state.active]:
            if _CHEAT in card and self._gain(state, rows[0]) < -_WORTH_CHEATING:
                return moves.cheat(rows[0], card)
        return moves.apply(rows[0])

    def _gain(self, state: State, row: int) -> float:
        """What a rule does for the active player: tried once for each place, and then remembered."""
        seat, strength = state.active, self.evaluator.strength
        place = (state.squares[seat], state.tokens[seat], len(state.hands[seat]), state.has_rolled)
        key = (state.rules[row].effects, place)
        gain = self._gains.get(key)
        if gain is None:
            # A middling face, never the world's luck: nobody chooses knowing the roll to come.
            trial, die = state.copy(), LoadedDie(3)
            engine.play(trial, seat, moves.apply(row), die)
            settle(trial, self.race, die)
            gain = self._gains[key] = strength(trial, seat) - strength(state, seat)
        return gain

    def _pays(self, state: State, move: Move) -> bool:
        trial, watching, self.moments = state.copy(), self.moments, None
        self._do(trial, move, LoadedDie(3))
        self.moments = watching
        return self.evaluator.strength(trial, state.active) > self.evaluator.strength(state, state.active)

    def _draw(self, state: State, chance: Chance) -> None:
        seat = state.active
        if len(state.hands[seat]) >= state.settings.hand_size:
            self._do(state, self._discard(state), chance)
        if state.winner is not None or not can_draw(state, seat):
            return
        wary = seat == self.seat and any(rule.needs & _DRAW for rule in state.rules)
        if not wary or self._pays(state, moves.DRAW):
            self._do(state, moves.DRAW, chance)

    def _discard(self, state: State) -> Move:
        return moves.discard(min(state.hands[state.active], key=self.evaluator.quality))

    def _volunteer(self, state: State, chance: Chance) -> None:
        """Set off, on purpose, the rules that pay. Only the searching seat thinks of discarding for that."""
        seat = state.active
        for row, rule in enumerate(state.rules):
            if rule.needs_action and _try_counts(rule, chance):
                move = moves.declare(row)
            elif seat != self.seat or state.spent >> row & 1:
                continue
            elif rule.needs & _DISCARD and state.hands[seat]:
                move = self._discard(state)
            elif rule.needs & _LOSE_TOKEN and state.tokens[seat]:
                move = moves.DROP_TOKEN
            else:
                continue
            if self._pays(state, move):
                self._do(state, move, chance)
                if state.winner is not None:
                    return
