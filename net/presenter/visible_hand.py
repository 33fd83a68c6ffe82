"""Whose hand is face up. When people share the screen, a hand shows only once its owner asks for it."""

from dataclasses import replace

from core import moves
from core.questions import CheatQuestion, DiscardQuestion, RuleQuestion
from core.view import View
from net.messages.notices import Update
from net.presenter.offer import Choice, Prompt, ShowHand, pawn_picture
from net.presenter.roster import Roster

#: The questions whose answers would show what is in a hand.
_PRIVATE = (CheatQuestion, DiscardQuestion, RuleQuestion)


def show_hand(roster: Roster, seat: int) -> Choice:
    say, pawn = roster.language.say, pawn_picture(roster.pawns[seat])
    label = say("{name}: show my hand", name=roster.names[seat])
    return Choice(label, ShowHand(seat), pawn, say("Everyone else, look away!"))


class VisibleHand:
    def __init__(self) -> None:
        #: The seat whose hand is showing.
        self.shown: int | None = None
        #: The seat of this screen that the game is waiting for.
        self.awaited: int | None = None
        self._turn = -1

    def follow(self, update: Update) -> None:
        awaited = next((seat for seat, view in update.views.items() if view.asked == seat), None)
        if update.over:
            awaited = None
        if len(update.seats) == 1:
            self.shown = update.seats[0]
        elif self.shown not in update.seats or update.fresh or update.view.turn != self._turn:
            self.shown = None
        elif (awaited != self.awaited and awaited not in (None, self.shown)) or update.ballot is not None:
            # Somebody else is about to look at the screen.
            self.shown = None
        elif update.trial is not None and update.trial.rival in update.seats:
            self.shown = None
        self.awaited, self._turn = awaited, update.view.turn

    def hand_over(self, prompt: Prompt, view: View, roster: Roster) -> Prompt:
        """Say whose question it is. Answers that depend on a hidden hand wait until its owner has asked."""
        seat = view.seat
        assert seat is not None
        title = roster.language.say("{name} — {question}", name=roster.names[seat], question=prompt.title)
        if seat == self.shown or not (view.question is None or isinstance(view.question, _PRIVATE)):
            return replace(prompt, title=title)
        allowing = (choice for choice in prompt.choices if choice.move == moves.ALLOW)
        return Prompt(title, (show_hand(roster, seat), *allowing))
