"""A host, and the table that comes after its own: handing over to it, finding it, and sitting down there.

successor = await hand_over(host)    # closes the table; None if the heir was not seen to open it
successor = await watch_for(host)    # while the table is open; it waits for as long as there is none
client = await guest.join(successor.take_seat(), successor.players, ...)   # after `host.close()`
"""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from net.lan.discovery import FoundGame
from net.lan.host import Host
from net.lan.racing import first_of
from net.lan.search import Answer, Search, Wanted, addresses_of
from net.messages.notices import Cause, Lobby
from net.messages.players import Player
from net.messages.succession import Heir
from net.storage.saves.entries import HOST_KEY
from net.storage.tickets import Pin, Ticket


@dataclass(frozen=True, slots=True)
class Successor:
    game: FoundGame
    #: Who hosts it, if they still have a seat at the old table.
    host: Player | None
    #: Those at the old host's computer.
    players: tuple[Player, ...]
    #: What the old host would hold, had it been a guest at its own table.
    _pin: Pin

    def take_seat(self) -> FoundGame:
        """Where `players` are to join, which then gives them their seats."""
        ticket = Ticket.take(self.game.table, self.players[0].name if self.players else "")
        if ticket.pin is None or ticket.pin.host_number <= self._pin.host_number:
            ticket.keep_pin(self._pin)
        ticket.release(keep=True)
        return self.game


def present_heirs(lobby: Lobby) -> dict[int, Heir]:
    return {seat: heir for seat, heir in lobby.heirs.items() if lobby.players[seat].connected}


async def hand_over(host: Host, seat: int | None = None) -> Successor | None:
    """To that one of `present_heirs`, or the first. Raises `LookupError`, with the table still open.

    Its save stays as it is, so it can be resumed if the heir fails.
    """
    heirs = present_heirs(host.room.lobby_for(HOST_KEY))
    heir = heirs[next(iter(heirs), -1) if seat is None else seat]
    host.server.hand_over(heir)
    host.close()
    with suppress(TimeoutError):
        async with asyncio.timeout(host.server.timing.search):
            return await _find(host, [heir])
    return None


async def watch_for(host: Host) -> Successor:
    """It calls the heirs who are away, since only those can have gone on."""
    changed = asyncio.Event()

    def absent() -> list[Heir]:
        present = present_heirs(host.room.lobby_for(HOST_KEY)).values()
        return [heir for heir in host.room.hosting.heirs if heir not in present]

    async def until_not(heirs: Sequence[Heir]) -> None:
        while absent() == heirs:
            changed.clear()
            await changed.wait()

    host.room.onlookers.append(changed.set)
    try:
        while True:
            if not (heirs := absent()):
                await until_not(heirs)
            elif successor := await first_of(_find(host, heirs), until_not(heirs)):
                return successor
    finally:
        host.room.onlookers.remove(changed.set)


async def _find(host: Host, heirs: Sequence[Heir]) -> Successor:
    hosting, lobby = host.room.hosting, host.room.lobby_for(HOST_KEY)
    pin = Pin(
        hosting.table, host.room.secrets.token, host.fingerprint or "", hosting.host_number,
        identity=secrets.token_hex(8), heirs=hosting.heirs,
    )  # fmt: skip

    def objection(answer: Answer) -> Cause | None:
        is_newer = pin.is_heir(answer.line.fingerprint, answer.greeting.host_number)
        return None if is_newer and answer.greeting.table == pin.table else Cause.NOT_HOSTING

    wanted = Wanted(lambda game: game.table == pin.table and game.host_number > pin.host_number, objection)
    answer: Answer | Cause = Cause.NOT_HOSTING
    while isinstance(answer, Cause):
        search = Search(addresses_of(heirs), wanted, host.server.timing, host.bind)
        try:
            answer = await search.run(waiting_for_host=True)
        finally:
            await search.wait_closed()
    answer.line.socket.close()
    game = FoundGame(
        pin.table,
        lobby.name,
        (answer.address,),
        0,
        lobby.locked,
        lobby.started,
        True,
        answer.greeting.host_number,
    )
    seats = (seat for seat, heir in lobby.heirs.items() if heir.fingerprint == answer.line.fingerprint)
    new_host = next((lobby.players[seat] for seat in seats), None)
    return Successor(game, new_host, tuple(lobby.players[seat] for seat in lobby.seats), pin)
