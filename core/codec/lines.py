"""A save as text: a line that names the format, then one checksummed JSON object a line."""

import json
import re
import zlib
from collections.abc import Iterator
from typing import Any

FORMAT = 1
FIRST_LINE = b"RULZ save %d\n" % FORMAT

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_FIRST_LINE = re.compile(rb"RULZ save ([0-9]{1,6})\s*\n")
#: What follows a checksum, as we write lines. No text can hold it, since its quotes would be escaped.
_START = re.compile(rb' \{"type":"')
_SPACE = b" \t\r\n"
_DIGITS = 8
_POLYNOMIAL = 0xEDB88320


def format_of(start: bytes) -> int | None:
    """None if this is not how a save starts."""
    found = _FIRST_LINE.match(start.removeprefix(_BYTE_ORDER_MARK).lstrip())
    return int(found[1]) if found else None


def is_blank(line: bytes) -> bool:
    return not line.removeprefix(_BYTE_ORDER_MARK).strip()


def to_line(data: dict[str, Any]) -> bytes:
    body = json.dumps(data, separators=(",", ":")).encode()
    return b"%08x %s\n" % (zlib.crc32(body), body)


def is_intact(line: bytes) -> bool:
    """Whether it is as it was written, white space round it aside."""
    checksum, _, body = line.strip(_SPACE).partition(b" ")
    return checksum == b"%08x" % zlib.crc32(body)


def from_line(line: bytes) -> dict[str, Any]:
    """Raises ValueError unless it is intact."""
    if not is_intact(line):
        raise ValueError("its checksum is wrong")
    try:
        data = json.loads(line.lstrip()[_DIGITS:])
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(data, dict):
        raise ValueError("it is not an object")
    return data


def parts_of(damaged: bytes) -> Iterator[bytes]:
    """The lines that run together in one when a line end is lost or overwritten, intact or not."""
    start = 0
    for found in _START.finditer(damaged, _DIGITS + 1):
        yield _trimmed(damaged[start : found.start() - _DIGITS])
        start = found.start() - _DIGITS
    yield _trimmed(damaged[start:])


def _trimmed(part: bytes) -> bytes:
    return next(filter(is_intact, (part[: part.rfind(b"}") + 1], part[:-1])), part)


def mended(line: bytes) -> bytes:
    """As it was written if only one byte of it is wrong, and otherwise as it is. Slow."""
    line = line.rstrip(b"\r\n")
    start, body = line[: _DIGITS + 1], bytearray(line[_DIGITS + 1 :])
    right = b"%08x " % zlib.crc32(body)
    if sum(ours != theirs for ours, theirs in zip(right, start, strict=False)) == 1:
        return right + body
    if re.fullmatch(rb"[0-9a-f]{8} ", start):
        # A CRC is linear: run backwards, the difference shrinks to one byte just where the wrong one is.
        error = int(start, 16) ^ int(right, 16)
        for at in reversed(range(len(body))):
            for _ in range(8):
                error = (error ^ _POLYNOMIAL) << 1 | 1 if error >> 31 else error << 1
            if error < 256:
                body[at] ^= error
                return start + body
    return line
