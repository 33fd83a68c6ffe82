"""English."""

from core.words.language import Form

ANY_PLAYER = Form.YOU


def elided(before: str, word: str) -> str:
    return before


def ordinal(rank: int) -> str:
    suffixes = {} if 11 <= rank % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{rank}{suffixes.get(rank % 10, 'th')}"
