"""The one estimate of who will win, behind the hint, the chart and the review."""

from collections.abc import Sequence
from statistics import fmean

from core import moves
from core.bots.evaluation import evaluator_for
from core.bots.lookahead import Plan, face_down, surely_wins
from core.bots.rollout import Rollout
from core.state import State
from core.view import View

#: Each seat's bot level, and None for a person. With no levels at all, everyone is an Expert.
Levels = Sequence[str | None]

#: What keeps a chance off 0 and 1 until the result is certain.
_DOUBT = 1e-4


def percent(chance: float) -> int:
    """The whole percentage to show: 0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def win_chances(view: View, levels: Levels = ()) -> tuple[float, ...]:
    """Each seat's chance of winning, from public facts. Exactly 0 or 1 only once the game is won."""
    return _chances(face_down(view), levels)


def chance_after(view: View, plan: Plan, levels: Levels = ()) -> float:
    """The seat's chance where its plan leads: before a closing draw or roll, and after anything else."""
    seat, state = view.seat, face_down(view)
    assert seat is not None
    if surely_wins(state, seat, plan):
        return 1.0
    rollout = Rollout(evaluator_for(view.settings, len(view.squares)), seat)
    ends = rollout.outcomes(state, plan[:-1] if plan[-1] in (moves.DRAW, moves.ROLL) else plan)
    return _uncertain(fmean(_chances(end, levels)[seat] for end in ends))


def _uncertain(chance: float) -> float:
    return min(max(chance, _DOUBT), 1 - _DOUBT)


def _chances(state: State, levels: Levels) -> tuple[float, ...]:
    return tuple(evaluator_for(state.settings, len(state.squares)).chances(state))
