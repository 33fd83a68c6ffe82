"""Try it, the quick game and a full library: `python -m tests.benchmarks.workshop [PART...]`.

Trials use the real worker, and are timed by the wall clock and by the worker's processor time.
Exits 1 if a generated set has a game that does not end.
"""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from dataclasses import replace

from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES, Board
from core.cards import COLOURS
from core.sets import writing
from core.workshop import trial
from core.workshop.generated import generate
from net.client import trials
from net.storage import library, paths


def played(settings, games=trial.GAMES):
    found = trial.Trial()
    for number in range(games):
        found.add(trial.play(settings, number))
    return found


def summary(found):
    (least, most), (low, high) = found.rounds_of_most, found.chance(0)
    return (
        f"{found.games} games, {found.unfinished} unfinished, median {found.usual_rounds} rounds "
        f"({least} to {most}), first player {low:.0%} to {high:.0%}"
    )


def timed_trial(name, settings):
    found, started, before = trial.Trial(), time.perf_counter(), os.times().children_user
    asyncio.run(trials.try_out(settings, found, lambda: None))
    seconds, used = time.perf_counter() - started, os.times().children_user - before
    wasted = {waste.name: len(cards) for waste, cards in trial.wasted_cards(settings, found).items()}
    print(f"{name}: {seconds:.1f} s ({used:.1f} s of processor), {summary(found)}, wasted {wasted}")


def standard():
    timed_trial("standard", sets.standard())


def largest():
    colours = [COLOURS[square % len(COLOURS)].word for square in range(MAX_SQUARES - 1)]
    floors = [[*colours, "ladder:0"] for _ in range(MAX_FLOORS)]
    floors[0][0], floors[-1][-1] = "start", "ladder:finish"
    board = Board(tuple(map(tuple, floors)))
    timed_trial("largest", replace(sets.standard(), board=board))


def quick():
    for name, cards in (
        ("standard", 0),
        ("standard", 3),
        ("short", 0),
        ("short", 2),
        ("short", 3),
        ("short", 5),
    ):
        print(
            f"{name}, {cards} cards dealt: {summary(played(replace(sets.named(name), starting_hand=cards)))}"
        )


def generated():
    found = [played(generate(seed), 10) for seed in range(60)]
    medians, unfinished = [each.usual_rounds for each in found], sum(each.unfinished for each in found)
    print(
        f"60 generated sets, 10 games each: {unfinished} unfinished, medians {min(medians)} to {max(medians)}"
    )
    return unfinished


def full_library():
    with tempfile.TemporaryDirectory() as os.environ["RULZ_HOME"]:
        paths.sets_dir().mkdir(parents=True)
        for seed in range(500):
            (paths.sets_dir() / f"{seed}.json").write_text(writing.text_of(generate(seed)))
        for name, work in (
            ("list", lambda: [entry.name for entry in library.entries()]),
            ("list again", lambda: [entry.name for entry in library.entries()]),
            ("keep one more", lambda: library.keep(generate(500))),
        ):
            started = time.process_time()
            work()
            print(f"500 sets, {name}: {1000 * (time.process_time() - started):.0f} ms of processor")


def main():
    parts = {part.__name__: part for part in (standard, largest, quick, generated, full_library)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    failures = [parts[name]() for name in parser.parse_args().parts or parts]
    return int(any(failures))


if __name__ == "__main__":
    sys.exit(main())
