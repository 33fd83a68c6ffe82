"""Who sits at a table."""

import unicodedata
from dataclasses import dataclass

from core.settings import MAX_PLAYERS

MAX_NAME = 40
PAWNS = range(MAX_PLAYERS)

# Overrides and isolates, which would turn round the sentence that a name stands in.
_DIRECTION_MARKS = frozenset(map(chr, (*range(0x202A, 0x202F), *range(0x2066, 0x206A))))


@dataclass(frozen=True, slots=True)
class Player:
    #: May be empty: the window then shows a default for the pawn.
    name: str
    pawn: int
    #: A level of `core.bots.LEVELS`; None for a person.
    bot: str | None = None
    connected: bool = True
    #: A bot is playing for this absent player.
    stand_in: bool = False

    def __post_init__(self) -> None:
        if self.pawn not in PAWNS:
            raise ValueError(f"a pawn is from 0 to {PAWNS[-1]}")
        if len(self.name) > MAX_NAME:
            raise ValueError(f"a name has at most {MAX_NAME} characters")

    @property
    def is_person(self) -> bool:
        """Whether a person is playing this seat now."""
        return self.bot is None and not self.stand_in


def plain(text: str, limit: int) -> str:
    """One line of at most `limit` characters, with no control character."""
    kept = (
        " " if unicodedata.category(character) in ("Cc", "Cs") else character
        for character in text
        if character not in _DIRECTION_MARKS
    )
    return " ".join("".join(kept).split())[:limit].rstrip()
