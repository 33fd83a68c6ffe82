"""No two people at a table go by the same name."""

import itertools
import unicodedata
from collections.abc import Iterable

from net.messages.players import MAX_NAME


def folded(name: str) -> str:
    """Equal for names that read alike."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def free_name(name: str, taken: Iterable[str]) -> str:
    """With a number after it, if it is taken. An empty one stays so, since it shows as its pawn's."""
    used = {folded(each) for each in taken if each}
    numbered = (_numbered(name, str(number)) for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if folded(each) not in used)


def is_numbered(name: str, taken: str) -> bool:
    """Whether `free_name` could have made the first of the second."""
    number = name.rpartition(" ")[2]
    return bool(taken) and number.isdecimal() and folded(name) == folded(_numbered(taken, number))


def _numbered(name: str, number: str) -> str:
    return f"{name[: MAX_NAME - len(number) - 1].rstrip()} {number}"
