"""The list of finished games, and then of the others."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from core.files.user_text import clean
from core.words.language import marked
from net.presenter.roster import Roster
from net.storage import saves
from net.storage.saves import SaveError, SaveSummary
from rulz_qt.art import icon, paint_pawn
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, plural, say
from rulz_qt.screens.parts import file_dialogs, saved_games
from rulz_qt.screens.parts.save_words import occasion_title
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import Control
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, Scroll, column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import Screen, button, centred, message, tell
from rulz_qt.widgets.text import CENTRE, RIGHT, draw_text
from rulz_qt.widgets.window import MainWindow

_AT_A_TIME = 30


def open_file(window: MainWindow, path: Path, *, salvage: bool = False) -> None:
    """Watch any save, or say why it cannot be watched."""
    try:
        record = saves.read(path, salvage=salvage)
        if record.forbids_help and not record.position(-1).over:
            # Its review and “play on from here” would be hints.
            why = say("It is a first try at a daily game, and is not finished yet.")
            tell(window, say("This game cannot be watched"), why)
        else:
            window.go.to_replay(record)
    except SaveError as error:
        title = say("This game cannot be watched")
        sheet = message(window, title, clean(error.path.name), saved_games.cause_of(error))
        sheet.add_button(say("Close"), primary=error.last_good_round is None)
        if error.last_good_round is not None:
            label = say("Watch up to round {round}", round=error.last_good_round)
            sheet.add_button(label, partial(open_file, window, path, salvage=True), primary=True)
        sheet.open()


class GameTile(Control):
    on_paper = True
    radius = 14.0

    def __init__(self, game: SaveSummary) -> None:
        super().__init__()
        self.game = game
        roster = Roster.of_save(language(), game.players)
        names = [roster.label(seat) for seat in range(len(game.players))]
        if not game.over:
            self.outcome = say("Not finished yet")
        elif game.winner is None:
            self.outcome = say("Stopped with no winner")
        elif names[game.winner] != roster.names[game.winner]:
            self.outcome = say("You won")
        else:
            self.outcome = say("{name} won", name=names[game.winner])
        self._names = " · ".join(filter(None, (occasion_title(game.occasion), ", ".join(names))))
        self._rounds = plural("{n} round", "{n} rounds", game.round)
        moment = QDateTime.fromSecsSinceEpoch(int(game.modified))
        self.when = QLocale().toString(moment, "d MMMM yyyy, HH:mm")
        self.setAccessibleName(f"{self.outcome}, {self.when}")
        self.setAccessibleDescription(f"{self._names}. {self._rounds}.")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        theme.changed.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(400), theme.px(26 + 44 * theme.text_scale))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colours, game, middle = theme.colours, self.game, rect.center().y()
        rounded(
            painter,
            rect,
            self.radius,
            colours.gold_wash if self.hovered else colours.sheet,
            colours.paper_line,
        )
        if game.winner is None:
            glyph = icon("flag" if game.over else "hourglass")
            glyph(painter, QRectF(23, middle - 15, 30, 30), colours.ink_soft)
        else:
            paint_pawn(painter, QRectF(14, middle - 19, 48, 48), game.players[game.winner].pawn)
            icon("crown")(painter, QRectF(29, middle - 33, 18, 18), colours.gold_deep)
        line, facts = 22 * theme.text_scale, min(200 * theme.text_scale, rect.width() * 0.3)
        words = QRectF(76, middle - line, rect.width() - facts - 140, line)
        draw_text(painter, words, self.outcome, 18, colours.ink, HEAVY)
        draw_text(painter, words.translated(0, line + 1), self._names, 14, colours.ink_soft)
        words = QRectF(rect.right() - facts - 56, words.top(), facts, line)
        draw_text(painter, words, self.when, 14, colours.ink, BOLD, RIGHT)
        draw_text(painter, words.translated(0, line + 1), self._rounds, 14, colours.ink_soft, align=RIGHT)
        icon("play")(painter, QRectF(rect.right() - 40, middle - 12, 24, 24), colours.gold_deep)


class ReplayListScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.tiles: list[GameTile] = []
        self._unread = (game for over in (True, False) for game in saves.each_save(over=over) if game.started)
        self._games: list[SaveSummary] = []
        self._listed = _AT_A_TIME

    def build(self) -> QLayout:
        browse = partial(file_dialogs.ask_for_save, self.main, partial(open_file, self.main))
        other = button(say("Open a file…"), browse, icon="folder")
        # One more than is listed, to know whether there are more.
        self._games += islice(self._unread, self._listed + 1 - len(self._games))
        self.tiles = [GameTile(game) for game in self._games[: self._listed]]
        self.first_focus = self.tiles[0] if self.tiles else other
        paper = Paper(column(self._list() if self.tiles else _nothing_yet(), margin=(18, 18)))
        return self.page(say("Replays"), centred(paper, 7), other)

    def _list(self) -> Scroll:
        lines = column(*map(self._line, self.tiles), gap=8, margin=(4, 0))
        if len(self._games) > self._listed:
            lines.add(button(say("Show more games"), self._show_more, Look.PAPER))
        lines.add(STRETCH)
        return Scroll(lines)

    def _line(self, tile: GameTile) -> Box:
        tile.clicked.connect(lambda: open_file(self.main, tile.game.path))
        delete = Button(say("Delete this game"), Look.PAPER, icon=icon("bin"), icon_only=True)
        delete.setAccessibleDescription(tile.accessibleName())
        delete.clicked.connect(lambda: self._ask_to_delete(tile))
        return row((tile, 1), delete, gap=8)

    def _show_more(self) -> None:
        self._listed += _AT_A_TIME
        self.rebuild()

    def _ask_to_delete(self, tile: GameTile) -> None:
        if tile.game.over:
            warning = say("Its replay will be gone for good.")
        else:
            warning = say("You will never be able to continue it, or to watch it.")
        sheet = message(self.main, say("Delete this game?"), tile.accessibleName(), warning)
        sheet.add_button(say("Delete"), partial(self._delete, tile.game))
        sheet.add_button(say(marked("Keep it", "saved game")), primary=True)
        sheet.open()

    def _delete(self, game: SaveSummary) -> None:
        if saved_games.delete(self.main, game.path):
            self._games.remove(game)
            self.rebuild()


def _nothing_yet() -> Box:
    def pawns(painter: QPainter, rect: QRectF) -> None:
        for place, pawn in enumerate((1, 0, 2)):
            paint_pawn(painter, QRectF(place * 90, 0, 90, 90), pawn)

    advice = say("Every game that you finish is kept here, to watch again move by move.")
    return column(
        STRETCH,
        row(STRETCH, Picture(270, 90, pawns), STRETCH),
        Label(say("No finished game yet"), 24, weight=HEAVY, align=CENTRE),
        Label(advice, 16, "ink_soft", align=CENTRE),
        STRETCH,
    )
