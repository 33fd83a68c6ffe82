"""Sets: a board and a deck, as a file. The format is in docs/sets.md."""

import json
import unicodedata
from functools import cache
from pathlib import Path

import resources
from core.board import Board
from core.cards import Card
from core.files import textfile, typed_json
from core.files.mistakes import Cause, Mistake
from core.files.typed_json import Fields
from core.files.user_text import clean
from core.files.values import whole_number
from core.sets import spellings
from core.settings import MAX_SET_NAME, Settings

FORMAT = 1
MAX_BYTES = 2**20
MIN_CARDS = 2
MAX_CARDS = 500
#: Those that need not be won.
OPEN_SETS = ("standard", "short")
#: In the order in which the journey visits them.
JOURNEY_SETS = ("garden", "harbour", "hive", "glacier", "volcano", "castle")
OWN_SETS = (*OPEN_SETS, *JOURNEY_SETS)

_KEYS = ("format", "name", "comment", "floors", "deck")


@cache
def named(name: str) -> Settings:
    """One of the game's own."""
    return load(resources.path("sets", f"{name}.json"))


def standard() -> Settings:
    """The rulebook's settings, on our reconstruction of the board and deck."""
    return named("standard")


def is_played_on(settings: Settings, base: Settings) -> bool:
    """Whether they have its board and its deck, with or without the Action cards."""
    return settings.board == base.board and settings.deck in (base.deck, base.without_actions().deck)


def own_set(settings: Settings) -> Settings | None:
    """The game's own set that these are played on, whatever the house rules."""
    if settings.set_name in OWN_SETS and is_played_on(settings, own := named(settings.set_name)):
        return own
    return None


def load(path: Path, *, pipes: bool = True) -> Settings:
    """A set, with the rulebook's house rules. Raises `BadFileError`, whose `mistake` is never None."""
    try:
        return parse(textfile.read_text(path, MAX_BYTES, pipes=pipes), path.stem)
    except Mistake as mistake:
        raise textfile.BadFileError(path, mistake) from None


def parse(text: str, file_name: str) -> Settings:
    """Raises `Mistake`. A set with no name takes `file_name`."""
    data = typed_json.parse(text)
    if not isinstance(data, Fields):
        raise Mistake(Cause.NOT_A_SET)
    fields, lines = {}, dict[str, int]()
    for typed, line in data.lines.items():
        key = spellings.key(typed)
        if key in lines and key != "comment":
            raise Mistake(Cause.DUPLICATE_KEY, word=typed, line=line, first_line=lines[key])
        fields[key], lines[key] = data[typed], line
    if (whole_number(fields.get("format")) or FORMAT) > FORMAT:
        raise Mistake(Cause.NEWER_FORMAT, line=lines["format"])
    floors, deck = fields.get("floors"), fields.get("deck")
    if floors is None and deck is None:
        raise Mistake(Cause.NOT_A_SET)
    for typed, line in data.lines.items():
        if spellings.key(typed) not in _KEYS:
            raise Mistake(Cause.UNKNOWN_KEY, word=typed, line=line)
    name = _name(fields["name"], lines["name"]) if fields.get("name") else ""
    return Settings(
        standard().board if floors is None else _board(floors, lines["floors"]),
        standard().deck if deck is None else _deck(deck, lines["deck"]),
        name or unicodedata.normalize("NFC", file_name),
    )


def _name(value: object, line: int) -> str:
    name = clean(unicodedata.normalize("NFC", str(value)))
    if type(value) not in (str, int) or sum(map(str.isprintable, name)) > MAX_SET_NAME:
        raise Mistake(Cause.BAD_NAME, line=line, most=MAX_SET_NAME)
    return name


def _board(floors: object, line: int) -> Board:
    if not isinstance(floors, list) or not all(isinstance(floor, list) for floor in floors):
        raise Mistake(Cause.BAD_FLOORS, line=line)
    typed = [list(map(_as_text, floor)) for floor in floors]
    try:
        return Board(spellings.floors(typed))
    except Mistake as mistake:
        if "word" not in mistake.details:
            raise
        # The board quotes its own word for the square, which the file may not hold.
        floor, square = map(int, str(mistake.details["square"]).split(":"))
        raise Mistake(mistake.cause, **{**mistake.details, "word": typed[floor - 1][square]}) from None


def _as_text(square: object) -> str:
    if isinstance(square, str):
        return square
    return "[…]" if isinstance(square, list | dict) else json.dumps(square)


def _deck(counts: object, deck_line: int) -> tuple[Card, ...]:
    if not isinstance(counts, Fields):
        raise Mistake(Cause.BAD_DECK, line=deck_line)
    deck: list[Card] = []
    seen: dict[Card, int] = {}
    for word, value in counts.items():
        line = counts.lines[word]
        card = _card(word, line)
        if card in seen:
            raise Mistake(Cause.DUPLICATE_KEY, word=word, line=line, first_line=seen[card])
        seen[card] = line
        count = whole_number(value)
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
