"""The time that a table gives to play."""

from net.table.clock import TurnClock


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
