"""The start screen, Open a game and Replays, with ten saves and with 2,000; and the cost of saving a step.

Run `python -m tests.benchmarks.saves`. Times are the processor's, and the files are in the system's cache.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from core.codec import lines
from net.storage import paths, saves
from net.storage.saves.journal import Journal
from tests.support.recorded import recorded

FEW, MANY = 10, 2000
RUNS = 7
#: What many saves may add to the start screen: about one frame.
TARGET_MS = 20


def fill(kinds, count, rows):
    paths.saves_dir().mkdir(parents=True)
    for number in range(count):
        kind = kinds[number % len(kinds)]
        header = lines.to_line({**lines.from_line(rows[1]), "game": f"{number:016x}"})
        steps = {"finished": rows[3:], "unfinished": rows[3:-9], "damaged": [*rows[3:-9], b"spoilt\n"]}
        (path := paths.new_save()).write_bytes(b"".join([rows[0], header, rows[2], *steps.get(kind, [])]))
        if kind == "endless":
            os.truncate(path, 2**31)
        os.utime(path, (1e9 - number, 1e9 - number))


def milliseconds(work, undo=lambda: None):
    costs = []
    for _ in range(RUNS):
        start = process_time()
        work()
        costs.append((process_time() - start) * 1000)
        undo()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return median(costs)


def measure(window):
    from rulz_qt.screens.parts import saved_games
    from rulz_qt.widgets.routes import Place

    def painted(show):
        return lambda: (show(), window.repaint())

    def close_sheet():
        if sheet := window.open_sheet():
            sheet.close()

    return (
        milliseconds(painted(window.screens[0].rebuild)),
        milliseconds(saves.unfinished),
        milliseconds(painted(lambda: saved_games.choose(window)), close_sheet),
        milliseconds(painted(lambda: window.go.to(Place.REPLAYS)), window.back_to_first),
    )


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    record, added = recorded(), []
    with tempfile.TemporaryDirectory() as home:
        os.environ["RULZ_HOME"] = home
        from rulz_qt import app

        _application = QApplication([])
        window = app.new_window()
        window.show()
        journal = Journal(record, Path(home, "game.rulz"))
        journal.sync()
        size = journal.path.stat().st_size // 1000
        print(f"reading back {size} kB, as each step does: {milliseconds(journal.sync):.2f} ms")
        journal.close()
        print("saves, ms: start screen, whole search for Continue, Open a game, Replays")
        mixed = ("finished", "finished", "unfinished", "damaged", "lobby")
        for kinds in (("finished",), ("unfinished",), ("damaged",), ("endless",), mixed):
            starts = []
            for count in (FEW, MANY):
                with tempfile.TemporaryDirectory() as os.environ["RULZ_HOME"]:
                    fill(kinds, count, record.lines)
                    costs = measure(window)
                starts.append(costs[0])
                name = "mixed" if kinds is mixed else kinds[0]
                print(f"{count} {name}:", ", ".join(f"{cost:.0f}" for cost in costs), flush=True)
            added.append(starts[1] - starts[0])
    sys.exit(max(added) > TARGET_MS)


if __name__ == "__main__":
    main()
