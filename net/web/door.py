"""A phone's way into the room: a link in memory, under the limits that a desktop guest has."""

from collections.abc import Sequence

from core.files.user_text import clean
from net.client import Client
from net.client.local import MemoryLink
from net.messages.notices import Cause, LinkState, LinkStatus, Refused, TableRefusal
from net.messages.players import MAX_NAME, Player
from net.storage.saves import Record
from net.table.attendees import Member
from net.wire.protocol import ProtocolError
from net.wire.table_server import TableServer


class JoinRefused(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name.lower())
        self.cause = cause


class PhoneLink(MemoryLink):
    can_save = False

    def __init__(
        self, server: TableServer, key: str, address: str, players: Sequence[Player], name: str
    ) -> None:
        """Enter the room, or raise `JoinRefused`."""
        room = server.room
        if not server.may_arrive(server.sender(key, address), wants_seat=bool(players)):
            raise JoinRefused(Cause.TOO_FAST)
        if cause := room.admit(key, players):
            raise JoinRefused(cause)
        super().__init__(room, lambda: room.leave(self.member, for_good=True), is_local=False)
        self._server, self._address = server, address
        self._rests_until = self._loop.time()
        self.client = Client(self, self._finished_game)
        name = clean(name or (players[0].name if players else ""), MAX_NAME)
        self.member = Member(key, self._post, name, hang_up=self.hang_up, on_phone=True)
        room.enter(self.member)
        self.flush()

    @property
    def is_open(self) -> bool:
        return not self._closed

    @property
    def is_resting(self) -> bool:
        """It went over a limit, and its taps are refused for as long as a guest takes to connect again."""
        return self._loop.time() < self._rests_until

    def hang_up(self, cause: Cause) -> None:
        """The phone is told why, and its seat is held."""
        if not self._closed:
            self._requests.clear()
            self._post(LinkStatus(LinkState.CLOSED, cause))
            self._closed = True
            self._server.room.leave(self.member, for_good=False)

    def _hand_over(self) -> None:
        try:
            if self._requests:
                self._server.handle(self.member, self._address, self._requests.popleft())
        except ProtocolError as error:
            if error.cause is Cause.TOO_FAST:
                self._rests_until = self._loop.time() + self._server.timing.slowest_retry
                self._post(Refused(TableRefusal.CHAT_TOO_FAST))
            else:
                self.hang_up(error.cause)

    def _finished_game(self) -> Record | None:
        latest, record = self.client.latest, self._room.record
        return record if latest and latest.over and latest.game == record.header.game else None
