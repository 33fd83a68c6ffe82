"""How long a person waits for three bots' turns: `python -m tests.benchmarks.wait [--games N] [--window]`.

A wait runs from the start of the next player's turn to the start of the person's own, as shown at the normal
speed. The person answers at once, as a Normal bot would. Tables and presenters are the real ones, on a clock
that skips: an event takes its `Beat`, and a bot's thought the processor time that it took here.

`--window` plays the same solo games in the real window too, by the wall clock, with the real worker.
Exits 1 if a target is missed.
"""

import argparse
import asyncio
import os
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from random import Random
from statistics import median, quantiles
from unittest.mock import patch

from core import bots, sets
from core.bots import action_skill
from core.events import TurnStarted
from core.words.language import load
from net.client import local
from net.messages import requests
from net.messages.notices import Update
from net.messages.players import Player
from net.presenter.presenter import Presenter
from net.storage.saves.entries import HOST_KEY, Header, Hosting, Seat, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.table import thinking
from net.table.game import Game
from net.table.hosted_room import HostedRoom
from net.table.timing import USUAL
from tests.support import network

MEDIAN, P95 = 10, 30
PERSON = 0


def players(level):
    return [Player("Ada", PERSON), *(Player("", pawn, level) for pawn in (1, 2, 3))]


def solo(level, seed):
    return local.start(sets.standard(), players(level), seed)


def lan(level, seed):
    """As a guest, for whom the table keeps its own time."""
    seats = tuple(Seat(player, None if player.bot else HOST_KEY) for player in players(level))
    seating = Seating(seats, hosting=Hosting("0" * 16, "Table", len(seats), 0, ""))
    record = Record(Header("game", replace(sets.standard(), discreet=True), seed), seating)
    room = HostedRoom(Journal(record, None), USUAL, lambda path: path)
    link = local.MemoryLink(room, room.close, is_local=False)
    link.can_save = link.member.runs_table = False
    room.enter(link.member)
    room.open_table(Game.begin(record))
    link.flush()
    return link.client


class Person:
    """Plays the seat, and notes each wait."""

    def __init__(self, presenter, seed):
        self.presenter, self._seed = presenter, seed
        self.waits, self.waiting_since = [], None
        follow = presenter.display.follow
        presenter.display.follow = lambda event: (self._see(event), follow(event))

    def _see(self, event):
        if isinstance(event, TurnStarted) and event.seat == PERSON + 1:
            self.waiting_since = network.now()
        elif isinstance(event, TurnStarted) and event.seat == PERSON and self.waiting_since is not None:
            self.waits.append(network.now() - self.waiting_since)
            self.waiting_since = None

    def act(self):
        presenter = self.presenter
        rng = Random(f"{self._seed} {presenter.display.update.moves}")
        if (trial := presenter.trial) and PERSON in trial.waiting:
            answer = action_skill.attempt("greedy", trial.task, rng)
            presenter.send(requests.AnswerChallenge(PERSON, trial.serial, answer))
        elif view := presenter.deciding:
            presenter.play(bots.think("greedy", view, rng).move)


class Thoughts:
    """In place of the worker. Each is had once, and kept for the other runs of its game."""

    def __init__(self):
        self._known = {}

    async def decide(self, _thinker, level, view, rng):
        key = level, repr(view._replace(settings=None)), hash(rng.getstate())
        if key not in self._known:
            began = time.process_time()
            self._known[key] = bots.think(level, view, rng), time.process_time() - began
        decision, seconds = self._known[key]
        await asyncio.sleep(seconds)
        return decision

    async def get_ready(self, _thinker, _settings):
        """The opening roll lasts longer than a worker takes to start."""


async def watch(client, seed, *, clicking=False):
    """The waits, the seconds of them with nothing to watch, and the clicks before each decision."""
    presenter, notices = Presenter(client, load("en")), asyncio.Queue()
    display, person, idle, clicks = presenter.display, Person(presenter, seed), 0.0, Counter()
    client.subscribe(notices.put_nowait)
    notices.put_nowait(display.update)
    decisions = 0
    while not display.update.over:
        began = network.now()
        presenter.hear(update := await notices.get())
        idle += 0 if person.waiting_since is None else network.now() - began
        if not isinstance(update, Update):
            continue
        display.begin(update)
        for event, beat in zip(update.events, display.beats, strict=True):
            if clicking and person.waiting_since is not None and not display.skipping and not update.over:
                clicks[decisions] += 1
                presenter.skip_ahead()
            await asyncio.sleep(0 if display.skipping else beat.delay / 1000)
            if not update.fresh:
                display.follow(event)
            await asyncio.sleep(0 if display.skipping else beat.hold / 1000)
        display.arrive(update)
        presenter.settle()
        presenter.keep_time(paused=False)
        decisions += display.awaits_reader
        person.act()
    client.close()
    return person.waits, idle, list(clicks.values())


def measure(name, table, level, seeds, *, clicking=False):
    async def game(seed):
        return await watch(table(level, seed), seed, clicking=clicking)

    waits, idle, clicks = zip(*(network.run(game(seed)) for seed in seeds), strict=True)
    waits = [wait for each in waits for wait in each]
    most_clicks = max((count for each in clicks for count in each), default=0)
    note = f"{sum(idle) / len(waits):.2f} s a wait with nothing to watch"
    return report(name, waits, f"at most {most_clicks} before a decision" if clicking else note) and (
        most_clicks <= 1
    )


def report(name, waits, note):
    middle, high = median(waits), quantiles(waits, n=20)[-1]
    print(f"{name:32} median {middle:4.1f} s, p95 {high:4.1f} s, {len(waits)} waits; {note}", flush=True)
    return middle <= MEDIAN and high <= P95


def in_the_window(seeds):
    from rulz_qt import app

    async def play(window):
        waits = []
        for seed in seeds:
            window.go.to_table(solo("expert", seed))
            screen = window.screens[-1]
            person = Person(screen.presenter, seed)
            screen.animator.settled.connect(person.act)
            await network.until(lambda screen=screen: screen.display.update.over, seconds=3600, step=0.5)
            waits += person.waits
            screen.leave()
        met.append(report("Experts, in the window", waits, "by the wall clock"))
        window.close()

    met = []
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, RULZ_HOME=home):
        app.run(lambda window: window.spawn(play(window)), "en")
    return met == [True]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--window", action="store_true")
    arguments = parser.parse_args()
    seeds, thoughts = range(1, arguments.games + 1), Thoughts()
    with patch.multiple(thinking, decide=thoughts.decide, get_ready=thoughts.get_ready):
        met = [
            measure("Experts, solo", solo, "expert", seeds),
            measure("Experts, on a LAN", lan, "expert", seeds),
            measure("Experts, clicking Fast-forward", solo, "expert", seeds, clicking=True),
            measure("Normal bots, solo", solo, "greedy", seeds),
        ]
    if arguments.window:
        met.append(in_the_window(seeds))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
