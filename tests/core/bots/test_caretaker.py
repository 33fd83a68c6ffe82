from dataclasses import replace
from random import Random

import pytest

from core import bots, engine, moves, sets
from core.chance import RandomChance
from core.levels import CARETAKER
from core.moves import Kind
from core.questions import ClimbQuestion
from core.view import view_of
from tests.support.network import position

SPENDING = {Kind.CREATE, Kind.PLUS, Kind.CHEAT, Kind.DROP_TOKEN, Kind.DUMP, Kind.DECLARE}


def test_it_only_draws_rolls_and_answers_among_bots_that_lay_rules():
    seen = set()
    for seed in range(6):
        rng = Random(seed)
        chance = RandomChance(rng)
        state, _ = engine.new_game(replace(sets.standard(), discreet=True, starting_hand=5), 3, chance)
        for _ in range(600):
            if (seat := state.asked) is None:
                break
            question = state.question
            move, intent = bots.think("random" if seat else CARETAKER, view_of(state, seat), rng)
            if seat == 0:
                is_paid = isinstance(question, ClimbQuestion) and question.price > 0
                assert move.kind not in SPENDING
                assert move.kind is not Kind.DISCARD or question is not None
                assert (intent, move == moves.CLIMB and is_paid) == (None, False)
                seen.add(move.kind.name)
            engine.apply(state, seat, move, chance)
    assert seen >= {"DRAW", "ROLL", "END", "APPLY"}


@pytest.mark.parametrize(
    ("effect", "wanted"),
    [("6< x2 all", moves.ALLOW), ("take_token x2 x2", moves.ALLOW), ("1> all", moves.STAY)],
)
def test_it_keeps_what_the_normal_bot_would_spend(effect, wanted):
    state = position(2, [f"IF draw THEN {effect}"], ["", "cheat/3"], tokens=[0, 3])
    ladders = sorted(state.settings.board.ladders)
    state.squares[1] = ladders[0] - (wanted != moves.STAY)
    chance = RandomChance(Random(1))
    for move in (moves.DRAW, moves.apply(0)):
        engine.apply(state, 0, move, chance)
    if wanted == moves.STAY:
        engine.apply(state, 1, moves.ALLOW, chance)
    caretaker, normal = (
        bots.think(name, view_of(state, 1), Random(1)).move for name in (CARETAKER, "greedy")
    )
    assert caretaker == wanted != normal
