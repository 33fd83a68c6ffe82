"""Members who walk straight into a room, with no link: phones, and guests of the first releases."""

from net.messages.notices import Lobby, Refused, Update
from net.messages.players import Player
from net.table.attendees import Member


class Visitor:
    def __init__(self, room, name, *, seated=True, key=None, **traits):
        self.room, self.notices, self.hung_up = room, [], []
        self.member = Member(key or name, self.notices.append, name, self.hung_up.append, **traits)
        assert room.admit(self.member.key, [Player(name, 0)] if seated else []) is None
        room.enter(self.member)

    @property
    def lobby(self):
        return self._last(Lobby)

    @property
    def latest(self):
        return self._last(Update)

    def ask(self, request):
        """The refusal, if any."""
        return None if self.room.handle(self.member, request) else self._last(Refused).refusal

    def sleep(self):
        self.room.set_asleep(self.member, True)

    def wake(self):
        self.room.set_asleep(self.member, False)

    def leave(self):
        self.room.leave(self.member, for_good=True)

    def _last(self, kind):
        return next(notice for notice in reversed(self.notices) if isinstance(notice, kind))
