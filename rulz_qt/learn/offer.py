"""The start screen's ways in. The lessons and the game screen load only once one is taken."""

from collections.abc import Callable

from rulz_qt.i18n import translate
from rulz_qt.preferences import preferences
from rulz_qt.screens.screen import button, heading
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Paper, column, row
from rulz_qt.widgets.window import MainWindow


def show_lessons(window: MainWindow) -> None:
    from rulz_qt.learn.lists import LessonList

    window.push(LessonList(window))


def show_puzzles(window: MainWindow) -> None:
    from rulz_qt.learn.lists import PuzzleList

    window.push(PuzzleList(window))


def tutorial_offer(window: MainWindow, declined: Callable[[], object]) -> Paper:
    """A card to show beside the menu until it is answered. It blocks nothing."""

    def accept() -> None:
        from rulz_qt.learn.lesson_screen import open_lesson

        open_lesson(window)

    def decline() -> None:
        preferences.update(tutorial_offered=True)
        declined()

    words = column(
        heading(translate("New to RULZ?")),
        Label(translate("No rulebook needed: learn by playing."), 15, "ink_soft"),
        gap=0,
    )
    yes = button(translate("Teach me"), accept, Look.PRIMARY, icon="book")
    yes.on_paper = True
    no = button(translate("No, thanks"), decline, Look.PAPER)
    return Paper(row((words, 1), yes, no, margin=(20, 16)))
