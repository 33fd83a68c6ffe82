"""What each feature of `core.bots.evaluation` adds to a player's log-odds of winning.

Fitted to the outcomes of self-play by `python -m tests.benchmarks.tune_bots fit`, which prints this table.
"""

WEIGHTS = {
    "turns": -0.0543,
    "log_turns": -0.5907,
    "wait": 0.3578,
    "wait_high_up": -2.1377,
    "next_and_near": 1.9166,
    "floors_left": -0.8903,
    "free_ladder": 0.1919,
    "cards": 0.1651,
    "holds_action": -0.1743,
    "holds_cheat": 0.0158,
    "holds_draw": -0.2371,
    "holds_gain_token": -0.3545,
    "holds_plus": -0.2419,
    "holds_roll": -0.1717,
    "holds_take_card": -0.3111,
    "holds_take_token": -0.3532,
    "holds_x2": -0.2362,
}
