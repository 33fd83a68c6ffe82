"""The parts of the game screen, and where each goes."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from net.messages.notices import MAX_CHAT
from net.presenter.overview import Overview
from net.presenter.presenter import Presenter
from rulz_qt.art import icon, paint_logo
from rulz_qt.art.drawing import rounded
from rulz_qt.board import BoardView
from rulz_qt.challenges.page import ChallengePage
from rulz_qt.challenges.reactions import ReactionRow
from rulz_qt.game.banner import Banner, Countdown
from rulz_qt.game.controls import Controls
from rulz_qt.game.log import GameLog
from rulz_qt.game.odds import OddsStrip
from rulz_qt.game.plates import Plates
from rulz_qt.i18n import say
from rulz_qt.rule_table.bench import Bench
from rulz_qt.rule_table.carry import Carry
from rulz_qt.rule_table.hand import Hand
from rulz_qt.rule_table.table import RuleTable
from rulz_qt.theme import DESIGN_HEIGHT, DESIGN_WIDTH, theme
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel

_EDGE = 12
_TOP = 62
_LOGO = 118
_BOARD = 500
_HAND = 140
_BENCH = 155
_CONTROLS = 184
_CHAT = 36
_BANNER = 42


class GameLayout(Panel):
    """Children are made in the order that Tab visits them."""

    def __init__(self, presenter: Presenter) -> None:
        super().__init__()
        self.draft = presenter.draft
        self.carry = Carry(self.draft, self)
        self.controls = Controls(self)
        self.hand = Hand(self.carry, self)
        self.bench = Bench(self.carry, self)
        self.challenge = ChallengePage(self.bench)
        self.bench.add_page(self.challenge)
        self.table = RuleTable(self.carry, self)
        self.board = BoardView(self)
        self.odds = OddsStrip(self)
        self.log = GameLog(presenter.display, self)
        self.chat = QLineEdit(self)
        self.chat.setMaxLength(MAX_CHAT)
        self.chat.hide()
        self.reactions = ReactionRow(self)
        self.reactions.hide()
        self.plates = Plates(self)
        self.help_button = Button("", parent=self, icon=icon("help"), icon_only=True)
        self.menu_button = Button("", parent=self, icon=icon("menu"), icon_only=True)
        self.banner = Banner(self)
        self.countdown = Countdown(self)
        self._in_place_of_log: QWidget | None = None
        self._in_place_of_hand: QWidget | None = None
        self._logo, self._paper = QRectF(), QRectF()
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

    def show_overview(self, presenter: Presenter, overview: Overview) -> None:
        update, position = presenter.display.update, presenter.display.position
        self.plates.show_players(overview.players)
        self.table.show_rules(position.rules, overview.marks, update.view.settings.table_size)
        self.hand.show_piles(position.deck_size, position.discards, may_draw=overview.may_draw)
        self.hand.show_places(update.view.settings.hand_size, overview.face_down, overview.hand_caption)
        self.controls.show_face(position.face)
        self.controls.drop_token.setEnabled(overview.may_drop_token)
        self.controls.undo.setVisible(presenter.client.is_local)
        self.controls.undo.setEnabled(update.can_undo)
        self._show_part(self.reactions, overview.may_chat)
        self._show_part(self.chat, overview.may_chat)
        self.chat.setPlaceholderText(overview.chat_prompt)

    def show_odds(self, shown: bool) -> None:
        self._show_part(self.odds, shown and self._in_place_of_log is None)

    def show_trouble(self, text: str) -> None:
        self._show_part(self.banner, bool(text))
        self.banner.show_text(text)

    def _show_part(self, part: QWidget, shown: bool) -> None:
        if shown == part.isHidden():
            part.setVisible(shown)
            self.arrange()

    def retranslate(self) -> None:
        self._label_parts()

    def _label_parts(self) -> None:
        self.setAccessibleName(say("Game"))
        self.help_button.set_label(say("How to play (F1)"))
        self.menu_button.set_label(say("Menu (Esc)"))
        self.chat.setAccessibleName(say("Chat"))

    def showEvent(self, event: object) -> None:
        self.arrange()

    def arrange(self) -> None:
        whole = bounds(self)
        area = QRectF(0, 0, min(whole.width(), DESIGN_WIDTH * 1.2), min(whole.height(), DESIGN_HEIGHT * 1.3))
        area.moveCenter(whole.center())
        area.adjust(_EDGE, 8, -_EDGE, -8)
        left, right, bottom, top = area.left(), area.right(), area.bottom(), area.top() + _TOP - 8
        self._logo = QRectF(left, area.top() + 4, _LOGO - 12, 38)
        place(self.plates, left + _LOGO, area.top(), area.width() - _LOGO - 98, 46)
        place(self.help_button, right - 88, area.top() + 2, 42, 42)
        place(self.menu_button, right - 42, area.top() + 2, 42, 42)

        # The board takes spare room only where there is some both across and down.
        side = _BOARD + max(0, min(area.width() - DESIGN_WIDTH, area.height() - DESIGN_HEIGHT))
        place(self.board, left, top, side, side)
        chat = 0 if self.chat.isHidden() else _CHAT + 4
        below = top + side + 6
        for strip, height in ((self.banner, _BANNER), (self.odds, OddsStrip.HEIGHT)):
            if not strip.isHidden():
                place(strip, left, below, side, min(height, bottom - chat - below))
                below += height + 4
        place(self._in_place_of_log or self.log, left, below, side, max(0, bottom - chat - below))
        place(self.chat, left, bottom - _CHAT, side - ReactionRow.WIDTH, _CHAT)
        place(self.reactions, left + side - ReactionRow.WIDTH, bottom - _CHAT, ReactionRow.WIDTH, _CHAT)

        left += side + _EDGE
        paper = self._paper = QRectF(left, top, right - left, bottom - top - _HAND - 6)
        bench = _BENCH * (1 + (theme.text_scale - 1) / 2)
        place(self.table, left + 7, top + 5, paper.width() - 14, paper.height() - bench - 14)
        place(self.bench, left + 6, paper.bottom() - bench - 6, paper.width() - 12, bench)
        place(self.countdown, right - 92, paper.bottom() - bench - 20, 76, 28)
        place(self.hand, left, bottom - _HAND, paper.width() - _CONTROLS - 6, _HAND)
        place(self.controls, right - _CONTROLS, bottom - _HAND, _CONTROLS, _HAND)
        if self._in_place_of_hand is not None:
            place(self._in_place_of_hand, left, bottom - _HAND, paper.width(), _HAND)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(theme.colours.room))
        paint_logo(painter, self._logo)
        rounded(painter, self._paper.translated(0, 3), 17, theme.colours.shadow)
        rounded(painter, self._paper, 17, theme.colours.paper)
