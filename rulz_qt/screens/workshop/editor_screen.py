"""Drawing a board, and building its deck."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout

from core.files.mistakes import Cause
from core.settings import Settings
from core.words.system_errors import system_error_sentence
from core.workshop.finishing import finished, spare_squares
from core.workshop.sketch import START, Flaw, Sketch
from net.storage import sketches
from net.storage.sketches import Kept
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.set_files import export_set, free_name
from rulz_qt.screens.workshop.editor.board import LADDER, SketchBoard
from rulz_qt.screens.workshop.editor.board_tools import BoardTools
from rulz_qt.screens.workshop.editor.deck import DeckTools
from rulz_qt.screens.workshop.editor.header import Header
from rulz_qt.screens.workshop.editor.to_do import LackButton, lacks
from rulz_qt.screens.workshop.editor.work import USUAL_NAME, Work
from rulz_qt.screens.workshop.trial_sheet import open_trial
from rulz_qt.theme import BOLD
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.keys import letter_of
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, column, panes, row
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import Screen, button, divider, form, heading, message
from rulz_qt.widgets.window import MainWindow


class EditorScreen(Screen):
    def __init__(
        self, window: MainWindow, start: Settings | Kept | None = None, replacing: Path | None = None
    ) -> None:
        """A set is copied, unless `replacing` is its file in the library. None is a blank board."""
        super().__init__(window)
        if not isinstance(start, Kept):
            sketch = Sketch.of(start) if start else Sketch.blank(free_name(say(USUAL_NAME)))
            new = Kept(sketches.new_path(), sketch)
            start = new.editing(replacing, start) if start and replacing else new
        self.work = Work(start, self)
        self.work.changed.connect(self._follow)
        self._listed: object = None
        self._on_deck = False
        window.outlast_games(self)
        window.warn_before_closing(self, self._failure)

    def build(self) -> QLayout:
        work = self.work
        self.setAccessibleName(say("Board and deck"))
        self.board = self.first_focus = SketchBoard(work)
        self._board_tools, self._deck_tools = BoardTools(work, self.board), DeckTools(work)
        self._header = Header(work, self.back)
        self._header.turned.connect(self._turn_to)
        self._header.name.returnPressed.connect(lambda: self._turn_to(self._on_deck))
        self._to_do, self._listed = Region(), None
        play = button(say("Play"), partial(self._when_ready, self._play), Look.PRIMARY, size=20, icon="play")
        actions = row(
            button(say("Export…"), partial(self._when_ready, partial(export_set, self.main)), icon="folder"),
            button(say("Try it"), partial(self._when_ready, self._try), icon="bot"),
            (play, 1),
        )
        side = column((form(self._board_tools, self._deck_tools, STRETCH, self._to_do, gap=0), 1), actions)
        body = panes((column((self.board, 1), (self._deck_tools.spread, 1), gap=0), 1), (side, 1))
        self._show_page(on_deck=False)
        self._follow()
        return column(self._header, (body, 1), gap=12, margin=(22, 14))

    def _show_page(self, on_deck: bool) -> None:
        self._on_deck = on_deck
        self._header.show_page(on_deck)
        board, deck = (self.board, self._board_tools), (self._deck_tools.spread, self._deck_tools)
        for part in board if on_deck else deck:
            part.hide()
        for part in deck if on_deck else board:
            if self.isAncestorOf(part):  # Not while it is being built.
                part.show()

    def _turn_to(self, on_deck: bool) -> None:
        self._show_page(on_deck)
        (self._deck_tools.first_focus if on_deck else self.board).setFocus()

    def _follow(self) -> None:
        listed = list(lacks(self.work.sketch)), self._failure()
        if listed != self._listed:
            self._listed = listed
            self._to_do.fill(self._to_do_list(*listed))

    def _to_do_list(self, lacking: list[tuple[str, Flaw]], failure: str) -> QLayout:
        lines = column(divider(), gap=4)
        if failure:
            lines.add(Label(failure, 15, "bad", BOLD))
        if lacking:
            finish = button(say("Finish it for me"), self._finish, Look.PAPER, size=14, icon="bolt")
            lines.add(row((heading(say("Still to do")), 1), finish))
            lines.add(*(LackButton(words, flaw, self._lead_to) for words, flaw in lacking))
        else:
            lines.add(Label(say("Nothing is missing: it is ready to play."), 16, "good", BOLD))
        return lines

    def _failure(self) -> str:
        if self.work.failure is None:
            return ""
        cause = system_error_sentence(language(), self.work.failure)
        return say("Your work is not saved. {cause}", cause=cause)

    def _lead_to(self, flaw: Flaw) -> None:
        self.main.close_sheets()
        self._turn_to(flaw.floor is None)
        if flaw.square is not None:
            self.board.lead_to(flaw.square)
        elif flaw.floor is not None:
            tool = START if flaw.cause is Cause.NO_START else LADDER
            self.board.lead_to(spare_squares(self.work.sketch, flaw.floor)[0], tool)

    def _finish(self) -> None:
        self._turn_to(self._on_deck)
        self.work.edit(finished(self.work.sketch, Random()))

    def _when_ready(self, then: Callable[[Settings], object]) -> None:
        if not self.work.sketch.flaws:
            then(self.work.settings())
            return

        def finish() -> None:
            self._finish()
            then(self.work.settings())

        sheet = message(self.main, say("It is not finished yet"))
        sheet.body.add(*(LackButton(words, flaw, self._lead_to) for words, flaw in lacks(self.work.sketch)))
        sheet.add_button(say("Keep drawing"))
        gold = sheet.add_button(say("Finish it for me"), finish, primary=True)
        sheet.open()
        gold.setFocus()

    def _try(self, settings: Settings) -> None:
        open_trial(self.main, settings, on_play=self._play)

    def _play(self, settings: Settings) -> None:
        play = partial(new_games.play_on, self.main, settings)
        try:
            self.work.move_to_library()
        except OSError as error:
            cause = system_error_sentence(language(), error)
            sheet = message(self.main, say("It cannot be put with your sets"), cause)
            sheet.add_button(say("Cancel"))
            sheet.add_button(say("Play anyway"), play, primary=True)
            sheet.open()
        else:
            play()

    def back(self) -> None:
        work = self.work
        if work.is_pending and not work.sketch.flaws:
            with suppress(OSError):  # It then stays among the unfinished ones.
                work.move_to_library()
        if work.failure is not None:
            work.save()
        if work.failure is None:
            super().back()
        else:
            sheet = message(self.main, say("Leave, and lose your work?"), self._failure())
            sheet.add_button(say("Leave"), super().back)
            sheet.add_button(say("Stay"), primary=True)
            sheet.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        letter = letter_of(event) if event.modifiers() & Qt.KeyboardModifier.ControlModifier else ""
        tools = self._deck_tools if self._on_deck else self._board_tools
        if letter == "Y" or event.matches(QKeySequence.StandardKey.Redo):
            self.work.redo()
        elif letter == "Z":
            self.work.undo()
        elif self._header.name.hasFocus() or not tools.take(event):
            super().keyPressEvent(event)
