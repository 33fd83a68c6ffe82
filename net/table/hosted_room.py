"""A hosted table: its lobby, before each game, and what its host may command."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import assert_never

from core.events import Won
from core.refusal import Refusal
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from net.messages import requests
from net.messages.events import AnyEvent, GameStopped
from net.messages.notices import Cause, Lobby, Options, TableRefusal
from net.messages.players import Player
from net.messages.succession import Succession
from net.storage import table_secrets
from net.storage.credentials import password_secret
from net.storage.saves.entries import HOST_KEY, Handover, Hosting
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table import heirs, score, seating
from net.table.attendees import Member, on_plain_link
from net.table.game import Game
from net.table.open_room import OpenRoom
from net.table.table import Problem
from net.table.timing import Timing

MAX_SPECTATORS = 32

_Command = (
    requests.Start | requests.SetOptions | requests.SetTable | requests.SetPassword | requests.RemoveSpectator
)


class HostedRoom(OpenRoom):
    def __init__(self, journal: Journal, timing: Timing, next_path: Callable[[Path], Path]) -> None:
        super().__init__(journal, timing, next_path)
        #: No rematch is granted.
        self.is_last_game = False
        self._told: tuple[Player, ...] = ()
        #: Called when the lobby changes, for those who are choosing a pawn before they enter.
        self.onlookers: list[Callable[[], None]] = []
        self.secrets = table_secrets.load(self.hosting.file_name)
        if self.secrets.password and self._secret_of(self.secrets.password) != self.hosting.secret:
            # An older save of the table has the password of its day.
            self.secrets = replace(self.secrets, password="")

    def keep_secrets(self, secrets: table_secrets.TableSecrets) -> None:
        self.secrets = secrets
        table_secrets.keep(self.hosting.file_name, secrets)

    @property
    def hosting(self) -> Hosting:
        hosting = self.record.seating.hosting
        assert hosting is not None
        return hosting

    def open(self, first: Member) -> None:
        """Everyone else who has a seat is away, and their grace period starts now."""
        self.members.append(first)
        if not self.secrets.token:
            self.keep_secrets(self.secrets.completed())
        self.save()
        if self.record:
            self._send_lobby()
            self.open_table(Game(self.record, None))
        else:
            self._tell_change()

    def close(self) -> None:
        """A lobby leaves no file, and only a game that is still on leaves the table's secrets."""
        if self.journal.path is not None and (self.table is None or self.table.over):
            table_secrets.forget(self.hosting.file_name)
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

    def admit(self, key: str, players: Sequence[Player]) -> Cause | None:
        """Give this key its seats, if it has none and wants some, or say why not. `enter` comes next."""
        if self.has_seat(key):
            return None
        if not players:
            others = [member for member in self.spectators if member.key != key]
            return Cause.TOO_MANY_CONNECTIONS if len(others) >= MAX_SPECTATORS else None
        if self.table is not None:
            return Cause.ALREADY_STARTED
        seats = seating.seated(self.seats, players, key, self.hosting.capacity)
        if isinstance(seats, TableRefusal):
            return Cause.TABLE_FULL if seats is TableRefusal.TABLE_FULL else Cause.OTHER_VERSION
        self._reseat(seats)
        return None

    # Telling.

    def announce(self, events: Sequence[AnyEvent], *, fresh: bool = False, only: int | None = None) -> None:
        winners = [event.seat for event in events if isinstance(event, Won)]
        self._change_seats(winners, lambda seat: replace(seat, wins=seat.wins + 1))
        # All else that a lobby says changes through `_tell_change`.
        if any(isinstance(event, Won | GameStopped) for event in events) or self.told_players != self._told:
            self._drop_lapsed_requests()
            self._send_lobby()
        super().announce(events, fresh=fresh, only=only)

    def _tell_change(self, events: Sequence[AnyEvent] = ()) -> None:
        self._drop_lapsed_requests()
        self._send_lobby()
        if self.table is not None:
            super()._tell_change(events)
        elif self._is_due():
            self._start()
        else:
            self._count_absences()

    def lobby_for(self, key: str) -> Lobby:
        """For someone who has yet to enter."""
        held = tuple(at for at, seat in enumerate(self.seats) if seat.key == key)
        return replace(self._lobby(), seats=held, succession=self._succession() if key == HOST_KEY else None)

    def _succession(self) -> Succession:
        return heirs.succession(self.seats, self.hosting.heirs, self.secrets.token)

    def _lobby(self) -> Lobby:
        hosting = self.hosting
        return Lobby(
            name=hosting.name,
            settings=self.record.settings,
            capacity=hosting.capacity,
            players=self.told_players,
            ready=self._readiness(),
            seats=(),
            spectators=self.listed_spectators,
            options=self.options,
            locked=bool(hosting.secret),
            started=bool(self.record),
            phones=tuple(at for at, seat in enumerate(self.seats) if seat.on_phone),
            score=score.of(self.record.seating),
            open_seats=self.open_seats,
            plain=tuple(at for at, seat in enumerate(self.seats) if on_plain_link(seat)),
            host_number=hosting.host_number,
            to_scan=self.to_scan,
        )

    def _send_lobby(self) -> None:
        listed = heirs.listed(self.seats, self.members, self.hosting.heirs)
        self._keep(replace(self.record.seating, hosting=replace(self.hosting, heirs=listed)))
        lobby, spectators, succession = self._lobby(), self.spectators, self._succession()
        self._told = lobby.players
        for member in self.members[:]:
            own = replace(
                lobby,
                seats=self.seats_of(member),
                is_host=member.is_host,
                gives_seats=self._gives_seats(member),
                may_start=self._may_start(member),
                own_id=member.id if member in spectators else None,
                password=self.secrets.password if member.runs_table else "",
                succession=succession if member.runs_table or member.can_follow else None,
            )
            member.send(own)
        for tell in self.onlookers:
            tell()

    # From the lobby to a game, and back.

    def _readiness(self) -> tuple[bool, ...]:
        """A phone that has been put down holds nobody up."""
        ready = self._wishes | {member.key for member in self.members if member.is_host}
        ready |= {seat.key for seat in self.seats if seat.key and self._absences.is_asleep(seat)}
        return tuple(
            player.connected and (bool(self.record or player.bot) or seat.key in ready)
            for seat, player in zip(self.seats, self.players, strict=True)
        )

    def _may_start(self, member: Member) -> bool:
        """Where nobody plays at the host's computer, nobody need walk to it."""
        host_plays = any(each.is_host and self.has_seat(each.key) for each in self.members)
        return member.on_phone and self.has_seat(member.key) and not host_plays

    def _is_due(self) -> bool:
        """With no host to say when, and no phone awake to, the game starts once its people are ready."""
        players = self.players
        full = len(players) == self.hosting.capacity and all(player.connected for player in players)
        awake = [member for member in self.members if not member.is_asleep]
        unattended = not any(member.is_host or self._may_start(member) for member in awake)
        follows_a_game = any(run.game != self.record.header.game for run in self.hosting.runs)
        # A phone is ready as soon as it sits down, when the rest of the family has yet to.
        keen = [seat.player for seat in self.seats if seat.key in self._wishes and not seat.on_phone]
        asked = any(follows_a_game or not player.bot for player in keen)
        ready = unattended and asked and self._start_problem() is None
        # After a game, the seats of those who have gone home may never fill again.
        return full or (ready and follows_a_game) if self.hosting.autostart else ready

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

    def _all_wish(self) -> bool:
        return super()._all_wish() and not (self.is_last_game and self.table is not None and self.table.over)

    def _rematch(self) -> None:
        """The wishes for it stand, as Ready."""
        staying = tuple(
            replace(seat, handover=None)
            for seat in self.seats
            if self._absences.is_here(seat) or not (seat.left or seat.handover is Handover.TO_WIN)
        )
        self._begin_record(score.reseated(self.record.seating, staying), seed=None)
        self._absences.stop_counting()
        self._absences.stand_ins.clear()
        self._arrivals_told.clear()
        self.save()
        self._tell_change()

    # Requests.

    def _handle(self, member: Member, request: requests.Request) -> Problem:
        match request:
            case requests.AskForSeat(seat):
                return self._ask_for_seat(member, seat)
            case requests.GiveSeat() | requests.DeclineSeat():
                return self._answer_spectator(member, request)
            case requests.Start() if self._may_start(member):
                return self._command(request)
            case _ if isinstance(request, _Command):
                return self._command(request) if member.is_host else TableRefusal.HOST_ONLY
            case _ if self.table is not None:
                return super()._handle(member, request)
            case requests.SetReady(True) | requests.Rematch():
                self._wishes.add(member.key)
            case requests.SetReady():
                self._wishes.discard(member.key)
            case requests.AddPlayer() | requests.EditPlayer() | requests.RemovePlayer():
                seats = seating.changed(self.seats, request, member, self.hosting.capacity)
                if not isinstance(seats, tuple):
                    return seats
                emptied = {seat.key for seat in self.seats} - {seat.key for seat in seats} - {member.key}
                self._reseat(seats)
                for removed in [other for other in self.members if other.key in emptied]:
                    self._dismiss(removed, Cause.REMOVED)
                for key in filter(None, emptied):
                    self._forget(key)
            case _:
                return super()._handle(member, request)
        self._tell_change()
        return None

    def _command(self, request: _Command) -> Problem:
        match request:
            case requests.Start():
                if (problem := self._start_problem()) is None:
                    self._start()
                return problem
            case requests.SetOptions(options):
                self._set_options(options)
            case requests.SetTable(settings, capacity):
                if problem := self._set_table(settings, capacity):
                    return problem
            case requests.SetPassword(password):
                self._set_password(password.strip())
            case requests.RemoveSpectator(spectator):
                if (member := self._spectator(spectator)) is None:
                    return Refusal.NO_SUCH_PLAYER
                self._dismiss(member, Cause.REMOVED)
            case _:
                assert_never(request)
        self._tell_change()
        return None

    def _set_options(self, options: Options) -> None:
        if options.waits_for_absent and not self.options.waits_for_absent:
            self._absences.stand_ins &= {at for at, seat in enumerate(self.seats) if seat.left}
        self._keep(replace(self.record.seating, options=options))
        for member in self.members[:]:
            if options.encrypted_only and on_plain_link(member):
                self._dismiss(member, Cause.OTHER_VERSION)
                if self.table is None:
                    self._unseat(member.key)

    def _set_table(self, settings: Settings, capacity: int) -> Problem:
        if self.table is not None:
            return TableRefusal.ALREADY_STARTED
        if capacity < MIN_PLAYERS:
            return TableRefusal.TOO_FEW_PLAYERS
        if not len(self.seats) <= capacity <= MAX_PLAYERS:
            return TableRefusal.TABLE_FULL
        self._keep(replace(self.record.seating, hosting=replace(self.hosting, capacity=capacity)))
        header = replace(self.record.header, settings=replace(settings, discreet=True))
        if header != self.record.header:
            self.journal.start_again(Record(header, self.record.seating))
            self.save()
        return None

    def _set_password(self, password: str) -> None:
        secret, kept = self._secret_of(password), replace(self.secrets, password=password)
        # A new password is meant to keep someone out, so the invitations that stand for it change too.
        is_new = secret not in ("", self.hosting.secret)
        self.keep_secrets(kept.with_all_invitations_void() if is_new else kept)
        self._keep(replace(self.record.seating, hosting=replace(self.hosting, secret=secret)))

    def _secret_of(self, password: str) -> str:
        return password_secret(password, bytes.fromhex(self.hosting.salt)).hex() if password else ""
