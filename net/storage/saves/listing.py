"""The saves in a folder, newest first. Each is read only when its turn comes, and most only at their ends."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from io import BufferedReader, FileIO
from pathlib import Path
from typing import NamedTuple

from core.codec import decode, lines
from core.files.user_text import clean
from core.settings import MAX_PLAYERS
from net.messages.players import MAX_NAME, Player
from net.storage import disk, locks, paths
from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.file_lines import MAX_BYTES, MAX_LINE, lines_of
from net.storage.saves.occasion import Occasion

_USUAL_START = re.compile(re.escape(lines.FIRST_LINE) + rb'\w{8} \{"type":"header","game":"([\w ]+)"')
_HEAD, _TAIL = 2**7, 2**12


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
    #: Why opening it will fail. It is listed, with what can be told of it, so that the player hears why.
    problem: SaveProblem | None = None
    #: False for a lobby.
    started: bool = False
    occasion: Occasion | None = None


# The little that a list needs of `entries`, whose types load the engine.


class _Header(NamedTuple):
    game: str
    occasion: Occasion | None = None


class _Seat(NamedTuple):
    player: Player


class _Hosting(NamedTuple):
    name: str


class _Seating(NamedTuple):
    seats: tuple[_Seat, ...]
    hosting: _Hosting | None = None


class _Step(NamedTuple):
    round: int
    over: bool = False
    winner: int | None = None


class _Glance(NamedTuple):
    game: str
    over: bool


def list_saves(folder: Path | None = None) -> list[SaveSummary]:
    """All of them. The default folder is that of autosaves."""
    return list(all_saves(folder))


def all_saves(folder: Path | None = None) -> Iterator[SaveSummary]:
    """Each is read only when it is asked for."""
    return filter(None, map(summarise, _newest_first(folder)))


def each_save(*, over: bool, folder: Path | None = None) -> Iterator[SaveSummary]:
    """The finished games, or all the others."""
    for path in _newest_first(folder):
        glance = _glance(path)
        if glance is not None and glance.over != over:
            continue
        if (summary := summarise(path)) and (glance or summary).over == over:
            yield summary


def unfinished(folder: Path | None = None) -> SaveSummary | None:
    """What Continue opens: the newest game that is neither over nor being played."""
    return next(filter(None, search_unfinished(folder)), None)


def search_unfinished(folder: Path | None = None) -> Iterator[SaveSummary | None]:
    """`unfinished`, a file at a time: None for each that is passed over, then the game if there is one."""
    newer: set[str] = set()
    for path in _newest_first(folder):
        glance = _glance(path)
        if glance is not None and (glance.over or glance.game in newer):
            newer.add(glance.game)
        elif summary := summarise(path):
            # A lobby or a broken file is worth a word only while it is the newest.
            superseded = summary.game in newer if summary.game and summary.started else bool(newer)
            if not (summary.over or summary.in_use or superseded):
                yield summary
                return
            newer.add(summary.game)
        yield None


def _newest_first(folder: Path | None) -> Iterator[Path]:
    folder, dated = folder or paths.saves_dir(), []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            # macOS and sync tools leave hidden files of their own under our suffix.
            if entry.name.lower().endswith(paths.SAVE_SUFFIX) and entry.name[0] != ".":
                try:
                    # Of two with one date, a file written beside another has the longer name.
                    dated.append((entry.stat().st_mtime_ns, len(entry.name), entry.name))
                except OSError:
                    continue
    return (folder / name for _, _, name in sorted(dated, reverse=True))


def _glance(path: Path) -> _Glance | None:
    """From its two ends. None unless they hold a header as we write it, and a step."""
    with suppress(OSError, ValueError), disk.open_regular(path) as file:
        start = _USUAL_START.match(file.read(_HEAD))
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL))
        for line in filter(lines.is_intact, reversed(file.read(_TAIL).split(b"\n"))):
            if start and (last := lines.from_line(line)).get("type") == "step":
                return _Glance(start[1].decode(), last.get("over") is True)
    return None


def summarise(path: Path) -> SaveSummary | None:
    """None for what is not a file, or holds nothing to open: no game, and no lobby that was left."""
    try:
        with BufferedReader(disk.open_regular(path)) as file:
            summary = SaveSummary(path, os.fstat(file.fileno()).st_mtime)
            try:
                summary = replace(_filled(summary, file), in_use=not locks.take(file))
            except SaveError as error:
                return None if error.problem is SaveProblem.EMPTY else replace(summary, problem=error.problem)
    except OSError:
        return None
    is_left_lobby = summary.hosted is not None and not summary.in_use
    return summary if summary.started or summary.problem or is_left_lobby else None


def _filled(summary: SaveSummary, file: "BufferedReader[FileIO]") -> SaveSummary:
    last, is_sound = _last_lines(file, summary.path)
    try:
        seating = decode(_Seating, lines.from_line(last["seating"]))
        players = tuple(seat.player for seat in seating.seats)
        hosted = clean(seating.hosting.name, MAX_NAME) if seating.hosting else None
        summary = replace(summary, players=players[:MAX_PLAYERS], hosted=hosted)
        if "step" in last:
            step = decode(_Step, lines.from_line(last["step"]))
            winner = step.winner if step.winner in range(len(summary.players)) else None
            summary = replace(summary, round=step.round, over=step.over, winner=winner, started=True)
        header = decode(_Header, lines.from_line(last["header"]))
        summary = replace(summary, game=header.game, occasion=header.occasion)
    except (KeyError, ValueError):
        is_sound = False
    return summary if is_sound else replace(summary, problem=SaveProblem.DAMAGED)


def _last_lines(file: "BufferedReader[FileIO]", path: Path) -> tuple[dict[str, bytes], bool]:
    """The last intact line of each type, and whether all are intact and in order. Few need parsing."""
    last: dict[str, bytes] = {}
    filled = (line for line in lines_of(file, path) if not lines.is_blank(line))
    try:
        is_sound, number = lines.format_of(next(filled, b"")) is not None, 0
        if os.fstat(file.fileno()).st_size > MAX_BYTES:
            return last, False
        for line in filled:
            if len(line) >= MAX_LINE:
                return last, False
            if not lines.is_intact(line):
                is_sound = False
                continue
            is_usual = line.partition(b" ")[2].startswith(b'{"type":"step","number":%d,' % number)
            data = {"type": "step", "number": number} if is_usual else lines.from_line(line)
            last[str(data.get("type"))] = line
            if data.get("type") == "step":
                is_sound, number = is_sound and data.get("number") == number, number + 1
    except ValueError:
        return last, False
    return last, is_sound
