"""Who sits at a table."""

from collections.abc import Iterable
from dataclasses import dataclass

from core.files.user_text import clean
from core.settings import MAX_PLAYERS

MAX_NAME = 40
PAWNS = range(MAX_PLAYERS)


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
    #: They are away because they said goodbye, and not for a lost link.
    left: bool = False
    #: The stand-in is no caretaker: it was told to play to win, with the seat's cards.
    plays_to_win: bool = False

    def __post_init__(self) -> None:
        if self.pawn not in PAWNS:
            raise ValueError(f"a pawn is from 0 to {PAWNS[-1]}")
        if len(self.name) > MAX_NAME:
            raise ValueError(f"a name has at most {MAX_NAME} characters")
        object.__setattr__(self, "name", clean(self.name))
        object.__setattr__(self, "bot", self.bot and clean(self.bot, MAX_NAME))

    @property
    def is_person(self) -> bool:
        """Whether a person is playing this seat now."""
        return self.bot is None and not self.stand_in


def people_among(players: Iterable[Player]) -> set[int]:
    return {seat for seat, player in enumerate(players) if player.bot is None}
