"""Sets of table rows or seats are bit masks: they copy for free."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def members(mask: int) -> tuple[int, ...]:
    """The rows, or seats, in a mask, lowest first."""
    return tuple(index for index in range(mask.bit_length()) if mask >> index & 1)


def has(mask: int, index: int) -> bool:
    return bool(mask >> index & 1)
