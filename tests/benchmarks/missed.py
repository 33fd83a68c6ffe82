"""How many games give a puzzle, and how long the search takes, for a bot in the player's seat.

Run `python -m tests.benchmarks.missed [GAMES]`. The rivals are three Normal bots. Times are the processor's.
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from core import engine, sets
from core.bots import Level
from core.bots.simulation import play_game
from core.scenarios.forced import ForcedSolver, Goal
from core.scenarios.missed import misses
from core.view import view_of


class Watched:
    """A bot that keeps each view that it is given."""

    def __init__(self, level):
        self.bot, self.views = Level(level), []

    def decide(self, view, rng):
        self.views.append(view)
        return self.bot.decide(view, rng)


def views_of_a_game(level, seed):
    player = Watched(level)
    end, _ = play_game([player, *[Level("greedy")] * 3], sets.standard(), Random(seed))
    return [*player.views, view_of(end, 0)]


def slowest_reply(miss):
    """The longest that the puzzle's screen thinks: on opening, or after any listed first move."""
    solver, started = ForcedSolver(*miss), process_time()
    solver.solve()
    seconds = [process_time() - started]
    for move in filter(solver.is_sure, engine.legal(solver.start.state, 0)):
        started = process_time()
        solver.worst(solver.start, move)
        seconds.append(process_time() - started)
    return max(seconds)


def measure(level, games):
    seconds, found = [], []
    for seed in range(games):
        views, started = views_of_a_game(level, seed), process_time()
        found.append(misses(views))
        seconds.append(process_time() - started)
    puzzles = [miss for game in found for miss in game]
    goals = Counter(miss.goal for miss in puzzles)
    replies = [slowest_reply(miss) for miss in puzzles] or [0]
    print(
        f"{level}: {sum(map(bool, found))} of {games} games give a puzzle "
        f"({goals[Goal.WIN]} wins, {goals[Goal.CLIMB]} climbs); "
        f"search {median(seconds):.2f} s, at most {max(seconds):.2f} s; "
        f"a puzzle's slowest reply {median(replies) * 1000:.0f} ms, at most {max(replies) * 1000:.0f} ms"
    )


if __name__ == "__main__":
    for level in ("easy", "greedy"):
        measure(level, int(sys.argv[1]) if sys.argv[1:] else 40)
