from random import Random

import pytest

from core import engine, moves, sets
from core.bots import threats
from core.chance import RandomChance
from core.moves import Kind
from core.preview import plain_answer
from core.view import view_of
from tests.support import random_games
from tests.support.positions import position
from tests.support.steps import finished


def threat(view, seat):
    return finished(threats.threat(view, seat))


def threat_of(second, *rules, **fields):
    return threat(view_of(position({}, second, rules=list(rules), deck=["red/1"], **fields), 0), 1)


@pytest.mark.parametrize(
    ("player", "rules", "first"),
    [
        ({"at": "3:2"}, [], Kind.ROLL),
        ({"at": "3:0", "tokens": 3}, ["IF draw THEN 3>"], Kind.DRAW),
        (
            {"at": "3:0", "tokens": 3, "hand": ["red/1"] * 5},
            ["IF discard THEN 3>", "IF roll THEN 6<"],
            Kind.DISCARD,
        ),
        ({"at": "3:4", "tokens": 4}, ["IF lose_token THEN 3<"], Kind.DROP_TOKEN),
        ({"at": "3:1", "tokens": 3}, ["IF roll THEN 1>"], Kind.ROLL),
    ],
)
def test_each_public_way_to_a_certain_win_is_found(player, rules, first):
    found = threat_of(player, *rules)
    assert (found.chance, found.move.kind, found.this_turn) == (1, first, False)


def test_a_chance_counts_the_faces_that_win():
    found = threat_of({"at": "3:0", "tokens": 3})
    assert (found.chance, found.faces) == (pytest.approx(4 / 6), (3, 4, 5, 6))
    assert threat_of({"at": "3:0", "tokens": 2}) is None


@pytest.mark.parametrize(
    "rule", ["IF action THEN 6>", "IF roll THEN action ELSE 6>", "IF roll THEN roll> all 6>"]
)
def test_a_win_that_rests_on_a_vote_an_action_or_another_die_is_not_certain(rule):
    assert 4 / 6 < threat_of({"at": "3:0", "tokens": 3}, rule).chance < 1


@pytest.mark.parametrize(("tokens", "certain"), [(2, False), (3, True)])
def test_a_win_is_not_certain_if_a_victim_can_stop_it_by_dumping(tokens, certain):
    state = position(
        {"tokens": 1}, {"at": "3:0", "tokens": tokens}, rules=["IF draw THEN take_token 3>"], deck=["red/1"]
    )
    chance = threat(view_of(state, 0), 1).chance
    assert (chance >= threats.LIKELY, chance == 1) == (True, certain)


def test_a_rule_that_will_have_lapsed_does_not_count():
    state = position(
        {}, {"at": "3:4", "tokens": 4}, rules=["IF lose_token THEN 3<"], settings={"lapse_rounds": 1}
    )
    state.turn = 2
    assert threat(view_of(state, 0), 1) is None


def test_rules_are_named_by_the_rows_that_they_have_before_one_lapses():
    rules = ["IF red THEN draw", "IF lose_token THEN 3<"]
    state = position({}, {"at": "3:4", "tokens": 4}, rules=rules, settings={"lapse_rounds": 1})
    state.turn = 2
    assert threat(view_of(state, 0), 1).rows == 0b10


def test_a_player_who_has_rolled_is_looked_at_for_their_next_turn():
    state = position({"at": "3:1"}, dice=[1], moves=["roll"])
    found = threat(view_of(state, 1), 0)
    assert (found.chance, found.this_turn) == (1, False)


def test_rules_that_ask_without_end_are_given_up():
    rule = "IF roll THEN give_token" + " x2" * 10 + " 6>"
    state = position({}, {"at": "3:3", "tokens": 2000}, {}, rules=[rule])
    assert threat(view_of(state, 0), 1) is None


def test_a_certain_win_is_the_same_for_every_reader_and_comes_whatever_the_luck():
    won = 0
    for seed in range(12):
        *_, (state, *_) = random_games.steps((sets.standard(), 3, seed))
        if state.question is not None:
            continue
        seat, chance = state.active, RandomChance(Random(seed))
        state.has_rolled = state.has_drawn = False
        for square in state.settings.board.rings[-1]:
            game = state.copy()
            game.squares[seat], game.tokens[seat] = square, 3
            found = threat(view_of(game, None), seat)
            assert found == threat(view_of(game, seat), seat)
            if found is None or found.chance < 1:
                continue
            while game.winner is None:
                move = threat(view_of(game, None), seat).move if game.asked == seat else None
                if move is None or move.kind is Kind.DISCARD:
                    legal = engine.legal(game, game.asked)
                    discard = (each for each in legal if each.kind is Kind.DISCARD)
                    move = next(discard) if move else plain_answer(game, game.question)
                assert move != moves.END
                engine.apply(game, game.asked, move, chance)
            assert game.winner == seat
            won += 1
    assert won >= 10
