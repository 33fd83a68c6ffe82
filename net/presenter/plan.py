"""A hint's plan, and how far the player has followed it."""

from typing import NamedTuple

from core import engine
from core.bots.lookahead import LoadedDie, Plan, face_down
from core.events import Event
from core.moves import Move
from core.preview import foresee
from core.view import View, view_of


class Step(NamedTuple):
    move: Move
    #: The position that it is meant for.
    view: View


class HintPlan:
    """It holds for as long as the game is in a position that it foresaw. So it also follows an undo."""

    def __init__(self, view: View, moves: Plan, own_draft: Move) -> None:
        assert view.seat is not None
        self.seat, self.steps, state = view.seat, list[Step](), face_down(view)
        #: What the player had drafted when they asked.
        self.own_draft = own_draft
        for move in moves:
            self.steps.append(Step(move, view_of(state, self.seat)))
            engine.play(state, self.seat, move, LoadedDie(1))
        #: The index of the next step (-1 until it is shown), and what the steps from there on would do.
        self.at = -1
        self.events: tuple[Event, ...] = ()

    @property
    def move(self) -> Move:
        return self.steps[self.at].move

    def index_for(self, view: View) -> int | None:
        """Of the step that is meant for this position."""
        seen = _comparable(view)
        return next((index for index, step in enumerate(self.steps) if _comparable(step.view) == seen), None)

    def go_to(self, index: int) -> None:
        left = self.steps[index:]
        self.at, self.events = index, tuple(foresee(left[0].view, [step.move for step in left]).events)


def _comparable(view: View) -> View:
    # A table narrows the legal moves, and a look ahead cannot know what others discard.
    return view._replace(legal=(), discards=())
