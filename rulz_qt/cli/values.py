"""Reading the values that several subcommands take."""

from argparse import ArgumentTypeError
from collections.abc import Callable, Collection
from contextlib import suppress

from core.settings import MAX_PLAYERS, MIN_PLAYERS


def within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        with suppress(ValueError):
            if least <= int(text) <= most:
                return int(text)
        raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")

    return number


def one_of(text: str, choices: Collection[str], noun: str) -> str:
    word = text.strip().lower()
    if word not in choices:
        raise ArgumentTypeError(f"{word!r} is not a {noun}: choose from {', '.join(choices)}")
    return word


def line_up(text: str, choices: Collection[str], noun: str) -> list[str]:
    """One of the choices for each seat of a game, between commas."""
    words = [one_of(word, choices, noun) for word in text.split(",")]
    if not MIN_PLAYERS <= len(words) <= MAX_PLAYERS:
        raise ArgumentTypeError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(words)}")
    return words
