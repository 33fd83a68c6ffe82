"""All the connections to one room: how many may wait, whose turn it is, and how they end."""

import asyncio
from collections import Counter

from net.messages.notices import Cause
from net.messages.succession import Heir
from net.storage.saves import sharing
from net.table import heirs
from net.table.hosted_room import HostedRoom
from net.table.timing import Timing
from net.wire import limits
from net.wire.end import Transport
from net.wire.host_end import HostEnd
from net.wire.protocol import (
    HandOver,
)
from net.wire.served_room import ServedRoom

#: Between looks at the connections that wait for their turn to come in.
_QUEUE_SECONDS = 0.25


class TableServer(ServedRoom):
    def __init__(self, room: HostedRoom, timing: Timing, *, offers_tls: bool = False) -> None:
        super().__init__(room, timing, offers_tls=offers_tls)
        #: The open ones, oldest first.
        self.ends: list[HostEnd] = []
        self.is_handed_over = False
        self._is_open = True
        self._queue_timer: asyncio.TimerHandle | None = None

    def accept(self, transport: Transport, address: str) -> HostEnd:
        """Wrong passwords, and clients with no seat, are counted by `address`."""
        end = HostEnd(transport, self, address, self._queue, self.ends.remove)
        self.ends.append(end)
        newcomers = [other for other in self.ends if other.member is None]
        if not self._is_open:
            end.abort()
        elif len(newcomers) > limits.MAX_NEWCOMERS:
            # The oldest at the most crowded address, and never a player who waits to come back.
            crowds = Counter(other.address for other in newcomers)
            spare = max(newcomers, key=lambda other: (other.seat is None, crowds[other.address]))
            spare.close(Cause.TOO_MANY_CONNECTIONS)
            spare.abort()
        end.greet()
        return end

    def _queue(self, end: HostEnd) -> None:
        for older in [other for other in self.ends if other.is_queued and other.key == end.key]:
            older.close(Cause.TOO_MANY_CONNECTIONS, "this token has connected again")
        end.is_queued = True
        self._serve_queue()

    def _serve_queue(self) -> None:
        """Admit those whose turn has come, oldest first."""
        if self._queue_timer is not None:
            self._queue_timer.cancel()
        for end in self.ends[:]:
            end.admit_if_due()
        if any(end.is_queued for end in self.ends):
            self._queue_timer = asyncio.get_running_loop().call_later(_QUEUE_SECONDS, self._serve_queue)

    def hand_over(self, heir: Heir) -> None:
        """Give it the game, and send the guests there. `close` comes next, before any other move."""
        self.is_handed_over = True
        ends = [end for end in self.ends if end.member is not None]
        followers = [end for end in ends if end.member and end.member.can_follow]
        for end in followers:
            if heirs.inherited_key(end.key) == heir.key:
                end.send(HandOver(sharing.packed_for_heir(self.room.record)))
        self.room.close()
        for end in ends:
            if end in followers:
                end.close(Cause.HOST_CHANGED)
            else:
                end.leave_behind()

    def close(self) -> None:
        self._is_open = False
        self.room.close()
        for end in self.ends[:]:
            end.close(Cause.HOST_LEFT)
