"""What the learner has done, as kept in the preferences."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from core.scenarios.lessons import Exercise, Lesson
from core.words.language import marked
from rulz_qt.i18n import say
from rulz_qt.preferences import preferences

_Exercise = TypeVar("_Exercise", bound=Exercise)


def lesson_text(text: str) -> str:
    return say(marked(text, "lesson"))


def is_done(exercise: Exercise) -> bool:
    return exercise.name in _names_done(exercise)


def remember(exercise: Exercise) -> None:
    key = "lessons_done" if isinstance(exercise, Lesson) else "puzzles_done"
    preferences.update(**{key: {*_names_done(exercise), exercise.name}})


def next_to_do(exercises: Sequence[_Exercise], after: _Exercise | None = None) -> _Exercise | None:
    """The first that is not done, going on from `after` and then round from the start."""
    start = 0 if after is None else exercises.index(after) + 1
    others = (*exercises[start:], *exercises[: max(0, start - 1)])
    return next((exercise for exercise in others if not is_done(exercise)), None)


def _names_done(exercise: Exercise) -> Collection[str]:
    return preferences.lessons_done if isinstance(exercise, Lesson) else preferences.puzzles_done
