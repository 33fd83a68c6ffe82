"""The game of a day: the same on every computer. It loads no engine, so that the start screen can name it.

The tables here are in every day ever played. A change to one, even an addition, must apply from a later day.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from core.levels import CHARACTERS, BotName

if TYPE_CHECKING:
    from core.settings import Settings

T = TypeVar("T")

#: The player's seat.
PLAYER = 0

_LARGE_SETS = ("standard", "glacier", "volcano", "castle")
_SMALL_SETS = ("short", "garden", "harbour", "hive")
#: Twists and their house rules. Dealt cards and cheap ladders would end a small board's game too soon.
_FOR_LARGE_SETS: dict[str, dict[str, Any]] = {
    "full_hands": {"starting_hand": 5},
    "big_hands": {"hand_size": 8, "starting_hand": 3},
    "three_rules": {"table_size": 3, "starting_hand": 2},
    "cheap_ladders": {"ladder_price": 1},
    "golden_ladders": {"ladder_price": 9, "starting_hand": 4},
}
_FOR_SMALL_SETS: dict[str, dict[str, Any]] = {
    "small_hands": {"hand_size": 3},
    "one_rule": {"table_size": 1},
    "fading_rules": {"lapse_rounds": 1},
    "dear_ladders": {"ladder_price": 5},
    "two_cards": {"hand_size": 2},
}
TWISTS = _FOR_LARGE_SETS | _FOR_SMALL_SETS
#: From Monday to Sunday. No Expert: its search stops by the clock, and uses the system's `exp` and `log`.
_LEVELS = (
    ("easy", "easy"),
    ("greedy",),
    ("easy", "greedy"),
    ("easy", "easy", "greedy"),
    ("greedy", "greedy"),
    ("easy", "greedy", "greedy"),
    ("greedy", "greedy", "greedy"),
)


class DailyGame(NamedTuple):
    set_name: str
    twist: str
    rivals: tuple[BotName, ...]
    seed: int

    def settings(self) -> "Settings":
        """With no Action cards, which would bring in the player's speed, words and reflexes."""
        from core import sets

        return replace(sets.named(self.set_name).without_actions(), **TWISTS[self.twist])


def game_of(day: int) -> DailyGame:
    """Days are counted as by `date.toordinal`: day 1 is a Monday."""
    pawns = _shuffled(range(len(CHARACTERS)), f"rivals {day}")
    rivals = tuple(map(BotName, _LEVELS[(day - 1) % 7], pawns))
    seed = int(Random(f"daily seed {day}").random() * 2**53)
    set_name = _in_turn((*_LARGE_SETS, *_SMALL_SETS), "set", day)
    twists = _FOR_LARGE_SETS if set_name in _LARGE_SETS else _FOR_SMALL_SETS
    return DailyGame(set_name, _in_turn(tuple(twists), "twist", day), rivals, seed)


def _in_turn(options: Sequence[T], purpose: str, day: int) -> T:
    """Each comes once before any comes again, and never on two days running."""
    lap, place = divmod(day, len(options))
    order = _shuffled(options, f"{purpose} {lap}")
    if order[0] == _shuffled(options, f"{purpose} {lap - 1}")[-1]:
        order[0], order[1] = order[1], order[0]
    return order[place]


def _shuffled(options: Sequence[T], purpose: str) -> list[T]:
    # Python may change `shuffle`, but not `random()`.
    generator = Random(f"daily {purpose}")
    return sorted(options, key=lambda _: generator.random())
