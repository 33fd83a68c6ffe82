"""Sets: a board and a deck, as a file."""

import json
from functools import cache

import resources
from core.board import Board
from core.cards import parse_card
from core.settings import Settings


@cache
def standard() -> Settings:
    """The rulebook's settings, on our reconstruction of the board and deck."""
    data = json.loads(resources.path("sets", "standard.json").read_text(encoding="utf-8"))
    deck = tuple(parse_card(card) for card, count in data["deck"].items() for _ in range(count))
    return Settings(Board(tuple(map(tuple, data["floors"]))), deck, data["name"])
