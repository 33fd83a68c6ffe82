from tests.benchmarks.soak import soak


def test_no_game_is_lost_and_no_view_differs_from_the_hosts(tmp_path):
    counts = soak(range(2), tmp_path)
    assert counts["won"] + counts["stopped"] == 2
    assert counts["links cut"] + counts["clients killed"] + counts["hosts killed"] > 0
