"""The end of a game: the ranks and the invented rules, the review and the best moves, as tabs."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from net.messages.notices import Update
from net.presenter import ending
from net.presenter.lobby import ScoreLine
from net.presenter.roster import Roster
from rulz_qt.ending.list_line import Jump
from rulz_qt.ending.moves_page import MovesPage, PlayOn
from rulz_qt.ending.pages import ReviewPage, RulesPage
from rulz_qt.ending.podium import Podium
from rulz_qt.ending.score import ScoreStrip
from rulz_qt.ending.summary import GameSummary
from rulz_qt.i18n import say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.fields import OptionRow
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, holder, panes
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import RIGHT

_WIDTH = 1100
_PAGE_HEIGHT, _PORTRAIT_PAGE_HEIGHT = 560, 800
#: What the margins take from the page, and the title, tabs and buttons for each unit of `theme.text_scale`.
_AROUND, _TEXT_AROUND = 170, 68


class _Pages(QStackedWidget):
    """As tall as the screen has room for, whatever is in it: each page scrolls by itself."""

    def __init__(self, screen: QWidget) -> None:
        super().__init__()
        self._screen = screen
        self._rescale()
        screen.installEventFilter(self)
        theme.changed.connect(self._rescale)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._rescale()
        return False

    def _rescale(self) -> None:
        room = self._screen.height() - theme.px(_AROUND + _TEXT_AROUND * theme.text_scale)
        self.setFixedHeight(
            max(1, min(room, theme.px(_PORTRAIT_PAGE_HEIGHT if theme.portrait else _PAGE_HEIGHT)))
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)


class Ending(Sheet):
    """The caller adds the buttons. With `jump`, the moments that it tells of can be clicked."""

    def __init__(
        self,
        parent: QWidget,
        update: Update,
        roster: Roster,
        summary: GameSummary,
        seats: Sequence[int],
        play_on: PlayOn,
        jump: Jump | None,
        score: Sequence[ScoreLine] = (),
    ) -> None:
        """`seats` are those whose best moves can be shown."""
        super().__init__(parent, ending.title(update, roster), width=_WIDTH)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        roster = replace(roster, given=summary.seats_given)

        def leave_for(index: int) -> None:
            self.close()
            if jump is not None:
                jump(index)

        self.rules = RulesPage(summary, roster, jump and leave_for)
        self.rules.setMinimumHeight(1)  # It scrolls, so it gives way to the earnings.
        self.review = ReviewPage(summary, roster, jump and leave_for)
        self.moves = MovesPage(summary, roster, seats, play_on, jump and leave_for) if seats else None
        evening = [ScoreStrip(score)] if score else []
        #: For what the game has earned, under the podium.
        self.earnings = column()
        self.result = holder(column(Podium(update.view, roster), *evening, self.earnings, (self.rules, 1)))
        labels = {self.result: say("Result"), self.review: say("How the game went")}
        if self.moves is not None:
            labels[self.moves] = say("Best moves")
        self._pages = _Pages(parent)
        for page in labels:
            self._pages.addWidget(page)
        self.tabs = OptionRow(say("Look back at"), labels, self.result)
        self.tabs.chosen.connect(self.turn_to)
        facts = ending.facts(
            roster.language,
            update.view,
            whole=summary.whole,
            is_inherited=summary.is_inherited,
            given=sum(each.rule.author is None for each in summary.rules),
        )
        self.facts = Label(facts, 15, "ink_soft", BOLD, align=RIGHT)
        self.body.add(panes(self.tabs, (self.facts, 1), gap=4), self._pages)

    def turn_to(self, page: QWidget) -> None:
        self.tabs.show_value(page)
        self._pages.setCurrentWidget(page)
