"""Whose hand is face up. When people share the screen, a hand shows only if its owner asks for it."""

from dataclasses import replace

from core import moves
from core.bits import members
from core.moves import Kind
from core.questions import CheatQuestion, DiscardQuestion, RuleQuestion
from net.messages.notices import Countdowns, Update
from net.presenter.offer import Choice, Gesture, Prompt, ShowHand, pawn_picture
from net.presenter.roster import Roster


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
        #: The rule being applied, and those here whom it has asked about a Cheat.
        self._application: object = None
        self._asked: set[int] = set()
        #: One press has said that none of them will cheat it.
        self.nobody_cheats = False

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
        self._follow_cheats(update)

    def is_answered_for(self, update: Update) -> bool:
        return self.nobody_cheats and self._is_asked_to_cheat(update)

    def open_poll(self, update: Update) -> object:
        """Names a question about Cheat that may make a sound. At a brisk table, a sound would betray one."""
        is_open = self._is_asked_to_cheat(update) and update.countdowns is not Countdowns.BRISK
        return self._application if is_open else None

    def hand_over(self, prompt: Prompt, update: Update, seat: int, roster: Roster) -> Prompt:
        """Say whose question it is. Answers that depend on a hidden hand wait until its owner has asked."""
        view = update.views[seat]
        title = roster.language.say("{name} — {question}", name=roster.names[seat], question=prompt.title)
        if seat == self.shown:
            return replace(prompt, title=title)
        if isinstance(view.question, CheatQuestion):
            return self._any_cheat(prompt, title, update, seat, roster)
        if isinstance(view.question, DiscardQuestion):
            return Prompt(title, (show_hand(roster, seat),))
        if view.question is not None and not isinstance(view.question, RuleQuestion):
            return replace(prompt, title=title)
        # A rule to apply. The note, like the Cheats, tells what else the hand could do.
        applying = (choice for choice in prompt.choices if choice.move and choice.move.kind is not Kind.CHEAT)
        choices = (*applying, show_hand(roster, seat))
        return Prompt(title, choices, open_hand=prompt.open_hand and self.shown is None)

    def _is_asked_to_cheat(self, update: Update) -> bool:
        return self.awaited is not None and isinstance(update.views[self.awaited].question, CheatQuestion)

    def _follow_cheats(self, update: Update) -> None:
        run = update.view.run
        application = run and (update.view.turn, run.row, run.seat)
        if update.fresh or application != self._application:
            self._application, self._asked, self.nobody_cheats = application, set(), False
        if self.awaited is not None and self._is_asked_to_cheat(update):
            self._asked.add(self.awaited)

    def _any_cheat(self, prompt: Prompt, title: str, update: Update, seat: int, roster: Roster) -> Prompt:
        """One press can answer for all at this screen who have yet to be asked."""
        view, say = update.views[seat], roster.language.say
        assert view.run is not None
        allow = next(choice for choice in prompt.choices if choice.move == moves.ALLOW)
        done = {*self._asked, *members(view.run.reached), view.run.seat}
        holders = (each for each in update.seats if view.hand_sizes[each] and update.players[each].is_person)
        later = tuple(each for each in holders if each not in done)
        if not later:
            return Prompt(title, (allow, show_hand(roster, seat)), default=0)
        nobody = Choice(say("Nobody cheats"), Gesture.NOBODY_CHEATS, "check", roster.names_of((seat, *later)))
        alone = say("{name} does not cheat", name=roster.names[seat])
        skip = Choice(alone, allow.request, "right", say("Ask the next player"))
        title = say("Rule {number} hits everyone. Any Cheat?", number=view.run.row + 1)
        return Prompt(title, (nobody, show_hand(roster, seat), skip), default=0)
