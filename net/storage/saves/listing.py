"""The saves in a folder, from the first and last lines of each."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from core.codec import decode, lines
from net.messages.players import Player
from net.storage import locks, paths
from net.storage.saves.entries import Seating, Step
from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.record import read_start

_TAIL = 2**15


@dataclass(frozen=True, slots=True)
class SaveSummary:
    path: Path
    #: Seconds since the epoch.
    modified: float
    players: tuple[Player, ...] = ()
    round: int = 1
    over: bool = False
    winner: int | None = None
    #: The table's name, if the game was hosted: `net.lan.host.resume` opens it to its guests again.
    hosted: str | None = None
    in_use: bool = False
    #: The same in every copy of one game.
    game: str = ""
    #: Set if a glance shows that opening it will fail. It is listed so that the player hears why.
    problem: SaveProblem | None = None


def list_saves(folder: Path | None = None) -> list[SaveSummary]:
    """Newest first. The default folder is that of autosaves."""
    return [summary for path in _newest_first(folder) if (summary := summarise(path))]


def unfinished(folder: Path | None = None) -> SaveSummary | None:
    """What Continue opens: the newest game that is neither over nor being played. Reads no further."""
    newer: set[str] = set()
    for summary in filter(None, map(summarise, _newest_first(folder))):
        # A broken file is worth a word only while it is the newest, and a salvaged one has been replaced.
        superseded = bool(newer) if summary.problem else summary.game in newer
        if not (summary.over or summary.in_use or superseded):
            return summary
        newer.add(summary.game)
    return None


def _newest_first(folder: Path | None) -> list[Path]:
    dated = []
    for path in (folder or paths.saves_dir()).glob(f"*{paths.SAVE_SUFFIX}"):
        with suppress(OSError):
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def summarise(path: Path) -> SaveSummary | None:
    """None for a file that is gone, or in which no game began."""
    try:
        with path.open("rb") as file:
            modified = os.fstat(file.fileno()).st_mtime
            try:
                return _summarise(file, path, modified)
            except SaveError as error:
                empty = error.problem is SaveProblem.EMPTY
                return None if empty else SaveSummary(path, modified, problem=error.problem)
            except ValueError:
                return SaveSummary(path, modified, problem=SaveProblem.DAMAGED)
    except OSError:
        return None


def _summarise(file: BinaryIO, path: Path, modified: float) -> SaveSummary | None:
    start = read_start(file, path)
    seating = start.seating
    # A lobby's seatings come before the first step.
    while (line := file.readline()).endswith(b"\n") and (data := lines.from_line(line)).get("type") != "step":
        if data.get("type") == "seating":
            seating = decode(Seating, data)
    if not line.endswith(b"\n"):
        return None
    file.seek(max(file.tell(), file.seek(0, os.SEEK_END) - _TAIL))
    for line in reversed(file.readlines()):
        with suppress(ValueError):
            if line.endswith(b"\n") and (last := lines.from_line(line)).get("type") == "step":
                data = last
                break
    step: Step = decode(Step, {**data, "events": []})
    players = tuple(seat.player for seat in seating.seats)
    winner = step.winner if step.winner in range(len(players)) else None
    hosted = seating.hosting.name if seating.hosting else None
    return SaveSummary(
        path,
        modified,
        players,
        step.round,
        step.over,
        winner,
        hosted,
        not locks.take(file),
        start.header.game,
    )
