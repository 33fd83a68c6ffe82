from collections import Counter
from random import Random

import pytest

from core.chance import RandomChance


def test_a_roll_and_a_blind_pick_are_fair():
    chance = RandomChance(Random(1))
    rolls, picks = Counter(chance.roll() for _ in range(6000)), Counter(chance.pick(3) for _ in range(3000))
    assert dict(rolls) == pytest.approx(dict.fromkeys(range(1, 7), 1000), abs=100)
    assert dict(picks) == pytest.approx(dict.fromkeys(range(3), 1000), abs=100)
