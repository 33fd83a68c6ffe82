"""The time that a table gives to watch and to play."""

import pytest

from core.events import Drew, Rolled, Walked
from net.table.timing import TurnClock, time_to_follow


@pytest.mark.parametrize(
    ("events", "seconds"),
    [
        ([Rolled(0, 4)], 0.7),
        ([Rolled(0, 4), Walked(0, 0, 4, 4), Drew(0, None)], 1.5),
        ([Walked(0, 9, -4, 5)], 0.6),
        pytest.param([Walked(0, 0, 30, 30)], 1.8, id="a long walk hurries"),
        pytest.param([], 0.3, id="the least"),
        pytest.param([Rolled(0, 4)] * 20, 6, id="the most"),
    ],
)
def test_the_time_to_follow(events, seconds):
    assert time_to_follow(events) == pytest.approx(seconds)


def test_a_turn_clock_counts_only_while_it_runs_and_stops_at_zero():
    time = 0
    clock = TurnClock(lambda: time)
    for turn, running, seconds, left in [
        (0, 0, 0, 20),
        (0, 1, 5, 15),
        (0, 0, 9, 15),
        (0, 1, 99, 0),
        (1, 0, 0, 20),
    ]:
        if running:
            clock.run()
        time += seconds
        assert clock.left(turn, 20) == left
