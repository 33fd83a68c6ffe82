"""One reader's side of a game: it takes notices and gestures, and says what they are offered.

A front end passes on each notice with `hear`, takes each update through `display`, then calls `settle`.
Whenever `changed` is called, it draws `offer()` and `overview.of`, and calls `keep_time`.
"""

from collections.abc import Callable
from random import Random

from core import moves
from core.actions import Action
from core.bots.coach import Hint
from core.cards import Half
from core.challenges import Answer
from core.moves import Move
from core.preview import refusal_of
from core.rule import Rule
from core.view import View
from core.words.language import Language
from core.words.refusals import refusal_text
from core.words.rules import rule_text
from net.client import Client
from net.messages import requests
from net.messages.notices import Notice, Refused, Update
from net.presenter import hints, hosts, setting_off
from net.presenter.draft import DRAFTED, Piece
from net.presenter.offer import (
    ActionForm,
    Choice,
    Gesture,
    Offer,
    Prompt,
    ScreenGesture,
    ShowHand,
    Status,
    Tone,
)
from net.presenter.ordering import aside_prompt, offer_in
from net.presenter.plan import HintPlan
from net.presenter.roll_clock import RollClock
from net.presenter.roster import Roster
from net.presenter.situation import Situation
from net.presenter.trouble import link_trouble, why_refused


class Presenter(Situation):
    def __init__(self, client: Client, language: Language) -> None:
        super().__init__(client, language)
        #: For the front end to set. `asked` is called when the player opens or closes a question themselves.
        self.changed: Callable[[], None] = lambda: None
        self.asked: Callable[[], None] = lambda: None
        self.roll_clock = RollClock()
        self._hand_of: int | None = None
        self._acknowledged: tuple[str, int] | None = None
        self._stop_wished = False
        self.draft.subscribe(self.edited)

    def offer(self) -> Offer:
        """Worked out afresh, after letting go of whatever the game has overtaken."""
        self._follow_hand()
        if self.go != self.next_go:
            self.go = None
        if (aside := aside_prompt(self)) is None:
            self.aside = None
        hints.follow(self, aside)
        piece = self.writing
        if piece is None or piece.half is not Half.ACTION or self.draft.column_of(piece) is None:
            self.writing = self.draft.unwritten_action()
        offer = offer_in(self)
        self.at_form = isinstance(offer.page, ActionForm)
        if self.pointed and not (isinstance(offer.page, Prompt) and offer.page.wording == self.pointed[0]):
            self.pointed = None
        return offer

    # What the table says.

    def hear(self, notice: Notice) -> None:
        """As soon as it comes, however far behind the display is."""
        if isinstance(notice, Refused) or not self.client.connected:
            self.sent = None
        if isinstance(notice, Refused):
            self.complain(why_refused(self.language, notice.refusal))
        elif isinstance(notice, Update) and notice.fresh:
            self.go, self.answered, self.has_hurried = None, set(), False
            self.roll_clock.restart()
            if notice.game != self.display.update.game and not hosts.begins_at_new_host(notice.events):
                self.draft.follow((), ())

    def settle(self) -> str:
        """The display has caught up. Gives the names of any others who have just proposed to stop."""
        update = self.display.update
        self._follow_hand()  # While `sent` still says which of two like cards was played.
        self.sent = None
        if update.events or update.fresh:
            self.remark = Status()
        self.seat.follow(update)
        self._follow_hand()  # Now, since a change of hand would wipe the remark below.
        if self.display.allows_by_itself or self.seat.is_answered_for(update):
            self.play(moves.ALLOW)
        was_wished = self._stop_wished
        self._stop_wished = bool(update.wishes and update.seats) and not update.over
        if was_wished and not (self._stop_wished or update.over or update.fresh):
            self.remark = Status(self.language.say("Not everyone wants to stop, so the game goes on."))
        self.changed()
        is_news = self._stop_wished and not was_wished and set(update.wishes).isdisjoint(update.seats)
        return self.display.roster.names_of(update.wishes) if is_news else ""

    def keep_time(self, *, paused: bool) -> int | None:
        """Let a solo table go on, unless the player is elsewhere. Call again in the milliseconds given."""
        update, due = self.display.update, self.roll_clock.follow(self, paused=paused)
        held = paused or self.aside is not None or self.display.busy
        if not held and self._acknowledged != (update.game, update.number):
            self._acknowledged = (update.game, update.number)
            self.client.shown(update.number)
        return due

    # What the player does.

    def choose(self, choice: Choice) -> None:
        match request := choice.request:
            case None | ScreenGesture():
                pass
            case Status():
                self.set_remark(request)
            case ShowHand(seat):
                self.show_hand(seat)
            case Gesture.NEVER_MIND:
                self.open_aside(None)
            case Gesture.CLEAR_DRAFT:
                self.draft.clear()
            case Gesture.CANCEL_ACTION:
                self._cancel_action()
            case Gesture.PICK_FOR_ME:
                if trial := self.trial:
                    self.answer(trial.task.challenge.imitate(trial.task, True, Random()))
            case Gesture.NOBODY_CHEATS:
                self.seat.nobody_cheats = True
                self.play(moves.ALLOW)
            case Gesture.GO_ON | Gesture.HURRY_ON:
                self.has_hurried = request is Gesture.HURRY_ON
                self.client.go_on()
                self.changed()
            case requests.Play():
                self._send_move(request)
            case requests.MakeClaim() | requests.Say():
                if self.send(request):
                    self.open_aside(None)
            case requests.StartChallenge(seat, serial):
                if self.trial and seat not in self.trial.started:
                    self.client.send(request)
                self.go = (serial, seat)
                self.changed()
            case requests.AnswerChallenge():
                self.answer(request.answer)
            case _:
                self.send(request)

    def skip_ahead(self) -> None:
        """To the reader's next decision, if the table allows. The front end ends its own animation."""
        if self.can_skip_ahead:
            self.display.skipping = True
            self.changed()

    def point_at(self, prompt: Prompt, index: int) -> None:
        self.pointed = (prompt.wording, index)
        self.changed()

    def point_at_rules(self, rows: tuple[int, ...]) -> None:
        if rows != self.pointed_rows:
            self.pointed_rows = rows
            self.changed()

    def preview_rule(self, row: int) -> None:
        """Or none, with -1."""
        left, self.previewed_row = self.previewed_row, row
        if setting_off.how(self, left) or setting_off.how(self, row):
            self.changed()

    def play(self, move: Move) -> None:
        """For the seat that is `acting`."""
        if (view := self.acting) is not None and view.seat is not None:
            self._send_move(requests.Play(view.seat, move, self.display.update.number))

    def try_move(self, move: Move) -> None:
        """For shortcuts and the deck, which do not know whether the move is open."""
        if objection := self.objection(move):
            self.complain(objection)
        else:
            self.play(move)

    def give_up(self, move: Move) -> None:
        """A card or a token. Unless a rule asks for it, the player is asked to confirm."""
        page = self.offer().page
        if isinstance(page, Prompt) and page.takes_a_card and any(each.move == move for each in page.choices):
            self.play(move)
        elif objection := self.objection(move):
            self.complain(objection)
        else:
            self.open_aside(move)

    def pick_rule(self, row: int) -> None:
        """Apply it if it is triggered, or else read it out."""
        if self.acting is not None and moves.apply(row) in self.acting.legal:
            self.play(moves.apply(row))
        else:
            self.set_remark(Status(rule_text(self.language, self.display.position.rules[row].laid)))

    def open_aside(self, aside: Move | Rule | None) -> None:
        self.aside, self.remark = aside, Status()
        self.asked()
        self.changed()

    def show_hand(self, seat: int | None) -> None:
        if len(self.display.update.seats) > 1:
            self.seat.shown = seat
            self.changed()

    def edit_action(self, piece: Piece) -> None:
        self.writing = piece
        self.changed()

    def keep_action(self, action: Action) -> None:
        piece, self.writing = self.writing, None
        if piece is not None:
            self.draft.write(piece, action)

    def answer(self, answer: Answer) -> None:
        """End the go at a challenge."""
        go, self.go = self.go, None
        if go is not None:
            self.answered.add(go)
            self.client.send(requests.AnswerChallenge(seat=go[1], trial=go[0], answer=answer))
            self.changed()

    def back_out(self) -> bool:
        """Undo the innermost thing begun. False if there was none."""
        if self.aside is not None:
            self.open_aside(None)
        elif self.at_form:
            self._cancel_action()
        elif not self.draft.empty:
            self.draft.clear()
        elif self.plan is not None:
            self.plan = None
            self.set_remark(Status())
        else:
            return False
        return True

    def edited(self) -> None:
        """The draft has changed, or the card that is carried."""
        self.set_remark(self.remark if self.sent else Status())

    def give_hint(self, view: View, hint: Hint) -> None:
        assert view.seat is not None
        self.client.note_help(view.seat)
        self.plan, self.aside, self.pointed = HintPlan(view, hint.plan, self.draft.move()), None, None
        hints.follow(self, None)
        self.set_remark(Status(hints.hint_text(self, view, hint), Tone.HINT))

    def ask_for_rematch(self) -> None:
        if self.send(requests.Rematch()) and self.client.lobby is not None and not self.client.lobby.is_host:
            waiting = self.language.say("You have asked for a rematch. Waiting for the others…")
            self.set_remark(Status(waiting))

    def speak(self, language: Language) -> None:
        self.display.roster = Roster.of(language, self.display.update)

    # What the player is told of it.

    def objection(self, move: Move) -> str:
        view = self.acting if move in (moves.DRAW, moves.ROLL, moves.END) else self.view
        if view is None:
            return self.language.say("Show your hand first.") if self.display.update.seats else ""
        refusal = refusal_of(view, move)
        return "" if refusal is None else refusal_text(self.language, refusal)

    def check_link(self) -> bool:
        """Whether the table can hear us. If not, the player is told why."""
        if trouble := link_trouble(self.language, self.client):
            self.complain(trouble)
        return not trouble

    def send(self, request: requests.Request) -> bool:
        self.client.send(request)
        return self.check_link()

    def set_remark(self, remark: Status) -> None:
        self.remark = remark
        self.changed()

    def complain(self, reason: str) -> None:
        self.set_remark(Status(reason, Tone.BAD))

    def _send_move(self, request: requests.Play) -> None:
        if self.ready and self.send(request):
            self.meant = self.aside if isinstance(self.aside, Rule) else None
            self.sent, self.aside = request.move, None
            self.set_remark(Status())

    def _cancel_action(self) -> None:
        """A card with no Action that suits its column goes back to the hand."""
        piece, self.writing = self.writing, None
        if piece is not None and piece is self.draft.unwritten_action():
            self.draft.take_back(piece)
        self.changed()

    def _follow_hand(self) -> None:
        """If the hand has changed, `changed` is called from here, through the draft."""
        if self.display.rerunning:
            return
        position, seat = self.display.position, self.seat.shown
        if seat != self._hand_of:
            self._hand_of = seat
            self.draft.clear()
        played = self.sent is not None and self.sent.kind in DRAFTED
        self.draft.follow([] if seat is None else position.hands.get(seat, []), position.rules, played=played)
