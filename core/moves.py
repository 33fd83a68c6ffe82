"""What a player can do. A move does not name its player: the seat comes with it."""

from collections.abc import Iterable
from enum import IntEnum, auto
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from core.cards import Card
from core.rule import Laid


class Kind(IntEnum):
    DRAW = auto()
    ROLL = auto()
    END = auto()
    CREATE = auto()
    PLUS = auto()
    CHEAT = auto()
    APPLY = auto()
    DISCARD = auto()
    DROP_TOKEN = auto()
    DECLARE = auto()
    CLIMB = auto()
    STAY = auto()
    TARGET = auto()
    ALLOW = auto()
    DUMP = auto()
    ESCAPE = auto()
    DONE = auto()
    FAILED = auto()


#: The kinds of move that name a rule.
ON_A_ROW = frozenset((Kind.PLUS, Kind.CHEAT, Kind.APPLY, Kind.DECLARE))


class Move(NamedTuple):
    kind: Kind
    #: The rule concerned (0 is the oldest), for the kinds in `ON_A_ROW`.
    row: int = -1
    #: The player chosen, for TARGET.
    seat: int = -1
    #: The card spent, for PLUS, CHEAT and DISCARD.
    card: Card | None = None
    #: The cards laid, for CREATE and PLUS.
    laid: tuple[Laid, ...] = ()


DRAW = Move(Kind.DRAW)
ROLL = Move(Kind.ROLL)
END = Move(Kind.END)
DROP_TOKEN = Move(Kind.DROP_TOKEN)
CLIMB = Move(Kind.CLIMB)
STAY = Move(Kind.STAY)
ALLOW = Move(Kind.ALLOW)
DUMP = Move(Kind.DUMP)
ESCAPE = Move(Kind.ESCAPE)
DONE = Move(Kind.DONE)
FAILED = Move(Kind.FAILED)


def create(laid: Iterable[Laid]) -> Move:
    return Move(Kind.CREATE, laid=_by_column(laid))


def plus(row: int, card: Card | None, laid: Iterable[Laid]) -> Move:
    return Move(Kind.PLUS, row=row, card=card, laid=_by_column(laid))


def _by_column(laid: Iterable[Laid]) -> tuple[Laid, ...]:
    return tuple(sorted(laid, key=attrgetter("column")))


# Listing the legal moves is the engine's hottest path, so the small moves are made once.
@lru_cache(maxsize=1024)
def cheat(row: int, card: Card | None) -> Move:
    return Move(Kind.CHEAT, row=row, card=card)


@lru_cache(maxsize=64)
def apply(row: int) -> Move:
    return Move(Kind.APPLY, row=row)


@lru_cache(maxsize=64)
def declare(row: int) -> Move:
    return Move(Kind.DECLARE, row=row)


@lru_cache(maxsize=1024)
def discard(card: Card) -> Move:
    return Move(Kind.DISCARD, card=card)


@lru_cache(maxsize=64)
def target(seat: int) -> Move:
    return Move(Kind.TARGET, seat=seat)
