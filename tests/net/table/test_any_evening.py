"""Whatever people do, in whatever order: no guest hangs up, no table stalls, and the save follows."""

import os
from collections import Counter

from core.events import Cheated, Won
from net.messages import events, requests
from tests.support.any_evening import Evening


async def test_any_comings_and_goings(tmp_path):
    happened = Counter()
    for seed in range(int(os.environ.get("RULZ_EVENINGS", "4"))):
        happened += (await Evening(seed, tmp_path / f"{seed}.rulz").run(spells=6)).happened
    assert set(happened) >= {
        *(requests.Rematch, requests.HandToBot, requests.SetTable, requests.Pause),
        *(events.SeatGiven, events.PlayerLeft, events.AccusationAnswered, events.PlayedFor, Cheated, Won),
    }
