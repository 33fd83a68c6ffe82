"""Reading the values that several subcommands take."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from core import sets
from core.levels import CHARACTERS, LEVELS, BotName, level_of
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from net.storage import library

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


def add_set_option(parser: ArgumentParser) -> None:
    about = f"a board and deck: a file, or the name of one in the library or of {', '.join(sets.OWN_SETS)}"
    parser.add_argument("--set", type=Path, metavar="FILE|NAME", help=about)


def chosen_set(given: Path | None) -> Settings:
    """A file comes before a name. Raises `BadFileError`."""
    if given is None:
        return sets.standard()
    if not os.path.isfile(given):  # noqa: PTH113 - It never raises.
        name = str(given).casefold()
        if name in sets.OWN_SETS:
            return sets.named(name)
        given = next((entry.path for entry in library.entries() if entry.name.casefold() == name), given)
    return sets.load(given)


def check_pawns(bots: Iterable[BotName | None]) -> None:
    """At a table a character is its pawn, and there is one of each."""
    for pawn, count in Counter(bot.pawn for bot in bots if bot).items():
        if pawn is not None and count > 1:
            raise ArgumentTypeError(f"there is only one {CHARACTERS[pawn]} at a table")
