import re
from collections import Counter
from random import Random

import pytest

from core import moves, sets
from core.bots import Level
from core.bots.simulation import Tally, play_game, play_games, wilson_interval
from core.refusal import IllegalMoveError
from core.settings import MAX_BOT_ROUNDS
from tests.support.paths import ROOT

STANDARD = sets.standard()


class Habit:
    def __init__(self, choose):
        self.choose = choose

    def decide(self, view, rng):
        return self.choose(view)


def test_a_series_is_the_same_however_it_is_cut():
    bots = [Level("greedy"), Level("easy"), Level("random")]
    pieces = play_games(bots, STANDARD, 7, range(2, 6))
    pieces.add(play_games(bots, STANDARD, 7, range(2)))
    assert pieces == play_games(bots, STANDARD, 7, range(6)) != play_games(bots, STANDARD, 8, range(6))


def test_seats_rotate_and_wins_follow_the_bot():
    seats = []

    def never_climb(view):
        return moves.STAY if moves.STAY in view.legal else view.legal[0]

    def watch(view):
        seats.append(view.seat)
        return view.legal[0]

    tally = play_games([Habit(never_climb), Habit(watch), Habit(never_climb)], STANDARD, 0, range(3))
    assert set(seats) == {0, 1, 2}
    assert tally.wins == {1: 3}


def test_a_game_that_nobody_wins_stops():
    idle = Habit(lambda view: moves.STAY if view.question else view.legal[0])
    tally = play_games([idle, idle], STANDARD, 0, range(1))
    assert (tally.unfinished, tally.rounds_median) == (1, MAX_BOT_ROUNDS)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        play_game([Habit(lambda view: moves.END)] * 2, STANDARD, Random(0))


@pytest.mark.parametrize(("rounds", "median"), [([9], 9), ([3, 4], 3.5), ([1, 1, 8, 9, 500], 8)])
def test_median(rounds, median):
    assert Tally(games=len(rounds), rounds=Counter(rounds)).rounds_median == median


def test_thinking_time_is_each_players_own():
    now = [0.0]

    def taking(seconds):
        def choose(view):
            now[0] += seconds
            return view.legal[0]

        return Habit(choose)

    tally = play_games([taking(0.002), taking(0.5)], STANDARD, 0, range(2), lambda: now[0])
    assert [tally.think_seconds([player], 0.95) for player in (0, 1)] == pytest.approx([0.002, 0.5], rel=0.01)
    assert tally.cpu_seconds == now[0]


def test_wilson_interval():
    assert wilson_interval(200, 400) == pytest.approx((0.4512, 0.5488), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_example_bot_in_the_docs_runs(capsys):
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len([line for line in example.splitlines() if line]) <= 20
    exec(compile(example, "bots.md", "exec"), {})
    wins, games = map(int, re.findall(r"\d+", capsys.readouterr().out))
    assert wins > games / 2
