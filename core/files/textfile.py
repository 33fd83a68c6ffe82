"""Reading the JSON files that people write by hand, in whatever encoding their editor chose."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from core.files.mistakes import Cause, Mistake

_KEY_OR_BRACE = re.compile(r'("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]')
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_STRING_OR_ODD_SPACE = re.compile(r'("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|' + _ODD_SPACE.pattern)
_WRONG_QUOTES = tuple("'‘’“”«»")


class BadFileError(Exception):
    """A file cannot be used. The message names it, and the cause."""

    def __init__(self, path: Path, cause: str | Mistake) -> None:
        super().__init__(f"{path}: {cause}")
        self.path = path
        self.cause = str(cause)
        #: The cause as data. A set's errors always have it.
        self.mistake = cause if isinstance(cause, Mistake) else None


class Key(NamedTuple):
    """A key of a JSON object, and where it stands."""

    word: str
    line: int
    #: Which object holds it: they count from 0, in the order of their opening braces.
    holder: int


def read_json(path: Path, max_bytes: int) -> object:
    try:
        return parse_json(read_text(path, max_bytes))
    except Mistake as mistake:
        raise BadFileError(path, mistake) from None


def read_text(path: Path, max_bytes: int) -> str:
    """Raises `Mistake`. Every kind of line ending becomes a line feed."""
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise Mistake(Cause.NOT_FOUND) from None
    except OSError as error:
        raise Mistake(Cause.UNREADABLE, reason=error.strerror or str(error)) from None
    if len(raw) > max_bytes:
        raise Mistake(Cause.TOO_LARGE, limit=max_bytes)
    return re.sub(r"\r+\n?", "\n", decode_text(raw))


def decode_text(raw: bytes) -> str:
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


def parse_json(text: str) -> object:
    """Raises `Mistake`. Tabs within text and no-break spaces around it are let through."""
    if not text.strip():
        raise Mistake(Cause.EMPTY)
    if not text.isascii() and _ODD_SPACE.search(text):
        text = _STRING_OR_ODD_SPACE.sub(lambda found: found[1] or " ", text)

    def without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            refuse_duplicates(keys(text))
        return fields

    try:
        return json.loads(text, object_pairs_hook=without_duplicates, strict=False)
    except json.JSONDecodeError as error:
        raise _explain(error) from None
    except RecursionError:
        raise Mistake(Cause.TOO_DEEP) from None
    except Mistake:
        raise
    except ValueError:
        raise Mistake(Cause.NUMBER_TOO_LONG) from None


def keys(text: str) -> Iterator[Key]:
    """Every key of a JSON text, in order: the standard parser does not tell where things are."""
    holders: list[int] = []
    opened, line, position = 0, 1, 0
    for found in _KEY_OR_BRACE.finditer(text):
        if found[0] == "{":
            holders.append(opened)
            opened += 1
        elif found[0] == "}":
            holders.pop()
        elif found[2]:
            line += text.count("\n", position, found.start())
            position = found.start()
            yield Key(json.loads(found[1], strict=False), line, holders[-1])


def refuse_duplicates(found: Iterable[Key]) -> None:
    lines: dict[tuple[int, str], int] = {}
    for word, line, holder in found:
        if (holder, word) in lines:
            raise Mistake(Cause.DUPLICATE_KEY, word=word, line=line, first_line=lines[holder, word])
        lines[holder, word] = line


def _explain(error: json.JSONDecodeError) -> Mistake:
    text, position = error.doc, error.pos
    rest = text[position:].strip()
    before = text[:position].rstrip()
    line_before = before.count("\n") + 1
    # Python points at the comma or at the bracket after it, depending on its version.
    if re.match(r",\s*[\]}]", rest):
        return Mistake(Cause.TRAILING_COMMA, line=error.lineno)
    if before.endswith(",") and rest.startswith(("]", "}")):
        return Mistake(Cause.TRAILING_COMMA, line=line_before)
    cut = not rest or error.msg.startswith("Unterminated string")
    lines_read = (text.rstrip() if cut else before).split("\n")
    # A quote left open swallows the text up to the next one, so the parser stumbles further on.
    for number, line in enumerate(lines_read[:-1], 1):
        if re.sub(r"\\.", "", line).count('"') % 2:
            return Mistake(Cause.WRONG_QUOTES, line=number)
    if cut:
        return Mistake(Cause.CUT_SHORT, line=len(lines_read))
    if rest.startswith(_WRONG_QUOTES) or (before and rest[0].isalpha()):
        return Mistake(Cause.WRONG_QUOTES, line=error.lineno)
    if error.msg.startswith("Expecting ','"):
        return Mistake(Cause.MISSING_COMMA, line=line_before)
    return Mistake(Cause.NOT_JSON, line=error.lineno, column=error.colno)
