"""The list of pages, beside the one that is open."""

from functools import partial

from PySide6.QtWidgets import QLayout

from rulz_qt.i18n import say
from rulz_qt.screens.help.pages import pages
from rulz_qt.theme import HEAVY
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Paper, Scroll, column, panes, row, sidebar
from rulz_qt.widgets.screen import Screen, button
from rulz_qt.widgets.window import MainWindow


class HelpScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._open = 0

    def build(self) -> QLayout:
        contents = pages()
        tabs = [
            button(title, partial(self._turn_to, number), size=15)
            for number, (title, _) in enumerate(contents)
        ]
        for number, tab in enumerate(tabs):
            tab.setCheckable(True)
            tab.setChecked(number == self._open)
        self.first_focus = tabs[self._open]
        title, content = contents[self._open]
        top = row((Label(title, 26, weight=HEAVY), 1), margin=(12, 0))
        if self._open + 1 < len(contents):
            onward = button(say("Next page"), partial(self._turn_to, self._open + 1), Look.PAPER, size=14)
            top.add(onward)
        text = Scroll(column(*content(), STRETCH, gap=14, margin=(12, 4)), title)
        paper = Paper(column(top, (text, 1), margin=(16, 20)))
        fives = (column(*tabs[first : first + 5], gap=4) for first in range(0, len(tabs), 5))
        body = panes(column(sidebar(*fives, gap=4), STRETCH, gap=0), (paper, 1))
        return self.page(say("How to play"), (body, 1))

    def _turn_to(self, number: int) -> None:
        self._open = number
        self.rebuild()
