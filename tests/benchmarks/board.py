"""What a frame of each board animation costs in software, at the board's size in a 1920×1080 window.

Run `python -m tests.benchmarks.board [SET]`. The times are the processor's, so other programs barely count.
"""

import os
import sys
from statistics import median
from time import process_time

from PySide6.QtWidgets import QApplication

from core.sets import named
from rulz_qt.art import paint_token
from rulz_qt.board.view import BoardView

FRAMES = 60


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])

    def milliseconds(action, *arguments):
        start = process_time()
        action(*arguments)
        # The scene notices a change in one pass of the event loop, and the view paints it in the next.
        app.processEvents()
        app.processEvents()
        return (process_time() - start) * 1000

    view = BoardView()
    view.resize(768, 768)
    board = named(sys.argv[1] if sys.argv[1:] else "standard").board
    view.set_game(board, range(6), "ABCDEF")
    print(f"first picture: {milliseconds(view.show):.0f} ms")
    animations = {
        "walk": view.walk(0, 0, 6, FRAMES),
        "climb": view.climb(0, *min(board.ladders.items()), FRAMES),
        "roll": view.roll(5, FRAMES),
        "toss": view.toss(True, FRAMES),
        "pop": view.pop(0, "+1", FRAMES, paint_token),
        "celebrate": view.celebrate(0, FRAMES),
    }
    for name, animation in animations.items():
        costs = [milliseconds(animation.setCurrentTime, frame) for frame in range(FRAMES + 1)]
        print(f"{name}: median {median(costs):.1f} ms, worst {max(costs):.1f} ms")


if __name__ == "__main__":
    main()
