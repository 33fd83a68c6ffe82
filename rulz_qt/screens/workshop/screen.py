"""The workshop's gallery: unfinished work, the household's sets and the game's."""

import secrets
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLayout

from core import sets
from core.journey import stages
from core.settings import Settings
from core.workshop.generated import generate
from net.presenter.table_facts import set_facts
from net.storage import library, sketches
from net.storage.chosen_rules import Source
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import file_dialogs, set_files
from rulz_qt.screens.workshop import gallery, set_sheets
from rulz_qt.screens.workshop.editor_screen import EditorScreen
from rulz_qt.screens.workshop.gallery import BoardTile, Face
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.canvas import Control
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Scroll, column, in_rows
from rulz_qt.widgets.screen import Screen, button
from rulz_qt.widgets.window import MainWindow

_STEPS_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_STEPS_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class WorkshopScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._tiles: list[BoardTile] = []
        self._scroll: Scroll | None = None
        self._columns = gallery.columns()
        window.outlast_games(self)
        theme.changed.connect(self._fit_columns)

    def showEvent(self, event: QShowEvent) -> None:
        # The editor, or another program, may have changed the files since this was last in sight.
        self.rebuild()

    def _fit_columns(self) -> None:
        if self.isVisible() and self._columns != gallery.columns():
            self.rebuild()

    def build(self) -> QLayout:
        blank = partial(Face, "pencil", say("Start with empty squares"))
        random = partial(Face, "bolt", say("A new board to play or change"))
        self.first_focus = draw = BoardTile(say("Draw a board"), blank, self._draw, Look.PRIMARY)
        kept = library.entries()
        sections = {
            say("Your boards"): [
                draw,
                BoardTile(say("Surprise me"), random, self._surprise, Look.ROOM),
                *map(self._sketch_tile, sketches.entries()),
                *(self._set_tile(entry) for entry in kept if not entry.was_met),
            ],
            say("Met at other tables"): [self._set_tile(entry) for entry in kept if entry.was_met],
            say("The game’s boards"): [self._own_tile(sets.named(name)) for name in sets.OWN_SETS],
        }
        self._tiles, self._columns = (
            [tile for tiles in sections.values() for tile in tiles],
            gallery.columns(),
        )
        body = column(margin=(4, 0))
        for title, tiles in sections.items():
            if tiles:
                body.add(Label(title, 20, "text", HEAVY), in_rows(tiles, self._columns, gap=14))
        body.add(STRETCH)
        scrolled = self._scroll.verticalScrollBar().value() if self._scroll else 0
        self._scroll = Scroll(body)
        # Once it has been laid out, and so has a range.
        QTimer.singleShot(0, self._scroll, partial(self._scroll.verticalScrollBar().setValue, scrolled))
        bring = button(say("Import a file…"), self._ask_for_file, icon="folder")
        return self.page(say("Workshop"), (self._scroll, 1), bring)

    def show_set(self, source: Source) -> None:
        """One that has just come in."""
        self.rebuild()
        set_sheets.open_set(self, source)

    def _set_tile(self, source: Source) -> BoardTile:
        name = set_files.name_of(source)
        return BoardTile(name, partial(_face_of, source), partial(set_sheets.open_set, self, source))

    def _own_tile(self, settings: Settings) -> BoardTile:
        if settings in set_files.open_to_player():
            return self._set_tile(settings)
        stage = next(stage.number for stage in stages() if stage.set_name == settings.set_name)
        face = partial(Face, settings.board, say("Win stage {number}", number=stage), is_locked=True)
        action = partial(set_sheets.open_locked, self, settings, stage)
        return BoardTile(set_files.name_of(settings), face, action, Look.ROOM)

    def _sketch_tile(self, kept: sketches.Kept | sketches.Unreadable) -> BoardTile:
        if isinstance(kept, sketches.Kept):
            name, face = kept.sketch.name, partial(Face, kept.sketch.plan, say("Unfinished"))
        else:
            name, face = "", partial(Face, "warning", say("It cannot be opened"))
        action = partial(set_sheets.open_sketch, self, kept)
        return BoardTile(name or say("Unfinished board"), face, action, Look.ROOM)

    def _draw(self) -> None:
        self.main.push(EditorScreen(self.main))

    def _surprise(self) -> None:
        name = set_files.free_name(say("Surprise"))
        set_sheets.open_surprise(self, generate(secrets.randbits(32), name), self._surprise)

    def _ask_for_file(self) -> None:
        file_dialogs.ask_for_set(self.main, lambda path: set_files.import_set(self.main, path, self.show_set))

    def steer(self, focused: Control, event: QKeyEvent) -> bool:
        """The arrows move among the pictures as they lie."""
        key = Qt.Key(event.key())
        if not (self._scroll and isinstance(focused, BoardTile)) or key not in _STEPS_ACROSS | _STEPS_DOWN:
            return False
        if key in _STEPS_ACROSS:
            target = self._tiles[(self._tiles.index(focused) + _STEPS_ACROSS[key]) % len(self._tiles)]
        else:
            beyond = [tile for tile in self._tiles if (tile.y() - focused.y()) * _STEPS_DOWN[key] > 0]
            target = min(
                beyond,
                key=lambda tile: (abs(tile.y() - focused.y()), abs(tile.x() - focused.x())),
                default=focused,
            )
        target.setFocus(Qt.FocusReason.TabFocusReason)
        self._scroll.ensureWidgetVisible(target)
        return True


def _face_of(source: Source) -> Face:
    settings = source if isinstance(source, Settings) else source.settings
    if settings is None:
        return Face("warning", say("It cannot be opened"))
    return Face(settings.board, set_facts(language(), settings))
