"""A player's first try at each day's game."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class DayResult:
    #: As YYYY-MM-DD.
    day: str
    #: None until the game is over.
    won: bool | None = None
