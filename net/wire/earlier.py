"""What a guest of an earlier release is told: only what that release could say.

One who has not announced `EVENING` knows no lobby between two games, and on one connection accepts only one
set and one seating. One who has not announced `SUCCESSION` knows no change of host.
"""

from dataclasses import replace
from types import UnionType

from core.codec import lines
from core.words.language import codes, load, marked
from net.messages.events import EveningEvent
from net.messages.notices import Chat, Lobby, Notice, Update
from net.storage.saves import Record


def without(update: Update, unknown: type | UnionType) -> Update:
    """The same object if it has no such event, so that it is still packed once for all."""
    known = tuple(event for event in update.events if not isinstance(event, unknown))
    return update if len(known) == len(update.events) else replace(update, events=known)


def without_host_changes(record: Record) -> Record:
    """An event that it does not know would make it drop the whole replay."""
    copy = Record(record.header, record.seating)
    for line in record.step_lines():
        step = lines.from_line(line)
        events = [event for event in step["events"] if event["type"] != "host_changed"]
        copy.add_line(line if events == step["events"] else lines.to_line(step | {"events": events}))
    return copy


def why_left_behind(*, has_seat: bool) -> list[Chat]:
    """Its window shows no bye's detail, and its language is not known. A small one shows only two lines."""
    why = marked("The game has a new host, and this RULZ is too old to follow.")
    advice = marked("New host: rejoin under another name.") if has_seat else marked("New host: join again.")
    return [Chat(None, "RULZ", " ".join(load(code).say(text) for code in codes())) for text in (why, advice)]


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
