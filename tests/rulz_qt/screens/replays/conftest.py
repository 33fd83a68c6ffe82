import pytest

from net.storage import paths
from rulz_qt.preferences import preferences
from tests.support.recorded import recorded, watch


@pytest.fixture(autouse=True)
def _quick_and_quiet(_default_look):
    preferences.speed, preferences.muted = 10_000, True


@pytest.fixture(scope="session")
def finished():
    """A game in which a rule was pushed off the table. No test may change it."""
    games = map(recorded, range(1, 50))
    return next(game for game in games if game.position(-1).over and game.position(-1).state.rules_made > 10)


@pytest.fixture
def saved():
    """`saved(record)` writes it among the autosaves."""

    def saved(record):
        path = paths.new_save()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"".join(record.lines))
        return path

    return saved


@pytest.fixture
def replay(user, finished):
    return watch(user.window, finished)
