"""Whose hand is face up. When people share the screen, a hand shows only if its owner asks for it."""

from dataclasses import replace

from core import moves
from core.moves import Kind
from core.questions import CheatQuestion, DiscardQuestion, RuleQuestion
from core.view import View
from net.messages.notices import Update
from net.presenter.offer import Choice, Prompt, ShowHand, pawn_picture
from net.presenter.roster import Roster

#: The questions that are about the hand itself.
_PRIVATE = (CheatQuestion, DiscardQuestion)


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
        if update.over or (awaited is not None and update.players[awaited].stand_in):
            awaited = None
        if len(update.seats) == 1:
            self.shown = update.seats[0]
        elif update.open_hands:
            if awaited is not None or self.shown not in update.seats:
                self.shown = next(iter(update.seats), None) if awaited is None else awaited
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
        if seat == self.shown:
            return replace(prompt, title=title)
        if isinstance(view.question, _PRIVATE):
            allowing = (choice for choice in prompt.choices if choice.move == moves.ALLOW)
            return Prompt(title, (show_hand(roster, seat), *allowing))
        if view.question is not None and not isinstance(view.question, RuleQuestion):
            return replace(prompt, title=title)
        # A rule to apply. The note, like the Cheats, tells what else the hand could do.
        applying = (choice for choice in prompt.choices if choice.move and choice.move.kind is not Kind.CHEAT)
        choices = (*applying, show_hand(roster, seat))
        return Prompt(title, choices, open_hand=prompt.open_hand and self.shown is None)
