"""The end of a game: the winner, then the invented rules and the review as two tabs."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from net.messages.notices import Update
from net.presenter.roster import Roster
from rulz_qt.ending.list_line import Jump
from rulz_qt.ending.pages import ReviewPage, RulesPage
from rulz_qt.ending.podium import Podium
from rulz_qt.ending.summary import GameSummary
from rulz_qt.i18n import plural, say
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.fields import OptionRow
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import row
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.text import RIGHT

_WIDTH = 1100
_PAGE_HEIGHT = 324
#: What the title, the tabs and the buttons take from the page for each unit of `theme.text_scale`.
_TEXT_AROUND = 80


class _Pages(QStackedWidget):
    """As tall as the sheet has room for, whatever is in it: each page scrolls by itself."""

    def __init__(self) -> None:
        super().__init__()
        self._rescale()
        theme.changed.connect(self._rescale)

    def _rescale(self) -> None:
        self.setFixedHeight(theme.px(_PAGE_HEIGHT - _TEXT_AROUND * (theme.text_scale - 1)))

    def minimumSizeHint(self) -> QSize:
        return QSize(1, 1)


class Ending(Sheet):
    """The caller adds the buttons. With `jump`, the moments that it tells of can be clicked."""

    def __init__(
        self, parent: QWidget, update: Update, roster: Roster, summary: GameSummary, jump: Jump | None = None
    ) -> None:
        super().__init__(parent, _title(update, roster), width=_WIDTH)
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)

        def leave_for(index: int) -> None:
            self.close()
            if jump is not None:
                jump(index)

        self.rules = RulesPage(summary, roster, jump and leave_for)
        self.review = ReviewPage(summary, roster, jump and leave_for)
        self._pages = _Pages()
        self._pages.addWidget(self.rules)
        self._pages.addWidget(self.review)
        labels = {
            self.rules: say("The invented rules"),
            self.review: say("How the game went"),
        }
        self.tabs = OptionRow(say("Look back at"), labels, self.rules)
        self.tabs.chosen.connect(self.turn_to)
        self.facts = Label(_facts(update, summary), 15, "ink_soft", BOLD, align=RIGHT)
        self.body.add(Podium(update.view, roster), row(self.tabs, (self.facts, 1)), self._pages)

    def turn_to(self, page: QWidget) -> None:
        self.tabs.show_value(page)
        self._pages.setCurrentWidget(page)


def _title(update: Update, roster: Roster) -> str:
    winner = update.view.winner
    if not update.over:
        return say("The game so far")
    if winner is None:
        return say("The game stops here, with no winner")
    if winner == roster.you:
        return say("You win!")
    return say("{name} wins!", name=roster.names[winner])


def _facts(update: Update, summary: GameSummary) -> str:
    facts = [
        plural("{n} round played.", "{n} rounds played.", update.view.round),
        plural("{n} rule invented.", "{n} rules invented.", update.view.rules_made),
    ]
    if not summary.whole:
        facts.append(say("This computer saw only part of the game."))
    return " ".join(facts)
