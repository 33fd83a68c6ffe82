"""Where a screen can ask to go, with no word of the screen that is there. `rulz_qt.navigation` opens it."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # The first screen must not wait for these.
    from core.bots.best_moves import BestMove
    from core.scenarios.lessons import Lesson, Puzzle
    from core.settings import Settings
    from net.client import Client
    from net.lan.host import Host
    from net.messages.players import Player
    from net.storage.own_puzzles import OwnPuzzle
    from net.storage.saves import Record, SaveError


class Place(Enum):
    ABOUT = auto()
    CUSTOM_GAME = auto()
    DAILY = auto()
    HELP = auto()
    HOST = auto()
    JOURNEY = auto()
    LESSONS = auto()
    PLAYERS = auto()
    PUZZLES = auto()
    REPLAYS = auto()
    SETTINGS = auto()
    WORKSHOP = auto()


class Routes(Protocol):
    def to(self, place: Place, on_return: Callable[[], object] | None = None) -> None:
        """Cover the current screen."""

    def to_table(self, client: "Client") -> None:
        """Its lobby and its games in turn, until the player leaves; then close the client."""

    def to_own_table(self, host: "Host", *, phones: bool = False) -> None:
        """The same, for a table that this window hosts."""

    def to_shared_screen(self, settings: "Settings | None" = None) -> None:
        """Seat people at this computer. By default, for the set and house rules that were last chosen."""

    def to_game_night(self) -> None:
        """Host a table for phones, with nothing to set up first."""

    def to_saved_table(self, path: Path, salvage: bool, explain: Callable[["SaveError"], None]) -> None:
        """Host a saved game again."""

    def to_join(self, address: str | None = None, name: str | None = None) -> None:
        """The list of games or, with an address, straight to the game that is hosted there."""

    def to_last_seat(self) -> None:
        """Back to where this computer last sat as a guest, wherever that table is now."""

    def to_exercise(self, exercise: "Lesson | Puzzle | None" = None) -> None:
        """By default, the first lesson that is not done."""

    def to_own_puzzle(self, owner: str, puzzle: "OwnPuzzle") -> None:
        """One from a game of the person whose profile has that id."""

    def to_replay(self, record: "Record", index: int = 0) -> None:
        """Paused at that position. Raises `SaveError`."""

    def to_best_move(self, players: Sequence["Player"], move: "BestMove") -> None:
        """A new solo game, from just before that move."""
