"""Cards and their halves."""

from collections.abc import Callable
from enum import IntEnum
from typing import Final, NamedTuple


class Half(IntEnum):
    """One end of a card. Saves hold sets of halves as bit masks, so these numbers never change."""

    RED = 0
    ONE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    ORANGE = 7
    YELLOW = 8
    GREEN = 9
    BLUE = 10
    PURPLE = 11
    ROLL = 12
    PAWN = 13
    DRAW = 14
    DISCARD = 15
    TAKE_CARD = 16
    GIVE_CARD = 17
    GAIN_TOKEN = 18
    LOSE_TOKEN = 19
    TAKE_TOKEN = 20
    GIVE_TOKEN = 21
    ACTION = 22
    PLUS = 23
    CHEAT = 24
    X2 = 25
    ALL = 26

    @property
    def word(self) -> str:
        """The half as files write it: `red`, `3`, `take_card`."""
        return str(self.value) if self in SCORES else self.name.lower()

    @property
    def bit(self) -> int:
        """The half in a mask of facts: "rolled a 3", "landed on red", "drew"."""
        return 1 << self


# Final tuples, which mypy reads member by member: so it can tell when a dispatch leaves out a half.
#: A Score's number is its face.
SCORES: Final = (Half.ONE, Half.TWO, Half.THREE, Half.FOUR, Half.FIVE, Half.SIX)
COLOURS: Final = (Half.RED, Half.ORANGE, Half.YELLOW, Half.GREEN, Half.BLUE, Half.PURPLE)
TAKINGS: Final = (Half.TAKE_CARD, Half.TAKE_TOKEN)
#: The halves whose effect is between two players.
EXCHANGES: Final = (Half.TAKE_CARD, Half.TAKE_TOKEN, Half.GIVE_CARD, Half.GIVE_TOKEN)
MOVEMENTS = frozenset((*SCORES, *COLOURS, Half.ROLL, Half.PAWN))
MODIFIERS = frozenset((Half.X2, Half.ALL))
NEVER_LAID = frozenset((Half.PLUS, Half.CHEAT))
HALF_BY_WORD = {half.word: half for half in Half}


class Card(NamedTuple):
    top: Half
    bottom: Half

    def __str__(self) -> str:
        return f"{self.top.word}/{self.bottom.word}"

    def other(self, half: Half) -> Half:
        return self.bottom if half is self.top else self.top


def parse_half(word: str) -> Half:
    try:
        return HALF_BY_WORD[word]
    except KeyError:
        raise ValueError(f"{word[:40]!r} is not half of a card") from None


def parse_card(text: str, half: Callable[[str], Half] = parse_half) -> Card:
    top, slash, bottom = text.partition("/")
    if not slash:
        raise ValueError(f"{text[:40]!r} is not a card: write two halves, such as 'red/3'")
    return Card(half(top.strip()), half(bottom.strip()))
