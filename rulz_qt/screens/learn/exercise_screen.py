"""What a lesson's screen and a puzzle's share: the game screen, with notes in place of its log."""

from PySide6.QtGui import QKeyEvent, QResizeEvent

from core.moves import Move
from core.scenarios.lessons import Lesson, Puzzle
from net.client.exercises import ExerciseLink
from rulz_qt.game.screen import GameScreen
from rulz_qt.screens.learn.cues import Cue
from rulz_qt.screens.learn.notes import Notes
from rulz_qt.screens.learn.pointer import Pointer
from rulz_qt.widgets.keys import letter_of
from rulz_qt.widgets.window import MainWindow


class ExerciseScreen(GameScreen):
    def __init__(self, window: MainWindow, link: ExerciseLink) -> None:
        super().__init__(window, link.client)
        self._link = link
        self.notes = Notes(self)
        self.pointer = Pointer(self)
        self.replace_log(self.notes)
        link.held_back = self._held_back
        self.offer_view.refreshed.connect(self.instruct)

    @property
    def at_rest(self) -> bool:
        """Whether the screen has caught up with the link, and the opponent has finished."""
        shown = not self.display.busy and self.display.update is self.client.latest
        return shown and self.presenter.sent is None and not self._link.replying

    def instruct(self) -> None:
        """Bring the notes and the pointer up to date."""
        raise NotImplementedError

    def give_hint(self) -> None:
        raise NotImplementedError

    def explain_held_move(self, move: Move) -> None:
        raise NotImplementedError

    def point(self, cue: Cue | None) -> None:
        self.pointer.point(cue)
        selected = (tile for tile in self.bench.choices.tiles if tile.selected)
        if cue is not None and cue.target not in (self.controls.primary, *selected):
            self.controls.primary.dim()

    def leave_for(self, exercise: Lesson | Puzzle) -> None:
        self.leave()
        self.main.go.to_exercise(exercise)

    def _held_back(self, move: Move) -> None:
        self.presenter.sent = None
        self.explain_held_move(move)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if letter_of(event) == "H" and not event.modifiers() and not event.isAutoRepeat():
            self.give_hint()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.pointer.setGeometry(self.rect())
