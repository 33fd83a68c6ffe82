"""What a guest is told who has not announced `EVENING`: only what the first releases could say.

Such a guest knows no lobby between two games, and on one connection accepts only one set and one seating.
"""

from dataclasses import replace
from types import UnionType

from net.messages.events import EveningEvent
from net.messages.notices import Chat, Lobby, Notice, Update


def without(update: Update, unknown: type | UnionType) -> Update:
    """The same object if it has no such event, so that it is still packed once for all."""
    known = tuple(event for event in update.events if not isinstance(event, unknown))
    return update if len(known) == len(update.events) else replace(update, events=known)


class EarlierGuest:
    """One for each connection."""

    def __init__(self) -> None:
        self._lobby: Lobby | None = None
        self._is_between_games = False
        #: It can follow the table only on a new connection, which it makes by itself.
        self.must_reconnect = False

    def told(self, notice: Notice) -> Notice | None:
        """None to say nothing."""
        if self.must_reconnect:
            return None
        match notice:
            case Lobby():
                return self._lobby_told(notice)
            case Update():
                return without(notice, EveningEvent)
            case Chat() if self._is_between_games and self._lobby is not None:
                # Its seats are still those of the last game.
                speaker, players = (notice.name, notice.pawn), enumerate(self._lobby.players)
                seat = next((at for at, each in players if (each.name, each.pawn) == speaker), None)
                return replace(notice, seat=seat)
        return notice

    def _lobby_told(self, lobby: Lobby) -> Lobby | None:
        before = self._lobby or lobby
        self._is_between_games = before.started and not lobby.started
        if self._is_between_games:
            return None
        self._lobby = lobby
        self.must_reconnect = not lobby.is_same_table(before)
        return None if self.must_reconnect else lobby
