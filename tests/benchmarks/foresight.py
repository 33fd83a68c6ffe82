"""What the six rolls cost on a full table, and what the marks on those about to win are worth.

Run `python -m tests.benchmarks.foresight [GAMES [LEVEL]]`. The times are the processor's.
"""

import sys
from collections import Counter
from random import Random
from statistics import median, quantiles
from time import process_time

from core import sets
from core.bots import Level, race
from core.bots.lookahead import face_down
from core.bots.simulation import play_game
from core.bots.threats import LIKELY, threat
from core.moves import Kind
from core.preview import refusal_of
from core.words.language import load
from core.words.voice import Voice
from net.presenter.rolls import work_out
from net.presenter.threats import win_marks
from tests.support.random_games import any_build
from tests.support.steps import finished

TARGET_MS = 30
BANDS = (0, 0.01, 1 / 3, 1 / 2, 2 / 3, 5 / 6, 1)


class Watched:
    """A bot that keeps each view that it decides on, with its move."""

    def __init__(self, level):
        self._bot, self.decisions = Level(level), []

    def decide(self, view, rng):
        self.decisions.append((view, self._bot.decide(view, rng)))
        return self.decisions[-1][1]


def games(count, level, players):
    for seed in range(count):
        bot = Watched(level)
        end, _ = play_game([bot] * players, sets.standard(), Random(seed))
        yield bot.decisions, end


def milliseconds(steps):
    start = process_time()
    finished(steps)
    return (process_time() - start) * 1000


def report(name, costs):
    p95 = quantiles(costs, n=20)[-1]
    print(
        f"{name} ({len(costs)}): median {median(costs):.1f} ms, p95 {p95:.1f} ms, worst {max(costs):.1f} ms"
    )
    return p95


def time_the_rolls():
    costs, marks = {"rolls": [], "rolls with a draft": []}, []
    rng = Random(0)
    race.race_for(sets.standard())
    for decisions, _ in games(40, "greedy", 6):
        for view, move in decisions:
            if move.kind is not Kind.ROLL or len(view.rules) < view.settings.table_size:
                continue
            voice = Voice(load("fr"), "ABCDEF", view.seat)
            costs["rolls"].append(milliseconds(work_out(view, None, voice)))
            drafts = (any_build(face_down(view), view.seat, rng) for _ in range(10))
            if draft := next((each for each in drafts if not refusal_of(view, each)), None):
                costs["rolls with a draft"].append(milliseconds(work_out(view, draft, voice)))
            marks.append(milliseconds(win_marks(view, voice, range(len(view.squares)))))
    report("the six players' marks", marks)
    return max(report(name, each) for name, each in costs.items()) <= TARGET_MS


def judge_the_marks(count, level):
    """A mark is read as its player's turn starts, and one whole turn before."""
    given, won = Counter(), Counter()
    for decisions, end in games(count, level, 4):
        for view in {view.turn: view for view, _ in reversed(decisions)}.values():
            for ahead in (0, 1):
                seat = (view.active + ahead) % 4
                found = finished(threat(view, seat))
                band = max(band for band in BANDS if band <= (found.chance if found else 0) + 1e-9)
                if view.turn + ahead <= end.turn:
                    given[ahead, band] += 1
                    won[ahead, band] += (end.winner, end.turn) == (seat, view.turn + ahead)
    for ahead, name in enumerate(("as the turn starts", "a turn before")):
        print(f"{name}, wins out of turns by chance:")
        for band in BANDS:
            print(f"  from {band:.2f}: {won[ahead, band]} of {given[ahead, band]}")
        marked = sum(won[ahead, band] for band in BANDS if band >= LIKELY)
        print(f"  {count - marked} of {count} wins came unmarked")


def main(count="300", level="greedy"):
    in_time = time_the_rolls()
    judge_the_marks(int(count), level)
    return 0 if in_time else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
