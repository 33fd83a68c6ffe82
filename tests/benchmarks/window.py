"""The window's memory, frames and idling, beside a bare QGraphicsView in the same run.

Run `python -m tests.benchmarks.window` on Linux, on a display of 1920×1080 (`xvfb-run -s "-screen 0
1920x1080x24"` renders in software). Each measure is taken in a process of its own, in a scratch home.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

GAMES = 10
IDLE_SECONDS = 10
TEN_RULES = [
    "IF 6 THEN draw",
    "IF green THEN 2>",
    "IF draw THEN lose_token ELSE 1<",
    "IF pawn THEN take_token UNLESS blue",
    "IF gain_token THEN roll>",
    "IF purple THEN give_card ELSE discard",
    "IF 1 THEN gain_token x2 all",
    "IF yellow THEN take_card UNLESS 5",
    "IF 2 orange THEN blue> give_token",
    "IF red THEN 3> x2",
]
HAND = ["red/3", "blue/3", "x2/all", "plus/cheat", "roll/pawn"]


def resident_mib():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def report(**figures):
    print(json.dumps(figures), flush=True)
    os._exit(0)


def in_the_app(scenario, size):
    """Run `scenario(window)`, a coroutine, in the real application."""
    from rulz_qt import app

    def opening(window):
        window.resize(*size)
        window.spawn(scenario(window))

    app.run(opening, "fr")


def open_game(window, people):
    from tests.support.game_rig import client_at

    players = [{"hand": HAND}, *({} for _ in range(5))]
    window.go.to_table(client_at(players, TEN_RULES, deck=HAND * 10, people=people))
    return window.screens[-1]


def memory():
    import asyncio

    from rulz_qt.preferences import preferences

    async def play(window):
        preferences.speed, sizes = 200, []
        for _ in range(GAMES):
            screen = open_game(window, people=0)
            while screen.sheet is None:  # noqa: ASYNC110 - only the screen knows that it has shown the end.
                await asyncio.sleep(0.2)
            sizes.append(resident_mib())
            screen.leave()
            await asyncio.sleep(0.2)
        report(mib=sizes)

    in_the_app(play, (1280, 720))


def frames():
    import asyncio

    from PySide6.QtCore import QAbstractAnimation, QEvent, QPoint, QTimer
    from PySide6.QtTest import QTest

    from rulz_qt.widgets.window import MainWindow
    from tests.support.evening_rig import HostedGame
    from tests.support.game_rig import LEFT, Rig

    # A frame is all the processor time from the end of one repaint to the end of the next.
    costs, last, handle_event = [], [time.process_time()], MainWindow.event

    def timed(self, event):
        repaint = event.type() == QEvent.Type.UpdateRequest
        handled = handle_event(self, event)
        if repaint:
            costs.append((time.process_time() - last[0]) * 1000)
            last[0] = time.process_time()
        return handled

    MainWindow.event = timed

    def collect():
        taken = costs[1:]
        costs.clear()
        return {"frames": len(taken), "median": median(taken), "p95": quantiles(taken, n=20)[-1]}

    async def measure(window):
        rig = Rig(None, open_game(window, people=1))
        await asyncio.sleep(2)
        began = time.process_time()
        await asyncio.sleep(IDLE_SECONDS)
        idle = (time.process_time() - began) / IDLE_SECONDS * 100

        # From timers, not from this coroutine: QTest runs the event loop.
        def later(action, *arguments):
            QTimer.singleShot(0, lambda: action(*arguments))
            return asyncio.sleep(0.016)

        costs.clear()
        await later(rig.pick_up, rig.card("red/3"))
        for step in range(400):
            spot = QPoint(820 + abs(step * 11 % 2000 - 1000), 150 + abs(step * 7 % 1400 - 700))
            await later(QTest.mouseMove, window.windowHandle(), spot)
        await later(lambda: QTest.mouseRelease(window.windowHandle(), LEFT, pos=QPoint(5, 5)))
        dragging = collect()
        screen = open_game(window, people=0)
        await asyncio.sleep(1)
        costs.clear()
        await asyncio.sleep(40)
        assert screen.findChildren(QAbstractAnimation) or screen.sheet, "the game has stalled"
        animating = collect()
        window.go.to_table(HostedGame(["bot"] * 6, None, TEN_RULES, deck=HAND * 10, pace=1).host)
        await asyncio.sleep(1)
        costs.clear()
        await asyncio.sleep(40)
        report(idle=idle, dragging=dragging, animating=animating, shared_screen=collect())

    in_the_app(measure, (1920, 1080))


def child(*arguments):
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", __spec__.name, *arguments]
        # An installed app has its bytecode, as Qt's own modules do.
        env = {**os.environ, "RULZ_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        done = subprocess.run(command, env=env, stdout=subprocess.PIPE, timeout=900)
    return json.loads(done.stdout)


def main():
    from tests.benchmarks.start import BARE, launch

    sizes, (_, plain) = child("memory")["mib"], launch(BARE, "")
    print(f"memory: {max(sizes):.0f} MiB at most, bare {plain:.0f} MiB: {max(sizes) / plain:.2f}×")
    print("  after each game:", " ".join(f"{size:.0f}" for size in sizes))
    figures = child("frames")
    for name in ("dragging", "animating", "shared_screen"):
        print("{0}: p95 {p95:.1f} ms, median {median:.1f} ms, {frames} frames".format(name, **figures[name]))
    print(f"waiting for a person: {figures['idle']:.2f}% of a core")


if __name__ == "__main__":
    globals()[sys.argv[1] if sys.argv[1:] else "main"]()
