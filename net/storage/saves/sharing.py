"""A game for its guests or its heir: the moves and the players' names, and nothing that opens the table."""

import zlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.codec.checks import require
from net.storage import disk, paths
from net.storage.game_names import digest
from net.storage.saves.entries import HOST_KEY, Header, Seat, Seating
from net.storage.saves.errors import SaveError
from net.storage.saves.reading import whole_record
from net.storage.saves.record import Record

#: Forty times a usual game, and then within what a guest may leave unread.
_LARGEST, _LARGEST_PACKED = 2**21, 2**19
_SOMEBODY = "guest"


def packed(record: Record) -> bytes | None:
    """None if the game is too long to send."""
    start = Record(Header(record.header.game, record.settings), _seating(record, ())).lines
    data = b"".join((*start, *record.step_lines()))
    if len(data) > _LARGEST:
        return None
    data = zlib.compress(data)
    return data if len(data) <= _LARGEST_PACKED else None


def packed_for_heir(record: Record) -> bytes:
    """A game that is too long is sent as its last position."""
    if (data := packed(record)) is None:
        last = Record(record.header, record.seating)
        last.add_position(None, replace(record.position(-1), events=()))
        data = packed(last)
    return data or b""


def unpacked(data: bytes, own_seats: Collection[int]) -> Record:
    """As the player of those seats keeps it. Raises ValueError unless every position in it is possible."""
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(data, _LARGEST)
        require(unpacker.eof, "the replay is cut short, or too long")
        sent = whole_record(text.splitlines(keepends=True), Path())
        record = reseated(sent, _seating(sent, own_seats))
        for index in range(len(record)):
            record.position(index)
    except (zlib.error, SaveError) as error:
        raise ValueError(f"the replay is damaged: {error}") from None
    return record


def reseated(record: Record, seating: Seating) -> Record:
    """The same steps, under this seating alone."""
    copy = Record(record.header, seating)
    for line in record.step_lines():
        copy.add_line(line)
    return copy


def keep(record: Record) -> None:
    """Among the replays, once. If the disk refuses, it can still be watched until the table closes."""
    path = paths.saves_dir() / f"guest-{digest(record.header.game)}{paths.SAVE_SUFFIX}"
    with suppress(OSError):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.replace(path, b"".join(record.lines))
        record.path = path


def _seating(record: Record, own_seats: Collection[int]) -> Seating:
    keys = (HOST_KEY if at in own_seats else _SOMEBODY for at in range(len(record.players)))
    seats = (
        Seat(player, None if player.bot else key) for player, key in zip(record.players, keys, strict=True)
    )
    return Seating(tuple(seats))
