"""Games on this computer: in the window, in the expert's worker process, and through a save."""

from contextlib import closing
from random import Random

from core import sets
from net.client import Client, local
from net.messages import requests
from net.messages.notices import Update
from net.messages.players import Player
from net.storage import paths
from net.table import thinking
from rulz_qt.game.screen import GameScreen
from rulz_qt.selftest.runner import require, until
from rulz_qt.selftest.screens import picture_of
from rulz_qt.widgets.window import MainWindow

_SEED = 1
_BOTS = (Player("", 0, "greedy"), Player("", 1, "easy"), Player("", 2, "greedy"))
_PEOPLE = (Player("Zoé", 0), Player("Noël", 1))
_MOVES_SAVED = 12


def latest(client: Client) -> Update:
    assert client.latest is not None
    return client.latest


async def _watch(window: MainWindow, client: Client, moves: int | None = None) -> None:
    """Show a game, hurrying its animations as a click does, until it is over or has had that many moves."""
    window.go.to_table(client)
    screen = window.screens[-1]
    assert isinstance(screen, GameScreen)

    def has_got_there() -> bool:
        screen.animator.skip()
        shown = screen.display.update
        return shown.over or (moves is not None and shown.moves >= moves)

    await until(has_got_there)
    picture_of(window)


async def bots_finish_a_game(window: MainWindow) -> str:
    client = local.start(sets.named("short"), _BOTS, _SEED)
    await _watch(window, client)
    end = latest(client)
    require(end.view.winner is not None, "the game ended with no winner")
    return f"{len(_BOTS)} bots, won after {end.moves} moves; rules invented: {end.view.rules_made}"


async def expert_moves(_window: MainWindow) -> str:
    with (
        closing(local.start(sets.standard(), _PEOPLE, _SEED)) as client,
        closing(thinking.Thinker()) as thinker,
    ):
        before = latest(client)
        seat = before.view.active
        # Not `thinking.decide`, which would hide a broken worker behind a weaker bot.
        decision = await thinker.run(thinking.think_in_time, "expert", before.views[seat], Random(_SEED))
        client.send(requests.Play(seat, decision.move, before.number))
        await until(lambda: latest(client).moves > before.moves)
    return f"its worker process chose to {decision.move.kind.name.lower()}, and the table accepted"


async def save_reloads(window: MainWindow) -> str:
    path = paths.saves_dir() / f"partie d’été{paths.SAVE_SUFFIX}"
    client = local.start(sets.standard(), _BOTS, _SEED, path=path)
    await _watch(window, client, _MOVES_SAVED)
    await until(lambda: client.save_failure or path.exists())
    require(client.save_failure is None, f"the game was not saved: {client.save_failure}")
    window.back_to_first()
    left = latest(client)
    resumed = local.resume(path)
    found = latest(resumed)
    await _watch(window, resumed, found.moves + 1)
    require((found.moves, found.view) == (left.moves, left.view), "the game came back in another position")
    return f"left after {left.moves} moves, reloaded in the same position, and played on"
