"""The rule that a player lays in a simulation: the best of those that move their pawn or add tokens at once.

It is picked from what each card does to a lone pawn, which is far quicker than `tactics`, and is then played
on the engine like any other.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from core import actions, engine, moves
from core.board import BACKWARD, FORWARD
from core.bots.evaluation import Evaluator
from core.bots.laying import Hand, moment_facts, next_row, without
from core.bots.lookahead import LoadedDie, Plan
from core.cards import COLOURS, SCORES, Half
from core.columns import Column
from core.rule import Laid, Rule
from core.settings import Settings
from core.state import State

#: A square, the tokens held up to a ladder's price, and whether the pawn has moved this turn.
_Place = tuple[int, int, bool]
#: A half, its direction, and whether x2 goes under it.
_Effect = tuple[Half, int, bool]
_Cards = tuple[Laid, ...]

_A_WORD = actions.word("ok")
_ACTION, _DISCARD, _LOSE_TOKEN, _PLUS = Half.ACTION, Half.DISCARD, Half.LOSE_TOKEN, Half.PLUS
_AT_WILL = _ACTION.bit | _DISCARD.bit | _LOSE_TOKEN.bit
_DIRECTIONS = {Half.GAIN_TOKEN: (0,), **dict.fromkeys((*SCORES, *COLOURS), (FORWARD, BACKWARD))}
#: The most effects in a rule, on the top floor and below it.
_LONGEST, _LONGEST_LOWER_DOWN = 3, 2


class QuickRules:
    """Each method gives the active player's best plan and its worth, in the units of `Evaluator.resting`."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._settings, self._resting, self._card = (
            evaluator.settings,
            evaluator.resting,
            evaluator.card_worth,
        )
        self._steps = _known_steps(evaluator.settings)
        self._found: dict[tuple[_Place, Hand, int], tuple[float, _Cards]] = {}

    def new_rule(self, state: State) -> tuple[float, Plan]:
        seat, row = state.active, next_row(state)
        hand, most = tuple(sorted(state.hands[seat])), self.worth(state)
        plan: Plan = ()
        for condition, trigger, rest in _openings(hand, moment_facts(state), row, bool(state.triggered)):
            dropped = moves.DROP_TOKEN in trigger
            if state.tokens[seat] >= dropped:
                worth, effects = self._effects(self._place(state, dropped), rest)
                worth -= self._card * (len(hand) - len(rest))
                if effects and worth > most:
                    most, plan = worth, (moves.create((condition, *effects)), *trigger, moves.apply(row))
        return most, plan

    def plus(self, state: State, row: int, applied: State) -> tuple[float, Plan]:
        """More effects for a triggered rule, which as it stands leads to `applied`."""
        hand = state.hands[state.active]
        for card in hand:
            if _PLUS in card:
                worth, effects = self._effects(self._place(applied), without(hand, card))
                if effects:
                    return worth - self._card, (moves.plus(row, card, effects), moves.apply(row))
        return self.worth(applied), ()

    def worth(self, state: State) -> float:
        square, tokens, _ = self._place(state)
        return self._resting[square][tokens]

    def _place(self, state: State, dropped: int = 0) -> _Place:
        tokens = min(state.tokens[state.active] - dropped, self._settings.ladder_price)
        return state.squares[state.active], tokens, state.has_moved

    def _effects(self, place: _Place, hand: Hand) -> tuple[float, _Cards]:
        on_top = place[0] in self._settings.board.rings[-1]
        return self._best(place, hand, _LONGEST if on_top else _LONGEST_LOWER_DOWN)

    def _best(self, place: _Place, hand: Hand, room: int) -> tuple[float, _Cards]:
        best = self._found.get((place, hand, room))
        if best is not None:
            return best
        resting, steps = self._resting, self._steps[place]
        most = resting[place[0]][place[1]]
        chosen: _Cards = ()
        for effect, cards, rest in _ways(hand) if place[0] != self._settings.board.finish else ():
            after = steps.get(effect) or steps.setdefault(effect, self._step(place, cards))
            if rest and room > 1:
                worth, more = self._best(after, rest, room - 1)
            else:
                worth, more = resting[after[0]][after[1]], ()
            worth -= self._card * len(cards)
            if worth > most:
                most, chosen = worth, cards + more
        best = self._found[place, hand, room] = (most, chosen)
        return best

    def _step(self, place: _Place, cards: _Cards) -> _Place:
        state, die = State.blank(self._settings, 2), LoadedDie(1)
        state.squares[0], state.tokens[0], state.has_moved = place
        state.rules = (Rule(cards),)
        engine.play(state, 0, moves.apply(0), die)
        while state.question is not None:
            engine.play(state, 0, moves.CLIMB, die)
        return self._place(state)


def can_lay(state: State) -> bool:
    """A quick test that most moments fail: whether the active player holds a card to start with."""
    hand = state.hands[state.active]
    wanted = moment_facts(state) | (1 << _PLUS if state.triggered else _AT_WILL)
    return len(hand) > 1 and any((1 << top | 1 << bottom) & wanted for top, bottom in hand)


@lru_cache(maxsize=8)
def _known_steps(settings: Settings) -> defaultdict[_Place, dict[_Effect, _Place]]:
    """Where each effect leads from each place. Filled in as they are met."""
    return defaultdict(dict)


def _openings(hand: Hand, facts: int, row: int, busy: bool) -> Iterator[tuple[Laid, Plan, Hand]]:
    """Each IF that can fire now, the moves that make it fire, and the cards left for THEN."""
    for card in dict.fromkeys(hand):
        for half in card:
            if facts >> half & 1:
                yield Laid(Column.IF, half, 0, card), (), without(hand, card)
            elif busy:
                continue
            elif half is _ACTION:
                yield Laid(Column.IF, half, 0, card, _A_WORD), (moves.declare(row),), without(hand, card)
            elif half is _LOSE_TOKEN:
                yield Laid(Column.IF, half, 0, card), (moves.DROP_TOKEN,), without(hand, card)
            elif half is _DISCARD:
                rest = without(hand, card)
                for thrown in dict.fromkeys(rest):
                    yield Laid(Column.IF, half, 0, card), (moves.discard(thrown),), without(rest, thrown)


@lru_cache(maxsize=4096)
def _ways(hand: Hand) -> list[tuple[_Effect, _Cards, Hand]]:
    """Each effect that the hand can lay next, as cards, and the cards left."""
    found: list[tuple[_Effect, _Cards, Hand]] = []
    for card in dict.fromkeys(hand):
        rest = without(hand, card)
        doubles = [Laid(Column.THEN, Half.X2, 0, other) for other in rest if Half.X2 in other]
        for half in card:
            for direction in _DIRECTIONS.get(half, ()):
                laid = Laid(Column.THEN, half, direction, card)
                found.append(((half, direction, False), (laid,), rest))
                for double in doubles[:1]:
                    found.append(((half, direction, True), (laid, double), without(rest, double.card)))
    return found
