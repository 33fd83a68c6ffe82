"""One lesson: an instruction at a time, a pointer on what it needs, and a hint after a wrong move."""

from core.moves import Move
from core.scenarios.lessons import Lesson, series_of, strategy, tutorial
from net.client.exercises import LessonLink
from net.presenter.offer import Choice, Slots, Status, Tone
from rulz_qt.game import sheets
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences
from rulz_qt.screens.learn import progress
from rulz_qt.screens.learn.cues import Cue, cue_for
from rulz_qt.screens.learn.exercise_screen import ExerciseScreen
from rulz_qt.screens.learn.notes import Note
from rulz_qt.screens.learn.progress import lesson_text
from rulz_qt.screens.parts import new_games
from rulz_qt.sound import Sound, sounds
from rulz_qt.widgets.window import MainWindow


class LessonScreen(ExerciseScreen):
    def __init__(self, window: MainWindow, lesson: Lesson | None) -> None:
        preferences.update(tutorial_offered=True)
        lesson = lesson or progress.next_to_do(tutorial()) or tutorial()[0]
        self.lesson, self._series = lesson, series_of(lesson)
        self.link = LessonLink(lesson, new_games.myself())
        super().__init__(window, self.link)
        self._index = self._series.index(lesson)
        #: The step on show, which waits for the animations; one past the last for the closing words.
        self.step_shown = 0
        self._hinted = False
        self.skip_button = self.notes.add_button(self._go_on)
        self.leave_button = self.notes.add_button(self.leave, "close")

    @property
    def finished(self) -> bool:
        return self.step_shown == len(self.lesson.steps)

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(self._series)

    def _apply_preferences(self) -> None:
        super()._apply_preferences()
        self.presenter.wants_foresight = self.lesson.foresight

    def show_ending(self, *, asked_for: bool = True) -> None:
        """The closing words stand for it."""

    def instruct(self) -> None:
        if self.at_rest and self.step_shown != self.link.steps_done:
            self.step_shown, self._hinted = self.link.steps_done, False
            if self.finished:
                sounds.play(Sound.TOKEN)
                progress.remember(self.lesson)
        self.skip_button.set_label(say("Skip lesson"))
        self.skip_button.setVisible(not self.finished and not self._is_last)
        self.leave_button.set_label(say("Leave the lesson"))
        self.notes.show_note(self._note())
        self.controls.undo.hide()
        self.controls.hint.hide()
        self._quieten()
        self.point(self._offer_next() if self.finished else self._cue())

    def _quieten(self) -> None:
        """The game's own advice would compete with the instruction."""
        title = say("Lesson {number}: {title}", number=self._index + 1, title=lesson_text(self.lesson.title))
        advice = say("Read the note with the blue border, and follow the blue pointer.")
        self.table.invitation = (title, advice)
        if self.draft.empty and self.carry.piece is None:
            self.bench.draft.show_text(Slots(), self.presenter.remark)

    def _note(self) -> Note:
        steps = self.lesson.steps
        name = lesson_text(self.lesson.title)
        title = say("{number}/{count} · {title}", number=self._index + 1, count=len(self._series), title=name)
        if self.finished:
            return Note(title, lesson_text(self.lesson.closing), success=True)
        step = steps[self.step_shown]
        hint = lesson_text(step.hint) if self._hinted else ""
        return Note(title, lesson_text(step.instruction), hint, steps=(self.step_shown, len(steps)))

    def _cue(self) -> Cue | None:
        step, view = self.link.step, self.presenter.view
        if step is None or view is None or not self.at_rest:
            return None
        return cue_for(self, step.expected[0].using(view.hand))

    def _offer_next(self) -> Cue:
        primary, secondary = self.controls.primary, self.controls.secondary
        label = say("Play a real game") if self._is_last else say("Next lesson")
        primary.offer(Choice(label), lambda _: self._go_on())
        if self.lesson is tutorial()[-1]:
            first = progress.next_to_do(strategy()) or strategy()[0]
            secondary.offer(Choice(say("Strategy lessons")), lambda _: self.leave_for(first))
        elif self._is_last:
            secondary.offer(Choice(say("Back to the start")), lambda _: self.main.back_to_first())
        else:
            secondary.offer(Choice(say("Do it again")), lambda _: self._restart())
        if self.draft.empty:
            self.bench.draft.show_text(Slots(), Status(say("Lesson complete!"), Tone.GOOD))
        return Cue(primary)

    def give_hint(self) -> None:
        self._hinted = True
        self.offer_view.refresh()
        self.pointer.insist()

    def explain_held_move(self, move: Move) -> None:
        if self.at_rest and not self.finished:
            self.presenter.complain(say("Not this time: see the hint in the lesson’s note."))
            self.give_hint()
        else:
            self.offer_view.refresh()

    def own_entries(self) -> list[sheets.Entry]:
        return [
            (say("Start this lesson again"), "undo", self._restart),
            (say("Leave the lesson"), "left", self.leave),
        ]

    def _restart(self) -> None:
        self.leave_for(self.lesson)

    def _go_on(self) -> None:
        if self._is_last:
            self.leave()
            new_games.usual_game(self.main)
        else:
            self.leave_for(self._series[self._index + 1])
