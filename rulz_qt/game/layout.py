"""The parts of the game screen, and where each goes."""

from PySide6.QtCore import QRectF, QSizeF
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
from rulz_qt.game.plan_strip import PlanStrip
from rulz_qt.game.plates import Plates
from rulz_qt.i18n import say
from rulz_qt.rule_table.bench import Bench
from rulz_qt.rule_table.carry import Carry
from rulz_qt.rule_table.hand import Hand
from rulz_qt.rule_table.table import RuleTable
from rulz_qt.theme import DESIGN_WIDTH, theme
from rulz_qt.widgets.button import Button
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel

_EDGE = 12
_GAP = 6
_HEADER = 46
_LOGO = 118
_BUTTONS = 88
_BOARD = 500
_HAND = 140
_BENCH = 155
_CONTROLS = 184
_CHAT = 36
_BANNER = 42
#: Past these, lines grow too long to read and the parts too far apart.
_LARGEST = QSizeF(1800, 1700)
#: Of the width, in a landscape window; of the height, in a portrait one.
_BOARD_SHARE = 0.398
_RULES_LEAST_WIDTH = 660
_PLATES_LEAST_WIDTH = 200
_LOG_LEAST_WIDTH = 400
_LOG_LEAST_HEIGHT = 104
_NOTES_HEIGHT = 144
_ONE_LOG_LINE = 30
_LANDSCAPE_LOG_SHARE = 0.25
_PORTRAIT_LOG_SHARE = 0.1
_PORTRAIT_LOG_HEIGHT = 130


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
        self.plan = PlanStrip(self)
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
        self.plan.height_changed.connect(self.arrange)
        self.odds.height_changed.connect(self.arrange)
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
        self._show_part(self.odds, shown and self._in_place_of_log is None and self.plan.isHidden())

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
        area = QRectF(whole.topLeft(), whole.size().boundedTo(_LARGEST))
        area.moveCenter(whole.center())
        area.adjust(_EDGE, 8, -_EDGE, -8)
        if theme.portrait:
            self._arrange_portrait(area)
        else:
            self._arrange_landscape(area)
        self.update()

    def _arrange_landscape(self, area: QRectF) -> None:
        """The players over all; the board over the log; the rules beside them."""
        left, top = area.left(), area.top() + _HEADER + 8
        logo = _LOGO if area.width() + 2 * _EDGE >= DESIGN_WIDTH else 0
        self._place_header(area, logo)
        place(self.plates, left + logo, area.top(), area.width() - logo - _BUTTONS - 10, _HEADER)
        height = area.bottom() - top
        width = min(round(area.width() * _BOARD_SHARE), area.width() - _EDGE - _RULES_LEAST_WIDTH)
        # The log takes its share from the board only once that has its usual size.
        wanted = max(_BOARD, height * (1 - _LANDSCAPE_LOG_SHARE))
        side = min(wanted, width, height - _GAP - self._least_log_height(width))
        width = max(side, _LOG_LEAST_WIDTH)
        place(self.board, left + (width - side) / 2, top, side, side)
        self._place_log(QRectF(left, top + side + _GAP, width, height - side - _GAP))
        self._place_rules(area.adjusted(width + _EDGE, _HEADER + 8, 0, 0))

    def _arrange_portrait(self, area: QRectF) -> None:
        """The board and the players; the log, beside the board if it can be; then the rules."""
        side = min(area.height() * _BOARD_SHARE, area.width() - _EDGE - _PLATES_LEAST_WIDTH)
        place(self.board, area.left(), area.top(), side, side)
        beside = QRectF(area.left() + side + _EDGE, area.top(), area.width() - side - _EDGE, side)
        self._place_header(beside, min(_LOGO, beside.width() - _BUTTONS))
        beside.setTop(beside.top() + _HEADER + 8)
        below = area.adjusted(0, side + _GAP, 0, 0)
        if beside.width() >= _LOG_LEAST_WIDTH:
            log = beside.adjusted(0, 3 * (_HEADER + 8), 0, 0)
            beside.setBottom(log.top() - 8)
        else:
            height = max(
                self._least_log_height(below.width()),
                _PORTRAIT_LOG_HEIGHT,
                area.height() * _PORTRAIT_LOG_SHARE,
            )
            log = QRectF(below.left(), below.top(), below.width(), height)
            below.setTop(log.bottom() + _GAP)
        place(self.plates, beside.left(), beside.top(), beside.width(), beside.height())
        self._place_log(log)
        self._place_rules(below)

    def _least_log_height(self, width: float) -> float:
        words = _LOG_LEAST_HEIGHT if self._in_place_of_log is None else _NOTES_HEIGHT * max(1, _BOARD / width)
        return words + (0 if self.chat.isHidden() else _CHAT + 4)

    def _place_header(self, area: QRectF, logo: float) -> None:
        self._logo = QRectF(area.left(), area.top() + 4, logo - 12, 38)
        place(self.help_button, area.right() - _BUTTONS, area.top() + 2, 42, 42)
        place(self.menu_button, area.right() - 42, area.top() + 2, 42, 42)

    def _place_log(self, area: QRectF) -> None:
        left, top, width, bottom = area.left(), area.top(), area.width(), area.bottom()
        place(self.chat, left, bottom - _CHAT, width - ReactionRow.WIDTH, _CHAT)
        place(self.reactions, area.right() - ReactionRow.WIDTH, bottom - _CHAT, ReactionRow.WIDTH, _CHAT)
        if not self.chat.isHidden():
            bottom -= _CHAT + 4
        wishes = ((strip, strip.wanted_height) for strip in (self.plan, self.odds))
        for strip, height in ((self.banner, _BANNER), *wishes):
            if not strip.isHidden():
                place(strip, left, top, width, max(0, min(height, bottom - top)))
                top += height + 4
        room = bottom - top
        place(self._in_place_of_log or self.log, left, top, width, room if room >= _ONE_LOG_LINE else 0)

    def _place_rules(self, area: QRectF) -> None:
        left, right, hand = area.left(), area.right(), area.bottom() - _HAND
        paper = self._paper = area.adjusted(0, 0, 0, -_HAND - _GAP)
        bench = _BENCH * (1 + (theme.text_scale - 1) / 2)
        place(self.table, left + 7, area.top() + 5, paper.width() - 14, paper.height() - bench - 14)
        place(self.bench, left + 6, paper.bottom() - bench - 6, paper.width() - 12, bench)
        place(self.countdown, right - 92, paper.bottom() - bench - 20, 76, 28)
        place(self.hand, left, hand, paper.width() - _CONTROLS - _GAP, _HAND)
        place(self.controls, right - _CONTROLS, hand, _CONTROLS, _HAND)
        if self._in_place_of_hand is not None:
            place(self._in_place_of_hand, left, hand, paper.width(), _HAND)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(theme.colours.room))
        if not self._logo.isEmpty():
            paint_logo(painter, self._logo)
        rounded(painter, self._paper.translated(0, 3), 17, theme.colours.shadow)
        rounded(painter, self._paper, 17, theme.colours.paper)
