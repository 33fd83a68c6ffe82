"""Reading the values that several subcommands take."""

from argparse import ArgumentTypeError
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from core.levels import CHARACTERS, LEVELS, BotName, level_of
from core.settings import MAX_PLAYERS, MIN_PLAYERS

T = TypeVar("T")

BOT_NAMES = f"{', '.join(LEVELS)}; add a character as in greedy:fox ({', '.join(CHARACTERS)})"


def within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")

    return number


def bot_name(text: str, noun: str = "bot", others: Sequence[str] = ()) -> BotName:
    """`others` are the words that the caller has already looked for."""
    word = text.strip().lower()
    if level_of(word) not in LEVELS:
        raise ArgumentTypeError(f"{word!r} is not a {noun}: choose from {', '.join((*others, BOT_NAMES))}")
    try:
        return BotName.parse(word)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None


def line_up(text: str, read: Callable[[str], T]) -> list[T]:
    """A word for each seat of a game, between commas."""
    seats = [read(word) for word in text.split(",")]
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise ArgumentTypeError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(seats)}")
    return seats


def check_pawns(bots: Iterable[BotName | None]) -> None:
    """At a table a character is its pawn, and there is one of each."""
    for pawn, count in Counter(bot.pawn for bot in bots if bot).items():
        if pawn is not None and count > 1:
            raise ArgumentTypeError(f"there is only one {CHARACTERS[pawn]} at a table")
