"""A card beside the menu that offers the tutorial, until it is answered. It blocks nothing."""

from collections.abc import Callable

from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Paper, column, row
from rulz_qt.widgets.screen import button, heading
from rulz_qt.widgets.window import MainWindow


def tutorial_offer(window: MainWindow, declined: Callable[[], object]) -> Paper:

    def decline() -> None:
        preferences.update(tutorial_offered=True)
        declined()

    words = column(
        heading(say("New to RULZ?")),
        Label(say("No rulebook needed: learn by playing."), 15, "ink_soft"),
        gap=0,
    )
    yes = button(say("Teach me"), window.go.to_exercise, Look.PRIMARY, icon="book")
    yes.on_paper = True
    no = button(say("No, thanks"), decline, Look.PAPER)
    return Paper(row((words, 1), yes, no, margin=(20, 16)))
