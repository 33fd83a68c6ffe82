"""A turn as one move: the way that its player's pawn has gone, and the rules that they have set off."""

from collections.abc import Iterable
from typing import NamedTuple

from core import events
from core.bits import members
from core.view import View

#: A longer trail would go round a floor several times.
_LEGS_KEPT = 8


class Chain(NamedTuple):
    seat: int
    #: The rules' numbers, as they were when each applied.
    rules: tuple[int, ...] = ()
    legs: tuple[events.Walked | events.Climbed, ...] = ()

    @classmethod
    def of(cls, view: View) -> "Chain":
        """What can be known of a turn that is joined halfway."""
        return cls(view.active, tuple(row + 1 for row in members(view.spent)))

    def after(self, event: object) -> "Chain":
        match event:
            case events.TurnStarted():
                return Chain(event.seat)
            case events.RuleApplied() if event.seat == self.seat:
                return self._replace(rules=(*self.rules, event.row + 1))
            case events.Walked() | events.Climbed() if event.seat == self.seat:
                return self._replace(legs=(*self.legs, event)[-_LEGS_KEPT:])
        return self


def longest_chain(heard: Iterable[object], seat: int) -> int:
    """The most rules that this seat applied in one turn of its own."""
    chain, longest = Chain(seat), 0
    for event in heard:
        chain = chain.after(event)
        if chain.seat == seat:
            longest = max(longest, len(chain.rules))
    return longest
