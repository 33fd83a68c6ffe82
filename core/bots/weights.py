"""What each feature of `core.bots.evaluation` adds to a player's log-odds of winning.

Fitted to the outcomes of self-play by `python -m tests.benchmarks.tune_bots fit`, which prints this table.
"""

WEIGHTS = {
    "turns": -0.0849,
    "log_turns": -0.6672,
    "wait": -0.6899,
    "about_to_finish": 1.9056,
    "floors_left": -0.6290,
    "free_ladder": 0.1774,
    "share_of_price": -0.0320,
    "spare_tokens": 0.0118,
    "cards": 0.1983,
    "cards_squared": -0.0140,
    "holds_action": -0.0805,
    "holds_cheat": 0.1239,
    "holds_draw": -0.1375,
    "holds_gain_token": -0.2639,
    "holds_plus": -0.2248,
    "holds_roll": -0.1933,
    "holds_take_card": -0.1072,
    "holds_take_token": -0.2160,
    "holds_x2": -0.1761,
}
