"""A hosted table's people: the lobby, who is connected, spectators, and the bots that stand in."""

import asyncio
import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import assert_never

from core.refusal import Refusal
from core.settings import MIN_PLAYERS
from net.messages import requests
from net.messages.events import AnyEvent, SeatHandedBack, SeatTakenOver
from net.messages.notices import Cause, Lobby, Spectator, TableRefusal
from net.messages.players import Player
from net.storage import table_secrets
from net.storage.saves.entries import HOST_KEY, Hosting, Seat
from net.storage.saves.journal import Journal
from net.table import seating
from net.table.game import Game
from net.table.room import Member, Room
from net.table.table import Problem
from net.table.timing import Timing

MAX_SPECTATORS = 32


class HostedRoom(Room):
    def __init__(self, journal: Journal, timing: Timing, next_path: Callable[[Path], Path]) -> None:
        super().__init__(journal, timing, next_path)
        self._grace = timing.grace
        self._ready: set[str] = set()
        self._stand_ins: set[int] = set()
        #: The keys of the seated guests who have said goodbye since the game ended.
        self._said_bye: set[str] = set()
        self._grace_timers: dict[str, asyncio.TimerHandle] = {}
        self._ids = itertools.count(1)
        self.secrets = table_secrets.load(self.hosting.table)

    def keep_secrets(self, secrets: table_secrets.TableSecrets) -> None:
        self.secrets = secrets
        table_secrets.keep(self.hosting.table, secrets)

    @property
    def hosting(self) -> Hosting:
        hosting = self.record.seating.hosting
        assert hosting is not None
        return hosting

    @property
    def players(self) -> tuple[Player, ...]:
        present = {None, *(member.key for member in self.members)}
        return tuple(
            seat.player
            if seat.key in present
            else replace(seat.player, connected=False, stand_in=at in self._stand_ins)
            for at, seat in enumerate(self.seats)
        )

    @property
    def all_know_the_result(self) -> bool:
        """Of a game that is over. Only its goodbye proves that a program knows: its link may be dead."""
        # No token gives `HOST_KEY`, so nobody is waited for in those seats.
        return all(
            seat.key in (None, HOST_KEY, *self._said_bye) or (player.connected and player.bot is None)
            for seat, player in zip(self.seats, self.players, strict=True)
        )

    def open(self, first: Member) -> None:
        """Everyone else who has a seat is away, and their grace period starts now."""
        self.members.append(first)
        for key in {seat.key for seat in self.seats if seat.key and seat.key != first.key}:
            self._start_grace(key)
        self.save()
        self._send_lobby()
        if self.record:
            self.open_table(Game(self.record, None))
        else:
            self._start_if_due()

    def close(self) -> None:
        """A lobby whose game never began leaves no file."""
        for timer in self._grace_timers.values():
            timer.cancel()
        if not self.record:
            self.journal.discard()
        super().close()

    def keep_lobby(self) -> None:
        """Just before `close`, so that a lobby can be resumed as a game can."""
        if not self.record:
            self.journal.close()
            # Guests give up on a lobby whose host has left, but keep trying after a lost link.
            for member in self.members[:]:
                self._dismiss(member, Cause.CONNECTION_LOST)

    # Coming and going.

    def has_seat(self, key: str) -> bool:
        return any(seat.key == key for seat in self.seats)

    def admit(self, key: str, players: Sequence[Player]) -> Cause | None:
        """Give this key its seats, if it has none and wants some, or say why not. `enter` comes next."""
        if self.has_seat(key):
            return None
        if not players:
            others = [member for member in self._spectators() if member.key != key]
            return Cause.TOO_MANY_CONNECTIONS if len(others) >= MAX_SPECTATORS else None
        if self.table is not None:
            return Cause.ALREADY_STARTED
        seats = seating.seated(self.seats, players, key, self.hosting.capacity)
        if isinstance(seats, TableRefusal):
            return Cause.TABLE_FULL if seats is TableRefusal.TABLE_FULL else Cause.OTHER_VERSION
        self._reseat(seats)
        return None

    def enter(self, member: Member) -> None:
        for old in [old for old in self.members if old.key == member.key]:
            self._dismiss(old, Cause.DISPLACED)
        seats = self.seats_of(member)
        member.id = next(self._ids)
        member.is_program = bool(seats) and all(self.seats[seat].player.bot for seat in seats)
        self.members.append(member)
        if timer := self._grace_timers.pop(member.key, None):
            timer.cancel()
        if seats or self.table is None:
            self._tell_change(self._hand_back(seats))
        else:
            self._send_lobby()
            self._send_updates([member], (), fresh=True)

    def leave(self, member: Member, *, for_good: bool) -> None:
        """In a game the seat is held either way; a lobby holds it only for one who may come back."""
        if member not in self.members:
            return
        self.members.remove(member)
        self._ready.discard(member.key)
        self._wishes.discard(member.key)
        seated = self.has_seat(member.key)
        if seated and for_good and self.table is not None and self.table.over:
            self._said_bye.add(member.key)
        if seated and for_good and self.table is None:
            self._unseat(member.key)
        elif seated:
            self._start_grace(member.key)
        if seated or self.table is None:
            self._tell_change()
        else:
            self._send_lobby()

    def _tell_change(self, events: Sequence[AnyEvent] = ()) -> None:
        self._send_lobby()
        if self.table is None:
            self._start_if_due()
        else:
            self.table.refresh(events)

    def _dismiss(self, member: Member, cause: Cause) -> None:
        self.members.remove(member)
        member.hang_up(cause)

    def _start_grace(self, key: str) -> None:
        if timer := self._grace_timers.get(key):
            timer.cancel()
        self._grace_timers[key] = asyncio.get_running_loop().call_later(self._grace, self._grace_ended, key)

    def _grace_ended(self, key: str) -> None:
        del self._grace_timers[key]
        if self.table is None:
            self._unseat(key)
            self._tell_change()
        else:
            self._take_over([at for at, seat in enumerate(self.seats) if seat.key == key])

    def _take_over(self, seats: Sequence[int]) -> None:
        assert self.table is not None
        events = [SeatTakenOver(seat) for seat in seats if seat not in self._stand_ins]
        self._stand_ins.update(seats)
        self._send_lobby()
        # Only now, so that a wish to stop is not granted by a Wi-Fi hiccup.
        if self._all_wish() and not self.table.over:
            self.table.stop(events)
        else:
            self.table.refresh(events)

    def _hand_back(self, seats: Sequence[int]) -> list[AnyEvent]:
        events: list[AnyEvent] = [SeatHandedBack(seat) for seat in seats if seat in self._stand_ins]
        self._stand_ins.difference_update(seats)
        return events

    # The lobby.

    def _reseat(self, seats: tuple[Seat, ...]) -> None:
        if seats != self.seats:
            self.record.add_seating(replace(self.record.seating, seats=seats))
            self.save()

    def _unseat(self, key: str) -> None:
        self._reseat(tuple(seat for seat in self.seats if seat.key != key))

    def _spectators(self) -> list[Member]:
        return [member for member in self.members if not member.runs_table and not self.has_seat(member.key)]

    def _readiness(self) -> tuple[bool, ...]:
        ready = self._ready | {member.key for member in self.members if member.is_host}
        return tuple(
            player.connected and (player.bot is not None or seat.key in ready)
            for seat, player in zip(self.seats, self.players, strict=True)
        )

    def _send_lobby(self) -> None:
        hosting = self.hosting
        lobby = Lobby(
            name=hosting.name,
            settings=self.record.settings,
            capacity=hosting.capacity,
            players=self.players,
            ready=self._readiness(),
            seats=(),
            spectators=tuple(Spectator(member.id, member.name) for member in self._spectators()),
            options=self.options,
            locked=bool(hosting.secret),
            started=bool(self.record),
        )
        for member in self.members[:]:
            member.send(replace(lobby, seats=self.seats_of(member), is_host=member.is_host))

    def _start_if_due(self) -> None:
        """With no host to say when, the game starts once its people are ready."""
        players = self.players
        full = len(players) == self.hosting.capacity and all(player.connected for player in players)
        unattended = not any(member.is_host for member in self.members)
        ready = any(player.bot is None for player in players) and self._start_problem() is None
        if full if self.hosting.autostart else unattended and ready:
            self._start()

    def _start_problem(self) -> Problem:
        if self.table is not None:
            return TableRefusal.ALREADY_STARTED
        if len(self.seats) < MIN_PLAYERS:
            return TableRefusal.TOO_FEW_PLAYERS
        return None if all(self._readiness()) else TableRefusal.NOT_READY

    def _start(self) -> None:
        game = Game.begin(self.record)
        self.save()
        self._send_lobby()
        self.open_table(game)

    # Requests.

    def _handle(self, member: Member, request: requests.Request) -> Problem:
        if isinstance(request, requests.HostRequest):
            return self._command(request) if member.is_host else TableRefusal.HOST_ONLY
        if not isinstance(request, requests.SeatingRequest) or self.table is not None:
            return super()._handle(member, request)
        if isinstance(request, requests.SetReady):
            (self._ready.add if request.ready else self._ready.discard)(member.key)
        else:
            seats = seating.changed(self.seats, request, member, self.hosting.capacity)
            if not isinstance(seats, tuple):
                return seats
            emptied = {seat.key for seat in self.seats} - {seat.key for seat in seats} - {member.key}
            self._reseat(seats)
            for removed in [other for other in self.members if other.key in emptied]:
                self._dismiss(removed, Cause.REMOVED)
        self._tell_change()
        return None

    def _command(self, request: requests.HostRequest) -> Problem:
        match request:
            case requests.Start():
                if problem := self._start_problem():
                    return problem
                self._start()
            case requests.SetOptions(options):
                self.record.add_seating(replace(self.record.seating, options=options))
                self.save()
                self._tell_change()
            case requests.RemoveSpectator(spectator):
                if (member := self._spectator(spectator)) is None:
                    return Refusal.NO_SUCH_PLAYER
                self._dismiss(member, Cause.REMOVED)
                self._tell_change()
            case requests.HandToBot(seat):
                if problem := self._not_absent(seat):
                    return problem
                self._take_over([seat])
            case requests.GiveSeat(seat, spectator):
                return self._not_absent(seat) or self._give_seat(seat, spectator)
            case _:
                assert_never(request)
        return None

    def _spectator(self, wanted: int) -> Member | None:
        return next((member for member in self._spectators() if member.id == wanted), None)

    def _not_absent(self, seat: int) -> Problem:
        if self.table is None:
            return TableRefusal.NOT_STARTED
        if not 0 <= seat < len(self.seats):
            return Refusal.NO_SUCH_PLAYER
        return TableRefusal.SEAT_IN_USE if self.players[seat].connected else None

    def _give_seat(self, seat: int, spectator: int) -> Problem:
        """With the other seats of the same computer, since they lost the same token."""
        member, lost = self._spectator(spectator), self.seats[seat].key
        if member is None:
            return Refusal.NO_SUCH_PLAYER
        self._reseat(
            tuple(
                Seat(replace(old.player, bot=None), member.key) if old.key == lost else old
                for old in self.seats
            )
        )
        member.needs_fresh = True
        self._tell_change(self._hand_back(self.seats_of(member)))
        return None
