"""A save as text: a line that names the format, then one checksummed JSON object a line."""

import json
import re
import zlib
from typing import Any

FORMAT = 1
FIRST_LINE = b"RULZ save %d\n" % FORMAT

_BYTE_ORDER_MARK = b"\xef\xbb\xbf"
_FIRST_LINE = re.compile(rb"RULZ save ([0-9]{1,6})\r?\n")


def format_of(first_line: bytes) -> int | None:
    """None if this is not how a save starts."""
    found = _FIRST_LINE.fullmatch(first_line.removeprefix(_BYTE_ORDER_MARK))
    return int(found[1]) if found else None


def to_line(data: dict[str, Any]) -> bytes:
    body = json.dumps(data, separators=(",", ":")).encode()
    return b"%08x %s\n" % (zlib.crc32(body), body)


def from_line(line: bytes) -> dict[str, Any]:
    """Raises ValueError if the line is not as it was written, its ending aside."""
    checksum, _, body = line.rstrip(b"\r\n").partition(b" ")
    if checksum != b"%08x" % zlib.crc32(body):
        raise ValueError("its checksum is wrong")
    try:
        data = json.loads(body)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None
    if not isinstance(data, dict):
        raise ValueError("it is not an object")
    return data
