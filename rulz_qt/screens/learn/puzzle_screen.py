"""One of the game's own puzzles: win this turn, with dice that are known."""

from core.moves import Move
from core.scenarios.lessons import Puzzle, puzzles
from net.client.exercises import ScriptedLink
from rulz_qt.i18n import say
from rulz_qt.screens.learn import progress
from rulz_qt.screens.learn.progress import lesson_text
from rulz_qt.screens.learn.solving_screen import Brief, SolvingScreen
from rulz_qt.screens.learn.stars import Stars
from rulz_qt.screens.parts import new_games
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow


class PuzzleScreen(SolvingScreen):
    def __init__(self, window: MainWindow, puzzle: Puzzle) -> None:
        super().__init__(window, ScriptedLink(puzzle, new_games.myself()))
        self.puzzle = puzzle

    def brief(self) -> Brief:
        name = lesson_text(self.puzzle.title)
        return Brief(
            name,
            say("{number} · {title}", number=puzzles().index(self.puzzle) + 1, title=name),
            goal=say("Reach the top this turn."),
            advice=say("Rolling is not enough: make a rule of your cards, before or after the roll."),
            nudge=lesson_text(self.puzzle.nudge),
            success=say("You reached the top!"),
            way_out=say("Back to the puzzles"),
        )

    def remember(self) -> None:
        progress.remember(self.puzzle)

    def explain_held_move(self, move: Move) -> None:
        self.offer_view.refresh()
        if self.at_rest:
            self.console(say("Your turn would end here, short of the top. There is a way!"))

    def fill_ending(self, sheet: Sheet, *, shown: bool) -> None:
        following, solved = progress.next_to_do(puzzles(), self.puzzle), sum(map(progress.is_done, puzzles()))
        sheet.body.add(Stars(puzzles(), self.puzzle))
        if not shown:
            every = say("That is every puzzle solved. Nobody knows RULZ better than you!")
            some = say("Puzzles solved: {solved} of {count}", solved=solved, count=len(puzzles()))
            sheet.body.add(Label(every if following is None else some))
        sheet.add_button(say("All puzzles"), self.leave, primary=following is None)
        if following is not None:
            sheet.add_button(say("Next puzzle"), lambda: self.leave_for(following), primary=not shown)
