"""Seeking in a replay ten times the usual length, with a repaint of the whole 1920×1080 window.

Run `python -m tests.benchmarks.replay`. The usual length is the median of four-player games between bots.
"""

import asyncio
import os
import sys
import tempfile
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, process_time

from PySide6.QtWidgets import QApplication

from core import sets
from core.board import MAX_FLOORS, MAX_SQUARES, Board
from net.storage import saves
from rulz_qt import stylesheet
from rulz_qt.event_loop import EventLoop
from rulz_qt.navigation import Navigation
from rulz_qt.widgets.window import MainWindow
from tests.support.recorded import ADA, bot, recorded, watch

SEATS = [ADA, *map(bot, range(1, 6))]
SEEKS = 300
TARGET_MS = 100


def long_game(steps, path):
    """On the largest board, with one dear ladder a floor."""
    colours = ("red", "orange", "yellow", "green", "blue", "purple") * 10
    tops = [*["ladder:0"] * (MAX_FLOORS - 1), "ladder:finish"]
    floors = [(*colours[: MAX_SQUARES - 1], top) for top in tops]
    floors[0] = ("start", *floors[0][1:])
    settings = replace(sets.standard(), board=Board(tuple(floors)), ladder_price=9)
    games = (recorded(seed, SEATS, 2 * steps, settings, path) for seed in count())
    return next(game for game in games if len(game) >= steps)


async def measure(app, path):
    window = MainWindow(Navigation)
    window.resize(1920, 1080)
    window.show()
    start = perf_counter()
    screen = watch(window, saves.read(path))
    await asyncio.sleep(0)
    window.repaint()
    opened = perf_counter()
    while screen.summary.review is None and not screen.summary.failed:  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    print(
        f"opening: {(opened - start) * 1000:.0f} ms; the review comes {perf_counter() - opened:.1f} s later"
    )
    elapsed, worked = [], []
    for index in Random(0).sample(range(screen.playback.last + 1), SEEKS):
        await asyncio.sleep(0.01)
        start, cpu = perf_counter(), process_time()
        screen.timeline.seek(index)
        window.update()
        app.sendPostedEvents()
        app.sendPostedEvents()
        elapsed.append((perf_counter() - start) * 1000)
        worked.append((process_time() - cpu) * 1000)
    for name, costs in (("elapsed", elapsed), ("processor", worked)):
        p95 = quantiles(costs, n=20)[-1]
        print(f"seek, {name}: median {median(costs):.0f} ms, p95 {p95:.0f} ms, worst {max(costs):.0f} ms")
    return max(elapsed)


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    stylesheet.install()
    usual = round(median(len(recorded(seed)) for seed in range(21)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.rulz")
        print(f"usual length: {usual} steps; this replay: {len(long_game(10 * usual, path))}")
        with asyncio.Runner(loop_factory=lambda: EventLoop(app)) as runner:
            sys.exit(runner.run(measure(app, path)) > TARGET_MS)


if __name__ == "__main__":
    main()
