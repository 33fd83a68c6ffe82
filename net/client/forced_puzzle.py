"""The table of a puzzle from one's own game, where only a way that cannot fail succeeds."""

from collections.abc import Sequence

from core.events import Event
from core.moves import Move
from core.scenarios.forced import ForcedSolver, from_seat
from core.scenarios.solver import Position
from core.view import View
from net.client.exercises import PuzzleLink
from net.messages.players import Player


class ForcedLink(PuzzleLink):
    """Each move meets the worst luck and the worst answers that the solver can find."""

    def __init__(self, solver: ForcedSolver, players: Sequence[Player]) -> None:
        """`players` are in the game's own order."""
        self._solver = solver
        present = (Player(each.name, each.pawn, each.bot) for each in from_seat(solver.seat, players))
        super().__init__("own puzzle", solver.start, tuple(present))

    @property
    def is_solved(self) -> bool:
        return self._solver.is_reached(self._position.state)

    def next_in_solution(self) -> Move | None:
        return self._solver.next_move(self._position)

    def _admits(self, move: Move) -> bool:
        return super()._admits(move) and self._solver.is_sure(move) and not self.is_solved

    def _outcome(self, move: Move) -> tuple[Position, list[Event]]:
        return self._solver.worst(self._position, move)

    def _view(self) -> View:
        view = super()._view()
        return view._replace(legal=() if self.is_solved else tuple(filter(self._solver.is_sure, view.legal)))
