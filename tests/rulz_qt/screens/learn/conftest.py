import pytest

from core.scenarios.lessons import puzzles, strategy, tutorial
from rulz_qt.preferences import preferences
from tests.support.learner import Learner


@pytest.fixture
def learner(user):
    """At the start screen, with animations of a millisecond."""
    preferences.speed, preferences.muted = 10_000, True
    return Learner(user)


@pytest.fixture
def lesson(learner):
    def lesson(name):
        learner.window.go.to_exercise(next(each for each in (*tutorial(), *strategy()) if each.name == name))
        learner.wait()
        return learner

    return lesson


@pytest.fixture
def puzzle(learner):
    def puzzle(name):
        learner.window.go.to_exercise(next(each for each in puzzles() if each.name == name))
        learner.wait()
        return learner

    return puzzle
