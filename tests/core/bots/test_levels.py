from random import Random

import pytest

from core import codec, sets
from core.bots import LEVELS, Aim, Intent, Level
from core.bots.simulation import play_game


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("players", [2, 6])
def test_every_level_plays_a_game_to_its_end(level, players):
    state, _ = play_game([Level(level), *[Level("greedy")] * (players - 1)], sets.standard(), Random(1))
    assert state.squares[state.winner] == state.settings.board.finish


@pytest.mark.parametrize("aim", Aim)
def test_an_intent_can_be_sent(aim):
    intent = Intent(aim, seat=0, row=3, amount=2)
    assert codec.decode(Intent, codec.encode(Intent, intent)) == intent
