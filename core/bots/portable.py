"""Arithmetic and luck that come out alike on every Python, as the daily game needs of Easy and Normal.

Those levels and the characters must also use no `exp` or `log`, and never depend on the order of a set.
"""

from collections.abc import Iterable
from random import Random
from typing import Any, NoReturn


def total(values: Iterable[float]) -> float:
    """`sum` rounds floats otherwise since Python 3.12, which would break ties between moves otherwise."""
    result = 0.0
    for value in values:
        result += value
    return result


class PortableRandom(Random):
    """Python promises to keep only the results of `random()`."""

    def choice(self, seq: Any) -> Any:
        return seq[int(self.random() * len(seq))]

    def getrandbits(self, k: int, /) -> NoReturn:
        raise NotImplementedError("this way of drawing lots may change with Python's version")
