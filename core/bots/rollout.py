"""Playing out a plan and the next turns on the engine, with quick habits standing in for the players."""

from collections.abc import Iterator
from functools import partial
from operator import itemgetter
from random import Random
from typing import NamedTuple

from core import engine, moves
from core.bits import members
from core.bots.evaluation import CERTAIN, Evaluator
from core.bots.lookahead import LoadedDie, Plan
from core.bots.quick_answers import answer, settle
from core.bots.quick_rules import QuickRules, can_lay
from core.bots.race import FACES, Race
from core.cards import Card, Half
from core.chance import Chance
from core.columns import Column
from core.engine.effects import targets
from core.engine.piles import can_draw
from core.listening import actions_in, can_do_now, is_automatic
from core.moves import Kind, Move
from core.questions import CheatQuestion, Question, TargetQuestion, TheftQuestion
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
#: What a rule must gain beyond its cards, since it stays on the table for everyone.
_WORTH_LAYING = 0.1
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
    """Plays on for everyone: they make the best of the rules on the table.

    The searching seat, and rivals on the top floor, also lay the rules that pay at once.
    """

    def __init__(self, evaluator: Evaluator, seat: int) -> None:
        self.evaluator = evaluator
        self.race = evaluator.race
        #: The seat that is searching.
        self.seat = seat
        #: When a list, it gets a copy of the game at each new moment.
        self.moments: list[State] | None = None
        self._quick_rules = QuickRules(evaluator)
        self._board = evaluator.settings.board
        self._trials: dict[object, tuple[float, State]] = {}

    def follow(self, state: State, plan: Plan, chance: Chance, *, laying: bool = False) -> None:
        """Play the plan, and then every rule that has to be applied."""
        for move in plan:
            if move.kind is _DECLARE and not _try_counts(state.rules[move.row], chance):
                break
            engine.play(state, self.seat, move, chance)
        self._apply_rules(state, chance, laying)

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

    def play_out(self, world: World, plan: Plan, rounds: int) -> list[State]:
        """The plan and the rest of this turn, and then the position after each of the rounds that follow."""
        state, chance, ends = world.state.copy(), _WorldChance(world.luck), []
        first, players = state.turn, len(state.squares)
        if plan[0] == moves.ROLL:
            chance.next = _LUCK_PER_PHASE
        self.follow(state, plan, chance, laying=plan[0] != moves.END)
        for turn in range(state.turn - first, rounds * players + 1):
            if turn:
                chance.next = turn * _LUCK_PER_TURN
            if not state.has_rolled:
                self.before_roll(state, chance, laying=True)
                chance.next = turn * _LUCK_PER_TURN + _LUCK_PER_PHASE
            self.from_roll(state, chance, laying=True)
            if state.winner is not None:
                break
            engine.play(state, state.active, moves.END, chance)
            if turn and not turn % players:
                ends.append(state.copy())
        return ends + [state] * (rounds - len(ends))

    def before_roll(self, state: State, chance: Chance, *, laying: bool = False) -> None:
        if state.winner is None and not state.has_drawn:
            self._draw(state, chance, laying)
        self._volunteer(state, chance, laying)

    def from_roll(self, state: State, chance: Chance, *, laying: bool = False) -> None:
        """The rest of the turn, short of ending it."""
        if state.winner is None and not state.has_rolled:
            self._do(state, moves.ROLL, chance, laying)
        self._volunteer(state, chance, laying)

    def _on_top(self, state: State, seat: int) -> bool:
        return state.squares[seat] in self._board.rings[-1]

    def _do(self, state: State, move: Move, chance: Chance, laying: bool = False) -> None:
        engine.play(state, state.active, move, chance)
        self._apply_rules(state, chance, laying)

    def _apply_rules(self, state: State, chance: Chance, laying: bool) -> None:
        while True:
            if state.question is not None:
                self._settle(state, chance)
            if state.winner is not None:
                return
            if self.moments is not None:
                self.moments.append(state.copy())
            if laying and can_lay(state) and (plan := self._rule_to_lay(state)):
                for move in plan:
                    engine.play(state, state.active, move, chance)
            elif state.triggered & ~state.fresh:
                engine.play(state, state.active, self._best_rule(state), chance)
            else:
                return

    def _settle(self, state: State, chance: Chance) -> None:
        settle(state, self.race, chance, self._answer)

    def _answer(self, state: State, question: Question, race: Race, chance: Chance) -> Move:
        """The plain answer, except that players guard their tokens, and their place on the last ladder."""
        if type(question) is TheftQuestion:
            if state.tokens[question.seat] == 1 or self._theft_wins(state, question):
                return moves.DUMP
        elif type(question) is TargetQuestion and question.half is Half.TAKE_TOKEN:
            rich = [seat for seat in targets(state, question.seat, question.half) if state.tokens[seat] > 1]
            if rich:
                return moves.target(min(rich, key=partial(race.turns_left, state)))
        elif type(question) is CheatQuestion and state.run is not None:
            cheats = [card for card in state.hands[question.seat] if _CHEAT in card]
            if cheats and self._board.ladders.get(state.squares[question.seat]) == self._board.finish:
                return moves.cheat(state.run.row, cheats[0])
        return answer(state, question, race, chance)

    def _theft_wins(self, state: State, question: TheftQuestion) -> bool:
        if not self._on_top(state, question.thief) or state.tokens[question.thief] >= self.race.price:
            return False
        trial = state.copy()
        settle(trial, self.race, LoadedDie(3))
        return trial.winner == question.thief

    def _rule_to_lay(self, state: State) -> Plan:
        """Before the roll, only one that wins."""
        if not (self._on_top(state, state.active) or (state.has_rolled and state.active == self.seat)):
            return ()
        quick, rows = self._quick_rules, members(state.triggered)
        applied = [self._trial(state, row)[1] for row in rows]
        worth, plan = max(
            [quick.new_rule(state), *map(partial(quick.plus, state), rows, applied)], key=itemgetter(0)
        )
        to_beat = max(map(quick.worth, applied or [state])) + _WORTH_LAYING
        return plan if worth > (to_beat if state.has_rolled else max(to_beat, CERTAIN / 2)) else ()

    def _best_rule(self, state: State) -> Move:
        rows = members(state.triggered)
        if len(rows) > 1:
            return moves.apply(max(rows, key=lambda row: self._trial(state, row)[0]))
        for card in state.hands[state.active]:
            if _CHEAT in card and self._trial(state, rows[0])[0] < -_WORTH_CHEATING:
                return moves.cheat(rows[0], card)
        return moves.apply(rows[0])

    def _trial(self, state: State, row: int) -> tuple[float, State]:
        """What a rule gains the active player, and where it leads: tried once for each place."""
        seat, strength = state.active, self.evaluator.strength
        place = (state.squares[seat], state.tokens[seat], len(state.hands[seat]), state.has_rolled)
        key = (state.rules[row].effects, place, state.has_moved)
        found = self._trials.get(key)
        if found is None:
            # A middling face, never the world's luck: nobody chooses knowing the roll to come.
            trial, die = state.copy(), LoadedDie(3)
            engine.play(trial, seat, moves.apply(row), die)
            self._settle(trial, die)
            found = self._trials[key] = (strength(trial, seat) - strength(state, seat), trial)
        return found

    def _pays(self, state: State, move: Move, *, eager: bool = True) -> bool:
        """Unless `eager`, only going up a floor counts."""
        seat, trial, watching, self.moments = state.active, state.copy(), self.moments, None
        self._do(trial, move, LoadedDie(3))
        self.moments = watching
        if eager:
            return self.evaluator.strength(trial, seat) > self.evaluator.strength(state, seat)
        return trial.squares[seat] >= self._board.ring(state.squares[seat]).stop

    def _draw(self, state: State, chance: Chance, laying: bool) -> None:
        seat = state.active
        if len(state.hands[seat]) >= state.settings.hand_size:
            self._do(state, self._discard(state), chance)
        if state.winner is not None or not can_draw(state, seat):
            return
        wary = seat == self.seat and any(rule.needs & _DRAW for rule in state.rules)
        if not wary or self._pays(state, moves.DRAW):
            self._do(state, moves.DRAW, chance, laying)

    def _discard(self, state: State) -> Move:
        return moves.discard(min(state.hands[state.active], key=self.evaluator.quality))

    def _volunteer(self, state: State, chance: Chance, laying: bool) -> None:
        """Set off, on purpose, the rules that pay.

        Before the roll only a climb is worth it, and a rival gives up a card or a token only to win.
        """
        seat = state.active
        for row in range(len(state.rules)):
            if state.winner is not None:
                return
            rule, eager = state.rules[row], state.has_rolled and seat == self.seat
            if (state.spent | state.declared[seat]) >> row & 1:
                continue
            if rule.needs_action:
                in_time = can_do_now(actions_in(rule, Column.IF), has_rolled=True)
                if (state.has_rolled and not in_time) or not _try_counts(rule, chance):
                    continue
                move, eager = moves.declare(row), state.has_rolled or not in_time
            elif seat != self.seat and not self._on_top(state, seat):
                continue
            elif rule.needs & _DISCARD and state.hands[seat]:
                move = self._discard(state)
            elif rule.needs & _LOSE_TOKEN and state.tokens[seat]:
                move = moves.DROP_TOKEN
            else:
                continue
            if self._pays(state, move, eager=eager):
                self._do(state, move, chance, laying)
