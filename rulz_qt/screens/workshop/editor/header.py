"""Along the top of the editor: the set's name, its two pages, and undo and redo."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from core.settings import MAX_SET_NAME
from core.words.language import marked
from rulz_qt import art
from rulz_qt.art.drawing import WHITE, centred, rounded, square_in
from rulz_qt.i18n import say
from rulz_qt.screens.workshop.editor.work import USUAL_NAME, Work
from rulz_qt.theme import theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.layout import panes, row
from rulz_qt.widgets.screen import button, icon_button


class _Tab(Button):
    """Never checked, since that is gold, which is for Play alone."""

    has_flaws = False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        super().draw(painter, rect)
        if self.look is Look.PAPER:
            rounded(painter, rect, self.radius, None, theme.colours.gold_deep, 3)
        if self.has_flaws:
            badge = centred(QPointF(rect.right() - 20, rect.center().y()), 22)
            rounded(painter, badge, 11, theme.colours.bad)
            art.icon("warning")(painter, square_in(badge, 0.62), WHITE)


class Header(QWidget):
    #: The page that is asked for: the deck, or else the board.
    turned = Signal(bool)

    def __init__(self, work: Work, back: Callable[[], object]) -> None:
        super().__init__()
        self._work = work
        self.name = text_field(say("Name"), work.sketch.name, MAX_SET_NAME, say(USUAL_NAME))
        self.name.textEdited.connect(lambda name: work.edit(replace(work.sketch, name=name), "name"))
        self._tabs = {False: _Tab(say("Board")), True: _Tab(say("Deck"))}
        for is_deck, tab in self._tabs.items():
            tab.when_clicked(partial(self.turned.emit, is_deck))
        self._undo = icon_button(say(marked("Undo (Ctrl+Z)", "editor")), "undo", work.undo, Look.ROOM)
        self._redo = icon_button(say("Redo (Ctrl+Y)"), "redo", work.redo, Look.ROOM)
        left = row(button(say("Back"), back, icon="left"), (self.name, 1), gap=16)
        right = row(*((tab, 1) for tab in self._tabs.values()), self._undo, self._redo, gap=6)
        self.setLayout(panes((left, 1), (right, 1)))
        work.changed.connect(self._follow)
        self._follow()

    def show_page(self, on_deck: bool) -> None:
        for is_deck, tab in self._tabs.items():
            tab.look = Look.PAPER if is_deck == on_deck else Look.ROOM
        self.update()

    def _follow(self) -> None:
        work = self._work
        if self.name.text() != work.sketch.name:
            self.name.setText(work.sketch.name)
        self._undo.setEnabled(bool(work.earlier))
        self._redo.setEnabled(bool(work.undone))
        for is_deck, tab in self._tabs.items():
            tab.has_flaws = any((flaw.floor is None) == is_deck for flaw in work.sketch.flaws)
            tab.update()
