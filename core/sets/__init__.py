"""Sets: a board and a deck, as a file. The format is in docs/sets.md."""

import json
import re
import unicodedata
from functools import cache
from pathlib import Path

import resources
from core.board import Board
from core.cards import Card
from core.files import textfile
from core.files.mistakes import Cause, Mistake
from core.sets import spellings
from core.settings import Settings

FORMAT = 1
MAX_BYTES = 2**20
MIN_CARDS = 2
MAX_CARDS = 500
MAX_NAME_LENGTH = 40

_KEYS = ("format", "name", "comment", "floors", "deck")


@cache
def standard() -> Settings:
    """The rulebook's settings, on our reconstruction of the board and deck."""
    return load(resources.path("sets", "standard.json"))


@cache
def shipped() -> tuple[Settings, ...]:
    """The sets that come with the game: "standard", then "short"."""
    return standard(), load(resources.path("sets", "short.json"))


def load(path: Path) -> Settings:
    """A set, with the rulebook's house rules. Raises `BadFileError`, whose `mistake` is never None."""
    try:
        return _parse(textfile.read_text(path, MAX_BYTES), default_name=path.stem[:MAX_NAME_LENGTH])
    except Mistake as mistake:
        raise textfile.BadFileError(path, mistake) from None


def _parse(text: str, default_name: str) -> Settings:
    data = textfile.parse_json(text)
    if not isinstance(data, dict):
        raise Mistake(Cause.NOT_A_SET)
    keys = list(textfile.keys(text))
    outer = [key._replace(word=spellings.key(key.word)) for key in keys if key.holder == 0]
    textfile.refuse_duplicates(outer)
    lines = {key.word: key.line for key in outer}
    fields = {spellings.key(word): value for word, value in data.items()}
    if (_whole_number(fields.get("format")) or FORMAT) > FORMAT:
        raise Mistake(Cause.NEWER_FORMAT, line=lines["format"])
    if "floors" not in fields and "deck" not in fields:
        raise Mistake(Cause.NOT_A_SET)
    for typed, key in zip(data, outer, strict=True):
        if key.word not in _KEYS:
            raise Mistake(Cause.UNKNOWN_KEY, word=typed, line=key.line)
    for word in ("floors", "deck"):
        if word not in fields:
            raise Mistake(Cause.MISSING_KEY, word=word)
    name = fields.get("name") or default_name
    if not isinstance(name, str) or len(_tidy(name)) > MAX_NAME_LENGTH:
        raise Mistake(Cause.BAD_NAME, line=lines["name"], most=MAX_NAME_LENGTH)
    board = _board(fields["floors"], lines["floors"])
    deck = _deck(fields["deck"], lines["deck"], {key.word: key.line for key in keys if key.holder})
    return Settings(board, deck, _tidy(name) or _tidy(default_name))


def _tidy(name: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(filter(str.isprintable, spaced))


def _board(floors: object, line: int) -> Board:
    if not isinstance(floors, list) or not all(isinstance(floor, list) for floor in floors):
        raise Mistake(Cause.BAD_FLOORS, line=line)
    return Board(tuple(tuple(map(_square, floor)) for floor in floors))


def _square(value: object) -> str:
    if isinstance(value, str):
        return spellings.square(value)
    return "[…]" if isinstance(value, list | dict) else json.dumps(value)


def _deck(counts: object, deck_line: int, lines: dict[str, int]) -> tuple[Card, ...]:
    if not isinstance(counts, dict):
        raise Mistake(Cause.BAD_DECK, line=deck_line)
    deck: list[Card] = []
    seen: dict[Card, int] = {}
    for word, value in counts.items():
        line = lines[word]
        card = _card(word, line)
        if card in seen:
            raise Mistake(Cause.DUPLICATE_KEY, word=word, line=line, first_line=seen[card])
        seen[card] = line
        count = _whole_number(value)
        if count is None or not 0 <= count <= MAX_CARDS:
            raise Mistake(Cause.BAD_COUNT, word=word, line=line, most=MAX_CARDS)
        deck += [card] * count
    if not MIN_CARDS <= len(deck) <= MAX_CARDS:
        raise Mistake(Cause.DECK_SIZE, count=len(deck), least=MIN_CARDS, most=MAX_CARDS)
    # The order of the file's lines must not change what a seed deals.
    return tuple(sorted(deck))


def _card(text: str, line: int) -> Card:
    words = text.split("/")
    if len(words) != 2:
        raise Mistake(Cause.NOT_A_CARD, word=text, line=line)
    halves = []
    for word in words:
        half = spellings.half(word)
        if half is None:
            raise Mistake(Cause.UNKNOWN_HALF, word=word.strip(), line=line)
        halves.append(half)
    return Card(*halves)


def _whole_number(value: object) -> int | None:
    """2, 2.0 and "2" are all two."""
    if not isinstance(value, int | float | str):
        return None
    found = re.fullmatch(r"\s*([0-9]{1,9})(\.0*)?\s*", str(value))
    return int(found[1]) if found else None
