"""What each feature adds to a player's log-odds of winning.

Fitted to the outcomes of self-play by `python -m tests.benchmarks.tune_bots fit`, which prints these tables.
"""

#: For the features of `core.bots.evaluation`.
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

#: For those of `core.bots.prospects`.
WINS_NEXT_TURN = {
    "wins": 3.7781,
    "on_top": 1.3389,
    "can_pay_on_top": 1.3067,
    "place": 0.9565,
    "cards": 1.7294,
    "last_ladder": 2.0883,
    "floors_left": -0.7969,
    "expert": 0.5677,
    "weak": -1.4531,
    "base": -1.1257,
    "purse_on_top": 0.4687,
    "has_drawn": -0.8992,
    "wins_at_once": 0.6975,
    "ladder_at_once": -0.1370,
    "wins_if_seen": 0.3415,
    "wins_after_experts": -0.4555,
    "ladder_after_cards": -0.8667,
    "ladder_after_rules": -1.4647,
}
WINS_LATER = {
    "wins": -0.7760,
    "on_top": 0.4242,
    "can_pay_on_top": -0.2242,
    "place": 0.7045,
    "cards": 0.4984,
    "last_ladder": 0.1531,
    "floors_left": -0.3350,
    "expert": -0.0185,
    "weak": -1.1979,
    "place_now": 0.2419,
    "wait": -0.5010,
    "expert_floors_left": 0.2988,
    "place_among_experts": -0.3889,
}
