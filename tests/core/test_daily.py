"""The set-up that comes from a date."""

import subprocess
import sys
from collections import Counter
from datetime import date
from itertools import pairwise

from core import daily
from core.levels import is_slow
from core.words.daily import summary, twist_text
from core.words.language import load

FIRST = date(2027, 1, 1).toordinal()
YEAR = [daily.game_of(day) for day in range(FIRST, FIRST + 365)]


def test_no_day_has_the_set_or_the_twist_of_the_day_before():
    for one, other in pairwise(YEAR):
        assert one.set_name != other.set_name
        assert one.twist != other.twist


def test_a_year_has_every_set_twist_and_character_and_no_seed_twice():
    sets = Counter(game.set_name for game in YEAR)
    assert len(sets) == 8
    assert max(sets.values()) - min(sets.values()) <= 2
    assert {game.twist for game in YEAR} == set(daily.TWISTS)
    assert {rival.pawn for game in YEAR for rival in game.rivals} == set(range(6))
    assert len({game.seed for game in YEAR}) == len(YEAR)


def test_every_day_can_be_set_up_and_told_with_nothing_that_depends_on_time():
    for game in (*YEAR, daily.game_of(1), daily.game_of(date.max.toordinal())):
        assert not game.settings().has_actions
        assert not any(is_slow(rival.level) for rival in game.rivals)
        assert len({rival.pawn for rival in game.rivals}) == len(game.rivals)
        assert "against" in summary(load("en"), game)
        assert twist_text(load("en"), game)


def test_naming_a_day_loads_no_set_and_no_engine():
    code = "import sys, core.words.daily; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"core.daily", "core.sets", "core.engine"}.intersection(loaded.split()) == {"core.daily"}
