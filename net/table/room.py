"""The people round a table: whose seat is whose, what each is told, chat, stopping and rematches.

A solo game is a `Room` with one member. `net.table.hosted_room.HostedRoom` adds what a LAN needs.
"""

import errno
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, assert_never

from core.events import Won
from core.files.user_text import clean
from core.levels import DEFAULT_LEVEL, BotName
from core.refusal import Refusal
from core.view import events_for
from net.messages import requests
from net.messages.events import AnyEvent, GameStopped
from net.messages.notices import (
    MAX_CHAT,
    Cause,
    Chat,
    Claim,
    Notice,
    Options,
    Refused,
    SaveFailed,
    SaveRecovered,
    TableRefusal,
)
from net.messages.players import Player
from net.storage import paths
from net.storage.saves.entries import Header, Seat
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table.game import Game
from net.table.pace import people_among
from net.table.table import Problem, Table
from net.table.timing import Timing

#: How far back the log of a fresh update goes.
RECENT_STEPS = 160
#: Steps of very long rules could otherwise make a message larger than a guest accepts.
RECENT_EVENTS = 800


@dataclass(eq=False, slots=True)
class Member:
    """One connected client."""

    #: It owns the seats that have this key.
    key: str
    send: Callable[[Notice], None]
    name: str = ""
    hang_up: Callable[[Cause], None] = lambda _: None
    #: Names a spectator to the host.
    id: int = 0
    #: It may command: start the game, set the options, seat bots and remove others.
    is_host: bool = False
    #: It is on the computer that holds the game.
    runs_table: bool = False
    #: It needs no time to follow the game.
    is_program: bool = False
    needs_fresh: bool = True
    #: It has sent `Shown`. The guests of earlier releases never do, and trail the bots by some seconds.
    keeps_pace: bool = False
    #: False for a guest of the first releases, which knows nothing of pauses, or of a lobby between games.
    is_current: bool = True
    on_phone: bool = False


def new_game_name() -> str:
    return secrets.token_hex(8)


class Room:
    def __init__(
        self, journal: Journal, timing: Timing | None = None, next_path: Callable[[Path], Path] | None = None
    ) -> None:
        """`next_path` is given a finished game's file, and says where to save the rematch."""
        self._next_path = next_path or (lambda _: paths.new_save())
        self.journal = journal
        self.table: Table | None = None
        self.members: list[Member] = []
        self._timing = timing
        self._save_failure: SaveFailed | None = None
        #: The keys of those who want to stop or, after the end, to play again.
        self._wishes: set[str] = set()

    @property
    def record(self) -> Record:
        return self.journal.record

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.record.seating.seats

    @property
    def players(self) -> tuple[Player, ...]:
        return self.record.players

    @property
    def options(self) -> Options:
        return self.record.seating.options

    @property
    def is_watched(self) -> bool:
        return any(not member.is_program for member in self.members)

    @property
    def is_private(self) -> bool:
        return len(self.members) == len(people_among(self.players)) == 1

    @property
    def has_slow_player(self) -> bool:
        return any(
            self.seats_of(member) and not (member.keeps_pace or member.runs_table or member.is_program)
            for member in self.members
        )

    @property
    def is_deserted(self) -> bool:
        people = [player for player in self.players if player.bot is None]
        return bool(people) and not any(player.connected for player in people)

    def level_playing(self, seat: int) -> str | None:
        player = self.players[seat]
        if player.stand_in:
            return DEFAULT_LEVEL
        return str(BotName(player.bot, player.pawn)) if player.bot and self.seats[seat].key is None else None

    def seats_of(self, member: Member) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.key == member.key)

    def open_table(self, game: Game) -> None:
        self._wishes.clear()
        self.table = Table(game, self, self._timing)
        self.table.open()

    def close(self) -> None:
        self.members.clear()
        if self.table is not None:
            self.table.close()
        self.journal.close()

    # Telling.

    def announce(self, events: Sequence[AnyEvent], *, fresh: bool = False, only: int | None = None) -> None:
        if any(isinstance(event, Won | GameStopped) for event in events):
            self._wishes.clear()
        self.save()
        members = [member for member in self.members if only is None or only in self.seats_of(member)]
        new = [member for member in members if fresh or member.needs_fresh]
        self._send_updates([member for member in members if member not in new], events, fresh=False)
        self._send_updates(new, (), fresh=True)

    def _send_updates(self, members: Sequence[Member], events: Sequence[AnyEvent], *, fresh: bool) -> None:
        table = self.table
        if table is None or not members:
            return
        seen: Any = self.record.recent_events(RECENT_STEPS)[-RECENT_EVENTS:] if fresh else events
        wishes = tuple(number for number, seat in enumerate(self.seats) if seat.key in self._wishes)
        public = table.public_update(tuple(events_for(seen, ())), wishes, fresh=fresh)
        for member in members:
            member.needs_fresh = False
            if seats := self.seats_of(member):
                views = {seat: table.view(seat) for seat in seats}
                member.send(replace(public, seats=seats, views=views, events=tuple(events_for(seen, seats))))
            else:
                member.send(public)

    def save(self) -> None:
        """Only the computer that saves hears of a failure."""
        notice: Notice | None = None
        try:
            self.journal.sync()
        except OSError as error:
            if self._save_failure is None:
                full = error.errno in (errno.ENOSPC, errno.EDQUOT)
                notice = self._save_failure = SaveFailed(error.strerror or str(error), disk_full=full)
        else:
            if self._save_failure is not None:
                notice, self._save_failure = SaveRecovered(), None
        for member in self.members:
            if notice is not None and member.runs_table:
                member.send(notice)

    # Listening.

    def handle(self, member: Member, request: requests.Request) -> bool:
        """Whether the request was accepted. If not, the member has been told why."""
        refusal = self._handle(member, request)
        if refusal is not None:
            member.send(Refused(refusal))
        return refusal is None

    def _handle(self, member: Member, request: requests.Request) -> Problem:
        if isinstance(request, requests.Say):
            return self._say(member, request)
        if isinstance(request, requests.SeatingRequest | requests.HostRequest | requests.EveningRequest):
            return TableRefusal.ALREADY_STARTED
        table, seats = self.table, self.seats_of(member)
        if table is None:
            return TableRefusal.NOT_STARTED
        match request:
            case requests.Shown(number):
                member.keeps_pace = True
                if member.runs_table:
                    table.shown(number)
            case requests.Undo():
                return table.undo()
            case requests.Rematch():
                return self._wish_rematch(member, table)
            case _ if table.over:
                return Refusal.GAME_OVER
            case requests.Stop(agree):
                return self._wish_stop(member, table, agree)
            case _ if request.seat not in seats:
                return TableRefusal.NOT_YOUR_SEAT
            case requests.Play(seat, move, number):
                return table.play(seat, move, number)
            case requests.MakeClaim(by, about, serial):
                return table.claim(Claim(by, about, serial))
            case requests.Vote(_, done, ballot):
                return table.vote(seats, done, ballot)
            case requests.StartChallenge(seat, trial):
                return table.start_challenge(seat, trial)
            case requests.AnswerChallenge(seat, trial, answer):
                return table.answer_challenge(seat, trial, answer)
            case requests.Dawdle(seat, seconds, turn):
                table.dawdle(seat, seconds, turn)
            case _:
                assert_never(request)
        return None

    def _say(self, member: Member, request: requests.Say) -> Problem:
        seats = self.seats_of(member)
        if request.seat is not None and request.seat not in seats:
            return TableRefusal.NOT_YOUR_SEAT
        seat = seats[0] if seats and request.seat is None else request.seat
        if (text := clean(request.text, MAX_CHAT)) or request.reaction:
            player = None if seat is None else self.players[seat]
            name, pawn = (player.name, player.pawn) if player else (member.name, None)
            for listener in self.members[:]:
                listener.send(Chat(seat, name, text, request.reaction, pawn))
            if seat is not None and self.table is not None:
                self.table.hear(seat, text, request.reaction)
        return None

    def _wish_stop(self, member: Member, table: Table, agree: bool) -> Problem:
        seats = self.seats_of(member)
        if not seats and not member.is_host:
            return TableRefusal.NOT_YOUR_SEAT
        is_first = agree and not self._wishes
        self._wishes = self._wishes | {member.key} if agree else set()
        if self._all_wish():
            table.stop()
        elif is_first and seats:
            table.propose_stop(seats[0])
        else:
            table.refresh()
        return None

    def _wish_rematch(self, member: Member, table: Table) -> Problem:
        if not self.seats_of(member) and not member.is_host:
            return TableRefusal.NOT_YOUR_SEAT
        if not table.over:
            return TableRefusal.NOT_OVER
        self._wishes.add(member.key)
        if member.is_host or self._all_wish():
            self._rematch(table)
        else:
            table.refresh()
        return None

    def _all_wish(self) -> bool:
        pairs = zip(self.seats, self.players, strict=True)
        present = {seat.key for seat, player in pairs if player.is_person}
        return bool(self._wishes) and present <= self._wishes

    def _rematch(self, table: Table) -> None:
        table.close()
        # The game may have to move beside its file, so its path is known only after this.
        self.save()
        old, path = self.record, self.journal.path
        self.journal.close()
        seed = None if self._timing else secrets.randbits(63)
        record = Record(Header(new_game_name(), old.settings, seed), old.seating)
        self.journal = Journal(record, path and self._next_path(path))
        self.open_table(Game.begin(record))
