"""Solves the game's own puzzles, to check them."""

from collections.abc import Iterator

from core.moves import Move
from core.scenarios.candidates import candidates
from core.scenarios.lessons import LEARNER, Puzzle, opponent_answer
from core.scenarios.solver import Position, Solver
from core.state import State


class ScriptedSolver(Solver):
    """For a win with known dice, against opponents who give `opponent_answer`."""

    def is_reached(self, state: State) -> bool:
        return state.winner == LEARNER

    def choices(self, state: State, budget: int) -> Iterator[tuple[Move, int]]:
        return candidates(state, budget, ahead=True)

    def outcomes(self, position: Position, move: Move) -> Iterator[Position]:
        position, _ = position.after(move)
        while position.state.asked not in (LEARNER, None):
            position, _ = position.after(opponent_answer(position.state))
        yield position


def solve(puzzle: Puzzle, most: int = 6) -> list[Move] | None:
    """A win that spends as few cards and tokens as any that it knows. It never sees the given solution."""
    solver, start = ScriptedSolver(), Position(puzzle.start()[0], puzzle.dice)
    return solver.line(start) if solver.proves(start, most) else None
