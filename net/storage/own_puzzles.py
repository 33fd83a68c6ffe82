"""The puzzles from a person's own games: a folder each, and a file a puzzle.

A file that is damaged, or from a later release, is passed over and left as it is.
"""

import json
import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from core.codec import decode, encode
from core.codec.checks import check_view, require
from core.files.textfile import BadFileError, read_json
from core.scenarios.forced import Goal
from core.view import View, hidden_count
from net.messages.players import Player
from net.storage import disk, paths
from net.storage.game_names import digest

VERSION = 1
MOST_KEPT = 24

_MAX_BYTES = 2**19
_MOST_UNSEEN = 10_000

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class OwnPuzzle:
    """It holds what the player saw, and no solution: the solver proves it again when it is opened."""

    game: str
    view: View
    goal: Goal
    players: tuple[Player, ...]
    #: In seconds since 1970.
    found: int
    solved: bool = False

    def __post_init__(self) -> None:
        check_view(self.view)
        require(self.view.may_build, "it is not the player's move")
        require(len(self.players) == len(self.view.squares), "the seats do not match the game")
        require(hidden_count(self.view) <= _MOST_UNSEEN, "there are too many cards")
        require(0 <= self.found < 2**34, "there is no such date")

    @property
    def name(self) -> str:
        """The same whenever that turn of that game is searched."""
        return f"{digest(self.game)}-{self.view.turn}-{self.goal.name.lower()}"


def folder_of(profile: str) -> Path:
    return paths.data_dir() / "puzzles" / profile


def listed(profile: str) -> list[OwnPuzzle]:
    """The latest game's first, and its wins before its climbs."""
    with suppress(OSError):
        found = filter(None, map(_read, folder_of(profile).glob("*.json")))
        return sorted(found, key=lambda each: (-each.found, each.goal is not Goal.WIN, each.view.turn))
    return []


def keep(profile: str, puzzle: OwnPuzzle) -> OwnPuzzle:
    """Gives the one that was there already, if any. Raises `OSError`.

    To make room, the oldest that is solved goes, or else the oldest.
    """
    path = _path(profile, puzzle)
    if path.exists():
        return _read(path) or puzzle
    others = sorted(listed(profile), key=lambda each: each.solved)
    path.parent.mkdir(parents=True, exist_ok=True)
    _write(path, puzzle)
    for old in others[MOST_KEPT - 1 :]:
        _path(profile, old).unlink(missing_ok=True)
    return puzzle


def mark_solved(profile: str, puzzle: OwnPuzzle) -> bool:
    """Whether that is news. Raises `OSError`."""
    path = _path(profile, puzzle)
    stored = _read(path)
    if stored is None or stored.solved:
        return False
    _write(path, replace(stored, solved=True))
    return True


def _path(profile: str, puzzle: OwnPuzzle) -> Path:
    return folder_of(profile) / f"{puzzle.name}.json"


def _write(path: Path, puzzle: OwnPuzzle) -> None:
    disk.replace(path, json.dumps({"version": VERSION, **encode(OwnPuzzle, puzzle)}).encode() + b"\n")


def _read(path: Path) -> OwnPuzzle | None:
    if not path.is_file():
        return None
    try:
        data = read_json(path, _MAX_BYTES)
        require(isinstance(data, dict) and data.get("version") == VERSION, "its version is unknown")
        puzzle: OwnPuzzle = decode(OwnPuzzle, data)
        require(puzzle.name == path.stem, "it is not under its own name")
    except (BadFileError, ValueError) as error:
        _log.warning("The puzzle %s is passed over: %s", path.name, error)
        return None
    return puzzle
