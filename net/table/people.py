"""What a table needs to know of those round it. A `Room` provides it."""

from collections.abc import Collection, Sequence
from typing import Protocol

from net.messages.events import AnyEvent
from net.messages.notices import Countdowns, Options
from net.messages.players import Player
from net.storage.saves.entries import Seat
from net.table.clock import Clock


class People(Protocol):
    clock: Clock

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def told_players(self) -> tuple[Player, ...]:
        """As clients are told of them."""

    @property
    def options(self) -> Options: ...

    @property
    def countdowns(self) -> Countdowns:
        """Those in force."""

    @property
    def is_watched(self) -> bool:
        """Whether any person is connected, to be given time to follow."""

    @property
    def is_private(self) -> bool:
        """Whether there is nobody to hide a hand from: one person plays, and no other client is connected."""

    @property
    def has_slow_player(self) -> bool:
        """Whether somebody plays from the first release, whose animations trail the table."""

    @property
    def earlier_seats(self) -> Collection[int]:
        """Those played from a release that knows nothing of pauses, of Continue, or of admitting."""

    @property
    def is_deserted(self) -> bool:
        """Whether the game has people, and all are away."""

    @property
    def all_sleep(self) -> bool:
        """Whether it has people, and none is following it. Nobody then minds waiting for a player."""

    @property
    def can_resume(self) -> bool:
        """Whether anybody is there who could end a pause."""

    @property
    def jurors(self) -> tuple[int, ...]:
        """The ids of the spectators who can be asked to vote."""

    def level_playing(self, seat: int) -> str | None:
        """The bot that the table must run for this seat, if any."""

    def announce(self, events: Sequence[AnyEvent], *, fresh: bool = False, only: int | None = None) -> None:
        """Save, and then send an update to everybody, or to the owner of one seat."""
