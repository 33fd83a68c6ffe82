"""Rules and moves as text: `IF red THEN 3> x2`, `P2: apply 1`. Players and rows count from 1.

Text that cannot be read raises ValueError. Text that reads but breaks the game's rules gives a move that the
engine will refuse: only the engine judges.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from core import cards, moves
from core.actions import FEATS, SLIPS, idea
from core.board import BACKWARD, FORWARD
from core.cards import Card, Half
from core.columns import Column
from core.files.values import fold
from core.moves import ON_A_ROW, Kind, Move
from core.rule import Laid
from core.sets import spellings

#: Far above what a deck allows; it keeps the powers of two that x2 makes printable.
MAX_RULE_WORDS = 500

_DIRECTIONS = {">": FORWARD, "<": BACKWARD}
_ARROWS = {FORWARD: ">", BACKWARD: "<", 0: ""}
_KINDS = {fold(kind.name): kind for kind in Kind}
_SPENDS = {Kind.PLUS: Half.PLUS, Kind.CHEAT: Half.CHEAT}


def _half(word: str) -> Half:
    half = spellings.half(word)
    if half is None:
        raise ValueError(f"{word[:40]!r} is not half of a card")
    return half


def parse_card(text: str) -> Card:
    return cards.parse_card(text, _half)


def parse_columns(text: str) -> tuple[Laid, ...]:
    """The halves of `IF … THEN … ELSE … UNLESS …`, not yet tied to cards."""
    words = re.sub(r"\s(?=[<>])", "", " ".join(text.split())).split()
    if len(words) > MAX_RULE_WORDS:
        raise ValueError(f"a rule has at most {MAX_RULE_WORDS} words")
    laid = []
    column: Column | None = None
    for word in words:
        if (named := Column.__members__.get(word.upper())) is not None:
            if column is not None and named <= column:
                raise ValueError("columns come once each, in the order IF, THEN, ELSE, UNLESS")
            column = named
            continue
        if column is None:
            raise ValueError(f"expected IF, THEN, ELSE or UNLESS, not {word[:40]!r}")
        direction = _DIRECTIONS.get(word[-1], 0)
        half = _half(word[:-1] if direction else word)
        placeholder = idea(SLIPS[0] if column is Column.IF else FEATS[0]) if half is Half.ACTION else None
        laid.append(Laid(column, half, direction, action=placeholder))
    return tuple(laid)


def format_columns(rule: Iterable[Laid]) -> str:
    columns: dict[Column, list[str]] = {column: [column.name] for column in Column}
    for laid in rule:
        columns[laid.column].append(laid.half.word + _ARROWS[laid.direction])
    return " ".join(word for words in columns.values() if len(words) > 1 for word in words)


class WrittenMove(NamedTuple):
    """A move as read, whose halves are yet to be found in its player's hand."""

    #: None for whoever is asked.
    seat: int | None
    move: Move

    def using(self, hand: Sequence[Card]) -> Move:
        """Each half comes from the first unused card that bears it; Plus or Cheat is served first."""
        move = self.move
        if not move.laid and move.kind not in _SPENDS:
            return move
        unused = list(hand)

        def take(half: Half) -> Card | None:
            index = next((index for index, card in enumerate(unused) if half in card), None)
            return None if index is None else unused.pop(index)

        if move.kind in _SPENDS:
            move = move._replace(card=take(_SPENDS[move.kind]))
        return move._replace(laid=tuple(laid._replace(card=take(laid.half)) for laid in move.laid))


@lru_cache(maxsize=4096)  # A large file is mostly the same few moves.
def parse_move(text: str) -> WrittenMove:
    named = re.match(r"\s*P([0-9]{1,9})\s*:", text, re.IGNORECASE)
    verb, *words = text[named.end() if named else 0 :].split() or [""]
    if fold(verb) not in _KINDS:
        raise ValueError(f"{verb[:40]!r} is not a move")
    move = Move(_KINDS[fold(verb)])
    if move.kind in ON_A_ROW:
        move = move._replace(row=_take_number(words, f"{verb} needs a rule's number"))
    elif move.kind is Kind.TARGET:
        move = moves.target(_take_number(words, "target needs a player's number"))
    if move.kind in (Kind.CREATE, Kind.PLUS):
        move = move._replace(laid=parse_columns(" ".join(words)))
    elif move.kind is Kind.DISCARD:
        move = moves.discard(parse_card(" ".join(words)))
    elif words:
        raise ValueError(f"unexpected {words[0][:40]!r} after {verb}")
    return WrittenMove(int(named[1]) - 1 if named else None, move)


def _take_number(words: list[str], complaint: str) -> int:
    if not words or not re.fullmatch(r"-?[0-9]{1,30}", words[0]):
        raise ValueError(complaint)
    return int(words.pop(0)) - 1
