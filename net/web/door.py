"""A phone's way into the room: a link in memory, under the limits that a desktop guest has."""

from core.files.user_text import clean
from net.client import Client
from net.client.local import MemoryLink
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.players import MAX_NAME, Player
from net.storage.saves import Record
from net.table.attendees import Member
from net.wire import limits
from net.wire.host_end import TableServer
from net.wire.limits import Sender


class JoinRefused(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name.lower())
        self.cause = cause


class PhoneLink(MemoryLink):
    can_save = False

    def __init__(self, server: TableServer, sender: Sender, players: list[Player], name: str) -> None:
        """Enter the room, or raise `JoinRefused`."""
        room = server.room
        if not server.allowances.take(limits.ARRIVALS, sender, sender.seat is None and bool(players)):
            raise JoinRefused(Cause.TOO_FAST)
        if cause := room.admit(sender.key, players):
            raise JoinRefused(cause)
        super().__init__(room, lambda: room.leave(self.member, for_good=True), is_local=False)
        self._server, self._address = server, sender.address
        self.client = Client(self, self._finished_game)
        name = clean(name or (players[0].name if players else ""), MAX_NAME)
        self.member = Member(sender.key, self._post, name, hang_up=self.hang_up, on_phone=True)
        room.enter(self.member)
        self.flush()

    @property
    def is_open(self) -> bool:
        return not self._closed

    def hang_up(self, cause: Cause) -> None:
        """The phone is told why, and its seat is held."""
        if not self._closed:
            self._requests.clear()
            self._post(LinkStatus(LinkState.CLOSED, cause))
            self._closed = True
            self._room.leave(self.member, for_good=False)

    def _finished_game(self) -> Record | None:
        latest, record = self.client.latest, self._room.record
        return record if latest and latest.over and latest.game == record.header.game else None
