"""What the person at the keyboard can do now: which page the bench shows, and what the buttons say.

Everything is worked out afresh in `refresh`, from the last update shown and from what the hands are doing.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core import moves
from core.events import Event
from core.moves import Kind, Move
from core.preview import refusal_of
from core.questions import DiscardQuestion
from core.view import View
from core.words.refusals import refusal_text
from net.client import Client
from rulz_qt.challenges.booth import Booth
from rulz_qt.game import judging, steps
from rulz_qt.game.assessment import assess
from rulz_qt.game.controls import Step
from rulz_qt.game.director import Director
from rulz_qt.game.keyboard_seat import KeyboardSeat, show_hand_label
from rulz_qt.game.layout import GameLayout
from rulz_qt.game.prompts import Asker
from rulz_qt.game.refusals import link_trouble
from rulz_qt.i18n import language, translate
from rulz_qt.rule_table.action_writer import ActionWriter
from rulz_qt.rule_table.choice_page import Prompt
from rulz_qt.rule_table.status import Status, Tone


@dataclass
class _Offer:
    page: QWidget
    primary: Step
    secondary: Step | None = None
    preview: Sequence[Event] = ()


class Desk(QObject):
    #: The offer changed.
    refreshed = Signal()
    results_requested = Signal()

    def __init__(self, parts: GameLayout, client: Client, director: Director) -> None:
        super().__init__(parts)
        self._parts, self._client, self._director = parts, client, director
        self._draft, self._carry, self._bench = parts.draft, parts.carry, parts.bench
        self.seat = KeyboardSeat()
        self.seat.follow(director.update)
        #: A line that outranks the usual status until the player does something else.
        self.remark = Status()
        #: Makes the prompt that the player opened themselves: a discard to confirm, or a claim.
        self.aside: Callable[[], Prompt | None] | None = None
        #: The move sent, until the table answers.
        self.sent: Move | None = None
        self._writer = ActionWriter(self._draft, self._bench.action)
        self.booth = Booth(parts, client, director)
        self.booth.changed.connect(self.refresh)
        self._hand_of: int | None = None
        self._previewed: Sequence[Event] = ()
        self._draft.changed.connect(self._on_edit)
        self._carry.changed.connect(self._on_edit)
        self._carry.complained.connect(self.complain)
        self._bench.choices.selected.connect(self.refresh)
        self._writer.changed.connect(self.refresh)
        self._bench.draft.edit_requested.connect(self._writer.edit)
        self._bench.draft.explained.connect(lambda text: self.show_text(Status(text)))
        parts.hand.discards.objection = lambda piece: self._objection(moves.discard(piece.card))
        parts.hand.discards.offered.connect(lambda piece: self.offer_to_give_up(moves.discard(piece.card)))
        parts.hand.tray.asked_for.connect(lambda: self.reveal(self.seat.awaited))
        parts.controls.token_offered.connect(lambda: self.offer_to_give_up(moves.DROP_TOKEN))

    @property
    def view(self) -> View | None:
        """The view of the seat whose hand is showing."""
        return None if self.seat.shown is None else self._director.update.views.get(self.seat.shown)

    @property
    def ready(self) -> bool:
        """Whether the screen shows the position that a move would be made from."""
        return not self._director.busy and self.sent is None and not self._director.update.over

    def check_link(self) -> bool:
        """Whether the table can hear us. If not, the player is told why."""
        if trouble := link_trouble(self._client.status):
            self.complain(trouble)
        return not trouble

    def play(self, move: Move, seat: int | None = None) -> None:
        seat = self.seat.shown if seat is None else seat
        if self.ready and seat is not None and self.check_link():
            self.sent, self.aside, self.remark = move, None, Status()
            self._client.move(seat, move, self._director.update.number)
            self.refresh()

    def try_move(self, move: Move) -> None:
        """For shortcuts and the deck, which do not know whether the move is open."""
        if self._director.busy:
            self._director.skip()
        elif objection := self._objection(move):
            self.complain(objection)
        else:
            self.play(move)

    def settle(self) -> None:
        """An update has been shown in full."""
        update = self._director.update
        self._follow_hand()
        self.sent = None
        if update.events or update.fresh:
            self.remark = Status()
        self.seat.follow(update)
        view = self.view
        # Tous ! asks everyone with a card. With no Triche, and nobody at hand to hide that from, say yes.
        if len(update.seats) == 1 and view is not None and view.legal == (moves.ALLOW,):
            self.play(moves.ALLOW)

    def show_text(self, remark: Status) -> None:
        self.remark = remark
        self.refresh()

    def complain(self, reason: str) -> None:
        self.show_text(Status(reason, Tone.BAD))

    def reveal(self, seat: int | None) -> None:
        """Show a seat's hand on a shared screen; None hides it."""
        if len(self._director.update.seats) > 1:
            self.seat.shown = seat
            self.refresh()

    def open_aside(self, make: Callable[[], Prompt | None] | None) -> None:
        self.aside, self.remark = make, Status()
        # Enter must now answer the question, not ask it again.
        self._parts.controls.primary.setFocus()
        # Its answers are moves, and those are made from a position that is shown in full.
        self._director.skip()
        self.refresh()

    def back_out(self) -> bool:
        """Undo the innermost thing begun. False if there was none."""
        if self._carry.piece is not None:
            self._carry.cancel()
        elif self.aside is not None:
            self.open_aside(None)
        elif self._bench.page is self._bench.action:
            self._writer.cancel()
        elif not self._draft.empty:
            self._draft.clear()
        else:
            return False
        return True

    def offer_to_give_up(self, move: Move) -> None:
        if (
            self.view is not None
            and isinstance(self.view.question, DiscardQuestion)
            and move in self.view.legal
        ):
            self.play(move)
        elif objection := self._objection(move):
            self.complain(objection)
        else:
            self.open_aside(lambda: self._confirmation(move))

    def offer_to_claim(self, serial: int) -> None:
        def claim(by: int, about: int) -> None:
            if self.check_link():
                self._client.claim(by, about, serial)
                self.open_aside(None)

        def prompt() -> Prompt | None:
            update = self._director.update
            rows = [row for row, rule in enumerate(update.view.rules) if rule.serial == serial]
            if not rows or update.over:
                return None
            return judging.claim_prompt(
                update, self._director.roster, rows[0], claim, lambda: self.open_aside(None)
            )

        self.open_aside(prompt)

    def _confirmation(self, move: Move) -> Prompt | None:
        if self.view is None or move not in self.view.legal or self.view.question is not None:
            return None
        return Asker(self.view, self._director.roster, self.play).confirm(move, lambda: self.open_aside(None))

    def _objection(self, move: Move) -> str:
        if self.view is None:
            return translate("Show your hand first.") if self._director.update.seats else ""
        refusal = refusal_of(self.view, move)
        return "" if refusal is None else refusal_text(language(), refusal)

    def _on_edit(self) -> None:
        if self.sent is None:
            self.remark = Status()
        self.refresh()

    def refresh(self) -> None:
        parts = self._parts
        self._follow_hand()
        focused = QApplication.focusWidget()
        was_inside = focused is not None and self._bench.isAncestorOf(focused)
        offer = self._offer()
        if self._director.busy and offer.page is not self._bench.action and not self.booth.page.play:
            offer.primary = Step(translate("Fast-forward"), self._director.skip, decisive=False)
            offer.secondary = offer.secondary if offer.page is self._bench.draft else None
        turned = offer.page is not self._bench.page
        if turned and was_inside:
            parts.controls.primary.setFocus()
        self._bench.turn_to(offer.page)
        if turned and offer.page is self._bench.action:
            self._bench.action.take_focus()
        parts.controls.primary.offer(offer.primary)
        parts.controls.secondary.offer(offer.secondary)
        preview = () if self._director.busy else offer.preview
        if list(preview) != list(self._previewed):
            self._previewed = preview
            parts.board.show_preview(preview)
        self.refreshed.emit()

    def _follow_hand(self) -> None:
        """If the hand changed, `refresh` is called again from here, through `Draft.changed`."""
        shown, seat = self._director.shown, self.seat.shown
        if seat != self._hand_of:
            self._hand_of = seat
            self._draft.clear()
        played = self.sent is not None and self.sent.kind in (Kind.CREATE, Kind.PLUS, Kind.CHEAT)
        self._draft.follow([] if seat is None else shown.hands.get(seat, []), shown.rules, played=played)

    def _offer(self) -> _Offer:
        occupied = self._carry.piece is not None or self._bench.page is self._bench.action
        if challenge := self.booth.offer(occupied=occupied):
            self._carry.cancel()
            return _Offer(*challenge)
        aside = self.aside() if self.aside else None
        if aside is None:
            self.aside = None
        prompt = aside or (self._question() if self.ready else None)
        pressing = prompt is not None and not prompt.open_hand
        discarding = (
            pressing and aside is None and self.view and isinstance(self.view.question, DiscardQuestion)
        )
        self._carry.intercept = (lambda piece: self.play(moves.discard(piece.card))) if discarding else None
        if prompt is not None and pressing:
            self._carry.cancel()
            return self._asking(prompt)
        if self._writer.resume():
            return self._writing()
        if self._carry.piece is not None or (not self._draft.empty and self.sent is None):
            return self._drafting()
        if prompt is not None:
            return self._asking(prompt)
        return self._resting()

    def _question(self) -> Prompt | None:
        update, roster, seat = self._director.update, self._director.roster, self.seat.awaited
        if update.ballot is not None:
            return judging.ballot_prompt(update, update.ballot, roster, self._client.vote)
        if seat is None:
            return None
        view = update.views[seat]
        prompt = Asker(view, roster, lambda move: self.play(move, seat)).prompt()
        if prompt is None or roster.you is not None:
            return prompt
        return self.seat.hand_over(prompt, view, roster, lambda: self.reveal(seat))

    def _asking(self, prompt: Prompt) -> _Offer:
        page = self._bench.choices
        page.ask(prompt)
        page.show_text(self._or_remark(Status(prompt.note)))
        choice = page.choice
        if choice is None:
            return _Offer(page, self._waiting())
        instead = steps.turn_steps(self.view, self.play) if prompt.open_hand and self.view else []
        return _Offer(
            page, Step(choice.short or choice.label, choice.act), next(iter(instead), None), choice.events
        )

    def _writing(self) -> _Offer:
        page = self._bench.action
        keep = Step(translate("Keep this Action"), self._writer.keep, page.action() is not None)
        return _Offer(page, keep, Step(translate("Cancel"), self._writer.cancel))

    def _drafting(self) -> _Offer:
        page, view = self._bench.draft, self.view
        if self._draft.empty or view is None:
            page.show_text("", self._or_remark(Status(translate("Put it in a slot that is lit."))))
            return _Offer(page, Step(translate("Put the card back"), self._carry.cancel, decisive=False))
        status, refusal, preview = assess(self._draft, view, self._director.roster.voice_for(view.seat))
        page.show_text("", self._or_remark(status))
        if refusal is None:
            primary = Step(steps.draft_label(self._draft), lambda: self.play(self._draft.move()))
        else:
            primary = Step(
                steps.draft_label(self._draft),
                lambda: self.complain(refusal_text(language(), refusal)),
                decisive=False,
            )
        return _Offer(page, primary, Step(translate("Take my cards back"), self._draft.clear), preview)

    def _resting(self) -> _Offer:
        director, view, awaited = self._director, self.view, self.seat.awaited
        open_steps = steps.turn_steps(view, self.play) if view is not None and self.ready else []
        if director.update.over:
            open_steps = [Step(translate("See the result"), self.results_requested.emit)]
        elif awaited is not None and awaited != self.seat.shown and self.ready:
            open_steps = [Step(show_hand_label(director.roster, awaited), lambda: self.reveal(awaited))]
        spotlight = director.beats.spotlight
        page: QWidget = self._bench.draft
        if spotlight is not None and not self.remark.text and (director.busy or not open_steps):
            page = self._bench.spotlight
            self._bench.spotlight.show_spotlight(spotlight)
        elif director.update.over:
            self._bench.draft.show_text(steps.waiting_for(director.update, director.roster), self.remark)
        else:
            tip = Status(steps.way_up(view)) if view is not None and self.ready and open_steps else Status()
            self._bench.draft.show_text(
                steps.invitation(view, director.shown.active, director.roster), self._or_remark(tip)
            )
        primary, *others = open_steps or [self._waiting()]
        return _Offer(page, primary, next(iter(others), None))

    def _or_remark(self, usual: Status) -> Status:
        return self.remark if self.remark.text else usual

    def _waiting(self) -> Step:
        label = "…" if self.sent else steps.waiting_for(self._director.update, self._director.roster)
        return Step(label, decisive=False)
