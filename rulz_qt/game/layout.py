"""Where each part of the game screen goes."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from net.presenter.presenter import Presenter
from rulz_qt.art import paint_logo
from rulz_qt.art.drawing import rounded
from rulz_qt.challenges.reactions import ReactionRow
from rulz_qt.game.parts import GameParts
from rulz_qt.theme import DESIGN_WIDTH, theme
from rulz_qt.widgets.canvas import bounds, place

_EDGE = 12
_GAP = 6
_HEADER = 46
_LOGO = 118
_TOOL = 42
_BOARD = 500
_HAND = 140
_BENCH = 155
_CONTROLS = 184
_CHAT = 36
_BANNER, _LARGE_BANNER = 42, 52
#: Past these, lines grow too long to read and the parts too far apart.
_LARGEST = QSizeF(1800, 1700)
#: Of the width, in a landscape window; of the height, in a portrait one.
_BOARD_SHARE = 0.398
_RULES_LEAST_WIDTH = 660
_PLATES_LEAST_WIDTH = 200
#: What the goals leave to each plate, in the header.
_PLATE_BESIDE_GOALS = 160
_LOG_LEAST_WIDTH = 400
_LOG_LEAST_HEIGHT = 104
_NOTES_HEIGHT = 144
_ONE_LOG_LINE = 30
_LANDSCAPE_LOG_SHARE = 0.25
_PORTRAIT_LOG_SHARE = 0.1
_PORTRAIT_LOG_HEIGHT = 130
#: For an audience: the plates, its button, and the place beside the bench's page for whoever is awaited.
_LARGE_HEADER = 54
_AUDIENCE_BUTTON = 124
_AWAITED = 112


class GameLayout(GameParts):
    def __init__(self, presenter: Presenter) -> None:
        super().__init__(presenter)
        self._logo, self._paper = QRectF(), QRectF()
        self._seats = len(presenter.display.update.players)
        self._goals_over_log = False
        self.table.arranged.connect(self._place_invitation)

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
        self.pause_cover.setGeometry(self.board.geometry())
        self._place_invitation()
        self.update()

    def _arrange_landscape(self, area: QRectF) -> None:
        """The players over all; the board over the log; the rules beside them."""
        header = _LARGE_HEADER if self.for_audience else _HEADER
        left, top = area.left(), area.top() + header + 8
        self._place_header(QRectF(left, area.top(), area.width(), header))
        height, width = area.bottom() - top, float(round(area.width() * _BOARD_SHARE))
        if not self.for_audience:
            width = min(width, area.width() - _EDGE - _RULES_LEAST_WIDTH)
        # The log takes its share from the board only once that has its usual size.
        wanted = max(_BOARD, height * (1 - _LANDSCAPE_LOG_SHARE))
        side = min(wanted, width, height - _GAP - self._least_log_height(width))
        width = max(side, _LOG_LEAST_WIDTH)
        place(self.board, left + (width - side) / 2, top, side, side)
        self._place_log(QRectF(left, top + side + _GAP, width, height - side - _GAP))
        self._place_rules(area.adjusted(width + _EDGE, header + 8, 0, 0))

    def _arrange_portrait(self, area: QRectF) -> None:
        """The board and the players; the log, beside the board if it can be; then the rules."""
        side = min(area.height() * _BOARD_SHARE, area.width() - _EDGE - _PLATES_LEAST_WIDTH)
        place(self.board, area.left(), area.top(), side, side)
        beside = QRectF(area.left() + side + _EDGE, area.top(), area.width() - side - _EDGE, side)
        spare = self._place_tools(QRectF(beside.left(), beside.top(), beside.width(), _HEADER))
        self._place_logo(beside, min(_LOGO, spare) if spare >= _LOGO / 2 else 0)
        beside.setTop(beside.top() + _HEADER + 8)
        below = area.adjusted(0, side + _GAP, 0, 0)
        goals = beside.adjusted(0, self._seats * (_HEADER + 8), 0, 0)
        goals.setHeight(self.goals.stacked_height(goals.width()))
        self._place_goals(goals, fits=beside.width() < _LOG_LEAST_WIDTH and goals.bottom() <= beside.bottom())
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
        if not self.audience_button.isHidden():
            place(self.audience_button, beside.left(), beside.top(), beside.width(), _TOOL)
            beside.setTop(beside.top() + _TOOL + 8)
        place(self.plates, beside.left(), beside.top(), beside.width(), beside.height())
        self._place_log(log)
        self._place_rules(below)

    def _place_goals(self, room: QRectF, *, fits: bool) -> None:
        """Where the plates leave them no room, they go over the log."""
        self._goals_over_log = not (fits or self.goals.isHidden())
        place(self.goals, room.left(), room.top(), room.width(), room.height())

    def _least_log_height(self, width: float) -> float:
        words = _LOG_LEAST_HEIGHT if self._in_place_of_log is None else _NOTES_HEIGHT * max(1, _BOARD / width)
        return words + (_HEADER + 4) * self._goals_over_log + (0 if self.chat.isHidden() else _CHAT + 4)

    def _place_header(self, line: QRectF) -> None:
        width = self._place_tools(line) - _GAP
        if not self.audience_button.isHidden():
            width -= _AUDIENCE_BUTTON + _GAP
            place(self.audience_button, line.left() + width + 8, line.top(), _AUDIENCE_BUTTON, line.height())
        logo = _LOGO if line.width() + 2 * _EDGE >= DESIGN_WIDTH and not self.for_audience else 0
        goals = min(self.goals.wanted_width, width - self._seats * _PLATE_BESIDE_GOALS)
        fits = not self.goals.isHidden() and goals >= self.goals.least_width
        self._place_goals(QRectF(line.left(), line.top(), goals, line.height()), fits=fits)
        self._place_logo(line, 0 if fits else logo)
        taken = goals + 8 if fits else logo
        place(self.plates, line.left() + taken, line.top(), width - taken, line.height())

    def _place_logo(self, line: QRectF, width: float) -> None:
        self._logo = QRectF(line.left(), line.top() + 4, width - 12, 38)

    def _place_tools(self, line: QRectF) -> float:
        """From the right. Gives the width that they leave."""
        right = line.right()
        for tool in (self.menu_button, self.help_button, self.pause_button, self.invite_button):
            if not tool.isHidden():
                place(tool, right - _TOOL, line.center().y() - _TOOL / 2, _TOOL, _TOOL)
                right -= _TOOL + 4
        return right - line.left()

    def _place_log(self, area: QRectF) -> None:
        left, top, width, bottom = area.left(), area.top(), area.width(), area.bottom()
        place(self.chat, left, bottom - _CHAT, width - ReactionRow.WIDTH, _CHAT)
        place(self.reactions, area.right() - ReactionRow.WIDTH, bottom - _CHAT, ReactionRow.WIDTH, _CHAT)
        if not self.chat.isHidden():
            bottom -= _CHAT + 4
        if self._goals_over_log:
            place(self.goals, left, top, width, _HEADER)
            top += _HEADER + 4
        banner = max(_LARGE_BANNER if self.for_audience else _BANNER, self.banner.least_height(width))
        wishes = ((strip, strip.wanted_height) for strip in (self.plan, self.odds))
        for strip, height in ((self.request, self.request.wanted_height), (self.banner, banner), *wishes):
            if not strip.isHidden():
                room = bottom - top
                place(strip, left, top, width, min(height, room) if room >= _ONE_LOG_LINE else 0)
                top += height + 4
        room = bottom - top
        place(self._in_place_of_log or self.log, left, top, width, room if room >= _ONE_LOG_LINE else 0)

    def _place_rules(self, area: QRectF) -> None:
        left, right, hand = area.left(), area.right(), area.bottom() - _HAND
        paper = self._paper = area.adjusted(0, 0, 0, 0 if self.for_audience else -_HAND - _GAP)
        bench = _BENCH * (1 + (theme.text_scale - 1) / 2)
        place(self.table, left + 7, area.top() + 5, paper.width() - 14, paper.height() - bench - 14)
        place(self.bench, left + 6, paper.bottom() - bench - 6, paper.width() - 12, bench)
        self._place_countdown(QRectF(left + 6, paper.bottom() - bench - 6, paper.width() - 12, bench))
        place(self.hand, left, hand, paper.width() - _CONTROLS - _GAP, _HAND)
        place(self.controls, right - _CONTROLS, hand, _CONTROLS, _HAND)
        if self._in_place_of_hand is not None:
            place(self._in_place_of_hand, left, hand, paper.width(), _HAND)

    def _place_countdown(self, bench: QRectF) -> None:
        """On the bench's edge or, for an audience, in large beside its page, under whoever is awaited."""
        counts, awaits = not self.countdown.isHidden(), not self.awaited.isHidden()
        self.bench.keep_clear(_AWAITED + 4 if self.for_audience and (counts or awaits) else 0)
        if not self.for_audience:
            place(self.countdown, bench.right() - 86, bench.top() - 14, 76, 28)
            return
        left, top, height = bench.right() - _AWAITED - 7, bench.top() + 7, bench.height() - 14
        place(self.awaited, left, top, _AWAITED, height - (_TOOL + 3) * counts)
        place(self.countdown, left, top + (height - _TOOL) / (1 if awaits else 2), _AWAITED, _TOOL)

    def _place_invitation(self) -> None:
        room = self.table.spare.translated(self.table.pos().toPointF() / theme.scale)
        self.invitation.fit_into(room if self.for_audience else QRectF())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(theme.colours.room))
        if not self._logo.isEmpty():
            paint_logo(painter, self._logo)
        rounded(painter, self._paper.translated(0, 3), 17, theme.colours.shadow)
        rounded(painter, self._paper, 17, theme.colours.paper)
