"""From launch until the whole start screen is painted, beside a bare QGraphicsView in the same run.

Run `python -m tests.benchmarks.start` on Linux, on a display of 1920×1080 (`xvfb-run -s "-screen 0
1920x1080x24"` renders in software).
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from statistics import median
from unittest import mock

from core.journey import stages
from net.storage.profiles.days import DayResult, Outcome, today
from net.storage.profiles.stars import StageResult
from rulz_qt.household import household
from tests.benchmarks.saves import MANY, fill
from tests.support.recorded import recorded

STARTS = 41
PLAYERS = 50
TARGET = 2

# As text, so that a timed process imports nothing for the benchmark's sake.
_WATCH = """
import os, time
def report():
    pages = int(open("/proc/self/statm").read().split()[1])
    print(time.time(), pages * os.sysconf("SC_PAGE_SIZE") / 2**20, flush=True)
    os._exit(0)
def watch(widget_class):
    from PySide6.QtCore import QTimer
    paint = widget_class.paintEvent
    widget_class.paintEvent = lambda self, event: (paint(self, event), QTimer.singleShot(0, report))
"""
BARE = f"""{_WATCH}
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView
class Bare(QGraphicsView): pass
watch(Bare)
app, scene = QApplication([]), QGraphicsScene()
scene.addText("RULZ")
view = Bare(scene)
view.resize(1280, 720)
view.show()
app.exec()
"""
OURS = f"""{_WATCH}
from rulz_qt import cli
load_pyside = cli.opening._load_pyside
def load_and_watch():
    load_pyside()
    from rulz_qt.screens.start.screen import StartScreen
    watch(StartScreen)
cli.opening._load_pyside = load_and_watch
cli.main([])
"""


def launch(code, home):
    """The seconds until it has painted, and its memory then, in MiB."""
    # An installed app has its bytecode, as Qt's own modules do.
    env, began = {**os.environ, "RULZ_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}, time.time()
    painted_at, mib = map(float, subprocess.check_output([sys.executable, "-c", code], env=env).split())
    return painted_at - began, mib


def live_in(home):
    """Many saves and players. The current one speaks French, is at the last stage, and has played a year."""
    year = (str(today() - timedelta(count)) for count in range(365))
    days = tuple(DayResult(day, "0" * 16, Outcome.WON, 9, "123321121") for day in year)
    won = tuple(StageResult(stage.name) for stage in stages()[:-1])
    with mock.patch.dict(os.environ, RULZ_HOME=home):
        fill(("finished", "finished", "unfinished", "damaged", "lobby"), MANY, recorded().lines)
        household.load()
        household.settings.update({"language": "fr"})
        for number in range(PLAYERS):
            person = household.add(f"Player {number}", 0).id
            household.change(person, lambda each: replace(each, days=days, stages=won, tutorial_offered=True))
        household.choose(person)


def main():
    with tempfile.TemporaryDirectory() as new, tempfile.TemporaryDirectory() as used:
        live_in(used)
        cases = {
            "bare": (BARE, new),
            "a first run": (OURS, new),
            f"{MANY} saves, {PLAYERS} players": (OURS, used),
        }
        runs = [[launch(*case)[0] for case in cases.values()] for _ in range(1 + STARTS)][1:]
    # Each start is held against the bare one beside it, since a shared machine's speed drifts.
    ratios = [median(run[case] / run[0] for run in runs) for case in range(len(cases))]
    for name, times, ratio in zip(cases, zip(*runs, strict=True), ratios, strict=True):
        print(f"{name}: {median(times):.3f} s, {ratio:.2f}×")
    sys.exit(max(ratios) > TARGET)


if __name__ == "__main__":
    main()
