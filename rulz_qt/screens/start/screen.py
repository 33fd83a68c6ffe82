"""The first screen. It loads no engine, so that it shows quickly."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from net.storage import saves
from net.storage.saves import SaveSummary
from rulz_qt import art
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import last_seat, overtaken, remembered_rules, save_words
from rulz_qt.screens.parts.date_watch import DateWatch
from rulz_qt.screens.parts.people import shown_name
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.screens.start.journey_card import JourneyCard
from rulz_qt.screens.start.menus import menus
from rulz_qt.screens.start.today_tile import today_tile
from rulz_qt.screens.start.tutorial_offer import tutorial_offer
from rulz_qt.theme import BOLD
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Item, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.routes import Place
from rulz_qt.widgets.screen import Screen
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

#: Between two turns of the loop, so that no number of saves holds up the window.
_SAVES_AT_A_TIME = 25


class _Unfinished(NamedTuple):
    detail: str
    go_on: Callable[[], object]
    # A LAN game. After a crash, Enter must lead back to it, and not to a new game that would hide it.
    others_wait: bool


class StartScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._search: Iterator[SaveSummary | None] = iter(())
        #: What the search found after the screen was built, until it is built again.
        self._found_late: SaveSummary | None = None
        self._next_search = QTimer(self, singleShot=True, interval=0)
        self._next_search.timeout.connect(self._search_on)
        DateWatch(self).changed.connect(self.rebuild)
        QShortcut(QKeySequence("F1"), self).activated.connect(self._to(Place.HELP))

    def showEvent(self, event: QShowEvent) -> None:
        # The player, their progress and what Continue opens may have changed since this was last in sight.
        if not event.spontaneous():
            self.rebuild()

    def back(self) -> None:
        """There is nothing behind this screen."""

    def build(self) -> QLayout:
        self.setAccessibleName("RULZ")
        other_games, together, learn, more = (partial(menu.open, self.main) for menu in menus(self.main))
        entries = (
            ("phone", say("Play together"), say("With phones, on one computer or on several"), together),
            ("book", say("Learn"), say("Lessons, puzzles and replays"), learn),
            ("pencil", say("Workshop"), say("Draw your own board"), self._to(Place.WORKSHOP)),
        )
        choices = column(
            STRETCH,
            Picture(380, 145, art.paint_logo, "RULZ", elastic=True),
            Label(say("The race where you invent the rules"), 20, "text", BOLD, align=CENTRE),
            STRETCH,
            *self._play_and_continue(other_games),
            *(Tile(*entry, Look.ROOM, 19) for entry in entries),
        )
        goals = column(
            self._corner(more),
            (JourneyCard(household.current, self._to(Place.JOURNEY)), 1),
            today_tile(household.current, self._to(Place.DAILY)),
        )
        if not preferences.tutorial_offered:
            goals.add(tutorial_offer(self.main, self.rebuild))
        return panes((choices, 40), (goals, 60), gap=20, margin=(32, 20))

    def _play_and_continue(self, other_games: Callable[[], None]) -> list[Item]:
        left = self._unfinished()
        leads = left is None or not left.others_wait
        first, second = (Look.PRIMARY, 28), (Look.ROOM, 19)
        play = Tile(
            "play",
            say("Play"),
            remembered_rules.describe() or say("You against three bots"),
            self._play,
            *(first if leads else second),
        )
        others = Button(say("Other games"), play.look, size=20, icon=art.icon("down"), icon_only=True)
        others.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        others.when_clicked(other_games)
        self.first_focus = play
        line = row((play, 1), others, gap=4)
        if left is None:
            return [line]
        go_on = Tile("step_forward", say("Continue"), left.detail, left.go_on, *(second if leads else first))
        if leads:
            return [line, go_on]
        self.first_focus = go_on
        return [go_on, line]

    def _corner(self, more: Callable[[], None]) -> Box:
        me = household.current
        name = shown_name(me)
        player = Button(
            name, icon=lambda painter, rect, _: art.paint_pawn(painter, rect.adjusted(-5, -5, 3, 3), me.pawn)
        )
        player.setAccessibleName(say("Players"))
        player.setAccessibleDescription(say("{name} is playing", name=name))
        player.when_clicked(self._to(Place.PLAYERS))
        menu = Button(say("Menu"), icon=art.icon("menu"), icon_only=True)
        menu.when_clicked(more)
        return row(STRETCH, player, menu, gap=8)

    def _saved_game(self) -> SaveSummary | None:
        game, self._found_late = self._found_late, None
        if game is None:
            self._search = saves.search_unfinished()
            game = self._search_a_little()
        return game

    def _search_a_little(self) -> SaveSummary | None:
        seen = list(islice(self._search, _SAVES_AT_A_TIME))
        if len(seen) == _SAVES_AT_A_TIME:
            self._next_search.start()
        return seen[-1] if seen else None

    def _search_on(self) -> None:
        if self.isVisible() and (game := self._search_a_little()):
            self._found_late = game
            self.rebuild()

    def _unfinished(self) -> _Unfinished | None:
        game, seat = self._saved_game(), last_seat.recall()
        if seat is not None and (game is None or game.modified < seat.since):
            detail = say("Back to your seat at “{table}”", table=seat.table)
            return _Unfinished(detail, self.main.go.to_last_seat, others_wait=True)
        if game is None or overtaken.is_overtaken(game.path):
            return None
        go_on = partial(self._open, game.path)
        return _Unfinished(save_words.describe(game), go_on, others_wait=game.hosted is not None)

    def _to(self, place: Place) -> Callable[[], None]:
        return partial(self.main.go.to, place)

    def _play(self) -> None:
        from rulz_qt.screens.parts.new_games import usual_game

        usual_game(self.main)

    def _open(self, path: Path) -> None:
        from rulz_qt.screens.parts.saved_games import open_file

        open_file(self.main, path)
