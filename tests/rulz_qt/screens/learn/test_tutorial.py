import pytest
from PySide6.QtCore import Qt

from core.actions import free_text, slow
from core.scenarios.lessons import tutorial
from core.words.language import load
from net.client.exercises import LessonLink
from net.messages import requests
from net.messages.players import Player
from net.storage import paths, saves
from rulz_qt.game.screen import GameScreen
from rulz_qt.preferences import preferences
from rulz_qt.screens.learn.lesson_screen import LessonScreen
from rulz_qt.screens.learn.list_screens import LessonList
from rulz_qt.screens.start.screen import StartScreen
from rulz_qt.widgets.button import Look


def finish(learner):
    learner.obey_until(lambda: learner.note.success)


def test_the_pointer_leads_through_every_lesson_and_on_to_a_real_game(learner, user):
    user.click("Teach me")
    for lesson in tutorial():
        learner.wait()
        told = []

        def closed(told=told):
            told.append(learner.note.text)
            return learner.note.success

        learner.obey_until(closed)
        texts = [*(step.instruction for step in lesson.steps), lesson.closing]
        assert list(dict.fromkeys(told)) == texts
        assert saves.unfinished() is None
        assert not list(paths.new_save().parent.glob("*"))
        learner.click(learner.primary)
    assert type(user.screen) is GameScreen
    assert len(user.window.screens) == 2
    preferences.load()
    assert preferences.lessons_done == {lesson.name for lesson in tutorial()}


def test_the_offer_leaves_play_one_key_away(user):
    assert "New to RULZ?" in user.text
    assert user.front is user.screen
    assert user.window.focusWidget() is user.control("Play")
    user.press(Qt.Key.Key_Return)
    assert type(user.screen) is GameScreen


@pytest.mark.parametrize("answer", [["No, thanks"], ["Teach me", "Leave the lesson"]])
def test_an_answered_offer_does_not_come_back(user, answer):
    user.click(*answer)
    assert isinstance(user.screen, StartScreen)
    assert "New to RULZ?" not in user.text
    preferences.load()
    assert preferences.tutorial_offered


def test_a_wrong_move_gets_the_hint_and_is_not_played(lesson):
    learner = lesson("turn")
    before, steps = learner.view, learner.screen.lesson.steps
    learner.press("Roll without drawing")
    assert learner.view == before
    assert learner.note.hint == steps[0].hint
    assert learner.cue.target is learner.primary
    learner.press("Draw a card")
    assert (learner.note.text, learner.note.hint) == (steps[1].instruction, "")


def test_a_wrong_rule_stays_in_the_draft_and_the_pointer_mends_it(lesson):
    learner = lesson("backward")
    learner.press("Roll the die")
    learner.lay("blue/4", "IF")
    learner.lay("orange/1", "THEN", flip=True)
    assert learner.primary.look is not Look.PRIMARY
    learner.press("Lay the rule")
    assert learner.rules == []
    assert learner.note.hint
    assert learner.cue.target is learner.card("orange/1").tilt_button
    learner.obey()
    assert learner.primary.look is Look.PRIMARY
    learner.press("Lay the rule")
    assert learner.rules == ["IF blue THEN 1<"]


@pytest.mark.parametrize(
    ("name", "card", "column"),
    [
        ("first-rule", "draw/discard", "IF"),
        ("first-rule", "red/3", "THEN"),
        ("first-rule", "red/3", "UNLESS"),
        ("backward", "blue/4", "IF"),
        ("action", "action/red", "THEN"),
        ("action", "blue/3", "THEN"),
    ],
)
def test_the_pointer_leads_out_of_a_misplaced_card(lesson, name, card, column):
    learner = lesson(name)
    learner.lay(card, column)
    assert not learner.screen.draft.empty
    finish(learner)


@pytest.mark.parametrize(
    ("name", "stray"),
    [
        ("on-the-spot", lambda learner: learner.click(learner.screen.controls.drop_token)),
        ("first-rule", lambda learner: learner.drag(learner.card("red/3"), learner.screen.hand.discards)),
        ("first-rule", lambda learner: learner.tap(learner.card("red/3"))),
        ("first-rule", lambda learner: learner.tap(learner.card("x2/all"))),
        ("backward", lambda learner: learner.tap(learner.card("x2/all"))),
    ],
    ids=["token", "discard", "right card held", "wrong card held", "card held before the roll"],
)
def test_the_pointer_leads_out_of_a_stray_gesture(lesson, name, stray):
    learner = lesson(name)
    stray(learner)
    finish(learner)


@pytest.mark.parametrize(("action", "played"), [(free_text("quack"), True), (slow(10), False)], ids=str)
def test_the_action_lesson_takes_only_an_action_that_can_be_declared(loop, qtbot, action, played):
    link, held = LessonLink(tutorial()[-1], Player("", 0)), []
    link.held_back = held.append
    move = link.step.expected[0].using(link.client.latest.views[0].hand)
    condition, effect = move.laid
    link.client.send(requests.Play(0, move._replace(laid=(condition._replace(action=action), effect)), 1))
    qtbot.waitUntil(lambda: bool(held or link.steps_done), timeout=60_000)
    assert len(link.client.latest.view.rules) == played


def test_a_lesson_can_be_played_by_keyboard_alone(lesson):
    learner = lesson("backward")

    def tab_to(widget):
        for _ in range(60):
            if learner.window.focusWidget() is widget:
                return
            learner.key(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {widget.accessibleName()}")

    for _ in range(20):
        if not learner.note.success:
            tab_to(learner.cue.target)
            learner.key(Qt.Key.Key_Return)
            learner.wait()
    assert learner.note.success


def test_the_other_rule_of_a_choice_is_held_back(lesson):
    learner = lesson("chain")
    learner.press("Roll the die")
    square = learner.at()
    learner.click(learner.row(1))
    learner.wait()
    assert learner.at() == square
    assert learner.cue.target.choice.move.row == 1


def test_nothing_is_played_after_the_last_step(lesson):
    learner = lesson("ladders")
    finish(learner)
    before = learner.view
    learner.key(Qt.Key.Key_E)
    learner.wait()
    assert learner.view == before
    assert learner.primary.label == "Next lesson"


def test_a_skipped_lesson_is_where_the_tutorial_resumes(lesson, user):
    learner = lesson("turn")
    finish(learner)
    learner.press("Next lesson")
    user.click("Skip lesson")
    assert user.screen.lesson is tutorial()[2]
    user.click("Leave the lesson", "Lessons")
    assert isinstance(user.screen, LessonList)
    assert user.control("1. Your turn").accessibleDescription() == "Done"
    user.click("Continue with lesson 2")
    assert isinstance(user.screen, LessonScreen)
    assert user.screen.lesson is tutorial()[1]


def test_the_language_can_change_in_mid_lesson(lesson, user):
    learner = lesson("turn")
    learner.key(Qt.Key.Key_H)
    user.click("Menu (Esc)", "Settings")
    preferences.update(language="fr")
    user.press(Qt.Key.Key_Escape)
    step = tutorial()[0].steps[0]
    assert (learner.note.text, learner.note.hint) == (
        load("fr").translate(step.instruction, "lesson"),
        load("fr").translate(step.hint, "lesson"),
    )
    assert learner.cue.target is learner.primary


@pytest.mark.parametrize(
    ("language", "entry"), [("en", "Lessons"), ("en", "Puzzles"), ("fr", "Leçons"), ("fr", "Énigmes")]
)
def test_the_lists_are_named_and_fit(open_window, language, entry):
    user = open_window(language)
    assert user.faults() == []
    user.click(entry)
    assert len(user.window.screens) == 2
    assert user.faults() == []
