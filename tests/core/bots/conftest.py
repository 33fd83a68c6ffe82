from random import Random

import pytest

from core import engine, moves, sets
from core.bots import think
from core.chance import RandomChance
from core.questions import VerdictQuestion
from core.view import view_of
from tests.support.positions import position as scenario_position


def _play(levels, seed, settings=None):
    """Each position of a game, with the events that led to it."""
    rng = Random(seed)
    chance = RandomChance(rng)
    state, events = engine.new_game(settings or sets.standard(), len(levels), chance)
    yield state.copy(), events
    while state.winner is None and state.round < 60:
        seat = state.asked
        if isinstance(state.question, VerdictQuestion):
            move = rng.choice([moves.DONE, moves.FAILED])
        else:
            move = think(levels[seat], view_of(state, seat), rng).move
        events = engine.apply(state, seat, move, chance)
        yield state.copy(), events


@pytest.fixture(scope="session")
def play():
    return _play


@pytest.fixture(scope="session")
def positions():
    """Positions of every kind, from games at small and large tables."""
    tables = (["greedy", "random"], ["greedy", "easy", "random", "greedy"], ["greedy", "easy", "random"] * 2)
    games = (_play(levels, seed) for seed, levels in enumerate(tables))
    return [state for game in games for state, _ in game if state.winner is None]


@pytest.fixture(scope="session")
def position():
    return scenario_position
