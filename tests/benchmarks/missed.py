"""How many games give a puzzle, and how long the search takes, for a bot in the player's seat.

Run `python -m tests.benchmarks.missed [GAMES]`. The rivals are three Normal bots.
Times are the processor's: the median, then the longest.
"""

import sys
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median
from time import process_time

from core import engine, sets
from core.bots import Level
from core.bots.simulation import play_game
from core.scenarios.forced import ForcedSolver, Goal
from core.scenarios.missed import EFFORTS, misses
from core.view import view_of
from tests.support.hostile import proof_holds

TRIALS = 50


class Watched:
    """A bot that keeps each view that it is given."""

    def __init__(self, level):
        self.bot, self.views = Level(level), []

    def decide(self, view, rng):
        self.views.append(view)
        return self.bot.decide(view, rng)


def views_of_a_game(level, seed):
    player = Watched(level)
    end, _ = play_game(
        [player, *[Level("greedy")] * 3], replace(sets.standard(), discreet=True), Random(seed)
    )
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


def survives(miss):
    solver = ForcedSolver(*miss)
    return solver.solve() and all(proof_holds(solver, Random(seed)) for seed in range(TRIALS))


def measure(level, games):
    histories = [views_of_a_game(level, seed) for seed in range(games)]
    for effort in EFFORTS:
        seconds, found = [], []
        for views in histories:
            started = process_time()
            found.append(misses(views, effort))
            seconds.append(process_time() - started)
        puzzles = [miss for game in found for miss in game]
        goals = Counter(miss.goal for miss in puzzles)
        print(
            f"{level}, effort {effort}: {sum(map(bool, found))} of {games} games give a puzzle "
            f"({goals[Goal.WIN]} wins, {goals[Goal.CLIMB]} climbs), "
            f"in {median(seconds):.1f} s, at most {max(seconds):.1f} s"
        )
    replies = [1000 * slowest_reply(miss) for miss in puzzles] or [0]
    print(f"  a puzzle's slowest reply: {median(replies):.0f} ms, at most {max(replies):.0f} ms")
    print(f"  {sum(map(survives, puzzles))} of {len(puzzles)} proofs hold in {TRIALS} real games each")


if __name__ == "__main__":
    for level in ("easy", "greedy"):
        measure(level, int(sys.argv[1]) if sys.argv[1:] else 20)
