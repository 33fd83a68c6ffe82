from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core import codec, engine, moves, sets
from core.board import Board
from core.bots import LEVELS, Aim, Decision, Intent, Level, think
from core.bots.simulation import play_game, play_games
from core.cards import parse_card
from core.moves import Kind
from core.view import sample_state, view_of
from tests.support.positions import format_move

STANDARD = sets.standard()
ODD_SETTINGS = {
    "free ladders, one row": replace(STANDARD, ladder_price=0, table_size=1, hand_size=2),
    "big hands": replace(STANDARD, hand_size=8, starting_hand=8, ladder_price=1, discreet=True),
    "dear ladders, rules lapse": replace(STANDARD, ladder_price=9, lapse_rounds=1),
    "four squares": replace(STANDARD, board=Board((("start", "red", "ladder:finish", "red"),))),
    "one kind of card": replace(STANDARD, deck=(parse_card("plus/all"),) * 3),
}
DETAILS = {
    Aim.GAIN_TOKENS: "amount", Aim.GAIN_CARDS: "amount", Aim.DODGE: "row", Aim.LESSER_EVIL: "row",
    Aim.TRAP: "seat", Aim.SLOW: "seat", Aim.DENY: "seat", Aim.GIVE_TO_WEAKEST: "seat",
}  # fmt: skip


def decision(level, state, seed=0):
    return think(level, view_of(state, state.asked), Random(seed))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_game_to_its_end(level):
    state, _ = play_game([Level(level), *[Level("greedy")] * 3], STANDARD, Random(1))
    assert state.squares[state.winner] == state.settings.board.finish


@pytest.mark.parametrize("settings", ODD_SETTINGS.values(), ids=ODD_SETTINGS)
@pytest.mark.thorough
def test_every_level_plays_under_house_rules(play, settings):
    # `play` has the engine check every move.
    states = (state for state, _ in play(LEVELS, 3, settings))
    assert any(state.winner is not None or state.round == 4 for state in states)


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_cheats(positions, level):
    changed = 0
    for seed, state in enumerate(positions[:: 23 if level == "expert" else 2]):
        other = sample_state(view_of(state, state.asked), Random(seed))
        changed += (other.deck, other.hands) != (state.deck, state.hands)
        assert decision(level, other, seed) == decision(level, state, seed)
    assert changed > 15


@pytest.mark.parametrize("level", LEVELS)
def test_moves_are_legal_and_intents_come_with_their_details(positions, level):
    for state in positions[1 :: 17 if level == "expert" else 2]:
        move, intent = decision(level, state)
        assert engine.check(state, state.asked, move) is None
        if intent is not None:
            given = {name for name in ("seat", "row", "amount") if getattr(intent, name) is not None}
            assert given == {DETAILS.get(intent.aim)} - {None}
            assert intent.seat != state.asked


@pytest.mark.parametrize("aim", Aim)
def test_an_intent_can_be_sent(aim):
    intent = Intent(aim, seat=0, row=3, amount=2)
    assert codec.decode(Intent, codec.encode(Intent, intent)) == intent


def test_an_unknown_level_is_named(positions):
    with pytest.raises(ValueError, match="'wizard' is not a bot level"):
        decision("wizard", positions[0])


@pytest.mark.parametrize("level", LEVELS)
def test_a_try_that_the_table_took_away_is_not_made(position, level):
    state = position({"at": "1:11"}, {}, rules=["IF action THEN gain_token x2"], dice=[2], moves=["roll"])
    view = view_of(state, 0)._replace(legal=(moves.END,))
    assert {think(level, view, Random(seed)).move for seed in range(5)} == {moves.END}


@pytest.mark.parametrize("level", LEVELS)
def test_everyone_climbs_to_the_finish(position, level):
    state = position({"at": "3:1", "tokens": 3}, {}, dice=[4], moves=["roll"])
    assert {decision(level, state, seed).move for seed in range(10)} == {moves.CLIMB}


def test_random_draws_when_it_can_and_builds_at_a_fifth_of_its_chances(position):
    player = {"hand": ["red/3", "blue/4"]}
    before = position(player, {}, deck=["red/4"])
    assert {decision("random", before, seed).move for seed in range(50)} == {moves.DRAW}
    after = position(player, {}, dice=[2], moves=["roll"])
    kinds = Counter(decision("random", after, seed).move.kind for seed in range(1000))
    assert kinds.keys() == {Kind.CREATE, Kind.END, Kind.DISCARD}
    assert 160 < kinds[Kind.CREATE] < 240


@pytest.mark.parametrize("level", ["greedy", "expert"])
class TestSense:
    def test_builds_a_rule_that_reaches_a_ladder(self, position, level):
        state = position({"at": "1:18", "hand": ["green/1", "blue/4"]}, {}, dice=[4], moves=["roll"])
        move, intent = decision(level, state)
        assert [laid.half.word for laid in move.laid] == ["green", "4"]
        assert intent == Intent(Aim.REACH_LADDER)

    def test_chooses_the_better_of_two_rules(self, position, level):
        state = position(
            {"at": "1:18"}, {}, rules=["IF 2 THEN 6<", "IF red THEN 6>"], dice=[2], moves=["roll"]
        )
        assert decision(level, state).move == moves.apply(1)

    def test_cheats_to_stay_on_a_ladder(self, position, level):
        player = {"at": "2:2", "hand": ["plus/cheat"]}
        state = position(player, {"at": "2:2"}, rules=["IF 2 THEN 3<"], dice=[2], moves=["roll"])
        cheat = moves.cheat(0, parse_card("plus/cheat"))
        assert decision(level, state) == Decision(cheat, Intent(Aim.DODGE, row=0))

    def test_tries_an_action_only_when_it_pays(self, position, level):
        rules = ["IF action THEN lose_token", "IF action THEN 3>"]
        state = position({"at": "2:0", "tokens": 1}, {"at": "2:0"}, rules=rules, dice=[1], moves=["roll"])
        assert decision(level, state).move == moves.declare(1)


def test_easy_lays_two_card_rules_and_sometimes_misses_them(position):
    hand = ["green/1", "blue/4", "x2/all", "red/3"]
    state = position({"at": "1:18", "hand": hand}, {}, dice=[4], moves=["roll"])
    assert {len(decision("easy", state, seed).move.laid) for seed in range(40)} == {0, 2}


def test_easy_does_not_pick_on_the_leader(position):
    others = ({"at": "3:1", "tokens": 3}, {"tokens": 1}, {"tokens": 1})
    state = position({}, *others, rules=["IF roll THEN take_token"], dice=[1], moves=["roll", "apply 1"])
    victims = Counter(decision("easy", state, seed).move.seat for seed in range(300))
    assert all(75 < victims[seat] < 125 for seat in (1, 2, 3))
    assert decision("greedy", state) == Decision(moves.target(1), Intent(Aim.SLOW, seat=1))


def test_greedy_beats_three_random():
    tally = play_games([Level("greedy"), *[Level("random")] * 3], STANDARD, 0, range(40))
    assert tally.wins[0] >= 28


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        (["action/blue", "blue/2", "green/3", "plus/cheat"], [], "create IF green THEN action ELSE 2<"),
        (["action/blue", "blue/2", "x2/all", "plus/cheat"], [], "create IF action THEN 2<"),
        (["action/blue", "blue/2", "green/3"], [], "end"),
        (["action/blue", "blue/2", "green/3", "plus/cheat"], ["IF 6 THEN action"], "end"),
    ],
)
def test_greedy_spends_a_nearly_full_hand_on_the_tables_one_dare(position, hand, rules, expected):
    state = position({"hand": hand}, {}, rules=rules, dice=[1], moves=["roll"])
    assert format_move(think("greedy", view_of(state, 0), Random(0)).move) == expected
