"""The strip under the rule table. It shows one page at a time."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulz_qt.art.drawing import rounded
from rulz_qt.rule_table.action_page import ActionPage
from rulz_qt.rule_table.carry import Carry
from rulz_qt.rule_table.choice_page import ChoicePage
from rulz_qt.rule_table.draft_page import DraftPage
from rulz_qt.rule_table.headline_page import HeadlinePage
from rulz_qt.rule_table.spotlight_page import SpotlightPage
from rulz_qt.theme import theme
from rulz_qt.widgets.canvas import bounds, place
from rulz_qt.widgets.panel import Panel


class Bench(Panel):
    def __init__(self, carry: Carry, parent: QWidget) -> None:
        super().__init__(parent)
        self.draft = DraftPage(carry, self)
        self.choices = ChoicePage(self)
        self.action = ActionPage(self)
        self.spotlight = SpotlightPage(self)
        self.headline = HeadlinePage(self)
        self._pages: list[QWidget] = [self.draft, self.choices, self.action, self.spotlight, self.headline]
        self._margin = 0.0
        self.page: QWidget = self.draft
        self.turn_to(self.draft)

    def add_page(self, page: QWidget) -> None:
        page.hide()
        self._pages.append(page)
        self.arrange()

    def turn_to(self, page: QWidget) -> None:
        changed, self.page = page is not self.page, page
        for each in self._pages:
            each.setVisible(each is page)
        if page is not self.choices:
            self.choices.ask(None)
        if changed:
            self.update()

    def keep_clear(self, margin: float) -> None:
        """On the right of every page, for what is laid over the bench there."""
        self._margin = margin
        self.arrange()

    def arrange(self) -> None:
        rect = bounds(self)
        for page in self._pages:
            place(page, 9, 7, rect.width() - 18 - self._margin, rect.height() - 14)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours
        asking = self.page not in (self.draft, self.spotlight, self.headline)
        rounded(
            painter,
            rect,
            13,
            colours.sheet,
            colours.gold if asking else colours.paper_line,
            2 if asking else 1,
        )
