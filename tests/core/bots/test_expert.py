"""The expert uses the whole language: each test is a position in which one part of it is the answer."""

from random import Random

from core import actions, engine, moves
from core.bots import Aim, Intent, expert, think
from core.bots.rollout import Rollout
from core.chance import ScriptedChance
from core.moves import Kind
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.view import view_of
from tests.support.positions import format_move

DECK = ["yellow/1"] * 12


def decide(state):
    return think("expert", view_of(state, state.asked), Random(0))


def rest_of_turn(state):
    """Plays up to the next roll, the end of the turn or of the game, and returns the moves as text."""
    played = []
    while state.winner is None and (move := decide(state).move) not in (moves.ROLL, moves.END):
        engine.apply(state, state.asked, move, ScriptedChance())
        played.append(format_move(move))
    return played


def rolled(position, player, *others, face=1, **fields):
    return position(player, *others, dice=[face], moves=["roll"], deck=DECK, **fields)


def test_lays_four_cards_to_win(position):
    hand = ["red/3", "gain_token/lose_token", "x2/all", "yellow/5"]
    state = rolled(position, {"at": "3:9", "tokens": 1, "hand": hand}, {"at": "3:2"})
    assert rest_of_turn(state)[0] == "create IF red THEN gain_token x2 5>"
    assert state.winner == 0


def test_wins_by_moving_backward(position):
    state = rolled(position, {"at": "3:3", "tokens": 3, "hand": ["green/6", "red/3"]}, {"at": "3:2"})
    assert "<" in rest_of_turn(state)[0]
    assert state.winner == 0


def test_chains_into_a_rule_on_the_table(position):
    player = {"at": "3:8", "tokens": 3, "hand": ["action/green", "draw/discard"]}
    state = rolled(position, player, {"at": "3:2"}, rules=["IF draw THEN 6>"])
    assert rest_of_turn(state)[:3] == ["create IF green THEN draw", "apply 2", "apply 1"]
    assert state.winner == 0


def test_drops_a_token_to_set_off_its_own_rule(position):
    player = {"at": "3:8", "tokens": 4, "hand": ["gain_token/lose_token", "orange/6"]}
    state = rolled(position, player, {"at": "3:2"})
    assert rest_of_turn(state)[0] == "create IF lose_token THEN 6>"
    assert state.winner == 0


def test_discards_to_set_off_a_rule(position):
    player = {"at": "3:8", "tokens": 3, "hand": ["action/red"]}
    state = rolled(position, player, {"at": "3:2"}, rules=["IF discard THEN 6>"])
    assert decide(state) == (moves.discard(state.hands[0][0]), Intent(Aim.WIN))


def test_plays_plus_to_win(position):
    player = {"at": "3:8", "tokens": 3, "hand": ["plus/all", "x2/all"]}
    state = rolled(position, player, {"at": "3:2"}, rules=["IF green THEN 3>"])
    assert rest_of_turn(state)[0] == "plus 1 THEN x2"
    assert state.winner == 0


def test_fills_else_when_then_would_fall_short_for_it_alone(position):
    player = {"at": "1:19", "hand": ["plus/all", "orange/6"]}
    rivals = [{"at": "1:22", "tokens": 4}] * 3
    state = rolled(position, player, *rivals, rules=["IF roll THEN lose_token"])
    assert rest_of_turn(state)[0] == "plus 1 ELSE 6>"


def test_amends_a_rule_to_slip_out_of_it(position):
    player = {"at": "2:3", "hand": ["plus/all", "take_card/give_card"]}
    state = rolled(position, player, {"at": "2:3"}, rules=["IF 1 THEN 3<"])
    move, intent = decide(state)
    assert (move.kind, intent) == (Kind.PLUS, Intent(Aim.DODGE, row=0))


def test_knocks_the_leader_off_the_last_ladder_with_tous(position):
    state = rolled(position, {"at": "3:9", "hand": ["red/3", "blue/1", "x2/all"]}, {"at": "3:2"})
    assert decide(state).intent == Intent(Aim.SLOW, seat=1)
    assert rest_of_turn(state)[0].endswith(" all")


def test_sets_a_trap_for_the_leader(position):
    state = rolled(position, {"at": "3:9", "hand": ["draw/discard", "blue/1"]}, {"at": "3:2"}, {"at": "1:3"})
    move, intent = decide(state)
    assert format_move(move).startswith("create IF draw")
    assert intent == Intent(Aim.TRAP, seat=1)


def test_evicts_a_rule_that_serves_the_leader(position):
    rules = ["IF draw THEN 6>", *["IF give_token THEN draw"] * 9]
    player = {"at": "3:2", "tokens": 0, "hand": ["take_token/give_token", "take_card/give_card"]}
    state = rolled(position, player | {"at": "2:3"}, {"at": "3:9", "tokens": 3}, rules=rules)
    state.squares[0], state.tokens[0] = state.settings.board.square("3:1"), 3
    state.squares[1] = state.settings.board.square("3:5")
    move, intent = decide(state)
    assert (move.kind, intent) == (Kind.CREATE, Intent(Aim.EVICT))


def test_does_not_draw_into_a_trap(position):
    state = position({"at": "2:4"}, {"at": "2:4"}, rules=["IF draw THEN red>"], deck=DECK)
    assert decide(state) == (moves.ROLL, Intent(Aim.DODGE, row=0))


def test_makes_room_in_a_full_hand_unless_a_rule_punishes_discards(position):
    player = {"at": "2:4", "hand": ["take_card/give_card"] * 5}
    assert decide(position(player, {}, deck=DECK)).intent == Intent(Aim.MAKE_ROOM)
    assert decide(position(player, {}, deck=DECK, rules=["IF discard THEN red>"])).move == moves.ROLL


def test_dumps_its_tokens_rather_than_let_a_thief_finish(position):
    thief = {"at": "3:11", "tokens": 2}
    rules = ["IF roll THEN take_token 6>"]
    state = position(thief, {"at": "3:5", "tokens": 2}, rules=rules, dice=[1], moves=["roll", "apply 1"])
    assert decide(state) == (moves.DUMP, Intent(Aim.DENY, seat=0))


def test_keeps_good_cards_where_greedy_spends_them(position):
    state = rolled(position, {"at": "1:1", "hand": ["orange/5", "green/6", "plus/cheat"]}, {}, {}, {})
    assert think("greedy", view_of(state, 0), Random(0)).move.kind is Kind.CREATE
    assert decide(state) == (moves.END, Intent(Aim.KEEP_CARDS))


def test_the_budget_is_counted_in_simulations(positions, monkeypatch):
    played, play_out = [], Rollout.play_out
    monkeypatch.setattr(Rollout, "play_out", lambda *arguments: played.append(1) or play_out(*arguments))
    counts = []
    for state in positions[::87]:
        played.clear()
        decide(state)
        counts.append(len(played))
    assert min(counts) == 0
    assert expert.STYLE.simulations / 4 < max(counts) <= expert.STYLE.simulations * 1.25


def test_a_deadline_stops_the_search_at_any_point(position):
    hand = ["red/3", "gain_token/lose_token", "x2/all", "draw/discard", "plus/cheat"]
    state = rolled(position, {"hand": hand}, {"at": "1:12"}, rules=["IF 2 THEN 1<"])
    for patience in (0, 1, 10, 100, 400):
        calls = []

        def out_of_time(calls=calls, patience=patience):
            calls.append(1)
            return len(calls) > patience

        move, _ = think("expert", view_of(state, 0), Random(0), out_of_time)
        assert engine.check(state, 0, move) is None
        assert len(calls) < patience + 10


def test_robs_the_rival_who_holds_the_cards_to_win_rather_than_the_nearest(position):
    nearest, armed = {"at": "3:7", "tokens": 3}, {"at": "3:4", "tokens": 3, "hand": ["red/3"] * 4}
    state = rolled(position, {"at": "3:1"}, nearest, armed, rules=["IF 1 THEN take_token"])
    assert rest_of_turn(state)[:2] == ["apply 1", "target 3"]


def test_asks_for_an_action_that_sets_off_its_new_rule_alone(position):
    state = rolled(position, {"at": "3:8", "tokens": 3, "hand": ["action/red", "orange/6"]}, {"at": "3:2"})
    words = [actions.word(word) for word in ("ok", "bravo", "super", "oh", "pardon")]
    condition, effect = parse_columns("IF action THEN draw")
    state.rules = tuple(Rule((condition._replace(action=word), effect)) for word in words)
    for seed in range(6):
        move, intent = think("expert", view_of(state, 0), Random(seed))
        assert (move.laid[0].action.kind, intent) == ("reaction", Intent(Aim.WIN))
