"""The hint: the expert's plan as far as it can be known, and the chance of winning that it leaves."""

from random import Random
from typing import NamedTuple

from core import engine, moves
from core.actions import Action
from core.bots.chances import chance_after
from core.bots.expert import STYLE, OutOfTime, Search, Style
from core.bots.explain import plan_intent
from core.bots.intent import Aim, Decision, Intent
from core.bots.lookahead import LoadedDie, Plan, face_down, needs_a_vote
from core.bots.prospects import Levels
from core.bots.quick_answers import card_worth
from core.bots.threats import Threat, threat
from core.columns import Column
from core.listening import can_do_now, is_automatic, listened_for
from core.moves import Kind, Move
from core.questions import VerdictQuestion
from core.state import State
from core.view import View, view_of

#: A rule under many x2 asks the same question hundreds of times.
_LONGEST_PLAN = 12


class Hint(NamedTuple):
    move: Move
    #: None for a routine move.
    intent: Intent | None
    #: The asker's chance of winning where the plan leads.
    chance: float
    #: The asker's next moves, up to a draw, a roll, someone else's choice or the end of the turn.
    then: Plan = ()

    @property
    def plan(self) -> Plan:
        return (self.move, *self.then)


def hint(
    view: View, rng: Random, out_of_time: OutOfTime = None, levels: Levels = (), style: Style = STYLE
) -> Hint:
    """What the expert would do in this seat. The game must be waiting for it."""
    seat = view.seat
    if seat is None or view.asked != seat:
        raise ValueError("a hint is for the player whom the game is waiting for")

    def choose(view: View) -> tuple[Decision, Plan]:
        if move := _sure_win(view):
            return Decision(move, Intent(Aim.WIN)), (move,)
        return Search(_with_actions(view), rng, out_of_time, style).run()

    (move, intent), steps = choose(view)
    plan, state = steps, face_down(view)
    while _still_asked(state, seat, steps) and len(plan) < _LONGEST_PLAN:
        steps = choose(view_of(state, seat))[1]
        plan += steps
    if _sure_win(view):
        return Hint(move, intent, 1.0, plan[1:])
    return Hint(move, plan_intent(view, plan, intent), chance_after(view, plan, levels), plan[1:])


def _sure_win(view: View) -> Move | None:
    """The first move of a certain win through the table's rules: a long chain can escape the search."""
    if view.seat != view.active:
        return None
    steps = threat(view, view.active)
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        found: Threat | None = stop.value
    if found is None or not found.this_turn or found.chance < 1:
        return None
    # It was found with the hand face down, so any card will do.
    return moves.discard(min(view.hand, key=card_worth)) if found.move.kind is Kind.DISCARD else found.move


def _with_actions(view: View) -> View:
    """With the Actions that a person can do now. A table lists none that it notices by itself."""
    if not view.may_build:
        return view
    state, asked_for = face_down(view), set[Action]()
    legal = [move for move in view.legal if move.kind is not Kind.DECLARE]
    for row, rule in enumerate(view.rules):
        move, awaited = moves.declare(row), listened_for([rule], Column.IF)
        if engine.check(state, view.active, move) or not can_do_now(awaited, has_rolled=view.has_rolled):
            continue
        if is_automatic(rule):
            # Of the rules that wait for the same word, the oldest answers.
            if len(awaited) == 1 and awaited[0] not in asked_for:
                legal.append(move)
            asked_for.update(awaited)
        elif move in view.legal:
            legal.append(move)
    return view._replace(legal=tuple(legal))


def _still_asked(state: State, seat: int, steps: Plan) -> bool:
    """Play the steps, and say whether the next move is the seat's, with nothing new to learn before it."""
    deck, die = state.deck, LoadedDie(1)
    for move in steps:
        if move == moves.END or needs_a_vote(state, move):
            return False
        engine.play(state, seat, move, die)
    luck = die.used or state.deck != deck or isinstance(state.question, VerdictQuestion)
    return state.asked == seat and not luck
