"""The first screen. What it does not need for its first paint is imported later, so that it shows quickly."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout

from rulz_qt import art
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.screens.start.tutorial_offer import tutorial_offer
from rulz_qt.theme import BOLD
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.routes import Place
from rulz_qt.widgets.screen import Screen, button
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

if TYPE_CHECKING:
    from net.storage.saves import SaveSummary

#: Between two turns of the loop, so that no number of saves holds up the window.
_SAVES_AT_A_TIME = 25


class _Unfinished(NamedTuple):
    detail: str
    go_on: Callable[[], object]
    # A LAN game. After a crash, Enter must lead back to it, and not to a new game that would hide it.
    others_wait: bool


class StartScreen(Screen):
    def __init__(self, window: MainWindow, *, menu_first: bool = False) -> None:
        """With `menu_first`, the picture and Continue, which load most of the game, follow a first paint."""
        super().__init__(window)
        self.complete = not menu_first
        self._search: Iterator[SaveSummary | None] = iter(())
        #: What the search found after the screen was built, until it is built again.
        self._found_late: SaveSummary | None = None
        self._next_search = QTimer(self, singleShot=True, interval=0)
        self._next_search.timeout.connect(self._search_on)
        QShortcut(QKeySequence("F1"), self).activated.connect(partial(window.go.to, Place.HELP))

    def showEvent(self, event: QShowEvent) -> None:
        # What Continue opens may have changed since this was last in sight.
        self.rebuild()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.complete:
            QTimer.singleShot(0, self, self._fill_in)

    def _fill_in(self) -> None:
        if not self.complete:
            self.complete = True
            self.rebuild()
            if self.first_focus is not None and self.isVisible() and self.main.open_sheet() is None:
                self.first_focus.setFocus()

    def back(self) -> None:
        """There is nothing behind this screen."""

    def build(self) -> QLayout:
        self.setAccessibleName("RULZ")
        tagline = Label(say("The race where you invent the rules"), 20, "text", BOLD, align=CENTRE)
        menu = column(
            STRETCH,
            Picture(380, 145, art.paint_logo, "RULZ", elastic=True),
            tagline,
            STRETCH,
            *self._main_entries(),
            self._game_night(),
            *self._paired_entries(),
            STRETCH,
            gap=8,
        )
        cover = column(self._corner(), (Picture(700, 660, self._paint_cover, elastic=True), 1))
        if not preferences.tutorial_offered:
            cover.add(tutorial_offer(self.main, self.rebuild))
        return panes((menu, 42), (cover, 58), gap=20, margin=(44, 14))

    def _paint_cover(self, painter: QPainter, rect: QRectF) -> None:
        if self.complete:
            from rulz_qt.screens.parts.pictures import paint_cover

            paint_cover(painter, rect)

    def _main_entries(self) -> list[Tile]:
        left = self._unfinished() if self.complete else None
        play = partial(Tile, "play", say("Play"), say("You against three bots"), self._play)
        if left is None:
            tiles = [play(Look.PRIMARY, 30)]
        else:
            go_on = partial(Tile, "step_forward", say("Continue"), left.detail, left.go_on)
            first, second = (go_on, play) if left.others_wait else (play, go_on)
            tiles = [first(Look.PRIMARY, 26), second(Look.ROOM, 18)]
        self.first_focus = tiles[0]
        return tiles

    def _game_night(self) -> Tile:
        detail = say("One screen for all, and everyone’s cards on their phone")
        return Tile("phone", say("Play with phones"), detail, self.main.go.to_game_night, Look.PAPER, 19)

    def _saved_game(self) -> "SaveSummary | None":
        from net.storage import saves

        game, self._found_late = self._found_late, None
        if game is None:
            self._search = saves.search_unfinished()
            game = self._search_a_little()
        return game

    def _search_a_little(self) -> "SaveSummary | None":
        seen = list(islice(self._search, _SAVES_AT_A_TIME))
        if len(seen) == _SAVES_AT_A_TIME:
            self._next_search.start()
        return seen[-1] if seen else None

    def _search_on(self) -> None:
        if self.isVisible() and (game := self._search_a_little()):
            self._found_late = game
            self.rebuild()

    def _unfinished(self) -> _Unfinished | None:
        from rulz_qt.screens.parts import last_seat, overtaken, save_words, saved_games

        game, seat = self._saved_game(), last_seat.recall()
        if seat is not None and (game is None or game.modified < seat.since):
            detail = say("Back to your seat at “{table}”", table=seat.table)
            return _Unfinished(detail, self.main.go.to_last_seat, others_wait=True)
        if game is None or overtaken.is_overtaken(game.path):
            return None
        go_on = partial(saved_games.open_file, self.main, game.path)
        return _Unfinished(save_words.describe(game), go_on, others_wait=game.hosted is not None)

    def _paired_entries(self) -> list[Box]:
        entries = (
            ("book", say("Lessons"), self._to(Place.LESSONS)),
            ("puzzle", say("Puzzles"), self._to(Place.PUZZLES)),
            ("person", say("Custom game"), self._to(Place.CUSTOM_GAME)),
            ("folder", say("Open a game"), self._open),
            ("crown", say("Host a game"), self._to(Place.HOST)),
            ("network", say("Join a game"), self.main.go.to_join),
            ("eye", say("Replays"), self._to(Place.REPLAYS)),
            ("help", say("How to play"), self._to(Place.HELP)),
        )
        tiles = [Tile(glyph, title, "", action, Look.ROOM, 17) for glyph, title, action in entries]
        return [row(*((tile, 1) for tile in tiles[first : first + 2])) for first in range(0, len(tiles), 2)]

    def _corner(self) -> Box:
        settings = button(say("Settings"), self._to(Place.SETTINGS), size=14, icon="settings")
        about = button(say("About"), self._to(Place.ABOUT), size=14)
        leave = button(say("Quit"), self.main.close, size=14)
        return row(STRETCH, settings, about, leave, gap=8)

    def _to(self, place: Place) -> Callable[[], None]:
        return partial(self.main.go.to, place)

    def _play(self) -> None:
        from rulz_qt.screens.parts.new_games import quick_game

        quick_game(self.main)

    def _open(self) -> None:
        from rulz_qt.screens.parts.saved_games import choose

        choose(self.main)
