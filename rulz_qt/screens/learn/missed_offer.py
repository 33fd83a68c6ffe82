"""After a game, offers the wins and climbs that its players missed, as puzzles."""

import logging
import time
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from itertools import product

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from core.scenarios.missed import EFFORTS, Miss
from net.messages.notices import Update
from net.presenter import hindsight
from net.presenter.roster import name_of
from net.storage import own_puzzles
from net.storage.own_puzzles import OwnPuzzle
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.ending.sheet import Ending
from rulz_qt.ending.summary import thought
from rulz_qt.game.screen import GameScreen
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.learn.own_titles import own_title
from rulz_qt.screens.parts.finished_games import people_at, when_over
from rulz_qt.theme import BOLD, theme
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.canvas import Canvas
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import button
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.window import MainWindow

_log = logging.getLogger(__name__)


class _Findings(QObject):
    """Those of one game. They have no parent, since the search outlives the screen."""

    grew = Signal()

    def __init__(self) -> None:
        super().__init__()
        #: By profile, the best puzzle that is not solved.
        self.best: dict[str, OwnPuzzle] = {}


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. It may show several games in turn."""
    findings = _Findings()

    def search(update: Update) -> None:
        nonlocal findings
        findings = _Findings()
        if people := people_at(screen.client, update):
            summary = screen.history.summary(update)
            searches = {
                person.id: partial(hindsight.misses_of, summary.history, seat, summary.seated_since(seat))
                for seat, person in people.items()
            }
            screen.main.spawn(_search(summary.lasting_review(), searches, update, findings))

    def offer(ending: Ending) -> None:
        _Offer(screen.main, ending, findings)

    when_over(screen, search)
    screen.ending_made.connect(offer)


async def _search(
    review: Awaitable[object],
    searches: Mapping[str, Callable[[int], list[Miss]]],
    update: Update,
    found: _Findings,
) -> None:
    now = int(time.time())
    await review  # The sheet waits for that one, and the computer may have one core to spare.
    for effort, (person, search) in product(EFFORTS, searches.items()):
        for miss in await thought(partial(search, effort)) or ():
            puzzle = OwnPuzzle(update.game, miss.view, miss.goal, update.players, now)
            try:
                puzzle = own_puzzles.keep(person, puzzle)
            except OSError as error:
                _log.warning("A puzzle can be played now, but was not kept: %s", error)
            if not puzzle.solved and person not in found.best:
                found.best[person] = puzzle
                found.grew.emit()
        if person in found.best:
            household.changed.emit()


class _Offer(Canvas):
    """A line of the ending, once there is something to offer."""

    def __init__(self, window: MainWindow, ending: Ending, findings: _Findings) -> None:
        super().__init__(ending)
        self.hide()
        self._window, self._findings = window, findings
        self._offered = 0
        self._words = Label("", 15, weight=BOLD)
        glyph = Picture(26, 26, lambda painter, rect: icon("puzzle")(painter, rect, theme.colours.ink))
        self._line = row(glyph, (self._words, 1), gap=8, margin=(12, 5))
        self.setLayout(self._line)
        ending.earnings.add(self)
        findings.grew.connect(self._fill)
        self._fill()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, 12, theme.colours.gold_wash)

    def _fill(self) -> None:
        for person, puzzle in list(self._findings.best.items())[self._offered :]:
            play = partial(self._window.go.to_own_puzzle, person, puzzle)
            if sum(player.bot is None for player in puzzle.players) == 1:
                self._words.setText(say("A puzzle from this game: {title}", title=own_title(puzzle)))
                self._line.add(button(say("Find it"), play, Look.PAPER))
            else:
                self._words.setText(say("A puzzle from this game, for:"))
                theirs = button(name_of(language(), puzzle.players[puzzle.view.active]), play, Look.PAPER)
                # Six long names must fit.
                theirs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                self._line.add((theirs, 1))
            self._offered += 1
            self.show()
            mark_unread(self)
            announce(self, self._words.text())
