"""The evening's score. Wins are kept in the seats, so they follow a change of name, pawn or place."""

from dataclasses import replace

from net.messages.notices import Score
from net.storage.saves.entries import Seat, Seating
from net.table.names import folded

_FORMER_KEPT = 24


def of(seating: Seating) -> tuple[Score, ...]:
    seats = sorted((*seating.seats, *seating.former), key=lambda seat: -seat.wins)
    if not any(seat.wins for seat in seats):
        return ()
    return tuple(
        Score(each.player.name, each.player.pawn, each.wins, bool(each.player.bot)) for each in seats
    )


def reseated(seating: Seating, seats: tuple[Seat, ...]) -> Seating:
    """With these seats. The wins of whoever goes are set aside, and are theirs again if they come back."""
    if len(seats) == len(seating.seats):
        gone = [old for old, new in zip(seating.seats, seats, strict=True) if new.wins < old.wins]
    else:
        pawns = {seat.player.pawn for seat in seats}
        gone = [old for old in seating.seats if old.wins and old.player.pawn not in pawns]
    former = [*seating.former, *gone]

    def with_earlier_wins(seat: Seat) -> Seat:
        earlier = [each for each in former if _is_same_player(each, seat)]
        former[:] = [each for each in former if each not in earlier]
        return replace(seat, wins=seat.wins + sum(each.wins for each in earlier))

    seats = tuple(map(with_earlier_wins, seats))
    return replace(seating, seats=seats, former=tuple(former[-_FORMER_KEPT:]))


def _is_same_player(one: Seat, other: Seat) -> bool:
    """By name, since a token is not kept once its seat is given up. A phone keeps its own."""

    def known_as(seat: Seat) -> object:
        return folded(seat.player.name) or seat.player.pawn, seat.player.bot is None

    return known_as(one) == known_as(other) or (one.on_phone and one.key == other.key)
