"""The parts of the game screen, and which of them show: for a player, or for an audience."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from net.messages.notices import MAX_CHAT
from net.presenter.overview import Overview
from net.presenter.presenter import Presenter
from net.presenter.stage import Figure
from rulz_qt.art import icon
from rulz_qt.board.view import BoardView
from rulz_qt.challenges.page import ChallengePage
from rulz_qt.challenges.reactions import ReactionRow
from rulz_qt.game.banner import Banner, Countdown
from rulz_qt.game.controls import ChoiceButton, Controls
from rulz_qt.game.goals import Goals, GoalsPlaque
from rulz_qt.game.invitation_card import InvitationCard
from rulz_qt.game.log import GameLog
from rulz_qt.game.odds import OddsStrip
from rulz_qt.game.pause_cover import PauseCover
from rulz_qt.game.plan_strip import PlanStrip
from rulz_qt.game.plates import Plates
from rulz_qt.game.request_strip import RequestStrip
from rulz_qt.i18n import say
from rulz_qt.rule_table.bench import Bench
from rulz_qt.rule_table.carry import Carry
from rulz_qt.rule_table.hand import Hand
from rulz_qt.rule_table.headline_page import Awaited
from rulz_qt.rule_table.table import RuleTable
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.panel import Panel

if TYPE_CHECKING:
    from net.web.invitation import Invitation


class GameParts(Panel):
    """Children are made in the order that Tab visits them."""

    #: This screen has lost its last seat, or gained its first.
    audience_changed = Signal(bool)

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.draft = presenter.draft
        self.carry = Carry(self.draft, self)
        self.request = RequestStrip(self)
        self.controls = Controls(self)
        self.hand = Hand(self.carry, self)
        self.bench = Bench(self.carry, self)
        self.challenge = ChallengePage(self.bench)
        self.bench.add_page(self.challenge)
        self.awaited = Awaited(self)
        self.table = RuleTable(self.carry, self)
        self.invitation = InvitationCard(self)
        self.board = BoardView(self)
        self.pause_cover = PauseCover(self)
        self.plan = PlanStrip(self)
        self.odds = OddsStrip(self)
        self.log = GameLog(presenter.display, self)
        self.chat = QLineEdit(self)
        self.chat.setMaxLength(MAX_CHAT)
        self.reactions = ReactionRow(self)
        self.goals = GoalsPlaque(self)
        self.plates = Plates(self)
        #: An audience's one button: to ask for a seat, or to see the result.
        self.audience_button = ChoiceButton(Look.PRIMARY, 16, self)
        self.invite_button, self.pause_button, self.help_button, self.menu_button = (
            Button("", parent=self, icon=icon(name), icon_only=True)
            for name in ("qr_code", "pause", "help", "menu")
        )
        self.pause_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Or Enter would pause again.
        self.banner = Banner(self)
        self.countdown = Countdown(self)
        for part in (self.chat, self.reactions, self.audience_button, self.invite_button, self.pause_button):
            part.hide()
        #: Whether it is laid out for people who hold no seat here, and may be far from it.
        self.for_audience = False
        self._is_chat_asked_for = False
        self._in_place_of_log: QWidget | None = None
        self._in_place_of_hand: QWidget | None = None
        for strip in (self.request, self.plan, self.odds):
            strip.height_changed.connect(self.arrange)
        self.countdown.toggled.connect(self._countdown_toggled)
        self.setFocusProxy(self.controls.primary)
        self._label_parts()

    def replace_log(self, widget: QWidget) -> None:
        """For a lesson's instructions."""
        self._in_place_of_log = self._adopt(widget, self.log)

    def replace_hand(self, widget: QWidget) -> None:
        """For a replay's timeline."""
        self._in_place_of_hand = self._adopt(widget, self.hand, self.controls)

    def _adopt(self, widget: QWidget, *replaced: QWidget) -> QWidget:
        for part in replaced:
            part.hide()
        widget.setParent(self)
        widget.show()
        return widget

    def set_audience(self, for_audience: bool) -> None:
        if for_audience == self.for_audience:
            return
        self.for_audience = for_audience
        self.bench.spotlight.from_afar = self.challenge.from_afar = self.banner.from_afar = for_audience
        was_typing = self._is_chat_asked_for = self.chat.hasFocus()
        for part in (self.hand, self.controls, self.help_button):
            part.setVisible(not for_audience)
        self.setFocusProxy(self.menu_button if for_audience else self.controls.primary)
        if self.isVisible() and not was_typing:
            self.setFocus()
        self.table.read_from_afar(for_audience)
        self.log.read_from_afar(for_audience)
        self.audience_changed.emit(for_audience)
        self.arrange()

    def set_invitation(self, invitation: "Invitation | None") -> None:
        """For latecomers. An audience sees it wherever the rules leave room."""
        self.invitation.show_invitation(invitation)
        self.arrange()

    def show_overview(self, presenter: Presenter, overview: Overview) -> None:
        update, position = presenter.display.update, presenter.display.position
        self.plates.show_players(overview.players)
        self.table.show_rules(position.rules, overview.marks, update.view.settings.table_size)
        self.hand.show_piles(position.deck_size, position.discards, may_draw=overview.may_draw)
        self.hand.show_places(update.view.settings.hand_size, overview.face_down, overview.hand_caption)
        self.controls.show_face(position.face)
        self.controls.drop_token.setEnabled(overview.may_drop_token)
        self.controls.undo.setVisible(presenter.client.is_local and not presenter.client.forbids_help)
        self.controls.undo.setEnabled(update.can_undo)
        # Nobody is at the keyboard of a host who only shows the game.
        is_unattended = self.for_audience and presenter.client.can_save
        self._is_chat_asked_for |= is_unattended and self.focusWidget() is self.chat
        is_wanted = not is_unattended or self._is_chat_asked_for or bool(self.chat.text())
        self._show_chat(overview.may_chat and is_wanted)
        self.chat.setPlaceholderText(overview.chat_prompt)

    def ask_for_chat(self, wanted: bool) -> None:
        """Go to the chat's field, or leave it."""
        self._is_chat_asked_for = wanted
        if wanted:
            self._show_chat(True)
        (self.chat if wanted else self).setFocus()

    def _show_chat(self, shown: bool) -> None:
        self.show_part(self.reactions, shown)
        self.show_part(self.chat, shown)

    def show_awaited(self, figure: Figure | None) -> None:
        self.awaited.show_figure(figure)
        self.show_part(self.awaited, figure is not None)

    def show_goals(self, words: Callable[[], Goals] | None) -> None:
        """What this game is played for. `words` is asked again when the language changes."""
        if self.goals.show_words(words):
            self.show_part(self.goals, words is not None)
            self.arrange()

    def show_odds(self, shown: bool) -> None:
        self.show_part(self.odds, shown and self._in_place_of_log is None and self.plan.isHidden())

    def show_trouble(self, text: str, *, is_news: bool = False) -> None:
        if text != self.banner.text:
            self.show_part(self.banner, bool(text))
            self.banner.show_text(text, is_trouble=not is_news)
            self.arrange()

    def show_part(self, part: QWidget, shown: bool) -> None:
        if shown == part.isHidden():
            if not shown and part.isAncestorOf(self.focusWidget() or self):
                self.setFocus()
            part.setVisible(shown)
            self.arrange()

    def _countdown_toggled(self) -> None:
        if self.for_audience:
            self.arrange()

    def retranslate(self) -> None:
        self._label_parts()

    def _label_parts(self) -> None:
        self.setAccessibleName(say("Game"))
        self.invite_button.set_label(say("Invite phones (I)"))
        self.help_button.set_label(say("How to play (F1)"))
        self.menu_button.set_label(say("Menu (Esc)"))
        self.chat.setAccessibleName(say("Chat"))
