"""What every puzzle's screen shares: moves can be taken back, and help comes in two stages."""

from enum import Enum, auto
from typing import NamedTuple

from core.moves import END
from net.client.exercises import PuzzleLink
from net.messages.notices import Notice, Update
from net.presenter import turn
from rulz_qt.game import sheets
from rulz_qt.i18n import language, say
from rulz_qt.screens.learn.cues import Cue, cue_for
from rulz_qt.screens.learn.exercise_screen import ExerciseScreen
from rulz_qt.screens.learn.notes import Note
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class _Help(Enum):
    NONE = auto()
    NUDGE = auto()
    #: The pointer leads through the solution, and the win earns no star.
    SOLUTION = auto()


class Brief(NamedTuple):
    """A puzzle's words, in the reader's language."""

    name: str
    title: str
    goal: str
    advice: str
    nudge: str
    success: str
    way_out: str


class SolvingScreen(ExerciseScreen):
    def __init__(self, window: MainWindow, link: PuzzleLink) -> None:
        self.link = link
        super().__init__(window, link)
        self._help = _Help.NONE
        self._dice, self._won = link.dice, False
        self.hint_button = self.notes.add_button(self.give_hint)
        self.restart_button = self.notes.add_button(self._restart)
        self.leave_button = self.notes.add_button(self.leave, "close")
        self.client.subscribe(self._follow)

    def brief(self) -> Brief:
        raise NotImplementedError

    def remember(self) -> None:
        """It has been solved alone."""
        raise NotImplementedError

    def fill_ending(self, sheet: Sheet, *, shown: bool) -> None:
        """`shown` if the pointer led the way."""
        raise NotImplementedError

    def _follow(self, notice: Notice) -> None:
        if not isinstance(notice, Update):
            return
        if notice.fresh:
            self.presenter.open_aside(None)
            self.draft.clear()
        if self.link.is_solved and self._help is not _Help.SOLUTION:
            self.remember()

    def instruct(self) -> None:
        if not self.display.busy:
            self._dice, self._won = self.link.dice, self.link.is_solved
        brief, nudged = self.brief(), self._help is not _Help.NONE
        self.hint_button.set_label(say("Solution") if nudged else say("Nudge"))
        self.hint_button.setEnabled(self._help is not _Help.SOLUTION and not self._won)
        self.restart_button.set_label(say("Restart"))
        self.leave_button.set_label(brief.way_out)
        self.table.invitation = (brief.name, brief.advice)
        if self._won:
            self.notes.show_note(Note(brief.title, brief.success, success=True))
        else:
            self.notes.show_note(
                Note(brief.title, brief.goal, brief.nudge if nudged else "", dice=self._dice)
            )
        self._drop_advice_for_later_turns()
        self.point(self._cue())

    def _drop_advice_for_later_turns(self) -> None:
        view, page = self.presenter.view, self.bench.draft
        if self.draft.empty and self.carry.piece is None:
            page.show_text(page.words, self.presenter.remark)
        if view is not None and self.controls.primary.label == turn.turn_labels(language(), view)[END]:
            self.controls.primary.dim()

    def _cue(self) -> Cue | None:
        view = self.presenter.view
        if self._help is not _Help.SOLUTION or view is None or self._won or not self.at_rest:
            return None
        move = self.link.next_in_solution()
        if move is None:
            return Cue(self.controls.undo, say("Take that move back"))
        return cue_for(self, move)

    def give_hint(self) -> None:
        if self._help is _Help.NONE:
            self._help = _Help.NUDGE
            self.offer_view.refresh()
        elif self.hint_button.isEnabled():
            self._offer_solution()

    def _offer_solution(self) -> None:
        sheet = Sheet(self, say("Show the solution?"))
        promise = say(
            "The puzzle starts again, and a pointer shows each move. The star is for solving it alone."
        )
        sheet.body.add(Label(promise))
        sheet.add_button(say("Show me"), self._show_solution)
        sheet.add_button(say("Keep thinking"), primary=True)
        self.open(sheet)

    def _show_solution(self) -> None:
        self._help = _Help.SOLUTION
        self.link.restart()

    def _restart(self) -> None:
        if self._help is _Help.SOLUTION:
            self._help = _Help.NUDGE
        # A card that was turned over stays so until it leaves the hand.
        self.draft.follow((), ())
        self.link.restart()

    def console(self, reason: str) -> None:
        sheet = Sheet(self, say("Not quite yet"))
        sheet.body.add(Label(reason))
        if not self.display.update.over:
            sheet.add_button(say("Keep thinking"))
        if self._help is _Help.NONE:
            sheet.add_button(say("Give me a nudge"), self.give_hint)
        if self.display.update.can_undo:
            sheet.add_button(say("Undo my last move"), self.undo)
        sheet.add_button(say("Restart"), self._restart, primary=True)
        self.open(sheet, asked_for=False)

    def show_ending(self, *, asked_for: bool = True) -> None:
        if not self.link.is_solved:
            self.console(say("Your opponent reached the top before you. There is a way!"))
            return
        shown = self._help is _Help.SOLUTION
        sheet = Sheet(self, say("That is how it is done") if shown else say("Solved!"))
        self.fill_ending(sheet, shown=shown)
        if shown:
            sheet.body.add(Label(say("Now solve it alone, to earn its star.")))
            sheet.add_button(say("Try it alone"), self._restart, primary=True)
        self.open(sheet, asked_for=asked_for)

    def own_entries(self) -> list[sheets.Entry]:
        return [
            (say("Restart"), "undo", self._restart),
            (self.brief().way_out, "left", self.leave),
        ]
