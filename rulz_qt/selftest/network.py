"""A host and a guest in this process, on the loopback address alone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from core import sets
from net.client import Client
from net.lan import guest, host
from net.lan.addresses import Address
from net.lan.discovery import Browser
from net.messages import requests
from net.messages.players import Player
from rulz_qt.selftest.games import latest
from rulz_qt.selftest.runner import require, until
from rulz_qt.widgets.window import MainWindow

_LOOPBACK = "127.0.0.1"
_ANY_FREE_PORT = 0
_PASSWORD = "échelle"
_MOVES = 8


@asynccontextmanager
async def hosting() -> AsyncIterator[host.Host]:
    table = await host.open_table(
        sets.standard(),
        "Self-test",
        2,
        [Player("Zoé", 0)],
        password=_PASSWORD,
        bind=_LOOPBACK,
        port=_ANY_FREE_PORT,
    )
    try:
        yield table
    finally:
        table.close()
        await table.wait_closed()


async def guest_plays(_window: MainWindow) -> str:
    async with hosting() as table:
        address = Address(_LOOPBACK, table.port)
        require(table.fingerprint, "the table has no certificate: cryptography does not load")
        joining = guest.join(address, [Player("Noël", 1)], password=_PASSWORD, allows_unproved=True)
        with closing(await joining) as joined:
            require(joined.link.is_encrypted, "the link is not encrypted")
            clients = (table.client, joined)
            joined.send(requests.SetReady(True))
            await until(lambda: table.client.lobby and table.client.lobby.can_start)
            table.client.send(requests.Start())
            for played in range(_MOVES):
                await _both_reach(clients, played)
                _play_first_legal_move(clients)
            await _both_reach(clients, _MOVES)
            require(latest(joined).view == latest(table.client).view, "the guest sees another position")
    return f"a host and a guest agree after {_MOVES} moves, over an encrypted link to {address}"


async def _both_reach(clients: tuple[Client, Client], moves: int) -> None:
    await until(lambda: all(client.latest and client.latest.moves == moves for client in clients))


def _play_first_legal_move(clients: tuple[Client, Client]) -> None:
    for client in clients:
        update = latest(client)
        for seat, view in update.views.items():
            if seat == view.asked:
                client.send(requests.Play(seat, view.legal[0], update.number))


async def table_is_found(_window: MainWindow) -> str:
    async with hosting() as table:
        address = Address(_LOOPBACK, table.port)
        browser = Browser(lambda _games: None, _LOOPBACK)
        try:
            # Another self-test may be announcing a table too.
            await until(lambda: any(address in game.addresses for game in browser.games))
        finally:
            browser.close()
            await browser.wait_closed()
    return f"found its own table at {address}"
