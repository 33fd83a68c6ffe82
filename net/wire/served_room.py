"""A room as any connection reaches it, a phone's too: under limits that outlive the connection."""

import asyncio

from net.messages import requests
from net.messages.notices import Cause, Refused, TableRefusal
from net.storage.saves import sharing
from net.table.attendees import Member
from net.table.hosted_room import MAX_SPECTATORS, HostedRoom
from net.table.timing import Timing
from net.wire import limits
from net.wire.changes import ChangeWriter
from net.wire.earlier import without_host_changes
from net.wire.limits import Allowances, GuessQueue, Sender
from net.wire.protocol import (
    EVENING,
    SUCCESSION,
    TLS,
    ProtocolError,
)

#: Once accepted, these count towards no limit: the game itself paces them.
_PACED = (requests.Play, requests.Vote, requests.StartChallenge, requests.AnswerChallenge)
#: Each of these makes the table tell everybody.
_SHOWN_TO_ALL = (
    requests.SeatingRequest | requests.EveningRequest | requests.HandToBot | requests.Stop | requests.Rematch
)


class ServedRoom:
    def __init__(self, room: HostedRoom, timing: Timing, *, offers_tls: bool = False) -> None:
        self.room = room
        self.timing = timing
        self.knows = (EVENING, SUCCESSION, TLS) if offers_tls else (EVENING,)
        self.guesses = GuessQueue(timing.guess)
        self.allowances = Allowances(lambda: asyncio.get_running_loop().time())
        self.writer = ChangeWriter()
        self._replays: dict[bool, tuple[str, bytes | None]] = {}

    def replay(self, *, is_earlier: bool = False) -> bytes | None:
        """Of the game that has ended. It is packed once for all."""
        record, kept = self.room.record, self._replays.get(is_earlier)
        if kept is None or kept[0] != record.header.game:
            told = without_host_changes(record) if is_earlier else record
            kept = self._replays[is_earlier] = record.header.game, sharing.packed(told)
        return kept[1]

    def sender(self, key: str, address: str) -> Sender:
        seats = (at for at, seat in enumerate(self.room.seats) if seat.key == key)
        return Sender(key, address, next(seats, None))

    def may_arrive(self, sender: Sender, *, wants_seat: bool) -> bool:
        # Spectators never keep a player waiting.
        return self.allowances.take(limits.ARRIVALS, sender, sender.seat is None and wants_seat)

    def handle(self, member: Member, address: str, request: requests.Request) -> None:
        """Pass a guest's request on to the room. Raises `ProtocolError` once they are over a limit."""
        is_free = self._ask(member, self.sender(member.key, address), request) and isinstance(request, _PACED)
        if not is_free and not self.allowances.take_own(limits.MESSAGES, member.key):
            raise ProtocolError("too many messages", Cause.TOO_FAST)

    def _ask(self, member: Member, sender: Sender, request: requests.Request) -> bool:
        if isinstance(request, requests.Say) and not self.allowances.take(limits.LINES, sender):
            member.send(Refused(TableRefusal.CHAT_TOO_FAST))
        elif isinstance(request, _SHOWN_TO_ALL) and not self.allowances.take(limits.CHANGES, sender):
            raise ProtocolError("too many changes", Cause.TOO_FAST)
        elif self.room.handle(member, request):
            if isinstance(request, requests.RemovePlayer) and len(self.room.spectators) > MAX_SPECTATORS:
                raise ProtocolError("there is no room to watch", Cause.TOO_MANY_CONNECTIONS)
            return True
        if not self.allowances.take_own(limits.REFUSALS, member.key):
            raise ProtocolError("too many refused messages", Cause.TOO_FAST)
        return False
