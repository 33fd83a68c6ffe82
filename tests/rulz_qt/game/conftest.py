import pytest

from rulz_qt.i18n import install_language
from rulz_qt.preferences import preferences
from tests.support.game_rig import Rig, client_at


@pytest.fixture
def show(qtbot, loop):
    """Opens the game screen on a client, with animations of a millisecond."""
    install_language("en")
    preferences.speed, preferences.muted = 10_000, True
    rigs = []

    def show(client, size=(1280, 720)):
        rigs.append(Rig.opened(qtbot, client, size))
        rigs[-1].wait()
        return rigs[-1]

    yield show
    for rig in rigs:
        rig.client.close()


@pytest.fixture
def game(show):
    """Opens it at a scenario's position."""
    return lambda *arguments, **position: show(client_at(*arguments, **position))
