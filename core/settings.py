"""What is fixed for the whole of one game."""

from dataclasses import dataclass, field, fields, replace

from core.board import Board
from core.cards import Card, Half
from core.files.user_text import clean

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MAX_SET_NAME = 40
#: A game of bots alone stops, unfinished, after this many rounds.
MAX_BOT_ROUNDS = 500


def _house_rule(default: int, *, least: int, most: int) -> int:
    """A number that a table may change. Saves and messages omit the default, so it never changes."""
    return field(default=default, metadata={"limits": (least, most)})


@dataclass(frozen=True, slots=True)
class Settings:
    board: Board
    deck: tuple[Card, ...]
    set_name: str = "standard"
    hand_size: int = _house_rule(5, least=2, most=8)
    table_size: int = _house_rule(10, least=1, most=12)
    ladder_price: int = _house_rule(3, least=0, most=9)
    starting_hand: int = _house_rule(0, least=0, most=8)
    #: The oldest rule lapses after this many rounds with no climb and no new rule; never, when 0.
    lapse_rounds: int = _house_rule(0, least=0, most=99)
    #: Ask even when a hand allows one answer only, so that neither a pause nor its absence betrays it.
    discreet: bool = False

    def __post_init__(self) -> None:
        for name, (least, most) in HOUSE_RULES.items():
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"{name} must be from {least} to {most}")
        if self.starting_hand > self.hand_size:
            raise ValueError("starting_hand cannot be more than hand_size")
        object.__setattr__(self, "set_name", clean(self.set_name, MAX_SET_NAME))

    @property
    def has_actions(self) -> bool:
        return any(Half.ACTION in card for card in self.deck)

    def without_actions(self) -> "Settings":
        return replace(self, deck=tuple(card for card in self.deck if Half.ACTION not in card))


#: The least and the most of each house rule, by its field's name.
HOUSE_RULES: dict[str, tuple[int, int]] = {
    each.name: each.metadata["limits"] for each in fields(Settings) if each.metadata
}
