"""Reading the JSON files that people write by hand, in whatever encoding their editor chose."""

import codecs
import json
import re
from pathlib import Path

from core.files import typed_json
from core.files.mistakes import Cause, Mistake

#: How Rich Text, the zipped formats of Word, Pages and LibreOffice, and the older Word's begin.
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class BadFileError(Exception):
    """A file cannot be used. The message names it, and the cause."""

    def __init__(self, path: Path, cause: str | Mistake) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = str(cause)
        #: The cause as data. A set's errors always have it.
        self.mistake = cause if isinstance(cause, Mistake) else None


def read_json(path: Path, max_bytes: int) -> object:
    try:
        text = read_text(path, max_bytes)
        try:
            # Many times quicker, for a large file that a program wrote.
            return json.loads(text, object_pairs_hook=_without_duplicates, strict=False)
        except (ValueError, RecursionError):
            return typed_json.parse(text)
    except Mistake as mistake:
        raise BadFileError(path, mistake) from None


def _without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise ValueError("a key is there twice")
    return fields


def read_text(path: Path, max_bytes: int, *, pipes: bool = True) -> str:
    """Raises `Mistake`. Every kind of line ending becomes a line feed.

    A window passes `pipes=False`, since a pipe keeps its reader waiting for as long as its writer likes.
    """
    try:
        if path.is_dir() or (not pipes and path.exists() and not path.is_file()):
            raise Mistake(Cause.NOT_A_FILE)
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise Mistake(Cause.NOT_FOUND) from None
    except PermissionError:
        raise Mistake(Cause.NOT_ALLOWED) from None
    except OSError as error:
        raise Mistake(Cause.UNREADABLE, reason=error.strerror or str(error)) from None
    if len(raw) > max_bytes:
        raise Mistake(Cause.TOO_LARGE, limit=max_bytes)
    if raw.startswith(_DOCUMENTS):
        raise Mistake(Cause.NOT_PLAIN_TEXT)
    return re.sub(r"\r\r?\n|\r", "\n", _decode(raw))


def _decode(raw: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, or else Windows-1252."""
    encoding = json.detect_encoding(raw)
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        if not encoding.startswith("utf-8"):
            raise Mistake(Cause.NOT_TEXT) from None
        text = raw.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise Mistake(Cause.NOT_TEXT)
    return text.lstrip("\ufeff")
