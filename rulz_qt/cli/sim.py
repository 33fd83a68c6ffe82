"""`rulz sim`: games between bots, with no window."""

import argparse
import json
import multiprocessing
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from typing import Any

from core.bots import Level
from core.bots.simulation import Tally, play_games, wilson_interval
from core.levels import is_slow, level_of
from core.settings import MAX_PLAYERS, MIN_PLAYERS
from rulz_qt.cli.values import BOT_NAMES, add_set_option, bot_name, chosen_set, line_up

#: The most workers that Windows allows in a pool.
_MAX_JOBS = 61
_MAX_BATCH = 20
_BATCHES_PER_JOB = 20


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("sim", help="play games between bots, with no window")
    parser.add_argument(
        "--players",
        type=partial(line_up, read=bot_name),
        default="greedy,random,random,random",
        metavar="LEVEL,LEVEL,...",
        help=f"{MIN_PLAYERS} to {MAX_PLAYERS} of: {BOT_NAMES} (default: %(default)s)",
    )
    parser.add_argument("--games", type=_count, default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="default: %(default)s")
    parser.add_argument("--jobs", type=_count, default=1, metavar="J", help="processes (default: 1)")
    add_set_option(parser)
    parser.add_argument("--json", action="store_true", help="print the results as one JSON object")
    parser.set_defaults(run=run)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    names, games = [str(bot) for bot in arguments.players], arguments.games
    settings = chosen_set(arguments.set)
    play = partial(
        play_games, [Level(name) for name in names], settings, arguments.seed, clock=time.process_time
    )
    jobs = min(arguments.jobs, games, _MAX_JOBS)
    slow = any(map(is_slow, names))
    size = 1 if slow else max(1, min(_MAX_BATCH, games // (jobs * _BATCHES_PER_JOB)))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    total, on_terminal = Tally(), sys.stderr.isatty()
    try:
        for tally in map(play, batches) if jobs == 1 else _in_processes(play, batches, jobs):
            total.add(tally)
            if on_terminal:
                print(f"\r{total.games} of {games} games", end="", file=sys.stderr, flush=True)
    finally:
        if on_terminal:
            print("\r" + " " * len(f"{games} of {games} games"), end="\r", file=sys.stderr, flush=True)
    results = _results(total, names)
    print(json.dumps(results) if arguments.json else _as_text(results, names))
    return 0


def _in_processes(play: Callable[[range], Tally], batches: Iterator[range], jobs: int) -> Iterator[Tally]:
    """Keeps only a few batches queued, where `Executor.map` would queue them all."""
    # Ctrl-C reaches every process: the workers die quietly, and this one reports.
    pool = ProcessPoolExecutor(
        jobs, multiprocessing.get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    pending: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            pending.append(pool.submit(play, batch))
            if len(pending) > 8 * jobs:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _results(tally: Tally, names: list[str]) -> dict[str, Any]:
    players, levels = range(len(names)), [level_of(name) for name in names]
    by_level = [[player for player in players if levels[player] == level] for level in set(levels)]
    return {
        "games": tally.games,
        "unfinished": tally.unfinished,
        "wins": [tally.wins[player] for player in players],
        "rounds_median": tally.rounds_median,
        "decisions": tally.decisions,
        "cpu_seconds": round(tally.cpu_seconds, 6),
        "think_ms_p95": round(1000 * max(tally.think_seconds(group, 0.95) for group in by_level), 4),
    }


def _as_text(results: dict[str, Any], names: list[str]) -> str:
    games, width = results["games"], max(8, *map(len, names))
    lines = [f"{'player':<{width}}{'wins':>8}{'share':>8}   95% interval"]
    for name, wins in zip(names, results["wins"], strict=True):
        low, high = wilson_interval(wins, games)
        lines.append(f"{name:<{width}}{wins:>8}{wins / games:>8.1%}   {low:.1%} to {high:.1%}")
    lines += [
        f"games: {games}, unfinished: {results['unfinished']}, median rounds: {results['rounds_median']:g}",
        f"moves: {results['decisions']}, CPU: {results['cpu_seconds']:.2f} s",
        f"95% of the slowest level's decisions took under {results['think_ms_p95']:.3g} ms",
    ]
    return "\n".join(lines)
