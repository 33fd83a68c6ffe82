"""The rates that docs/protocol.md promises."""

import pytest

from net.wire import limits
from net.wire.limits import RateLimit


@pytest.mark.parametrize(
    ("rate", "at_once", "per_second"),
    [(limits.CHAT, 10, 1), (limits.REFUSALS, 60, 5), (limits.MESSAGES, 200, 20)],
)
def test_a_burst_then_a_steady_rate_and_no_saving_up(rate, at_once, per_second):
    time = 0
    limit = RateLimit(rate, lambda: time)
    for seconds, allowed in [(0, at_once), (1, per_second), (3, 3 * per_second), (3600, at_once)]:
        time += seconds
        assert sum(limit.take() for _ in range(1000)) == allowed
