"""The list of lessons, in two series, and that of the puzzles, the game's and the player's own."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF, QSize
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from core.scenarios.lessons import Difficulty, Lesson, Puzzle, puzzles, series_of, strategy, tutorial
from core.words.language import marked
from net.storage import own_puzzles
from net.storage.own_puzzles import OwnPuzzle
from rulz_qt.art import icon
from rulz_qt.art.drawing import rounded
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.screens.learn.own_titles import own_title
from rulz_qt.screens.learn.progress import is_done, lesson_text, next_to_do
from rulz_qt.theme import BOLD, HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.fields import OptionRow
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Paper, Scroll, column, panes, row
from rulz_qt.widgets.screen import Screen, button, heading
from rulz_qt.widgets.text import CENTRE, RIGHT, draw_text
from rulz_qt.widgets.window import MainWindow


class Entry(Button):
    """An exercise's number and title, and `mark` once it is done."""

    def __init__(self, number: int, title: str, done: bool, mark: str, action: Callable[[], object]) -> None:
        super().__init__(title, Look.PAPER, size=16)
        self.number, self.done, self._mark = number, done, mark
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

    def entry(self, number: int, exercise: Lesson | Puzzle, mark: str) -> Entry:
        play = partial(self.main.go.to_exercise, exercise)
        return Entry(number, lesson_text(exercise.title), is_done(exercise), mark, play)


def _group(name: str, entries: Sequence[Entry], columns: int = 1) -> Paper:
    done = sum(entry.done for entry in entries)
    tally = Label(f"{done} / {len(entries)}", 16, "ink_soft", align=RIGHT, wrap=False)
    length = -(-len(entries) // columns)
    sides = (column(*entries[at * length :][:length], STRETCH, gap=7) for at in range(columns))
    listed = Scroll(row(*((side, 1) for side in sides), gap=12))
    return Paper(column(row((heading(name), 1), tally), (listed, 1), margin=(14, 16)))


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
        return _group(
            name, [self.entry(at, lesson, "check") for at, lesson in enumerate(lessons, 1)], columns
        )


class PuzzleList(_ListScreen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._shows_own = False
        # The search of the last game may end while this is in sight.
        household.changed.connect(self._refresh)

    def build(self) -> QLayout:
        self.first_focus = None
        own = own_puzzles.listed(household.current.id)
        waiting = sum(not puzzle.solved for puzzle in own)
        own_label = say("From your games ({count})", count=waiting) if waiting else say("From your games")
        tabs = OptionRow(say("Puzzles"), {False: say("Classics"), True: own_label}, self._shows_own)
        tabs.chosen.connect(self._turn_to)
        pitch, papers = self._own(own) if self._shows_own else self._classics()
        body = column(panes(tabs, (Label(pitch, 18, "text", BOLD), 1), gap=12), (papers, 1), gap=12)
        return self.page(say("Puzzles"), (body, 1), *filter(None, [self.first_focus]))

    def _refresh(self) -> None:
        if self.isVisible():
            self.rebuild()

    def _turn_to(self, shows_own: bool) -> None:
        self._shows_own = shows_own
        self.rebuild()

    def _classics(self) -> tuple[str, QLayout]:
        if following := next_to_do(puzzles()):
            label = say("Play puzzle {number}", number=puzzles().index(following) + 1)
            self.main_button(label, partial(self.main.go.to_exercise, following))
        papers = [(self._grade(difficulty), 1) for difficulty in Difficulty]
        grades = panes((row(*papers[:2], gap=12), 1), (row(*papers[2:], gap=12), 1), gap=12)
        return say("You know what the die will say. Use your cards to win in a single turn!"), grades

    def _own(self, own: Sequence[OwnPuzzle]) -> tuple[str, QLayout]:
        pitch = say("Sure wins and climbs that slipped past you. Can you see them now?")
        if not own:
            promise = say("After each game, RULZ looks for a turn in which you could not have failed.")
            lines = (Label(say("None yet"), 24, weight=HEAVY, align=CENTRE), Label(promise, align=CENTRE))
            return pitch, column(Paper(column(STRETCH, *lines, STRETCH, margin=(24, 16))))
        entries = []
        for number, puzzle in enumerate(own, 1):
            play = partial(self.main.go.to_own_puzzle, household.current.id, puzzle)
            day = QLocale().toString(QDateTime.fromSecsSinceEpoch(puzzle.found), "d MMMM")
            entries.append(Entry(number, f"{own_title(puzzle)}\n{day}", puzzle.solved, "star", play))
            if not puzzle.solved and self.first_focus is None:
                self.main_button(say("Play puzzle {number}", number=number), play)
        return pitch, column(_group(say("From your games"), entries, 2))

    def _grade(self, difficulty: Difficulty) -> Paper:
        names = {
            Difficulty.EASY: say("Easy"),
            Difficulty.MEDIUM: say("Medium"),
            Difficulty.HARD: say("Hard"),
            Difficulty.FIENDISH: say("Fiendish"),
        }
        graded = ((at, puzzle) for at, puzzle in enumerate(puzzles(), 1) if puzzle.difficulty is difficulty)
        return _group(names[difficulty], [self.entry(at, puzzle, "star") for at, puzzle in graded])
