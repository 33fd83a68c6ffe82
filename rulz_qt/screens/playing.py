"""Getting into a game and out of it. The engine and the game screen load here, when first needed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from core import sets
from core.levels import DEFAULT_LEVEL, OFFERED_LEVELS
from core.settings import Settings
from core.state import State
from net.messages.players import MAX_NAME, PAWNS, Player, plain
from net.storage import paths
from rulz_qt.preferences import preferences
from rulz_qt.screens import file_dialogs
from rulz_qt.widgets.window import MainWindow

if TYPE_CHECKING:
    from net.client import Client
    from rulz_qt.game.screen import GameScreen


def bot_level() -> str:
    """The player's choice, unless it is a level from another version."""
    return preferences.bot_level if preferences.bot_level in OFFERED_LEVELS else DEFAULT_LEVEL


def myself() -> Player:
    return Player(plain(preferences.name, MAX_NAME), preferences.pawn)


def seated(levels: Sequence[str | None]) -> list[Player]:
    """A player for each bot level, None being a person. The first person is this computer's usual player."""
    me = levels.index(None) if None in levels else None
    pawns = (pawn for pawn in PAWNS if me is None or pawn != preferences.pawn)
    return [myself() if seat == me else Player("", next(pawns), level) for seat, level in enumerate(levels)]


def usual_players(count: int = 4) -> list[Player]:
    return seated([None, *[bot_level()] * (count - 1)])


def quick_game(window: MainWindow) -> None:
    new_game(window, sets.standard(), usual_players())


def new_game(
    window: MainWindow,
    settings: Settings,
    players: Sequence[Player],
    seed: int | None = None,
    state: State | None = None,
    dice: Sequence[int] = (),
) -> None:
    from net.client import local

    client = local.start(settings, players, seed, state=state, dice=dice, path=paths.new_save())
    enter(window, client)


def resume(window: MainWindow, path: Path, *, salvage: bool = False) -> None:
    """Go on with a save on this computer, or raise `SaveError`."""
    from net.client import local

    client = local.resume(path, salvage=salvage)
    enter(window, client)


def enter(window: MainWindow, client: "Client", close: Callable[[], None] | None = None) -> "GameScreen":
    """Show a game until the player leaves it or closes the window; then `close` it, or its client."""
    from rulz_qt.game.screen import GameScreen

    close = close or client.close
    try:
        screen = GameScreen(window, client)
    except BaseException:
        close()
        raise

    def finish() -> None:
        screen.stop()
        close()

    screen.save_as_requested.connect(lambda: file_dialogs.save_as(window, client.save_as))
    window.push_on_first(screen, finish)
    return screen
