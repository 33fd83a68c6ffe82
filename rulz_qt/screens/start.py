"""The first screen. It imports the others only when they are asked for, so that it shows quickly."""

from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QLayout

from net import saves
from rulz_qt import art
from rulz_qt.i18n import translate
from rulz_qt.learn import offer
from rulz_qt.preferences import preferences
from rulz_qt.screens import playing, saved_games
from rulz_qt.screens.pictures import paint_cover
from rulz_qt.screens.screen import Screen, button
from rulz_qt.screens.tile import Tile
from rulz_qt.theme import BOLD
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.text import CENTRE
from rulz_qt.window import MainWindow


class StartScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        QShortcut(QKeySequence("F1"), self).activated.connect(self._help)

    def showEvent(self, event: QShowEvent) -> None:
        # What Continue opens may have changed since this was last in sight.
        self.rebuild()

    def back(self) -> None:
        """There is nothing behind this screen."""

    def build(self) -> QLayout:
        self.setAccessibleName("RULZ")
        tagline = Label(
            translate("start", "The race where you invent the rules"), 20, "text", BOLD, align=CENTRE
        )
        menu = column(
            STRETCH,
            Picture(380, 145, art.paint_logo, "RULZ", elastic=True),
            tagline,
            STRETCH,
            *self._main_entries(),
            *self._paired_entries(),
            STRETCH,
            self._footer(),
        )
        cover = column((Picture(700, 660, paint_cover, elastic=True), 1))
        if not preferences.tutorial_offered:
            cover.add(offer.tutorial_offer(self.main, self.rebuild))
        return row((menu, 40), (cover, 60), gap=20, margin=(44, 24))

    def _main_entries(self) -> list[Tile]:
        self.first_focus = play = Tile(
            "play",
            translate("start", "Play"),
            translate("start", "You against three bots"),
            lambda: playing.quick_game(self.main),
            Look.PRIMARY,
            30,
        )
        play.setObjectName("play")
        game = saves.unfinished()
        if game is None:
            return [play]
        title, detail = translate("start", "Continue"), saved_games.describe(game)
        resume = Tile(
            "step_forward", title, detail, lambda: saved_games.go_on(self.main, game), Look.ROOM, 20
        )
        resume.setObjectName("continue")
        return [play, resume]

    def _paired_entries(self) -> list[Box]:
        entries = (
            ("book", translate("start", "Tutorial"), lambda: offer.show_lessons(self.main)),
            ("puzzle", translate("start", "Puzzles"), lambda: offer.show_puzzles(self.main)),
            ("person", translate("start", "Custom game"), self._custom_game),
            ("folder", translate("start", "Open a game"), lambda: saved_games.choose(self.main)),
        )
        tiles = [Tile(glyph, title, "", action, Look.ROOM, 17) for glyph, title, action in entries]
        for tile, (glyph, _, _) in zip(tiles, entries, strict=True):
            tile.setObjectName(glyph)
        return [row(*((tile, 1) for tile in tiles[first : first + 2])) for first in range(0, len(tiles), 2)]

    def _footer(self) -> Box:
        how_to_play = button(translate("start", "How to play"), self._help, size=15, icon="book")
        settings = button(translate("start", "Settings"), self._settings, size=15, icon="settings")
        about = button(translate("start", "About"), self._about, size=15)
        leave = Button(translate("start", "Quit"), size=15, icon=art.icon("close"), icon_only=True)
        leave.clicked.connect(self.main.close)
        return row((how_to_play, 1), (settings, 1), (about, 1), leave, gap=8)

    def _custom_game(self) -> None:
        from rulz_qt.screens.custom_game import CustomGameScreen

        self.main.push(CustomGameScreen(self.main))

    def _help(self) -> None:
        from rulz_qt.screens.help import HelpScreen

        self.main.push(HelpScreen(self.main))

    def _settings(self) -> None:
        from rulz_qt.screens.settings import SettingsScreen

        self.main.push(SettingsScreen(self.main))

    def _about(self) -> None:
        from rulz_qt.screens.about import AboutScreen

        self.main.push(AboutScreen(self.main))
