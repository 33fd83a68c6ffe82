"""A puzzle from one's own game: the win or the climb that was there, whatever the luck."""

import logging
from dataclasses import replace
from functools import partial

from core.moves import Kind, Move
from core.scenarios.forced import ForcedSolver, Goal
from core.words.nudges import nudge
from net.client.forced_puzzle import ForcedLink
from net.storage import own_puzzles
from net.storage.own_puzzles import OwnPuzzle
from net.storage.profiles import Profile
from rulz_qt.art import paint_star
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.learn.own_titles import own_title
from rulz_qt.screens.learn.solving_screen import Brief, SolvingScreen
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import tell
from rulz_qt.widgets.sheet import Sheet
from rulz_qt.widgets.window import MainWindow

_log = logging.getLogger(__name__)


def open_puzzle(window: MainWindow, owner: str, puzzle: OwnPuzzle) -> None:
    solver = ForcedSolver(puzzle.view, puzzle.goal)
    if not solver.solve():
        tell(
            window,
            own_title(puzzle),
            say("This puzzle has no sure solution. Its file may have been changed."),
        )
        return
    screen = OwnPuzzleScreen(window, owner, puzzle, solver)
    window.push(screen, screen.finish)
    screen.offer_view.refresh()


class OwnPuzzleScreen(SolvingScreen):
    def __init__(self, window: MainWindow, owner: str, puzzle: OwnPuzzle, solver: ForcedSolver) -> None:
        super().__init__(window, ForcedLink(solver, puzzle.players))
        self.owner, self.puzzle, self._solver = owner, puzzle, solver
        self._solution = solver.line(solver.start)
        self.animator.settled.connect(self._end_a_climb)

    def brief(self) -> Brief:
        is_win, title = self.puzzle.goal is Goal.WIN, own_title(self.puzzle)
        return Brief(
            title,
            title,
            goal=say("Reach the top this turn, whatever your luck.")
            if is_win
            else say("Climb a ladder this turn, whatever your luck."),
            advice=say("The die and your rivals will do their worst. Find the way that cannot fail."),
            nudge=nudge(language(), self._solution),
            success=say("You reached the top!") if is_win else say("You climbed!"),
            way_out=say("Back"),
        )

    def remember(self) -> None:
        try:
            if own_puzzles.mark_solved(self.owner, self.puzzle):
                household.change(self.owner, _one_more_solved)
        except OSError as error:
            _log.warning("A puzzle was not marked as solved: %s", error)

    def explain_held_move(self, move: Move) -> None:
        self.offer_view.refresh()
        if not self.at_rest or self.link.is_solved:
            return
        if move.kind is Kind.DECLARE:
            self.console(say("An Action can fail. There is a way that needs none!"))
        elif not self._solver.is_sure(move):
            self.console(say("You could not know which card you would get. There is a way without it!"))
        else:
            self.console(say("Your turn would end here. There is a way, even with the worst luck!"))

    def fill_ending(self, sheet: Sheet, *, shown: bool) -> None:
        others = (each for each in own_puzzles.listed(self.owner) if each.name != self.puzzle.name)
        following = next((each for each in others if not each.solved), None)
        sheet.body.add(row(STRETCH, Picture(96, 96, partial(paint_star, earned=not shown)), STRETCH))
        if not shown:
            sheet.body.add(Label(say("Nothing could have stopped that. Next time, you will see it!")))
        sheet.add_button(say("Back"), self.leave, primary=following is None and not shown)
        if following is not None:
            sheet.add_button(say("Next puzzle"), partial(self._go_on_to, following), primary=not shown)

    def _go_on_to(self, puzzle: OwnPuzzle) -> None:
        self.leave()
        open_puzzle(self.main, self.owner, puzzle)

    def _end_a_climb(self) -> None:
        """The game screen shows an ending only when the game is over."""
        update = self.display.update
        if self.link.is_solved and update is self.client.latest and not update.over:
            self.show_ending(asked_for=False)


def _one_more_solved(profile: Profile) -> Profile:
    before = profile.statistics
    return replace(profile, statistics=replace(before, own_puzzles_solved=before.own_puzzles_solved + 1))
