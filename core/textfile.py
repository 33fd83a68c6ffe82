"""Reading the JSON files that people write by hand, in whatever encoding their editor chose."""

import codecs
import json
import re
from pathlib import Path


class BadFileError(Exception):
    """A file cannot be used. The message names it, and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = cause


def read_json(path: Path, max_bytes: int) -> object:
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise BadFileError(path, f"cannot be read: {error.strerror or error}") from None
    if len(raw) > max_bytes:
        raise BadFileError(path, f"is too large: the limit is {max_bytes:,} bytes")
    try:
        return parse_json(decode_text(raw))
    except ValueError as error:
        raise BadFileError(path, str(error)) from None


def decode_text(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    encoding = json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        if not encoding.startswith("utf-8"):
            raise ValueError(f"is not text, or is cut short: bad {encoding} at byte {error.start}") from None
    return raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def parse_json(text: str) -> object:
    if not text.strip():
        raise ValueError("is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(_explain(error)) from None
    except RecursionError:
        raise ValueError("is nested too deeply") from None
    except ValueError:
        raise ValueError("holds a number with too many digits") from None


def _explain(error: json.JSONDecodeError) -> str:
    text, position = error.doc, error.pos
    rest = text[position:].strip()
    before = text[:position].rstrip()
    # Python points at the comma or at the bracket after it, depending on its version.
    if re.match(r",\s*[\]}]", rest):
        return f"line {error.lineno}: a trailing comma: remove it"
    if before.endswith(",") and rest[:1] in ("]", "}"):
        return f"line {before.count(chr(10)) + 1}: a trailing comma: remove it"
    if not rest or error.msg.startswith("Unterminated string"):
        return f"is cut short: it ends in the middle, on line {error.lineno}"
    return f"line {error.lineno}, column {error.colno}: not valid JSON: {error.msg}"
