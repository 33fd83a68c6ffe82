"""A set as the text of its file, which every release reads, laid out for a person to edit."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from core.files.user_text import clean
from core.sets import FORMAT
from core.settings import MAX_SET_NAME, Settings

SUFFIX = ".json"

_SQUARES_A_LINE = 7
_CARDS_A_LINE = 4
_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)


def text_of(settings: Settings) -> str:
    """The name, the board and the deck. House rules are no part of a set."""
    # The reader composes accents, which can lengthen a name.
    name = clean(unicodedata.normalize("NFC", settings.set_name), MAX_SET_NAME)
    floors = ",\n".join(
        "    [" + ",\n     ".join(_lines(map(json.dumps, floor), _SQUARES_A_LINE)) + "]"
        for floor in settings.board.floors
    )
    by_top = groupby(sorted(Counter(settings.deck).items()), lambda counted: counted[0].top)
    deck = ",\n".join(
        f"    {line}"
        for _, cards in by_top
        for line in _lines((f'"{card}": {count}' for card, count in cards), _CARDS_A_LINE)
    )
    return (
        f'{{\n  "format": {FORMAT},\n  "name": {json.dumps(name, ensure_ascii=False)},\n'
        f'  "floors": [\n{floors}\n  ],\n  "deck": {{\n{deck}\n  }}\n}}\n'
    )


def _lines(items: Iterable[str], each: int) -> list[str]:
    words = list(items)
    return [", ".join(words[first : first + each]) for first in range(0, len(words), each)]


def file_name(name: str) -> str:
    """One that every system allows, whatever the set is called."""
    stem = " ".join(re.findall(r"[\w-]+", unicodedata.normalize("NFKC", name)))[:MAX_SET_NAME].strip(" -")
    return (f"set {stem}".strip() if not stem or _DEVICES.fullmatch(stem) else stem) + SUFFIX
