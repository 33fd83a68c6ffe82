"""The people round a table: whose seat is whose, what each is told, chat, stopping and rematches.

A solo game is a `Room` with one member. `net.table.hosted_room.HostedRoom` adds what a LAN needs.
"""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, assert_never

from core.events import Won
from core.files.user_text import clean
from core.refusal import Refusal
from core.view import events_for
from net.messages import requests
from net.messages.events import AnyEvent, GameStopped
from net.messages.notices import MAX_CHAT, Chat, Claim, Refused, TableRefusal
from net.messages.players import Player
from net.storage import paths
from net.storage.saves.entries import Handover, Header, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table.attendees import Attendees, Member
from net.table.game import Game
from net.table.seating import events_between
from net.table.table import Problem, Table
from net.table.timing import Timing

#: How far back the log of a fresh update goes.
RECENT_STEPS = 160
#: Steps of very long rules could otherwise make a message larger than a guest accepts.
RECENT_EVENTS = 800


def new_game_name() -> str:
    return secrets.token_hex(8)


class Room(Attendees):
    def __init__(
        self, journal: Journal, timing: Timing | None = None, next_path: Callable[[Path], Path] | None = None
    ) -> None:
        """`next_path` is given a finished game's file, and says where to save the rematch."""
        super().__init__(journal)
        self._next_path = next_path or (lambda _: paths.new_save())
        self.table: Table | None = None
        self._last_players: tuple[Player, ...] = ()
        self._timing = timing
        #: The keys of those who want to stop or, with no game on, to play.
        self._wishes: set[str] = set()

    def open_table(self, game: Game) -> None:
        self._wishes.clear()
        self._last_players = self.players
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
        books = table.bookkeeping()
        for member in members:
            member.needs_fresh = False
            if seats := self.seats_of(member):
                views = {seat: table.view(seat) for seat in seats}
                own, countdown = tuple(events_for(seen, seats)), table.countdown(seats)
                kept = books if member.heir else None
                member.send(
                    replace(
                        public, seats=seats, views=views, events=own, countdown=countdown, bookkeeping=kept
                    )
                )
            else:
                member.send(public)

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
        if isinstance(request, requests.HandToBot | requests.TakeSeatBack):
            return self._change_player(member, request)
        table = self.table
        if table is None:
            # A window may still be showing the last game.
            return None if isinstance(request, requests.Shown) else TableRefusal.NOT_STARTED
        if isinstance(request, requests.Pause) and self._timing is not None:
            return Refusal.GAME_OVER if table.over else self._pause(member, table, paused=request.paused)
        if isinstance(request, requests.SeatingRequest | requests.HostRequest | requests.EveningRequest):
            return TableRefusal.ALREADY_STARTED
        seats = self.seats_of(member)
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
            case requests.Vote(_, done, ballot) if member.id in self.jurors:
                return table.vote_as_spectator(member.id, done, ballot)
            case _ if request.seat not in seats:
                return TableRefusal.NOT_YOUR_SEAT
            case requests.Play(seat, move, number):
                return TableRefusal.STALE if self.seats[seat].handover else table.play(seat, move, number)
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
            name, pawn = self._speaker(member, seat)
            for listener in self.members[:]:
                listener.send(Chat(seat, name, text, request.reaction, pawn))
            if seat is not None and self.table is not None:
                self.table.hear(seat, text, request.reaction)
        return None

    def _speaker(self, member: Member, seat: int | None) -> tuple[str, int | None]:
        player = None if seat is None else self.players[seat]
        return (player.name, player.pawn) if player else (self.name_of(member), None)

    def _pause(self, member: Member, table: Table, *, paused: bool) -> Problem:
        seat = next(iter(self.seats_of(member)), None)
        name, pawn = self._speaker(member, seat)
        if paused and not table.is_paused:
            # The first releases have only the chat to hear of it by, and the word is French as well.
            for earlier in [each for each in self.members if not each.is_current]:
                earlier.send(Chat(seat, name, "Pause", pawn=pawn))
        table.pause(name if paused else None)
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
            self._rematch()
        else:
            table.refresh()
        return None

    def _deciders(self) -> set[str | None]:
        """The keys of those whose wish is needed."""
        return {seat.key for seat, player in zip(self.seats, self.players, strict=True) if player.is_person}

    def _all_wish(self) -> bool:
        return bool(self._wishes) and self._deciders() <= self._wishes

    def _rematch(self) -> None:
        """At once. Only a seat whose owner is not expected back stays with its bot."""
        seats = (
            each if each.handover is Handover.TO_WIN else replace(each, handover=None) for each in self.seats
        )
        self._begin_record(replace(self.record.seating, seats=tuple(seats)), secrets.randbits(63))
        self.open_table(Game.begin(self.record))

    def _begin_record(self, seating: Seating, seed: int | None) -> None:
        """Close the finished game, and make a file ready for the next."""
        assert self.table is not None
        self.table.close()
        self.table = None
        # The game may have to move beside its file, so its path is known only after this.
        self.save()
        settings, path = self.record.settings, self.journal.path
        self.journal.close()
        record = Record(Header(new_game_name(), settings, seed), seating)
        self.journal = Journal(record, path and self._next_path(path))

    # Seats that change.

    def _change_player(self, member: Member, request: requests.HandToBot | requests.TakeSeatBack) -> Problem:
        if not 0 <= request.seat < len(self.seats):
            return Refusal.NO_SUCH_PLAYER
        if not self._may_hand_over(member, request.seat):
            return TableRefusal.HOST_ONLY
        if self.table is None or self.table.over:
            return Refusal.GAME_OVER if self.table else TableRefusal.NOT_STARTED
        if self.seats[request.seat].key is None:
            return TableRefusal.SEAT_IN_USE
        if isinstance(request, requests.TakeSeatBack):
            return self._hand_over(request.seat, None)
        return self._hand_over(request.seat, Handover.TO_WIN if request.to_win else Handover.FOR_NOW)

    def _may_hand_over(self, member: Member, at: int) -> bool:
        return not self.record.forbids_help and (member.is_host or self.seats[at].key == member.key)

    def _hand_over(self, at: int, handover: Handover | None) -> Problem:
        self._change_seats([at], lambda seat: replace(seat, handover=handover))
        self._tell_change()
        return None

    def _tell_change(self, events: Sequence[AnyEvent] = ()) -> None:
        """After any change to who is there, or to who plays a seat."""
        assert self.table is not None
        before, self._last_players = self._last_players, self.players
        events = [*events, *events_between(before, self._last_players, events)]
        if not self._all_wish():
            self.table.refresh(events)
        elif self.table.over:
            self._rematch()
        else:
            self.table.stop(events)
