"""Changes to a table's seats. Each gives the new seats, or the reason why not."""

from collections.abc import Sequence
from dataclasses import replace

from core.bots import LEVELS
from core.refusal import Refusal
from net.messages import requests
from net.messages.events import AnyEvent, PlayerLeft, SeatGiven, SeatHandedBack, SeatTakenOver
from net.messages.notices import TableRefusal
from net.messages.players import PAWNS, Player
from net.storage.saves.entries import Seat
from net.table.attendees import Member
from net.table.names import folded, free_name

Seats = tuple[Seat, ...]


def seated(
    seats: Seats, players: Sequence[Player], key: str | None, capacity: int, *, on_phone: bool = False
) -> Seats | TableRefusal:
    """With these players too, all or none. One whose pawn is taken gets the first that is free."""
    if len(seats) + len(players) > capacity:
        return TableRefusal.TABLE_FULL
    for player in players:
        if player.bot is not None and player.bot not in LEVELS:
            return TableRefusal.UNKNOWN_LEVEL
        taken = {seat.player.pawn for seat in seats}
        pawn = next(pawn for pawn in (player.pawn, *PAWNS) if pawn not in taken)
        seats += (Seat(Player(_free(player.name, seats), pawn, player.bot), key, on_phone),)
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
            return seated(seats, [request.player], asker.key, capacity, on_phone=asker.on_phone)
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
    return (
        *before,
        replace(seat, player=Player(_free(wanted.name, before + after), wanted.pawn, level)),
        *after,
    )


def given(seats: Seats, at: int, taker: Member, *, owner_is_away: bool) -> Seats:
    """The seat takes its new owner's name.

    One who gives no name, or that of an owner who is away, is that owner with a new token: they get back
    all the seats of their computer, as they were.
    """
    old = seats[at]
    lost = [each for each in seats if each.key == old.key] if owner_is_away else []
    if lost and folded(taker.name) in ("", *(folded(each.player.name) for each in lost)):
        return tuple(
            Seat(replace(each.player, bot=None), taker.key, taker.on_phone, wins=each.wins)
            if each in lost
            else each
            for each in seats
        )
    player = Player(_free(taker.name, seats[:at] + seats[at + 1 :]), old.player.pawn)
    return (*seats[:at], Seat(player, taker.key, taker.on_phone), *seats[at + 1 :])


def events_between(
    before: Sequence[Player], after: Sequence[Player], told: Sequence[AnyEvent]
) -> list[AnyEvent]:
    """What the log must say of a change in mid-game, beside what is `told` already."""
    new_owners = {event.seat for event in told if isinstance(event, SeatGiven)}
    events: list[AnyEvent] = []
    for seat, (was, now) in enumerate(zip(before, after, strict=True)):
        if now.left and not was.left:
            events.append(PlayerLeft(seat))
        if now.stand_in != was.stand_in and seat not in new_owners:
            events.append(SeatTakenOver(seat) if now.stand_in else SeatHandedBack(seat))
    return events


def _free(name: str, others: Seats) -> str:
    return free_name(name, (seat.player.name for seat in others))
