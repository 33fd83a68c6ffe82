"""From a file to a record."""

from io import BufferedReader, FileIO
from pathlib import Path

from core.codec import decode, lines
from core.codec.checks import require
from net.storage import disk
from net.storage.saves.entries import Header
from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.file_lines import lines_of
from net.storage.saves.record import Record, seating_from
from net.storage.saves.salvage import salvaged


def read(path: Path, *, salvage: bool = False, lobby: bool = False) -> Record:
    """Open a save to look at, even one in use, or raise `SaveError`.

    `salvage` takes all that can be rebuilt of a damaged one. `lobby` accepts a table with no game yet.
    """
    try:
        with BufferedReader(disk.open_regular(path)) as file:
            record = read_from(file, path, salvage=salvage)
    except OSError as error:
        raise SaveError.of(path, error) from None
    if not record and not (lobby and record.seating.hosting):
        raise SaveError(path, SaveProblem.NOT_STARTED)
    return record


def read_from(file: "BufferedReader[FileIO]", path: Path, *, salvage: bool = False) -> Record:
    """Unless it is salvaged, the record's lines are the file's: all of them, less a torn last one."""
    found: list[bytes] = []
    try:
        found.extend(lines_of(file, path))
        record = whole_record(found, path)
    except ValueError as error:
        damage = str(error)
    else:
        return record
    rebuilt = salvaged(found, path)
    if rebuilt and salvage:
        return rebuilt
    raise SaveError(path, SaveProblem.DAMAGED, damage, rebuilt.position(-1).state.round if rebuilt else None)


def whole_record(found: list[bytes], path: Path) -> Record:
    """Raises ValueError at the first fault."""
    filled = [at for at, line in enumerate(found) if not lines.is_blank(line)]
    try:
        require(len(filled) >= 3, "it is cut short")
        first, header, seating = (found[at] for at in filled[:3])
        require(lines.format_of(first) is not None, "its first line is wrong")
        record = Record(decode(Header, lines.from_line(header)), seating_from(lines.from_line(seating)), path)
    except ValueError as error:
        raise ValueError(f"the header: {error}") from None
    record.lines = found[: filled[2] + 1]
    try:
        for line in found[filled[2] + 1 :]:
            record.add_line(line)
        if record:
            record.position(-1)
    except ValueError as error:
        raise ValueError(f"line {len(record.lines) + 1}: {error}") from None
    except SaveError as error:
        raise ValueError(error.detail) from None
    return record
