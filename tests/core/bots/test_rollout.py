"""What the players do in the expert's simulations."""

from itertools import islice
from random import Random

import pytest

from core import engine, moves
from core.bots.evaluation import evaluator_for
from core.bots.rollout import Rollout, World, worlds
from core.view import view_of

#: Every roll is a 1.
ONES = (0.0,)
DECK = ["take_card/give_card"] * 12


def after_a_round(state):
    state.has_rolled = True
    rollout = Rollout(evaluator_for(state.settings, len(state.squares)), 0)
    return rollout.play_out(World(state, ONES), (moves.END,), 1)[0]


@pytest.mark.parametrize(
    ("tokens", "hand", "rules"),
    [
        (3, ["green/1", "orange/6"], []),
        (2, ["action/blue", "gain_token/lose_token", "orange/6"], []),
        (3, ["plus/all", "orange/5"], ["IF green THEN 1>"]),
        (3, [], ["IF discard THEN 6>"]),
        (4, [], ["IF lose_token THEN 6>"]),
    ],
)
def test_a_rival_on_the_top_floor_finds_the_way_to_win(position, tokens, hand, rules):
    rival = {"at": "3:8", "tokens": tokens, "hand": hand}
    assert after_a_round(position({"at": "3:2"}, rival, rules=rules, deck=DECK)).winner == 1


def test_a_rival_with_no_way_to_win_loses_to_the_last_ladder(position):
    rival = {"at": "3:8", "tokens": 2, "hand": ["green/1", "orange/6"]}
    assert after_a_round(position({"at": "3:2"}, rival, deck=DECK)).winner == 0


@pytest.mark.parametrize(("held", "left"), [(1, [0, 0]), (3, [2, 1])])
def test_a_victim_dumps_an_only_token(position, held, left):
    state = position({"tokens": held}, {"at": "1:1"}, rules=["IF orange THEN take_token"], deck=DECK)
    assert after_a_round(state).tokens == left


def test_every_move_in_a_simulation_is_legal(positions, monkeypatch):
    play, kinds = engine.play, set()

    def checked(state, seat, move, chance):
        # What a card does to a lone pawn is tried with a rule that has no IF.
        if all(rule.needs or rule.needs_action for rule in state.rules):
            assert engine.check(state, seat, move) is None
            kinds.add(move.kind)
        play(state, seat, move, chance)

    monkeypatch.setattr(engine, "play", checked)
    for state in positions[::17]:
        view = view_of(state, state.asked)
        rollout = Rollout(evaluator_for(view.settings, len(view.squares)), state.asked)
        for world in islice(worlds(view, 12, Random(0)), 3):
            rollout.play_out(world, view.legal[:1], 2)
    assert {moves.Kind.CREATE, moves.Kind.PLUS, moves.Kind.DECLARE} <= kinds
