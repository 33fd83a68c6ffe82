"""The turns of a game in which a player had a forced win or climb, and did not take it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from core.questions import ClimbQuestion
from core.scenarios.forced import EFFORT, ForcedSolver, Goal
from core.view import View

MOST_A_GAME = 3
#: For each position: a first look, which finds most puzzles while the ending is still read, then a full one.
EFFORTS = (EFFORT // 6, EFFORT)
#: A whole game gets the effort of this many positions, from its last turn back.
_MOST_POSITIONS = 50


class Miss(NamedTuple):
    #: The player's own, at the turn's last moment when the goal was still sure.
    view: View
    goal: Goal


def misses(views: Iterable[View], effort: int = EFFORT) -> list[Miss]:
    """From one seat's views of a game, in order. One a turn: the wins first, and then the latest."""
    found: dict[int, Miss] = {}
    left: float = effort * _MOST_POSITIONS
    for view, goals in _chances(views):
        if left <= 0:
            break
        # Every win is a climb, so a goal is tried only if the easier one holds.
        for goal in goals:
            known = found.get(view.turn)
            if known is not None and known.goal is Goal.WIN:
                break
            solver = ForcedSolver(view, goal)
            is_forced = solver.solve(effort)
            left -= effort - solver.effort
            if not is_forced:
                break
            if known is None or goal is Goal.WIN:
                found[view.turn] = Miss(view, goal)
    return sorted(found.values(), key=lambda miss: miss.goal is not Goal.WIN)[:MOST_A_GAME]


def _chances(views: Iterable[View]) -> Iterator[tuple[View, tuple[Goal, ...]]]:
    """Each rest of the seat's own turns, the last first, with the goals that they did not go on to reach."""
    turns = [list(turn) for _, turn in groupby(views, key=lambda view: view.turn)]
    for turn in reversed(turns):
        last = turn[-1]
        if last.winner is not None and last.winner == last.seat:
            continue
        if turn is turns[-1] and last.winner is None:
            continue  # The game was stopped before this turn was over.
        for index in reversed(range(len(turn))):
            if turn[index].may_build and turn[index] not in turn[index + 1 : index + 2]:
                yield turn[index], _open_goals(turn[index:])


def _open_goals(rest_of_turn: Sequence[View]) -> tuple[Goal, ...]:
    view, board = rest_of_turn[0], rest_of_turn[0].settings.board
    is_on_top = board.height(view.squares[view.active]) + 1 == board.height(board.finish)
    # Whoever was asked whether to climb did not miss it, even if they stayed.
    was_asked = any(
        type(later.question) is ClimbQuestion and later.question.seat == view.seat for later in rest_of_turn
    )
    return (Goal.WIN,) if is_on_top or was_asked else (Goal.CLIMB, Goal.WIN)
