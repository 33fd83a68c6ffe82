"""Games over real TCP whose links are cut, and whose clients and host die, at seeded random moments.

`python -m tests.benchmarks.soak [GAMES]` plays 200 by default. A death here is a cut with no goodbye and no
further write, and for the host perhaps half a line more;
tests/rulz_qt/cli/test_host_and_bot.py kills real processes.
"""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from core import bots
from core.bots import action_skill
from core.questions import CheatQuestion
from net.messages import requests
from net.messages.notices import LinkStatus, Update
from net.storage import saves
from tests.support import network
from tests.support.network import vote


class Person:
    """Plays with pauses, and keeps what it was told through its own restarts."""

    def __init__(self, name, rng, *, watch=False):
        self.name, self.rng, self.watch = name, rng, watch
        self.lives = []
        self.seen = None

    async def join(self, table):
        self.seen = await network.join(table, self.name, watch=self.watch)
        self.lives.append(self.seen)

    def act(self):
        update = self.seen and self.seen.latest
        if not update or update.over or not update.seats:
            return
        seat, rules = update.seats[0], update.view.rules
        if update.ballot and seat in update.ballot.waiting:
            vote(self.seen, seat, self.rng.random() < 0.5)
        elif (trial := update.trial) and seat in trial.waiting:
            self.seen.send(
                requests.AnswerChallenge(
                    seat, trial.serial, action_skill.attempt("easy", trial.task, self.rng)
                )
            )
        elif rules and self.rng.random() < 0.01:
            self.seen.send(
                requests.MakeClaim(
                    seat, self.rng.randrange(len(update.players)), self.rng.choice(rules).serial
                )
            )
        elif (view := network.asked_view(update)) and view.legal:
            move = bots.think(self.rng.choice(["greedy", "random"]), view, self.rng).move
            for _ in range(self.rng.choice([1, 1, 1, 2])):
                self.seen.send(requests.Play(seat, move, update.number))


async def play(seed, path, faults):
    rng = Random(seed)
    guests, house_bots = rng.randint(2, 4), rng.randint(0, 2)
    table = await network.open_table(
        guests + house_bots, [network.bot(0)] * house_bots, path=path, headless=True, autostart=True
    )
    people = [Person(f"P{count}", rng) for count in range(guests)] + [Person("Eve", rng, watch=True)]
    for person in people:
        await person.join(table)
    seats = [person.seen.lobby.seats for person in people]
    up, back_at = True, {}

    while not (
        up and all(person.seen and person.seen.latest and person.seen.latest.over for person in people)
    ):
        for person in people:
            person.act()
        # So that a fault falls anywhere between a move's sending and its last arrival.
        for _ in range(rng.randrange(5)):
            await asyncio.sleep(0)
        victim, luck = rng.choice(people), rng.random()
        if luck < 0.02 and victim.seen and victim.seen.connected:
            victim.seen.cut()
            faults["links cut"] += 1
        elif luck < 0.03 and victim.seen and victim.seen.connected:
            victim.seen.crash()
            victim.seen, back_at[victim] = None, network.now() + rng.choice([0, 1, 5, 40])
            faults["clients killed"] += 1
        elif luck > 0.993 and up:
            network.crash(table)
            with path.open("ab") as file:
                file.write(b'0badc0de {"type":"step","number":'[: rng.randrange(34)])
            up, back_at["host"] = False, network.now() + rng.random() * 2
            faults["hosts killed"] += 1
        await asyncio.sleep(0.3)
        if not up and network.now() > back_at["host"]:
            table, up = await network.resume(path, headless=True), True
        for person in people:
            if up and person.seen is None and network.now() > back_at[person]:
                await person.join(table)
        if up and table.client.latest.view.round > 300:
            for person in people:
                if person.seen:
                    person.seen.send(requests.Stop())
        assert network.now() < 10**5, f"game {seed} is stuck"

    table.close()
    record = saves.read(path)
    positions = [record.position(index) for index in range(len(record))]
    assert positions[-1].over
    for person, own in zip(people, seats, strict=True):
        updates = [update for life in person.lives for update in life.all(Update)]
        numbers = [update.number for update in updates]
        assert numbers == sorted(numbers), f"game {seed}: a move was undone"
        assert not any(status.moves_lost for life in person.lives for status in life.all(LinkStatus))
        for update in updates:
            truth = positions[update.number]
            assert (update.seats, update.view, update.moves) == (own, truth.view(), truth.ledger.moves)
            for seat, view in update.views.items():
                own_view = truth.view(seat)
                if isinstance(update.view.question, CheatQuestion):  # Asked all at once, ahead of the engine.
                    own_view = own_view._replace(question=view.question, run=view.run, legal=view.legal)
                assert view._replace(legal=()) == own_view._replace(legal=())
                assert set(view.legal) <= set(own_view.legal)
        faults["views compared"] += len(updates)
    faults["won" if positions[-1].state.winner is not None else "stopped"] += 1


def soak(seeds, folder):
    counts = Counter()
    for seed in seeds:
        path = folder / f"{seed}.rulz"
        network.run(play(seed, path, counts))
        path.unlink()
    return counts


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RULZ_HOME=home, RULZ_BIND=network.LOOPBACK)
        print(dict(soak(range(int(sys.argv[1]) if sys.argv[1:] else 200), Path(home))))
