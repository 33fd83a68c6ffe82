"""One puzzle: win this turn. Moves can be taken back, and help comes in two stages."""

from enum import Enum, auto

from core.moves import END, Move
from core.scenarios.lessons import LEARNER, Puzzle, puzzles
from net.client.exercises import PuzzleLink
from net.messages.notices import Notice, Update
from net.presenter import turn
from rulz_qt.game import sheets
from rulz_qt.i18n import language, say
from rulz_qt.screens.learn import progress
from rulz_qt.screens.learn.cues import Cue, cue_for
from rulz_qt.screens.learn.exercise_screen import ExerciseScreen
from rulz_qt.screens.learn.notes import Note
from rulz_qt.screens.learn.progress import lesson_text
from rulz_qt.screens.learn.stars import Stars
from rulz_qt.screens.parts import new_games
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class _Help(Enum):
    NONE = auto()
    NUDGE = auto()
    #: The pointer leads through the solution, and the win earns no star.
    SOLUTION = auto()


class PuzzleScreen(ExerciseScreen):
    def __init__(self, window: MainWindow, puzzle: Puzzle) -> None:
        self.link = PuzzleLink(puzzle, new_games.myself())
        super().__init__(window, self.link)
        self.puzzle = puzzle
        self._help = _Help.NONE
        self._dice = self.link.dice
        self.hint_button = self.notes.add_button(self.give_hint)
        self.restart_button = self.notes.add_button(self._restart)
        self.leave_button = self.notes.add_button(self.leave, "close")
        self.client.subscribe(self._follow)

    @property
    def _won(self) -> bool:
        return self.display.update.view.winner == LEARNER

    def _follow(self, notice: Notice) -> None:
        if not isinstance(notice, Update):
            return
        if notice.fresh:
            self.presenter.open_aside(None)
            self.draft.clear()
        if notice.view.winner == LEARNER and self._help is not _Help.SOLUTION:
            progress.remember(self.puzzle)

    def instruct(self) -> None:
        if not self.display.busy:
            self._dice = self.link.dice
        nudged = self._help is not _Help.NONE
        self.hint_button.set_label(say("Solution") if nudged else say("Nudge"))
        self.hint_button.setEnabled(self._help is not _Help.SOLUTION and not self._won)
        self.restart_button.set_label(say("Restart"))
        self.leave_button.set_label(say("Back to the puzzles"))
        name = lesson_text(self.puzzle.title)
        title = say("{number} · {title}", number=puzzles().index(self.puzzle) + 1, title=name)
        advice = say("Rolling is not enough: make a rule of your cards, before or after the roll.")
        self.table.invitation = (name, advice)
        if self._won:
            self.notes.show_note(Note(title, say("You reached the top!"), success=True))
        else:
            goal = say("Reach the top this turn.")
            self.notes.show_note(
                Note(title, goal, lesson_text(self.puzzle.nudge) if nudged else "", dice=self._dice)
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
        if self._help is not _Help.SOLUTION or view is None or not self.at_rest:
            return None
        written = self.link.next_in_solution()
        if written is None:
            return Cue(self.controls.undo, say("Take that move back"))
        return cue_for(self, written.using(view.hand))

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

    def explain_held_move(self, move: Move) -> None:
        self.offer_view.refresh()
        if self.at_rest:
            self._console(say("Your turn would end here, short of the top. There is a way!"))

    def _console(self, reason: str) -> None:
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
        if not self._won:
            self._console(say("Your opponent reached the top before you. There is a way!"))
            return
        shown, following = self._help is _Help.SOLUTION, progress.next_to_do(puzzles(), self.puzzle)
        title = say("That is how it is done") if shown else say("Solved!")
        sheet, solved = Sheet(self, title), sum(map(progress.is_done, puzzles()))
        if shown:
            words = say("Now solve it alone, to earn its star.")
        elif following is None:
            words = say("That is every puzzle solved. Nobody knows RULZ better than you!")
        else:
            words = say("Puzzles solved: {solved} of {count}", solved=solved, count=len(puzzles()))
        sheet.body.add(Stars(puzzles(), self.puzzle), Label(words))
        sheet.add_button(say("All puzzles"), self.leave, primary=following is None)
        if following is not None:
            sheet.add_button(say("Next puzzle"), lambda: self.leave_for(following), primary=not shown)
        if shown:
            sheet.add_button(say("Try it alone"), self._restart, primary=True)
        self.open(sheet, asked_for=asked_for)

    def own_entries(self) -> list[sheets.Entry]:
        return [
            (say("Restart"), "undo", self._restart),
            (say("Back to the puzzles"), "left", self.leave),
        ]
