from PySide6.QtCore import Qt

from core.scenarios.lessons import strategy, tutorial
from rulz_qt.game.screen import GameScreen
from rulz_qt.preferences import preferences

FINISHED = {lesson.name for lesson in tutorial()}


def test_the_pointer_leads_a_finisher_of_the_tutorial_through_every_lesson(learner, user):
    preferences.update(lessons_done=FINISHED, foresight=False)
    user.click("Lessons")
    assert "14 / 14" in user.text
    user.click("Strategy lesson 1")
    for lesson in strategy():
        learner.wait()
        assert learner.screen.lesson is lesson
        assert learner.screen.presenter.foresight
        assert learner.screen.controls.hint.isHidden()
        learner.obey_until(lambda: learner.note.success)
        assert learner.screen.sheet is None
        learner.click(learner.primary)
    assert type(user.screen) is GameScreen
    assert preferences.lessons_done == FINISHED | {lesson.name for lesson in strategy()}


def test_the_tutorial_ends_by_offering_them(lesson):
    learner = lesson(tutorial()[-1].name)
    assert not learner.screen.presenter.foresight
    learner.obey_until(lambda: learner.note.success)
    learner.press("Strategy lessons")
    assert learner.screen.lesson is strategy()[0]


def test_only_the_magic_word_counts_when_typed(lesson, qtbot):
    learner = lesson("by-a-word")
    for line, steps_done in (("sesame", 0), ("Abracadabra!", 1)):
        qtbot.keyClicks(learner.screen.chat, line)
        qtbot.keyClick(learner.screen.chat, Qt.Key.Key_Return)
        learner.wait()
        assert learner.screen.link.steps_done == steps_done
