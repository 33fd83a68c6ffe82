import pytest

from core.scenarios.lessons import puzzles, tutorial
from rulz_qt.preferences import TEXT_SCALES, preferences
from rulz_qt.screens.learn import notes
from rulz_qt.screens.learn.progress import lesson_text


@pytest.fixture
def cut(monkeypatch):
    """The texts that the notes had no room for."""
    texts, draw_text = [], notes.draw_text

    def watched(painter, rect, text, *style):
        if not draw_text(painter, rect, text, *style):
            texts.append(text)

    monkeypatch.setattr(notes, "draw_text", watched)
    return texts


@pytest.fixture(
    params=[(language, scale) for language in ("en", "fr") for scale in TEXT_SCALES[::2]], ids=str
)
def _every_look(learner, request):
    preferences.update(language=request.param[0], text_scale=request.param[1])


def paint(panel, **changes):
    panel.show_note(panel.note._replace(**changes))
    panel.grab()


@pytest.mark.usefixtures("_every_look")
def test_every_instruction_fits_with_its_hint(lesson, cut):
    panel = lesson("turn").screen.notes
    for each in tutorial():
        for step in each.steps:
            title, steps = f"14/14 · {lesson_text(each.title)}", (0, len(each.steps))
            paint(
                panel,
                title=title,
                steps=steps,
                text=lesson_text(step.instruction),
                hint=lesson_text(step.hint),
            )
    assert cut == []


@pytest.mark.usefixtures("_every_look")
def test_every_nudge_fits_with_the_dice(puzzle, cut):
    panel = puzzle("one-more-step").screen.notes
    for each in puzzles():
        paint(panel, title=f"28 · {lesson_text(each.title)}", hint=lesson_text(each.nudge), dice=each.dice)
    assert cut == []


def test_a_screen_reader_is_told_the_dice(puzzle):
    panel = puzzle("leapfrog").screen.notes
    assert panel.accessibleDescription() == "Reach the top this turn. The next rolls: 2, 1"
