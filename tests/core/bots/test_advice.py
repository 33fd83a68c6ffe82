"""The hint, the estimate behind it, and a player's best moves."""

import pickle
from random import Random

import pytest

from core import actions, engine, moves
from core.bots import Aim, Intent, coach
from core.chance import RandomChance
from core.moves import Kind
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.view import view_of
from tests.support.positions import format_move
from tests.support.positions import play as play_move

DECK = ["yellow/1"] * 12


def advice(state, levels=()):
    return coach.hint(view_of(state, state.asked), Random(0), None, levels)


def chances(state, levels=()):
    return coach.win_chances(view_of(state, None), levels)


def test_a_hint_finds_the_winning_rule(position):
    player = {"at": "3:9", "tokens": 3, "hand": ["red/3", "green/6"]}
    state = position(player, {"at": "3:2"}, dice=[1], moves=["roll"])
    hint = coach.hint(view_of(state, 0), Random(0))
    assert (hint.move.kind, hint.intent.aim, hint.chance) == (Kind.CREATE, Aim.WIN, 1)


def test_a_hint_owns_up_to_a_lost_game(position):
    state = position({"at": "1:0"}, {"at": "3:2"})
    assert 0 < coach.hint(view_of(state, 0), Random(0)).chance < 0.1


def test_a_hint_out_of_time_is_still_legal(positions):
    for state in positions[::13]:
        hint = coach.hint(view_of(state, state.asked), Random(0), lambda: True)
        trial = state.copy()
        for move in hint.plan:
            engine.apply(trial, state.asked, move, RandomChance(Random(0)))
        assert 0 <= hint.chance <= 1
        assert pickle.loads(pickle.dumps(hint)) == hint


@pytest.mark.parametrize("seat", [None, 1])
def test_only_the_player_asked_gets_a_hint(position, seat):
    with pytest.raises(ValueError, match="waiting for"):
        coach.hint(view_of(position({"at": "1:0"}, {"at": "1:0"}), seat), Random(0))


def test_a_hint_gives_its_plan_up_to_the_end_of_the_game(position):
    player = {"at": "3:8", "tokens": 4, "hand": ["gain_token/lose_token", "orange/6"]}
    hint = advice(position(player, {"at": "3:2"}, dice=[1], moves=["roll"], deck=DECK))
    steps = ["create IF lose_token THEN 6>", "drop_token", "apply 1", "climb"]
    assert (list(map(format_move, hint.plan)), hint.chance) == (steps, 1)


def test_a_hint_stops_at_the_first_luck(position):
    assert advice(position({"at": "1:3"}, deck=DECK)).plan == (moves.DRAW,)


def test_the_last_ladder_is_certain_only_on_ones_own_turn(position):
    state = position({"at": "3:2"}, {"at": "1:0"}, deck=DECK)
    assert advice(state) == coach.Hint(moves.ROLL, Intent(Aim.WIN), 1)
    state = position({"at": "3:1"}, {"at": "1:0"}, dice=[1], moves=["roll"], deck=DECK)
    assert 0.5 < advice(state).chance < 1


def test_a_win_that_a_victim_can_spoil_is_not_certain(position):
    thief = {"at": "3:11", "tokens": 2}
    rules = ["IF roll THEN take_token 6>"]
    hint = advice(position(thief, {"at": "3:5", "tokens": 1}, rules=rules, dice=[1], moves=["roll"]))
    assert hint.plan == (moves.apply(0),)
    assert hint.chance < 0.9


def test_the_hint_and_the_chart_doubt_a_lead_that_the_table_lets_others_overtake(position):
    """From a game in which the next player won, by a discard that set off five rules."""
    rules = [
        "IF orange THEN take_token take_card 5<",
        "IF roll THEN blue> 3>",
        "IF lose_token THEN gain_token yellow> roll>",
        "IF discard THEN 3>",
        "IF 4 THEN purple> 2< x2",
        "IF blue THEN pawn>",
        "IF yellow THEN 1> draw",
    ]
    leader = {"at": "3:2", "tokens": 1, "hand": ["yellow/5", "take_card/give_card"], "last_roll": 4}
    rivals = [{"at": square, "tokens": 1} for square in ("2:4", "2:4", "3:10")]
    state, levels = position(leader, *rivals, rules=rules, deck=DECK), [None, "expert", "expert", "expert"]
    state.has_drawn = state.has_rolled = state.has_moved = True
    hint = advice(state, levels)
    assert hint.plan == (moves.END,)
    assert 0.2 < hint.chance < 0.75
    play_move(state, "end")
    assert chances(state, levels)[0] == hint.chance


def test_a_rule_that_a_rival_can_set_off_counts_against_the_leader(position):
    players = ({"at": "3:9", "tokens": 3, "hand": ["red/3"]}, {"at": "3:2"})
    idle, fatal = (
        chances(position(*players, rules=[f"IF {half} THEN 6>"])) for half in ("give_token", "discard")
    )
    assert fatal[1] < 0.2 < idle[1]


def test_experts_are_more_likely_to_stop_a_leader(position):
    state = position(*[{"at": "2:10", "hand": ["red/3"] * 3}] * 3, {"at": "3:2"}, deck=DECK)
    experts, people, normal = (
        chances(state, [level] * 3 + ["expert"])[3] for level in ("expert", None, "greedy")
    )
    assert experts < people < normal < 1


def test_the_higher_pawn_has_the_better_chance(position):
    low, high, middle = coach.win_chances(
        view_of(position({"at": "1:5"}, {"at": "3:5"}, {"at": "2:5"}), None)
    )
    assert low < middle < high
    assert low + middle + high == pytest.approx(1)


def test_chances_add_up_and_use_no_secret(positions):
    for state in positions[::19]:
        public = chances(state)
        assert sum(public) == pytest.approx(1)
        assert 0 < min(public) <= max(public) < 1
        assert coach.win_chances(view_of(state, state.active)) == public


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (1e-9, 1), (0.014, 1), (0.5, 50), (0.986, 99), (1 - 1e-9, 99), (1, 100)]
)
def test_only_certainty_is_shown_as_0_or_100(chance, shown):
    assert coach.percent(chance) == shown


def best_moves(state, *script):
    history = [(view_of(state, 0), [])]
    for move in script:
        events = play_move(state, move, 1)
        history.append((view_of(state, 0), events))
    return coach.best_moves(history)


@pytest.fixture
def near_a_win(position):
    state = position({"at": "3:9", "tokens": 3, "hand": ["red/3", "green/6"]}, {"at": "3:2"}, deck=DECK)
    state.has_drawn = True
    return state


def test_the_best_move_is_the_rule_that_won(near_a_win):
    played, missed = best_moves(near_a_win, "roll", "create IF red THEN 6>", "apply 1", "climb")
    assert (played.step, list(map(format_move, played.plan))) == (1, ["create IF red THEN 6>", "apply 1"])
    assert played.before < 0.2
    assert (played.after, missed) == (1, None)


def test_the_best_missed_is_the_rule_that_would_have_won(near_a_win):
    played, missed = best_moves(near_a_win, "roll", "end")
    assert (played, missed.step, missed.after) == (None, 1, 1)
    assert list(map(format_move, missed.plan)) == ["create IF red THEN 6>", "apply 1", "climb"]
    assert missed.before == chances(near_a_win)[0]


def test_a_rivals_move_is_not_the_players(near_a_win):
    near_a_win.hands[1] = near_a_win.hands[0]
    assert best_moves(near_a_win, "roll", "P2: discard red/3") == (None, None)


def test_a_gamble_that_paid_is_a_best_move(position):
    state = position({"at": "2:0", "hand": ["red/3", "roll/pawn"]}, {"at": "2:3"}, deck=DECK)
    state.has_drawn = True
    history = [(view_of(state, 0), [])]
    for move, face in (("roll", 1), ("create IF red THEN roll>", 1), ("apply 1", 3)):
        events = play_move(state, move, face)
        history.append((view_of(state, 0), events))
    played = coach.best_moves(history).played
    assert (played.step, played.after) == (1, chances(state)[0])


@pytest.mark.parametrize(
    ("action", "advised"),
    [(actions.reaction("grumble"), True), (actions.word("ok"), True), (actions.slow(5), False)],
)
def test_a_hint_thinks_of_what_can_be_said_though_a_table_does_not_list_it(position, action, advised):
    state = position({"at": "3:8", "tokens": 3}, {"at": "3:2"}, dice=[1], moves=["roll"], deck=DECK)
    condition, effect = parse_columns("IF action THEN 6>")
    state.rules = (Rule((condition._replace(action=action), effect)),)
    view = view_of(state, 0)._replace(legal=(moves.END, moves.DROP_TOKEN))
    winning = (moves.declare(0), moves.apply(0), moves.CLIMB)
    assert coach.hint(view, Random(0)).plan == (winning if advised else (moves.END,))


def test_a_hint_takes_a_certain_win_whose_steps_look_poor(position):
    rules = [
        "IF roll THEN 5>",
        "IF roll THEN gain_token",
        "IF gain_token THEN draw",
        "IF gain_token THEN give_token",
        "IF give_token THEN 6>",
    ]
    state = position(
        {"at": "3:8", "tokens": 3}, {"at": "3:9"}, rules=rules, dice=[1], moves=["roll"], deck=DECK
    )
    hint, steps = advice(state), ["apply 2", "apply 4", "apply 5", "climb"]
    assert (list(map(format_move, hint.plan)), hint.chance, hint.intent.aim) == (steps, 1, Aim.WIN)
