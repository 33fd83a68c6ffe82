"""JSON as people type it: whatever has one meaning is read. docs/sets.md lists the forms.

The standard parser takes none of them, and does not tell where a key stands.
"""

import json
import re
from contextlib import suppress

from core.files.mistakes import Cause, Mistake

MAX_DEPTH = 100
#: Each failed attempt to salvage a value may have read to the end, so both are bounded.
_SALVAGED_LENGTH, _SALVAGE_ATTEMPTS = 2**15, 200

#: Spaces, invisible marks, the fence of a code block, and comments.
_GAP = re.compile(
    r"(?:[\s\x1a\u200b-\u200f\u2060\ufeff]+|```\w*|(?://|#)[^\n\u2028\u2029]*|/\*.*?\*/)?", re.DOTALL
)
_AFTER_KEY = re.compile(r"[^\S\n]*(?:[:=]|//|/\*|#|\n|\Z)")
_AFTER_VALUE = re.compile(r"[^\S\n]*(?:[,\]}]|//|/\*|#|\n|\Z)")

_DOUBLE, _SINGLE = '"“”„«»', "'‘’\u201a"
_QUOTES = frozenset(_DOUBLE + _SINGLE)
_STRAIGHT = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"', re.DOTALL)
# An editor curls each quote on its own, so any quote closes the text where punctuation follows.
# One that begins a quotation within the text, or is an apostrophe, does not.
_CLOSES = rf"(?={_AFTER_KEY.pattern}|{_AFTER_VALUE.pattern}|\s+[\"'“‘«]\w)"
_QUOTATION = "|".join(f"{left}[^{_DOUBLE}\n]*{right}" for left, right in ('""', "“”", "«»"))
_IN_DOUBLE = re.compile(rf".((?>\\.|{_QUOTATION}|.){{0,9999}}?)[{_DOUBLE}]{_CLOSES}")
_IN_SINGLE = re.compile(rf".((?>\\.|.){{0,9999}}?)[{_SINGLE}]{_CLOSES}")
_ESCAPES = re.compile(r"""\\'|(?:\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}){1,999}""")

_BARE_KEY = re.compile(r"\w+(?:/\w+)?(?=\s*[:=])")
_BARE_VALUE = re.compile(r"[\w.+-]+(?:[/:]\w+)?")
_DECIMAL_COMMA = re.compile(r"(-?[0-9]+),([0-9]+)(?![\w/]|\s*[:=])")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+(\.[0-9]*)?|(\.[0-9]+))([eE][+-]?[0-9]+)?|(NaN|-?Infinity)")
_LAST_OF_A_WORD = re.compile(r"[\w.]\Z")
_WORDS = {"true": True, "false": False, "null": None, "none": None}


class Fields(dict[str, object]):
    """A JSON object, which knows the line of each key."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: dict[str, int] = {}


def parse(text: str) -> object:
    """Raises `Mistake`. Every object in the result is `Fields`."""
    return _Reader(text).document()


def salvage(text: str) -> Fields:
    """The keys and values that can be picked out of an object that `parse` refuses."""
    return _Reader(text[:_SALVAGED_LENGTH]).readable_fields()


class _Reader:
    def __init__(self, text: str) -> None:
        self._text, self._at = text, 0
        self._line, self._counted_to = 1, 0

    def document(self) -> object:
        if not self._next():
            raise Mistake(Cause.EMPTY)
        if self._next() not in "[{":
            raise self._mistake(Cause.NO_BRACKET)
        value = self._value(0)
        if self._next() in (",", ";"):
            self._at += 1
        if self._next():
            raise self._mistake(Cause.AFTER_THE_END)
        return value

    def readable_fields(self) -> Fields:
        found, conflicting = Fields(), set()
        for _ in range(_SALVAGE_ATTEMPTS):
            start = self._at
            with suppress(Mistake):
                self._next()
                start = self._at
                key, line, value = self._member(1)
                # A number or a word at the very end may have lost its last characters.
                is_cut = _LAST_OF_A_WORD.match(self._text, self._at - 1) and not isinstance(value, bool)
                if _AFTER_VALUE.match(self._text, self._at) and not is_cut:
                    if found.setdefault(key, value) != value:
                        conflicting.add(key)
                    found.lines[key] = line
                    continue
            if not (boundary := re.compile(r"[,;{\n]").search(self._text, start)):
                break
            self._at = boundary.end()
        for key in conflicting:
            del found[key]
        return found

    def _value(self, depth: int) -> object:
        first = self._next()
        if depth > MAX_DEPTH:
            raise Mistake(Cause.TOO_DEEP)
        if first == "{":
            return self._object(depth + 1)
        if first == "[":
            return self._list(depth + 1)
        if first in _QUOTES:
            return self._string(_AFTER_VALUE)
        return self._bare_value()

    def _object(self, depth: int) -> Fields:
        fields = Fields()
        self._at += 1
        while self._next() != "}":
            key, line, value = self._member(depth)
            if key in fields:
                raise Mistake(Cause.DUPLICATE_KEY, word=key, line=line, first_line=fields.lines[key])
            fields[key], fields.lines[key] = value, line
            self._separator("}")
        self._at += 1
        return fields

    def _list(self, depth: int) -> list[object]:
        items = []
        self._at += 1
        while self._next() != "]":
            items.append(self._value(depth))
            self._separator("]")
        self._at += 1
        return items

    def _member(self, depth: int) -> tuple[str, int, object]:
        first, line = self._next(), self._current_line()
        if first in _QUOTES:
            key = self._string(_AFTER_KEY)
        elif bare := _BARE_KEY.match(self._text, self._at):
            key, self._at = bare[0], bare.end()
        else:
            raise self._mistake(Cause.NO_KEY)
        end = self._at
        if self._next() not in (":", "="):
            raise self._mistake(Cause.NO_COLON, end, word=key)
        self._at += 1
        self._next()
        if number := _DECIMAL_COMMA.match(self._text, self._at):
            if number[2] == "000":  # 1,000 is one in French, and a thousand in English.
                raise self._mistake(Cause.COMMA_IN_NUMBER, word=number[0])
            self._at = number.end()
            return key, line, float(f"{number[1]}.{number[2]}")
        return key, line, self._value(depth)

    def _separator(self, closer: str) -> None:
        """A comma, or the end of a line."""
        end, following = self._at, self._next()
        if following == ",":
            self._at += 1
        elif following != closer:
            if following in ("", "]", "}") or (following, closer) == (":", "]"):
                raise self._mistake(Cause.NOT_CLOSED, bracket=closer)
            if self._text.find("\n", end, self._at) < 0:
                raise self._mistake(Cause.MISSING_COMMA, end)

    def _string(self, follower: re.Pattern[str]) -> str:
        text, start = self._text, self._at
        found = _STRAIGHT.match(text, start)
        if not found or not follower.match(text, found.end()):
            curled = (_IN_SINGLE if text[start] in _SINGLE else _IN_DOUBLE).match(text, start)
            if curled and (not found or curled.end() <= found.end()):
                found = curled
            elif not found or "\n" in found[0] or text[found.end()].isalnum():
                is_last = not re.compile(r"[\]}]").search(text, start)
                raise self._mistake(Cause.OPEN_QUOTE, len(text) if is_last else start)
        self._at = found.end()
        # French puts a space inside its quotes.
        body = found[1].strip() if {found[0][0], found[0][-1]} & set("«»") else found[1]
        return _ESCAPES.sub(lambda run: "'" if run[0] == r"\'" else json.loads(f'"{run[0]}"'), body)

    def _bare_value(self) -> object:
        found = _BARE_VALUE.match(self._text, self._at)
        if not found:
            raise self._mistake(Cause.NO_VALUE)
        word = found[0]
        value: object = _WORDS.get(word.lower(), word)
        if number := _NUMBER.fullmatch(word):
            try:
                value = float(word) if any(number.groups()) else int(word)
            except ValueError:
                raise self._mistake(Cause.NUMBER_TOO_LONG) from None
        elif value is word and not _AFTER_VALUE.match(self._text, found.end()):
            raise self._mistake(Cause.NO_QUOTES)
        self._at = found.end()
        return value

    def _next(self) -> str:
        """Go to the next character that counts, and give it; "" at the end."""
        while (gap := _GAP.match(self._text, self._at)) and gap[0]:
            self._at = gap.end()
        if self._text.startswith("/*", self._at):
            raise self._mistake(Cause.OPEN_COMMENT)
        return self._text[self._at : self._at + 1]

    def _current_line(self) -> int:
        if self._at < self._counted_to:
            self._line, self._counted_to = 1, 0
        self._line += self._text.count("\n", self._counted_to, self._at)
        self._counted_to = self._at
        return self._line

    def _mistake(self, cause: Cause, at: int | None = None, **details: str) -> Mistake:
        text, at = self._text, self._at if at is None else at
        if len(text) in (at, self._at):
            return Mistake(Cause.CUT_SHORT, line=text.rstrip().count("\n") + 1)
        return Mistake(
            cause, line=text.count("\n", 0, at) + 1, column=at - text.rfind("\n", 0, at), **details
        )
