import pytest

from rulz_qt.i18n import install_language
from rulz_qt.preferences import preferences
from rulz_qt.sound import sounds
from tests.support.evening_rig import HostedGame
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


@pytest.fixture
def hosted(qtbot, loop):
    """Gives a `HostedGame`, whose `window(client)` opens a game screen: by default the host's."""
    install_language("en")
    preferences.speed, preferences.muted = 10_000, True
    games = []

    def hosted(*arguments, **position):
        games.append(game := HostedGame(*arguments, **position))

        def window(client=game.host, size=(1280, 720)):
            rig = Rig.opened(qtbot, client, size)
            qtbot.waitUntil(lambda: not rig.screen.display.busy)
            return rig

        game.window = window
        return game

    yield hosted
    for game in games:
        game.host.close()


@pytest.fixture
def heard(monkeypatch):
    played = []
    monkeypatch.setattr(sounds, "play", played.append)
    return played
