"""The lines of a save's file. However large it is, only so much of it is read."""

from collections.abc import Iterator
from io import BufferedReader, FileIO
from pathlib import Path

from core.codec import lines
from net.storage.saves.errors import SaveError, SaveProblem

MAX_LINE = 2**22
#: A usual game has a few hundred lines, in 50 kB.
MAX_BYTES = 2**25
MAX_LINES = 2**17

_START_BYTES = 2**12


def lines_of(file: "BufferedReader[FileIO]", path: Path) -> Iterator[bytes]:
    """An endless line comes in pieces. Raises `SaveError` if it is no save, and ValueError at the limits."""
    _check_start(file.read(_START_BYTES), path)
    file.seek(0)
    count = size = 0
    while line := file.readline(MAX_LINE):
        count, size = count + 1, size + len(line)
        if count > MAX_LINES or size > MAX_BYTES:
            raise ValueError("it is larger than any game")
        # A power cut can leave the last write short, or as zeros up to its newline.
        is_cut = not line.endswith(b"\n") or b"\0\0" in line
        if not is_cut or len(line) == MAX_LINE or file.peek(1):
            yield line
        elif any(map(lines.is_intact, lines.parts_of(line))):
            yield line + b"\n"


def _check_start(start: bytes, path: Path) -> None:
    version = lines.format_of(start)
    if version is not None and version > lines.FORMAT:
        raise SaveError(path, SaveProblem.NEWER, f"format {version}")
    if version is None and b' {"type":"header","game":' not in start:
        raise SaveError(path, SaveProblem.EMPTY if lines.is_blank(start) else SaveProblem.FOREIGN)
