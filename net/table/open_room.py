"""A room whose people come and go: lost links, sleeping phones, goodbyes, spectators and given seats."""

import itertools
from collections import deque
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

from core.refusal import Refusal
from net.messages import requests
from net.messages.events import AnyEvent, SeatGiven, SpectatorArrived
from net.messages.notices import Cause, Refused, Spectator, TableRefusal
from net.messages.players import Player
from net.storage.credentials import RECLAIM
from net.storage.saves.entries import HOST_KEY, Handover
from net.storage.saves.journal import Journal
from net.table import seating
from net.table.absences import Absences
from net.table.attendees import Member, has_to_scan, on_plain_link
from net.table.clock import Timer
from net.table.names import free_name
from net.table.room import RECENT_STEPS, Room
from net.table.table import Problem
from net.table.timing import Timing

#: In one game. Later spectators are only listed, so that nobody can fill the log and the save.
MAX_ARRIVALS_TOLD = 32
_KEYS_REMEMBERED = 256


class OpenRoom(Room):
    def __init__(self, journal: Journal, timing: Timing, next_path: Callable[[Path], Path]) -> None:
        super().__init__(journal, timing, next_path)
        self._absences = Absences(self, timing.grace, self._give_up)
        self._ids = itertools.count(1)
        self._known: deque[str] = deque(maxlen=_KEYS_REMEMBERED)
        #: The keys that a new host's table waits for before it goes on.
        self._coming: set[str] = set()
        self._coming_timer: Timer | None = None
        recent = self.record.recent_events(RECENT_STEPS)
        self._arrivals_told = {each.name for each in recent if isinstance(each, SpectatorArrived)}
        if not self.options.waits_for_absent:
            self._absences.stand_ins = {at for at, seat in enumerate(self.seats) if seat.left}

    @property
    def players(self) -> tuple[Player, ...]:
        """A sleeping phone keeps its vote until a bot stands in, so here it is connected."""
        return self._absences.marked(super().players)

    @property
    def told_players(self) -> tuple[Player, ...]:
        return self._absences.marked(super().players, self._awaited())

    @property
    def is_deserted(self) -> bool:
        """Or else a vote would go to a coin while its voters are connecting."""
        return bool(self._coming) or super().is_deserted

    @property
    def open_seats(self) -> tuple[int, ...]:
        """Those that a spectator may be given. None at the result, which is its players' own."""
        if self.table is not None and self.table.over:
            return ()
        return tuple(
            at
            for at, seat in enumerate(self.seats)
            if seat.key is None or seat.handover or not self._absences.is_here(seat)
        )

    @property
    def to_scan(self) -> tuple[int, ...]:
        """A phone may take these with nobody's consent, even at the result."""
        return tuple(at for at, seat in enumerate(self.seats) if has_to_scan(seat))

    @property
    def listed_spectators(self) -> tuple[Spectator, ...]:
        by_pawn: dict[int | None, int] = {seat.player.pawn: at for at, seat in enumerate(self.seats)}
        taken, listed = [seat.player.name for seat in self.seats], []
        for member in self.spectators:
            taken.append(free_name(member.name, taken))
            plain = on_plain_link(member)
            listed.append(Spectator(member.id, taken[-1], by_pawn.get(member.wanted_pawn), plain))
        return tuple(listed)

    @property
    def all_know_the_result(self) -> bool:
        """Of a game that is over. Only its goodbye proves that a program knows: its link may be dead."""
        # No token gives `HOST_KEY`, so nobody is waited for in those seats.
        return all(
            seat.key in (None, HOST_KEY)
            or seat.left
            or (self._absences.is_here(seat) and not seat.player.bot)
            for seat in self.seats
        )

    def name_of(self, member: Member) -> str:
        return next((each.name for each in self.listed_spectators if each.id == member.id), member.name)

    def knows(self, key: str) -> bool:
        """Whether it has been let in before, and so needs no password, whatever that is now."""
        return self.has_seat(key) or key in self._known

    def close(self) -> None:
        self._absences.stop_counting()
        if self._coming_timer is not None:
            self._coming_timer.cancel()
        super().close()

    def announce(self, events: Sequence[AnyEvent], *, fresh: bool = False, only: int | None = None) -> None:
        self._count_absences()
        super().announce(events, fresh=fresh, only=only)

    # Coming and going.

    def wait_for(self, keys: Collection[str], seconds: float) -> None:
        """Before the table opens. Full bots take the seats of those who have not come by then."""
        self._coming = {seat.key for seat in self.seats if seat.key and seat.key in keys}
        self._coming_timer = self.clock.call_later(seconds, self._stop_waiting)

    def _stop_waiting(self) -> None:
        coming, self._coming = self._coming, set()
        if coming and self.table is not None:
            missing = [at for at, seat in enumerate(self.seats) if seat.key in coming]
            self._change_seats(missing, lambda seat: replace(seat, handover=Handover.TO_WIN))
            self._tell_change()

    def move_seats(self, old: str, new: str) -> None:
        """To their owner's new key. `enter` comes next."""
        for member in [member for member in self.members if member.key == old]:
            self._dismiss(member, Cause.DISPLACED)
        self._forget(old)
        seats = [at for at, seat in enumerate(self.seats) if seat.key == old]
        self._change_seats(seats, lambda seat: replace(seat, key=new))
        if old in self._coming:
            self._coming.remove(old)
        elif old.startswith(RECLAIM):
            # It is late, so the bot in its seat is not one that it asked for.
            self._change_seats(seats, lambda seat: replace(seat, handover=None))
        # The owner throws the old secret away once it is welcomed.
        self.save()

    def enter(self, member: Member) -> None:
        seats, is_new = self.seats_of(member), not self.knows(member.key)
        for old in [old for old in self.members if old.key == member.key]:
            self._dismiss(old, Cause.DISPLACED)
        member.id = next(self._ids)
        member.is_program = bool(seats) and all(self.seats[seat].player.bot for seat in seats)
        self.members.append(member)
        if member.key not in self._known:
            self._known.append(member.key)
        self._absences.stand_ins -= set(seats)
        self._change_seats(seats, lambda seat: replace(seat, left=False, on_phone=member.on_phone))
        if not member.is_current:
            # It has no other way to ask.
            self._change_seats(seats, lambda seat: replace(seat, handover=None))
        self._tell_change(self._arrival(member) if is_new else ())

    def leave(self, member: Member, *, for_good: bool) -> None:
        """In a game the seat is held either way; a lobby holds it only for one who may come back."""
        if member not in self.members:
            return
        self.members.remove(member)
        self._wishes.discard(member.key)
        if for_good and self.table is None:
            self._unseat(member.key)
        elif for_good:
            seats = self.seats_of(member)
            self._change_seats(seats, lambda seat: replace(seat, left=True))
            if not self._waits_for_absent:
                self._absences.stand_ins.update(seats)
        self._tell_change()

    def set_asleep(self, member: Member, asleep: bool) -> None:
        """A phone's page has stopped asking for news, or has started again."""
        if member in self.members and member.is_asleep != asleep:
            member.is_asleep = asleep
            if not asleep:
                self._absences.stand_ins -= set(self.seats_of(member))
            self._tell_change()

    def _dismiss(self, member: Member, cause: Cause) -> None:
        self.members.remove(member)
        self._forget(member.key)
        member.hang_up(cause)

    def _forget(self, key: str) -> None:
        if key in self._known:
            self._known.remove(key)

    def _unseat(self, key: str) -> None:
        self._reseat(tuple(seat for seat in self.seats if seat.key != key))

    def _arrival(self, spectator: Member) -> list[AnyEvent]:
        name, told = self.name_of(spectator), self._arrivals_told
        is_choosing_its_name = spectator.on_phone and not spectator.name and self.to_scan
        if self.table is None or is_choosing_its_name or name in told or len(told) >= MAX_ARRIVALS_TOLD:
            return []
        told.add(name)
        return [SpectatorArrived(name)]

    # Waiting for those who are away.

    @property
    def _waits_for_absent(self) -> bool:
        """Never at the result, where one lost link would hold up the rematch for ever."""
        return self.options.waits_for_absent and self.table is not None and not self.table.over

    def _awaited(self) -> set[int]:
        if self.table is None or self.table.over:
            return set()
        undecided = (
            at for at, seat in enumerate(self.seats) if self._wishes and seat.key not in self._wishes
        )
        return {at for at in (*self.table.awaited, *undecided) if not self.seats[at].handover}

    def _count_absences(self) -> None:
        if self.table is None:
            self._absences.count_in_lobby()
        elif self._waits_for_absent:
            self._absences.stop_counting()
        else:
            self._absences.count_in_game(self._awaited())

    def _give_up(self, key: str) -> None:
        if self.table is None:
            self._unseat(key)
        else:
            self._absences.stand_ins.update(at for at, seat in enumerate(self.seats) if seat.key == key)
        self._tell_change()

    def _deciders(self) -> set[str | None]:
        deciders = super()._deciders()
        if self.table is not None and self.table.over:
            deciders -= {seat.key for seat in self.seats if self._absences.is_asleep(seat) or seat.left}
        return deciders

    # Seats that change hands.

    def consent(self, spectator: int, *, given: bool) -> Problem:
        """Answer a spectator's request for a seat. The caller has the right to."""
        member = self._spectator(spectator)
        wants = next((each.wants for each in self.listed_spectators if each.id == spectator), None)
        if member is None or wants is None:
            return Refusal.NO_SUCH_PLAYER
        if given:
            return self._give_seat(wants, spectator)
        member.wanted_pawn = None
        member.send(Refused(TableRefusal.SEAT_DECLINED))
        self._tell_change()
        return None

    def _answer_spectator(self, member: Member, request: requests.GiveSeat | requests.DeclineSeat) -> Problem:
        if not self._gives_seats(member):
            return TableRefusal.HOST_ONLY
        if isinstance(request, requests.DeclineSeat):
            return self.consent(request.spectator, given=False)
        asked = [(each.id, each.wants) for each in self.listed_spectators]
        if not member.is_host and (request.spectator, request.seat) not in asked:
            return TableRefusal.HOST_ONLY
        return self._give_seat(request.seat, request.spectator)

    def _gives_seats(self, member: Member) -> bool:
        """The host does or, at a table that has none, any person who is playing."""
        if any(each.is_host for each in self.members):
            return member.is_host
        return self.has_seat(member.key) and not member.is_program

    def _drop_lapsed_requests(self) -> None:
        free = {self.seats[at].player.pawn for at in self.open_seats}
        for member in self.members:
            if member.wanted_pawn not in free or self.has_seat(member.key):
                member.wanted_pawn = None

    def _spectator(self, wanted: int) -> Member | None:
        return next((member for member in self.spectators if member.id == wanted), None)

    def _seat_problem(self, seat: int) -> Problem:
        if not 0 <= seat < len(self.seats):
            return Refusal.NO_SUCH_PLAYER
        return None if seat in self.open_seats else TableRefusal.SEAT_IN_USE

    def _ask_for_seat(self, member: Member, seat: int | None) -> Problem:
        if member not in self.spectators:
            return TableRefusal.NOT_YOUR_SEAT
        if member.on_phone and seat is not None and seat in self.to_scan:
            member.name = self.seats[seat].player.name
            self._seat(member, seat)
            return None
        if seat is not None and (problem := self._seat_problem(seat)):
            return problem
        member.wanted_pawn = None if seat is None else self.seats[seat].player.pawn
        self._tell_change()
        return None

    def _give_seat(self, seat: int, spectator: int) -> Problem:
        if problem := self._seat_problem(seat):
            return problem
        if (member := self._spectator(spectator)) is None:
            return Refusal.NO_SUCH_PLAYER
        self._seat(member, seat)
        return None

    def _seat(self, member: Member, seat: int) -> None:
        before, old = self.seats, self.seats[seat]
        owner = next((each for each in self.members if each.key == old.key), None)
        self._reseat(seating.given(before, seat, member, owner_is_away=not self._absences.is_here(old)))
        self._absences.stand_ins -= set(self.seats_of(member))
        member.needs_fresh = True
        if owner is not None:
            owner.needs_fresh = True
            if not self.has_seat(owner.key):
                self._wishes.discard(owner.key)
                if owner.is_asleep:
                    self._dismiss(owner, Cause.DISPLACED)
        was, now = old.player, self.seats[seat].player
        self._tell_change([] if now == was else [SeatGiven(seat, now.name, was.name, was.bot or "")])

    def _may_hand_over(self, member: Member, at: int) -> bool:
        is_away = not self._absences.is_here(self.seats[at])
        return super()._may_hand_over(member, at) or (is_away and self._gives_seats(member))

    def _hand_over(self, at: int, handover: Handover | None) -> Problem:
        seat = self.seats[at]
        if handover is Handover.FOR_NOW and not self._absences.is_here(seat):
            # Only until they are back, with nothing for them to press.
            self._absences.stand_ins.add(at)
            handover = None
        elif handover is None:
            self._absences.stand_ins.discard(at)
        elif seat.player.bot and self._absences.is_here(seat):
            return TableRefusal.SEAT_IN_USE
        return super()._hand_over(at, handover)
