"""What each feature adds to a player's log-odds of winning.

Fitted to the outcomes of self-play by `python -m tests.benchmarks.tune_bots fit`, which prints these tables.
"""

#: For the features of `core.bots.evaluation`.
WEIGHTS = {
    "turns": -0.0571,
    "log_turns": -0.7552,
    "wait": 0.3258,
    "wait_high_up": -2.0707,
    "next_and_near": 1.8595,
    "floors_left": -0.8853,
    "free_ladder": 0.2534,
    "cards": 0.1650,
    "holds_action": 0.1102,
    "holds_cheat": 0.2209,
    "holds_draw": -0.2543,
    "holds_gain_token": -0.0089,
    "holds_plus": -0.2845,
    "holds_roll": -0.0287,
    "holds_take_card": -0.2181,
    "holds_take_token": -0.3725,
    "holds_x2": -0.1045,
}

#: For those of `core.bots.prospects`.
WINS_NEXT_TURN = {
    "wins": 4.4406,
    "on_top": 1.4454,
    "can_pay_on_top": 1.2953,
    "place": 0.7604,
    "cards": 1.4872,
    "last_ladder": 1.8559,
    "floors_left": -0.7957,
    "expert": 1.0535,
    "weak": -1.1752,
    "base": -1.8677,
    "purse_on_top": 0.4352,
    "has_drawn": -1.3000,
    "wins_at_once": 0.7810,
    "ladder_at_once": -0.6518,
    "wins_if_seen": 0.4661,
    "wins_after_experts": -0.7246,
    "ladder_after_cards": -0.8115,
    "ladder_after_rules": -1.8358,
}
WINS_LATER = {
    "wins": -0.8973,
    "on_top": 0.2977,
    "can_pay_on_top": -0.2777,
    "place": 0.6462,
    "cards": 0.6718,
    "last_ladder": -0.0509,
    "floors_left": -0.2839,
    "expert": 0.8013,
    "weak": -1.1052,
    "place_now": 0.3365,
    "wait": -0.5225,
    "expert_floors_left": 0.2075,
    "place_among_experts": -0.3907,
}
