"""Who is away from a hosted table, and when the table stops waiting for them.

A sleeping phone is not away: it is only missed, and only while the game waits for it.
"""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from net.messages.players import Player
from net.storage.saves.entries import Seat
from net.table.attendees import Attendees, has_to_scan
from net.table.clock import Timer


class Absences:
    def __init__(self, people: Attendees, grace: float, give_up: Callable[[str], None]) -> None:
        """`give_up` is called with a key that has been missed for `grace` seconds."""
        self._people, self._grace, self._give_up = people, grace, give_up
        self._timers: dict[str, Timer] = {}
        #: The seats that a bot plays until their owner is back.
        self.stand_ins: set[int] = set()

    def is_here(self, seat: Seat) -> bool:
        """Whether its owner is following the table now. The table's own bots always are."""
        return seat.key in self._keys_here()

    def _keys_here(self) -> set[str | None]:
        return {None} | {member.key for member in self._people.members if not member.is_asleep}

    def is_asleep(self, seat: Seat) -> bool:
        """So is a phone that has not been heard from since the table was resumed."""
        return seat.on_phone and not (seat.left or has_to_scan(seat) or self.is_here(seat))

    def marked(self, players: Sequence[Player], awaited: Collection[int] = ()) -> tuple[Player, ...]:
        found, here = list(players), self._keys_here()
        for at, seat in enumerate(self._people.seats):
            stands_in = at in self.stand_ins
            if seat.key not in here and (stands_in or at in awaited or not self.is_asleep(seat)):
                stands_in = stands_in or found[at].stand_in
                found[at] = replace(found[at], connected=False, stand_in=stands_in, left=seat.left)
        return tuple(found)

    def count_in_lobby(self) -> None:
        """Scanning again takes a family a while. A host who tires of waiting can free the seat."""
        has_host = any(member.is_host for member in self._people.members)
        away = (seat for seat in self._people.seats if not self.is_here(seat) and not self.is_asleep(seat))
        self._count([seat for seat in away if not (has_host and has_to_scan(seat))])

    def count_in_game(self, awaited: Collection[int]) -> None:
        # With every phone asleep nobody is kept waiting, and bots would play the evening away.
        missed, here = () if self._people.all_sleep else awaited, self._keys_here()
        self._count(
            [
                seat
                for at, seat in enumerate(self._people.seats)
                if not (seat.key in here or seat.handover or at in self.stand_ins)
                and (not self.is_asleep(seat) or at in missed)
            ]
        )

    def stop_counting(self) -> None:
        self._count([])

    def _count(self, missed: Sequence[Seat]) -> None:
        """Run the grace period of these seats' owners, and of no others."""
        keys = {seat.key for seat in missed if seat.key}
        for key in self._timers.keys() - keys:
            self._timers.pop(key).cancel()
        for key in keys - self._timers.keys():
            self._timers[key] = self._people.clock.call_later(self._grace, self._grace_ended, key)

    def _grace_ended(self, key: str) -> None:
        del self._timers[key]
        self._give_up(key)
