"""The list of lessons, in two series, and the list of puzzles, each with what is done."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from core.scenarios.lessons import Difficulty, Exercise, Lesson, puzzles, series_of, strategy, tutorial
from core.words.language import marked
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import say
from rulz_qt.screens.learn.progress import is_done, lesson_text, next_to_do
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, Scroll, column, panes, row
from rulz_qt.widgets.screen import Screen, button, heading
from rulz_qt.widgets.text import CENTRE, RIGHT, draw_text


class Entry(Button):
    """An exercise's number and title, and `mark` once it is done."""

    def __init__(self, number: int, exercise: Exercise, mark: str, action: Callable[[], object]) -> None:
        super().__init__(lesson_text(exercise.title), Look.PAPER, size=16)
        self.number, self.done, self._mark = number, is_done(exercise), mark
        self.setAccessibleName(f"{number}. {self.label}")
        self.setAccessibleDescription(say(marked("Done", "lesson")) if self.done else "")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.when_clicked(action)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(200), theme.px(52))

    def _draw_face(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        colours, badge = theme.colours, QRectF(10, rect.center().y() - 16, 32, 32)
        rounded(painter, badge, 16, colours.good if self.done else colours.paper_shade)
        draw_text(painter, badge, str(self.number), 14, colours.sheet if self.done else ink, HEAVY, CENTRE)
        words = rect.adjusted(52, 2, -36 if self.done else -8, -2)
        draw_text(painter, words, self.label, self.text_size, ink, BOLD)
        if self.done:
            colour = colours.gold_deep if self._mark == "star" else colours.good
            icon(self._mark)(painter, QRectF(rect.right() - 33, rect.center().y() - 11, 22, 22), colour)


class _ListScreen(Screen):
    def showEvent(self, event: QShowEvent) -> None:
        # Progress may have been made since this was last in sight.
        self.rebuild()
        if self.first_focus is not None:
            self.first_focus.setFocus()

    def main_button(self, label: str, action: Callable[[], object]) -> Button:
        self.first_focus = made = button(label, action, Look.PRIMARY, size=18, icon="play")
        return made


def _group(name: str, exercises: Sequence[Exercise], entries: Box) -> Paper:
    tally = Label(
        f"{sum(map(is_done, exercises))} / {len(exercises)}", 16, "ink_soft", align=RIGHT, wrap=False
    )
    return Paper(column(row((heading(name), 1), tally), (Scroll(entries), 1), margin=(14, 16)))


class LessonList(_ListScreen):
    def build(self) -> QLayout:
        following = next_to_do((*tutorial(), *strategy()))
        number = following and series_of(following).index(following) + 1
        if following is None:
            label = say("Start again")
        elif following in strategy():
            label = say("Strategy lesson {number}", number=number)
        elif any(map(is_done, tutorial())):
            label = say("Continue with lesson {number}", number=number)
        else:
            label = say("Start")
        pitch = say("Short lessons in which you make every move. Stop whenever you like.")
        basics, tricks = (
            self._series(say("Tutorial"), tutorial(), 2),
            self._series(say("Strategy"), strategy(), 1),
        )
        body = column(Label(pitch, 18, "text", BOLD), (panes((basics, 3), (tricks, 2), gap=12), 1), gap=12)
        return self.page(
            say("Lessons"), (body, 1), self.main_button(label, partial(self.main.go.to_exercise, following))
        )

    def _series(self, name: str, lessons: Sequence[Lesson], columns: int) -> Paper:
        entries = [
            Entry(number, lesson, "check", partial(self.main.go.to_exercise, lesson))
            for number, lesson in enumerate(lessons, 1)
        ]
        length = -(-len(entries) // columns)
        sides = (column(*entries[at : at + length], STRETCH, gap=7) for at in range(0, len(entries), length))
        return _group(name, lessons, row(*((side, 1) for side in sides), gap=12))


class PuzzleList(_ListScreen):
    def build(self) -> QLayout:
        following = next_to_do(puzzles())
        self.first_focus = None
        actions = []
        if following is not None:
            label = say("Play puzzle {number}", number=puzzles().index(following) + 1)
            actions.append(self.main_button(label, partial(self.main.go.to_exercise, following)))
        pitch = say("You know what the die will say. Use your cards to win in a single turn!")
        papers = [(self._grade(difficulty), 1) for difficulty in Difficulty]
        grades = panes((row(*papers[:2], gap=12), 1), (row(*papers[2:], gap=12), 1), gap=12)
        body = column(Label(pitch, 18, "text", BOLD), (grades, 1), gap=12)
        return self.page(say("Puzzles"), (body, 1), *actions)

    def _grade(self, difficulty: Difficulty) -> Paper:
        names = {
            Difficulty.EASY: say("Easy"),
            Difficulty.MEDIUM: say("Medium"),
            Difficulty.HARD: say("Hard"),
            Difficulty.FIENDISH: say("Fiendish"),
        }
        graded = [puzzle for puzzle in puzzles() if puzzle.difficulty is difficulty]
        entries = (
            Entry(puzzles().index(puzzle) + 1, puzzle, "star", partial(self.main.go.to_exercise, puzzle))
            for puzzle in graded
        )
        return _group(names[difficulty], graded, column(*entries, STRETCH, gap=7))
