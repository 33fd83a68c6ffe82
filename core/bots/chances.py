"""The one estimate of who will win, behind the hint, the chart and the review.

Each player, in the order of play, has a chance of winning in their next turn. What is left after the round is
shared out by how well they stand. Both parts weigh the features of `prospects`, as fitted to real games.
"""

import math
from statistics import fmean

from core import moves
from core.bots.evaluation import chance_of, evaluator_for, weigh
from core.bots.lookahead import LoadedDie, Plan, face_down, surely_wins
from core.bots.prospects import Levels, prospects
from core.bots.quick_answers import settle
from core.bots.race import race_for
from core.bots.rollout import Rollout
from core.bots.weights import WINS_LATER, WINS_NEXT_TURN
from core.state import State
from core.view import View

#: What keeps a chance off 0 and 1 until the result is certain.
_DOUBT = 1e-4


def percent(chance: float) -> int:
    """The whole percentage to show: 0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def win_chances(view: View, levels: Levels = ()) -> tuple[float, ...]:
    """Each seat's chance of winning, from public facts. Exactly 0 or 1 only once the game is won."""
    if view.winner is not None:
        return tuple(float(seat == view.winner) for seat in range(len(view.squares)))
    state = face_down(view._replace(seat=None, hand=()))
    settle(state, race_for(view.settings), LoadedDie(3))
    return tuple(_estimate(state, levels))


def chance_after(view: View, plan: Plan, levels: Levels = ()) -> float:
    """The seat's chance where its plan leads: before a closing draw or roll, and after anything else."""
    seat, state = view.seat, face_down(view)
    assert seat is not None
    if surely_wins(state, seat, plan):
        return 1.0
    rollout = Rollout(evaluator_for(view.settings, len(view.squares)), seat)
    ends = rollout.outcomes(state, plan[:-1] if plan[-1] in (moves.DRAW, moves.ROLL) else plan)
    return fmean(_estimate(end, levels)[seat] for end in ends)


def _estimate(state: State, levels: Levels) -> list[float]:
    """Never 0 or 1: even a win here is only foreseen."""
    players = len(state.squares)
    chances = [float(seat == state.winner) for seat in range(players)]
    if state.winner is None:
        undecided, later = 1.0, {}
        for seat, next_turn, afterwards in prospects(state, levels):
            chances[seat] = undecided * chance_of(weigh(next_turn, WINS_NEXT_TURN))
            undecided -= chances[seat]
            later[seat] = math.exp(weigh(afterwards, WINS_LATER))
        for seat, share in later.items():
            chances[seat] += undecided * share / sum(later.values())
    return [chance + _DOUBT * (1 / players - chance) for chance in chances]
