"""Feeds a client from a record, as a table would from a game."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from core.cards import Card
from core.view import events_for
from net.client import Client, Link
from net.messages import requests
from net.messages.notices import Update
from net.storage.saves import Position, Record, SaveError
from net.storage.saves.entries import HOST_KEY

#: How far back the log goes after a seek.
_RECENT_STEPS = 12


class Playback(Link):
    """The client is a spectator's. The hands that may be shown are in `hands`."""

    def __init__(self, record: Record, index: int = 0) -> None:
        """Raises `SaveError` if that position is damaged."""
        #: Called when a position cannot be read, and the playback stays where it was.
        self.damaged: Callable[[], None] = lambda: None
        self._listeners: list[Callable[[], None]] = []
        self.record, self.last = record, len(record) - 1
        self.finished = record.position(-1).over
        #: Whose hands are face up. A game that can go on keeps the secrets of its bots and guests.
        self.open_seats = tuple(
            number
            for number, seat in enumerate(record.seating.seats)
            if self.finished or seat.key == HOST_KEY
        )
        own = [number for number, seat in enumerate(record.seating.seats) if seat.key == HOST_KEY]
        self._watcher = own[0] if len(own) == 1 else None
        self._seats_given = record.seats_given()
        self.client = Client(self, lambda: record)
        self.index = index
        self.hands: dict[int, tuple[Card, ...]] = {}
        self.playing = False
        #: Counts the updates from 1: number 0 would start a game, with its opening roll.
        self._number = self._shown = 0
        self._go(index, fresh=True)

    def subscribe(self, listener: Callable[[], None]) -> None:
        """Hear when `index` or `playing` changes."""
        self._listeners.append(listener)

    def play(self) -> None:
        if self.index == self.last:
            self.seek(0)
        self.playing = self.index < self.last
        self._tell_listeners()
        if self._shown == self._number:
            asyncio.get_running_loop().call_soon(self._play_next)

    def pause(self) -> None:
        self.playing = False
        self._tell_listeners()

    def seek(self, index: int) -> None:
        self._try(min(max(index, 0), self.last), fresh=True)

    def step(self, direction: int) -> None:
        """To the next position, animated, or the one before; past those in which nothing shows."""
        index, fresh = self.index + direction, direction < 0
        with suppress(SaveError):
            while 0 < index <= self.last and not self.record.events(index):
                fresh = fresh or self.record.is_jump(index)
                if index == self.last:
                    break
                index += direction
        if 0 <= index <= self.last:
            self._try(index, fresh=fresh)

    def final_update(self) -> Update:
        return self._update(self.last, self.record.position(-1), (), fresh=True)

    def _tell_listeners(self) -> None:
        for listener in self._listeners:
            listener()

    def _play_next(self) -> None:
        if self.playing and self._shown == self._number:
            if self.index == self.last:
                self.pause()
            else:
                self.step(1)

    def _try(self, index: int, *, fresh: bool) -> None:
        try:
            self._go(index, fresh=fresh)
        except SaveError:
            self.pause()
            self.damaged()

    def _go(self, index: int, *, fresh: bool) -> None:
        position = self.record.position(index)
        events = self.record.recent_events(_RECENT_STEPS, index) if fresh else position.events
        self.index, self._number = index, self._number + 1
        self.hands = {seat: position.view(seat).hand for seat in self.open_seats}
        self.client.receive(self._update(index, position, events, fresh=fresh))
        self._tell_listeners()

    def _update(self, index: int, position: Position, events: Any, *, fresh: bool) -> Update:
        players = [replace(player, connected=True, stand_in=False) for player in self.record.players]
        to_come = [given for at, given in self._seats_given if at > index]
        for given in reversed(to_come):
            players[given.seat] = replace(players[given.seat], name=given.before, bot=given.level or None)
        return Update(
            number=self._number,
            players=tuple(players),
            seats=(),
            view=position.view(),
            views={},
            events=tuple(events_for(events, self.open_seats)),
            fresh=fresh,
            stopped=position.ledger.stopped,
            hints_allowed=False,
            played_by_watcher=None if any(each.seat == self._watcher for each in to_come) else self._watcher,
            moves=position.ledger.moves,
            game=self.record.header.game,
        )

    # The client's link.

    def send(self, request: requests.Request) -> None:
        """The screen sets the pace. Nothing else that it asks can change the past."""
        if isinstance(request, requests.Shown):
            self._shown = request.number
            asyncio.get_running_loop().call_soon(self._play_next)

    def close(self) -> None:
        self.playing = False
