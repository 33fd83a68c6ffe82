"""The engine's speed beside Catanatron's, in one run on one core: `python -m tests.benchmarks.engine`.

Needs the `bench` extra. Exits 1 if a target is missed.
"""

import argparse
import statistics
import sys
import time
import timeit
from random import Random

from core import engine, sets
from core.bots import Level, random_bot
from core.bots.simulation import play_games
from core.chance import RandomChance
from core.settings import MAX_BOT_ROUNDS

PLAYERS = 4
SLICE_SECONDS = 0.4
COPIES = 2000


def catanatron_game(seed):
    from catanatron import Color, Game, RandomPlayer

    return Game([RandomPlayer(color) for color in Color], seed=seed + 1)


def catanatron_moves(seed):
    game = catanatron_game(seed)
    game.play()
    return len(game.state.actions)


def playout(seed, rounds=MAX_BOT_ROUNDS):
    """Four `random` players straight on the state, as a search plays: no views, no events, no checks."""
    rng = Random(seed)
    chance = RandomChance(rng)
    state, _ = engine.new_game(sets.standard(), PLAYERS, chance)
    legal, play, choose = engine.legal, engine.play, random_bot.choose
    count, last_turn = 0, rounds * PLAYERS
    while state.winner is None and state.turn < last_turn:
        if state.question is None:
            seat = state.active
            play(state, seat, choose(legal(state, seat), state.hands[seat], rng), chance)
        else:
            seat = state.question.seat
            play(state, seat, choose(legal(state, seat), (), rng), chance)
        count += 1
    return state, count


def sim_moves(seed):
    """What `rulz sim` runs and times: views, checks and the thinking clock included."""
    bots = [Level("random")] * PLAYERS
    return play_games(bots, sets.standard(), 0, range(seed, seed + 1), time.process_time).decisions


def moves_a_second(play_one, first_seed):
    started, count, seed = time.process_time(), 0, first_seed
    while (spent := time.process_time() - started) < SLICE_SECONDS:
        count += play_one(seed)
        seed += 1
    return count / spent


def copy_microseconds(state):
    return timeit.timeit(state.copy, timer=time.process_time, number=COPIES) / COPIES * 1e6


def measure(seed):
    catan = catanatron_game(seed)
    for _ in range(300):
        catan.play_tick()
    return (
        moves_a_second(catanatron_moves, seed),
        moves_a_second(lambda number: playout(number)[1], seed),
        moves_a_second(sim_moves, seed),
        copy_microseconds(catan.state),
        copy_microseconds(playout(seed, rounds=12)[0]),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--repeats", type=int, default=9, help="the two engines take turns; medians are shown"
    )
    repeats = parser.parse_args().repeats
    try:
        catanatron_game(0)
    except ImportError:
        sys.exit("Catanatron is not installed: pip install '.[bench]'")
    runs = [measure(1000 * repeat) for repeat in range(repeats)]
    catan, playouts, sim, catan_copy, copy = map(statistics.median, zip(*runs, strict=True))
    rows = [
        ("random playouts, moves/s", f"{playouts:,.0f}", f"{catan:,.0f}", playouts / catan, 6),
        ("rulz sim, moves/s", f"{sim:,.0f}", f"{catan:,.0f}", sim / catan, 3),
        ("copying a state, µs", f"{copy:.2f}", f"{catan_copy:.2f}", catan_copy / copy, 10),
    ]
    print(f"{'':26}{'RULZ':>10}{'Catanatron':>12}{'faster':>9}{'target':>8}")
    for name, ours, theirs, ratio, target in rows:
        print(f"{name:26}{ours:>10}{theirs:>12}{ratio:>8.1f}×{target:>7}×")
    return any(ratio < target for *_, ratio, target in rows)


if __name__ == "__main__":
    sys.exit(main())
