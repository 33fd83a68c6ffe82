"""A turn as one move: the way that its player's pawn has gone, and the rules that they have set off."""

from typing import NamedTuple

from core import events
from core.bits import members
from core.view import View
from core.words.language import Language
from net.messages.events import AnyEvent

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

    def after(self, event: AnyEvent) -> "Chain":
        match event:
            case events.TurnStarted():
                return Chain(event.seat)
            case events.RuleApplied() if event.seat == self.seat:
                return self._replace(rules=(*self.rules, event.row + 1))
            case events.Walked() | events.Climbed() if event.seat == self.seat:
                return self._replace(legs=(*self.legs, event)[-_LEGS_KEPT:])
        return self

    def label(self, language: Language) -> str:
        """Empty until a second rule makes it a chain."""
        return language.say("Chain of {count}", count=len(self.rules)) if len(self.rules) > 1 else ""
