"""A rating against the bots: Elo's, for a table with one winner.

A rating R is a strength of 10 ** (R / 400), and a player's chance of winning is their share of the table's
strength. So one who plays as a bot does settles at that bot's rating, whatever the number of seats.
"""

import math
from collections.abc import Sequence

_SCALE = 400
_NORMAL = 1000
#: The most that one game can give or take.
_STEP = 50
_LEAST = 100


def _lead(share: float) -> int:
    """Of a player who wins this share of games against three equal rivals, to the nearest ten."""
    return 10 * round(_SCALE * math.log10(3 * share / (1 - share)) / 10)


#: They never move. The shares are those of docs/measurements.md, under Strength.
BOT_RATINGS = {
    "random": _NORMAL - _lead(0.935),
    "easy": _NORMAL + _lead(0.115),
    "greedy": _NORMAL,
    "expert": _NORMAL + _lead(0.653),
}
FIRST_RATING = 800


def chance_of_winning(rating: int, levels: Sequence[str]) -> float:
    return 1 / (1 + sum(math.pow(10, (BOT_RATINGS[level] - rating) / _SCALE) for level in levels))


def rating_after(rating: int, levels: Sequence[str], *, won: bool) -> int:
    return max(_LEAST, rating + round(_STEP * (won - chance_of_winning(rating, levels))))
