"""What is fixed for the whole of one game."""

from dataclasses import dataclass

from core.board import Board
from core.cards import Card

MIN_PLAYERS = 2
MAX_PLAYERS = 6
#: A game of bots alone stops, unfinished, after this many rounds.
MAX_BOT_ROUNDS = 500
#: The least and the most of each house rule.
LIMITS = {
    "hand_size": (2, 8),
    "table_size": (1, 12),
    "ladder_price": (0, 9),
    "starting_hand": (0, 8),
    "lapse_rounds": (0, 99),
}


@dataclass(frozen=True, slots=True)
class Settings:
    board: Board
    deck: tuple[Card, ...]
    set_name: str = "standard"
    hand_size: int = 5
    table_size: int = 10
    ladder_price: int = 3
    starting_hand: int = 0
    #: The oldest rule lapses after this many rounds with no climb and no new rule; never, when 0.
    lapse_rounds: int = 0
    #: Ask even when a hand allows one answer only, so that neither a pause nor its absence betrays it.
    discreet: bool = False

    def __post_init__(self) -> None:
        for name, (least, most) in LIMITS.items():
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"{name} must be from {least} to {most}")
        if self.starting_hand > self.hand_size:
            raise ValueError("starting_hand cannot be more than hand_size")
