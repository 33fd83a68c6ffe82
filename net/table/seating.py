"""Changes to a lobby's seats. Each gives the new seats, or the reason why not."""

from collections.abc import Sequence
from dataclasses import replace

from core.bots import LEVELS
from core.refusal import Refusal
from net.messages import requests
from net.messages.notices import TableRefusal
from net.messages.players import PAWNS, Player
from net.storage.saves.entries import Seat
from net.table.room import Member

Seats = tuple[Seat, ...]


def seated(seats: Seats, players: Sequence[Player], key: str | None, capacity: int) -> Seats | TableRefusal:
    """With these players too, all or none. One whose pawn is taken gets the first that is free."""
    if len(seats) + len(players) > capacity:
        return TableRefusal.TABLE_FULL
    for player in players:
        if player.bot is not None and player.bot not in LEVELS:
            return TableRefusal.UNKNOWN_LEVEL
        taken = {seat.player.pawn for seat in seats}
        pawn = next(pawn for pawn in (player.pawn, *PAWNS) if pawn not in taken)
        seats += (Seat(Player(player.name, pawn, player.bot), key),)
    return seats


def changed(
    seats: Seats,
    request: requests.AddPlayer | requests.EditPlayer | requests.RemovePlayer,
    asker: Member,
    capacity: int,
) -> Seats | Refusal | TableRefusal:
    """A member changes their own seats. The host also changes the bots, and empties any seat."""
    if isinstance(request, requests.AddPlayer):
        if request.player.bot is None:
            return seated(seats, [request.player], asker.key, capacity)
        return seated(seats, [request.player], None, capacity) if asker.is_host else TableRefusal.HOST_ONLY
    if not 0 <= request.seat < len(seats):
        return Refusal.NO_SUCH_PLAYER
    before, seat, after = seats[: request.seat], seats[request.seat], seats[request.seat + 1 :]
    if isinstance(request, requests.RemovePlayer):
        return before + after if asker.is_host or seat.key == asker.key else TableRefusal.NOT_YOUR_SEAT
    if not (asker.is_host if seat.key is None else seat.key == asker.key):
        return TableRefusal.NOT_YOUR_SEAT
    wanted = request.player
    if any(other.player.pawn == wanted.pawn for other in before + after):
        return TableRefusal.PAWN_TAKEN
    level = wanted.bot if seat.key is None and wanted.bot else seat.player.bot
    if level is not None and level not in LEVELS:
        return TableRefusal.UNKNOWN_LEVEL
    return (*before, replace(seat, player=Player(wanted.name, wanted.pawn, level)), *after)
