"""Drawing the presenter's offer on the bench and the buttons, and telling it of the player's gestures."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from core import moves
from core.events import Event
from net.presenter import overview, stage
from net.presenter.draft import Piece
from net.presenter.offer import (
    ActionForm,
    ChallengeCard,
    Choice,
    Offer,
    Prompt,
    ScreenGesture,
    Slots,
    Spotlight,
    Status,
)
from net.presenter.presenter import Presenter
from net.presenter.stage import Headline
from rulz_qt.game.layout import GameLayout
from rulz_qt.preferences import preferences
from rulz_qt.widgets.stray_input import READING_SECONDS, mark_unread

Page = Prompt | Slots | ActionForm | Spotlight | ChallengeCard | Headline

#: Less than it takes to see that a button has changed, and to press it.
_GLANCE_SECONDS = 0.22


class OfferView(QObject):
    refreshed = Signal()
    results_requested = Signal()

    def __init__(self, parts: GameLayout, presenter: Presenter, skip_animation: Callable[[], None]) -> None:
        super().__init__(parts)
        self._parts, self._presenter, self._skip_animation = parts, presenter, skip_animation
        self._previewed: Sequence[Event] = ()
        presenter.changed, presenter.asked = self.refresh, self._turn_to_question
        bench, hand = parts.bench, parts.hand
        parts.carry.changed.connect(presenter.edited)
        parts.carry.complained.connect(presenter.complain)
        bench.choices.pointed.connect(presenter.point_at)
        bench.choices.chosen.connect(self.choose)
        bench.action.changed.connect(self.refresh)
        bench.action.submitted.connect(self._keep_action)
        bench.draft.edit_requested.connect(presenter.edit_action)
        bench.draft.explained.connect(lambda text: presenter.set_remark(Status(text)))
        parts.challenge.answered.connect(presenter.answer)
        parts.challenge.primary_keyed.connect(parts.controls.primary.click)
        hand.discards.objection = lambda piece: presenter.objection(moves.discard(piece.card))
        hand.discards.offered.connect(self._discard)
        hand.tray.asked_for.connect(lambda: presenter.show_hand(presenter.seat.awaited))
        parts.controls.token_offered.connect(lambda: presenter.give_up(moves.DROP_TOKEN))
        # A click counts on release, which would stop the needle late.
        parts.controls.primary.pressed.connect(self._stop_needle)

    def choose(self, choice: Choice) -> None:
        match choice.request:
            case ScreenGesture.FAST_FORWARD:
                self.fast_forward()
            case ScreenGesture.PUT_CARD_BACK:
                self._parts.carry.cancel()
            case ScreenGesture.KEEP_ACTION:
                self._keep_action()
            case ScreenGesture.GO_TO_KEYS:
                self._parts.challenge.setFocus()
            case ScreenGesture.STOP_NEEDLE:
                self._parts.challenge.press()
            case ScreenGesture.SEE_RESULT:
                self.results_requested.emit()
            case _:
                self._presenter.choose(choice)

    def fast_forward(self) -> None:
        self._presenter.skip_ahead()
        self._skip_animation()

    @contextmanager
    def changing_by_itself(self) -> Iterator[None]:
        """A press that is on its way to Fast-forward must not end the turn, nor one to End turn vote."""
        parts = self._parts
        buttons, choices = (parts.controls.primary, parts.controls.secondary), parts.bench.choices
        labels, tiles = [button.label for button in buttons], choices.tiles
        yield
        if choices.tiles and choices.tiles is not tiles:
            for part in (choices, parts.table, *buttons):
                mark_unread(part, READING_SECONDS / preferences.speed)
        for button, label in zip(buttons, labels, strict=True):
            if button.label != label and button.choice.decisive:
                mark_unread(button, _GLANCE_SECONDS / preferences.speed)

    def refresh(self) -> None:
        parts, presenter = self._parts, self._presenter
        presenter.carrying = parts.carry.piece is not None
        offer = presenter.offer()
        page: Page = offer.page
        parts.set_audience(stage.is_audience(presenter.client, presenter.display.update))
        if (offer.is_pressing or parts.for_audience) and presenter.carrying:
            parts.carry.cancel()  # Which refreshes.
            return
        awaited = None
        if parts.for_audience:
            page, awaited = stage.of(presenter, offer, parts.log.log.turns[-1].events)
        parts.show_awaited(awaited)
        parts.carry.intercept = self._discard if isinstance(page, Prompt) and page.takes_a_card else None
        focused = QApplication.focusWidget()
        was_inside = focused is not None and parts.bench.isAncestorOf(focused)
        if presenter.go is None and parts.challenge.play is not None:
            if focused is not None and parts.challenge.isAncestorOf(focused):
                parts.controls.primary.setFocus()
            parts.challenge.end()
        if presenter.writing is None:
            parts.bench.action.piece = None
        shown = self._fill(page, offer)
        turned = shown is not parts.bench.page
        if turned and was_inside:
            parts.setFocus()
        parts.bench.turn_to(shown)
        is_idle = parts.focusWidget() in (None, parts.menu_button, parts.audience_button, parts.pause_button)
        if turned and shown is parts.bench.choices and parts.for_audience and is_idle:
            parts.bench.choices.tiles[offer.selected].setFocus()  # There is no gold button to answer with.
        if turned and shown is parts.bench.action and not parts.chat.hasFocus():
            parts.bench.action.take_focus()
        unwritten = shown is parts.bench.action and parts.bench.action.action() is None
        primary = replace(offer.primary, decisive=False) if unwritten else offer.primary
        parts.controls.primary.offer(primary, self.choose)
        parts.controls.secondary.offer(offer.secondary, self.choose)
        if offer.preview != self._previewed:
            self._previewed = offer.preview
            parts.board.show_preview(offer.preview)
        parts.show_overview(presenter, overview.of(presenter, offer))
        self.refreshed.emit()

    def _fill(self, page: Page, offer: Offer) -> QWidget:
        """The bench's page for this offer, made ready to be turned to."""
        bench, challenge, presenter = self._parts.bench, self._parts.challenge, self._presenter
        match page:
            case Prompt():
                bench.choices.ask(page, offer.selected, offer.advised)
                bench.choices.show_text(offer.status)
                return bench.choices
            case Slots():
                bench.draft.show_text(page, offer.status)
                return bench.draft
            case Spotlight():
                bench.spotlight.show_spotlight(page)
                return bench.spotlight
            case Headline():
                bench.headline.show_headline(page)
                return bench.headline
            case ActionForm():
                assert presenter.writing is not None
                if (presenter.writing, page.column) != (bench.action.piece, bench.action.column):
                    bench.action.edit(presenter.writing, page.column)
                return bench.action
            case ChallengeCard():
                if presenter.go is not None and challenge.play is None:
                    challenge.begin(page)
                challenge.show_card(page, offer.status, presenter.display.suspense_ms)
                return challenge
        assert_never(page)

    def _turn_to_question(self) -> None:
        # Enter must now answer the question, not ask it again.
        self._parts.controls.primary.setFocus()
        # Its answers are moves, and those are made from a position that is shown in full.
        self._skip_animation()

    def _discard(self, piece: Piece) -> None:
        self._presenter.give_up(moves.discard(piece.card))

    def _keep_action(self) -> None:
        if action := self._parts.bench.action.action():
            self._presenter.keep_action(action)
        else:
            self._parts.bench.action.take_focus()

    def _stop_needle(self) -> None:
        primary = self._parts.controls.primary
        if primary.choice.request is ScreenGesture.STOP_NEEDLE:
            primary.setDown(False)
            self._parts.challenge.press()
