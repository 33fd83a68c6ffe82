"""The ending's tab for a player's best move, and the best that they missed."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from core.bots.coach import BestMove
from core.rule import Laid
from net.presenter.review_words import Highlight, highlights
from net.presenter.roster import Roster
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.ending.list_line import Jump
from rulz_qt.ending.pages import notice
from rulz_qt.ending.summary import GameSummary
from rulz_qt.i18n import say
from rulz_qt.rule_table.chips import draw_chips
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.fields import OptionRow
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Scroll, column, holder, panes, row
from rulz_qt.widgets.text import draw_text

#: Starts a game just before a move.
PlayOn = Callable[[BestMove], object]

_CARD = 46
_BAR = 32


class _Picture(Canvas):
    """The chances as two bars, over the cards that the move lays."""

    def __init__(self, chances: Sequence[tuple[float, str]], laid: Sequence[Laid]) -> None:
        super().__init__()
        self._chances, self._laid = chances, laid
        self.setAccessibleName(", ".join(caption for _, caption in chances))
        self._rescale()
        theme.changed.connect(self._rescale)

    def _rescale(self) -> None:
        self.setFixedHeight(theme.px(2 * (_BAR + 5) + (_CARD + 12 if self._laid else 0)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, bar = theme.colours, QRectF(0, 0, rect.width(), _BAR)
        for (share, caption), fill in zip(self._chances, (colours.gold, colours.paper_line), strict=True):
            rounded(painter, bar, 8, colours.paper_shade)
            rounded(painter, bar.adjusted(0, 0, (share - 1) * bar.width(), 0), 8, fill)
            draw_text(painter, bar.adjusted(10, 0, -6, 0), caption, 15, colours.ink, BOLD)
            bar.translate(0, _BAR + 5)
        draw_chips(painter, rect.adjusted(4, bar.top(), -4, 0), self._laid, _CARD)


class MoveCard(Canvas):
    def __init__(self, highlight: Highlight, play_on: PlayOn, jump: Jump | None) -> None:
        super().__init__()
        self.highlight, move = highlight, highlight.move
        captions = (caption for _, caption in highlight.chances)
        self.description = "\n".join((highlight.title, highlight.remark, *captions, *highlight.steps))
        words = column(Label(highlight.remark, 15, "ink_soft", BOLD), gap=6)
        if move is not None:
            words.add(_Picture(highlight.chances, move.plan[0].laid))
        words.add(*(Label(step, 16) for step in highlight.steps), STRETCH)
        parts = column(
            Label(highlight.title, 19, weight=HEAVY),
            (Scroll(words, highlight.title), 1),
            gap=4,
            margin=(16, 12),
        )
        if move is not None:
            buttons = [self._button(say("Play from there"), "play", partial(play_on, move))]
            if jump is not None:
                buttons.append(self._button(say("Watch"), "eye", partial(jump, move.step)))
            parts.add(row(*buttons, STRETCH))
        self.setLayout(parts)

    def _button(self, label: str, glyph: str, action: Callable[[], object]) -> Button:
        button = Button(label, Look.PAPER, size=15, icon=icon(glyph))
        button.setAccessibleDescription(self.description)
        button.when_clicked(action)
        return button

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 12, theme.colours.sheet, theme.colours.paper_line, 1)


class MovesPage(QWidget):
    """Of `seats`, one at a time."""

    def __init__(
        self, summary: GameSummary, roster: Roster, seats: Sequence[int], play_on: PlayOn, jump: Jump | None
    ) -> None:
        super().__init__()
        self._summary, self._roster, self._play_on, self._jump = summary, roster, play_on, jump
        self._seat = roster.you if roster.you is not None and roster.you in seats else seats[0]
        self.cards: list[MoveCard] = []
        self._pages = QStackedWidget()
        parts = column((self._pages, 1), gap=8)
        if len(seats) > 1:
            players = OptionRow(say("Whose moves"), {seat: roster.label(seat) for seat in seats}, self._seat)
            players.chosen.connect(self._turn_to)
            parts.insertLayout(0, row(players, STRETCH))
        self.setLayout(parts)
        summary.searched.connect(self._fill)

    def showEvent(self, event: QShowEvent) -> None:
        self._turn_to(self._seat)

    def _turn_to(self, seat: int) -> None:
        self._seat, self.cards = seat, []
        self._summary.search(seat)
        self._fill()

    def _fill(self) -> None:
        if self.cards:
            return  # It is another seat's search that has ended.
        if self._seat not in self._summary.best_moves:
            page: QWidget = notice(say("The expert is going over your moves…"))
        elif (found := self._summary.best_moves[self._seat]) is None:
            page = notice(say("This game could not be reviewed."))
        else:
            self.cards = [
                MoveCard(each, self._play_on, self._jump) for each in highlights(found, self._roster)
            ]
            page = holder(panes(*((card, 1) for card in self.cards), gap=14))
            announce(self, *(card.description for card in self.cards))
        if shown := self._pages.currentWidget():
            shown.deleteLater()
        self._pages.setCurrentIndex(self._pages.addWidget(page))
