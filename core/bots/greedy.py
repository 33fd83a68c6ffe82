"""The Normal bot: it looks one rule ahead, and takes what pays at once."""

import math
from collections.abc import Callable, Generator, Iterator
from functools import partial
from random import Random

from core import moves
from core.bits import members
from core.board import BACKWARD
from core.bots.explain import evident_intent, gain_intent
from core.bots.intent import Aim, Decision, Intent
from core.bots.laying import moment_facts, next_row, ways_to_lay, without
from core.bots.lookahead import Plan, face_down, outcomes
from core.bots.portable import total
from core.bots.quick_answers import card_worth
from core.bots.race import Race, race_for
from core.cards import COLOURS, MOVEMENTS, SCORES, Card, Half
from core.columns import Column
from core.moves import Kind, Move
from core.rule import Laid
from core.state import State
from core.view import View

# All in turns.
_CARD = 0.3
_VICTORY = 20.0
#: What the other players' average progress counts for, against the bot's own.
_RIVALRY = 0.5

_GAINS = MOVEMENTS | {Half.GAIN_TOKEN, Half.TAKE_TOKEN, Half.DRAW, Half.TAKE_CARD}
_WEIGHED_AT_REST = (Kind.APPLY, Kind.DECLARE)

#: Yields the best move so far after each short step, and returns its choice among the plans.
Chooser = Callable[[View, list[Plan], Random], Generator[Decision, None, Decision]]


def ponder(view: View, rng: Random, choose: Chooser | None = None) -> Iterator[Decision]:
    if view.legal[0] == moves.DRAW and not view.triggered:
        yield Decision(moves.DRAW)
        return
    plans = plans_for(view, rng)
    best = yield from choose(view, plans, rng) if choose else choose_best(view, plans)
    if best.move == moves.ROLL and needs_room(view):
        yield Decision(moves.discard(min(view.hand, key=card_worth)), Intent(Aim.MAKE_ROOM))
    else:
        yield _dare(view, best.move, rng) or best


def choose_best(view: View, plans: list[Plan]) -> Generator[Decision, None, Decision]:
    if len(plans) == 1:
        return Decision(plans[0][0])
    assert view.seat is not None
    state, race = face_down(view), race_for(view.settings)
    best = yield from best_of(plans, partial(worth, state, view.seat, race=race))
    return Decision(best[0], explain(state, view.seat, best, race))


def best_of(plans: list[Plan], weigh: Callable[[Plan], float]) -> Generator[Decision, None, Plan]:
    """Returns the best plan, and yields the best so far after weighing each."""
    best, most = plans[0], -math.inf
    for plan in plans:
        if (value := weigh(plan)) > most:
            best, most = plan, value
        yield Decision(best[0])
    return best


def _dare(view: View, instead_of: Move, rng: Random) -> Decision | None:
    """Rather than end a turn on a nearly full hand, spend an Action card on a dare with a forfeit.

    Actions never pay at once, so without this a game against Normal bots would have none.
    """
    if instead_of != moves.END or len(view.hand) < view.settings.hand_size - 1:
        return None
    dare = next((card for card in view.hand if Half.ACTION in card), None)
    if dare is None or any(laid.action for rule in view.rules for laid in rule.laid):
        return None
    hand = without(view.hand, dare)
    forfeit = _cheapest(hand, SCORES)
    if forfeit is None:
        return None
    score, card = forfeit
    if trigger := _cheapest(without(hand, card), COLOURS):
        laid = [
            Laid(Column.IF, trigger[0], 0, trigger[1]),
            *ways_to_lay(Column.THEN, Half.ACTION, dare, rng),
            Laid(Column.ELSE, score, BACKWARD, card),
        ]
    else:
        laid = [*ways_to_lay(Column.IF, Half.ACTION, dare, rng), Laid(Column.THEN, score, BACKWARD, card)]
    return Decision(moves.create(laid), Intent(Aim.EXPERIMENT))


def _cheapest(hand: tuple[Card, ...], halves: tuple[Half, ...]) -> tuple[Half, Card] | None:
    found = ((half, card) for card in sorted(hand, key=card_worth) for half in card if half in halves)
    return next(found, None)


def needs_room(view: View) -> bool:
    """A full hand at the start of a turn: without a discard it might never change again."""
    starting = view.may_build and not (view.has_drawn or view.has_rolled or view.must_apply)
    return starting and len(view.hand) >= view.settings.hand_size


def plans_for(view: View, rng: Random, longest: int = 2) -> list[Plan]:
    """What is worth weighing, the plainest first. A new rule has at most `longest` cards in THEN."""
    if view.question is not None:
        return [(move,) for move in view.legal]
    plans: list[Plan] = [] if view.must_apply else [(view.legal[0],)]
    plans += [(move,) for move in view.legal if move.kind in _WEIGHED_AT_REST]
    if view.must_apply:
        plans += [
            (move,) for move in view.legal if move.kind is Kind.CHEAT and view.triggered >> move.row & 1
        ]
    if not view.triggered & view.fresh:
        row = next_row(view)
        plans += [(moves.create(laid), moves.apply(row)) for laid in _instant_rules(view, rng, longest)]
    return plans


def _instant_rules(view: View, rng: Random, longest: int) -> Iterator[tuple[Laid, ...]]:
    """The rules that the current moment would trigger."""
    facts = moment_facts(view)
    for card in dict.fromkeys(view.hand):
        for half in card:
            if facts >> half & 1:
                condition = Laid(Column.IF, half, 0, card)
                yield from _with_effects((condition,), without(view.hand, card), rng, longest)


def _with_effects(
    laid: tuple[Laid, ...], hand: tuple[Card, ...], rng: Random, room: int
) -> Iterator[tuple[Laid, ...]]:
    for card in dict.fromkeys(hand):
        for half in card:
            if half in _GAINS or (half is Half.X2 and len(laid) > 1):
                for effect in ways_to_lay(Column.THEN, half, card, rng):
                    yield (*laid, effect)
                    if room > 1:
                        yield from _with_effects((*laid, effect), without(hand, card), rng, room - 1)


def worth(state: State, seat: int, plan: Plan, race: Race) -> float:
    """How good the position is once the plan, and the one rule that it leads to, have run."""
    kind = plan[0].kind
    if kind in (Kind.DRAW, Kind.ROLL, Kind.END):
        return standing(state, seat, race)
    ends = outcomes(state, seat, plan, race)
    if state.question is None and kind in (Kind.CHEAT, Kind.DECLARE):
        end = ends[0]
        options = [worth(end, seat, (moves.apply(row),), race) for row in members(end.triggered)]
        if options:
            return max(options)
    return total(standing(end, seat, race) for end in ends) / len(ends)


def standing(state: State, seat: int, race: Race) -> float:
    """The seat's lead over its rivals, in turns."""
    if state.winner is not None:
        return _VICTORY if state.winner == seat else -_VICTORY * len(race.turns)
    players = len(state.squares)
    leads = [_CARD * len(state.hands[other]) - race.turns_left(state, other) for other in range(players)]
    rivals = (total(leads) - leads[seat]) / (players - 1)
    return leads[seat] - _RIVALRY * (rivals + race.turns[state.settings.board.start][0])


def explain(state: State, seat: int, plan: Plan, race: Race) -> Intent | None:
    move = plan[0]
    if intent := evident_intent(state, move):
        return intent
    if move.laid:
        return gain_intent(state, outcomes(state, seat, plan, race), seat, race)
    if move.kind is Kind.APPLY and not state.fresh >> move.row & 1 and state.triggered.bit_count() > 1:
        gain = gain_intent(state, outcomes(state, seat, plan, race), seat, race)
        return gain or Intent(Aim.LESSER_EVIL, row=move.row)
    return None
