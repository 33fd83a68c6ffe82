"""Who is at a table and who plays each seat, as a `Table` asks it and as the save keeps it."""

import errno
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from core.levels import CARETAKER, DEFAULT_LEVEL, BotName
from net.messages.notices import Cause, Countdowns, Notice, Options, SaveFailed, SaveRecovered
from net.messages.players import Player, people_among
from net.messages.succession import Heir
from net.storage.credentials import GONE, RECLAIM, is_plain
from net.storage.saves.entries import Handover, Seat, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table import score
from net.table.clock import Clock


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
    #: Its page has stopped asking for news.
    is_asleep: bool = False
    #: Of the seat that it has asked for. A lobby's seats shift, but keep their pawns.
    wanted_pawn: int | None = None
    #: It can follow the table to another host; it could be that host.
    can_follow: bool = False
    heir: Heir | None = None


def _as_played(seat: Seat) -> Player:
    if seat.handover is None:
        return seat.player
    return replace(seat.player, stand_in=True, plays_to_win=seat.handover is Handover.TO_WIN)


def _is_unclaimed(seat: Seat) -> bool:
    return seat.key is not None and seat.key.startswith((RECLAIM, GONE))


def has_to_scan(seat: Seat) -> bool:
    """A phone's token was good only at the host that it came from."""
    return seat.on_phone and _is_unclaimed(seat)


def on_plain_link(holder: Member | Seat) -> bool:
    """Of a desktop. A phone's key has the same form, but nothing else is asked of phones."""
    return is_plain(holder.key or "") and not holder.on_phone


class Attendees:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.members: list[Member] = []
        self.clock = Clock()
        self._save_failure: SaveFailed | None = None

    @property
    def record(self) -> Record:
        return self.journal.record

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.record.seating.seats

    @property
    def options(self) -> Options:
        return self.record.seating.options

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(map(_as_played, self.seats))

    @property
    def told_players(self) -> tuple[Player, ...]:
        return self.players

    @property
    def spectators(self) -> list[Member]:
        return [member for member in self.members if not member.runs_table and not self.has_seat(member.key)]

    @property
    def is_watched(self) -> bool:
        return any(not member.is_program for member in self.members)

    @property
    def is_private(self) -> bool:
        return len(self.members) == len(people_among(self.players)) == 1

    @property
    def has_slow_player(self) -> bool:
        return any(
            self.seats_of(member)
            and not (member.keeps_pace or member.runs_table or member.is_program or member.on_phone)
            for member in self.members
        )

    @property
    def is_deserted(self) -> bool:
        # The bots that took empty seats at a change of host wait for nobody.
        seated = zip(self.seats, self.players, strict=True)
        people = [player for seat, player in seated if player.bot is None and not _is_unclaimed(seat)]
        present = [player for player in people if player.connected]
        if all(member.is_program or member.is_asleep for member in self.members):
            # Bots play on to a sleeping phone's turn, but not through a whole game that nobody sees.
            present = [player for player in present if not player.stand_in]
        return bool(people) and not present

    @property
    def all_sleep(self) -> bool:
        keys = {seat.key for seat in self.seats if seat.player.bot is None}
        return bool(keys) and all(member.is_asleep for member in self.members if member.key in keys)

    @property
    def countdowns(self) -> Countdowns:
        keys = [seat.key for seat in self.seats if seat.player.bot is None]
        is_family = len(set(keys)) < len(keys) or any(seat.on_phone for seat in self.seats)
        return self.options.countdowns or (Countdowns.RELAXED if is_family else Countdowns.BRISK)

    @property
    def can_resume(self) -> bool:
        return any(member.is_current and not member.is_program for member in self.members)

    @property
    def jurors(self) -> tuple[int, ...]:
        able = (each for each in self.spectators if each.is_current and not each.is_asleep)
        return tuple(each.id for each in able if not (each.is_host or each.is_program))

    @property
    def earlier_seats(self) -> set[int]:
        return {seat for member in self.members if not member.is_current for seat in self.seats_of(member)}

    def level_playing(self, seat: int) -> str | None:
        player = self.players[seat]
        if player.stand_in:
            return DEFAULT_LEVEL if player.plays_to_win else CARETAKER
        return str(BotName(player.bot, player.pawn)) if player.bot and self.seats[seat].key is None else None

    def has_seat(self, key: str) -> bool:
        return any(seat.key == key for seat in self.seats)

    def seats_of(self, member: Member) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.key == member.key)

    def name_of(self, member: Member) -> str:
        """Of a member with no seat."""
        return member.name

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

    def _change_seats(self, which: Collection[int], change: Callable[[Seat], Seat]) -> None:
        if which:
            self._reseat(tuple(change(seat) if at in which else seat for at, seat in enumerate(self.seats)))

    def _reseat(self, seats: tuple[Seat, ...]) -> None:
        self._keep(score.reseated(self.record.seating, seats))

    def _keep(self, seating: Seating) -> None:
        if seating.hosting is None and self.record.header.seed is None:
            # A hosted game that goes on at one computer: its file must keep the guests' keys.
            self.record.seating = seating
        elif seating != self.record.seating:
            self.record.add_seating(seating)
            if not self.record:  # In a game, the next announcement does.
                self.save()
