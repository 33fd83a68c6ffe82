"""Games over real TCP whose links are cut, and whose clients and host die, at seeded random moments.

`python -m tests.benchmarks.soak [GAMES [FIRST_SEED]]` plays 200 by default. A death here is a cut with no
goodbye and no further write, and for the host perhaps half a line more. A host is resumed, or is lost for
good. The clock skips every wait. tests/net/lan/test_lost_hosts.py kills real processes.
"""

import asyncio
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from unittest import mock

from core import bots, sets
from core.bots import action_skill
from core.questions import CheatQuestion
from net.lan import guest
from net.messages import requests
from net.messages.events import HostChanged
from net.messages.notices import Cause, LinkStatus, Update
from net.storage import saves
from tests.support import network
from tests.support.going_on import all_cards
from tests.support.network import vote

SLOWEST = "longest from the last click to play, in seconds"


class Person:
    """Plays with pauses, and keeps what it was told through its own restarts."""

    def __init__(self, name, rng, *, watch=False):
        self.name, self.rng, self.watch = name, rng, watch
        self.lives = []
        self.seen = None
        self.back_at = 0.0

    async def join(self, table):
        self.sit(await network.join(table, self.name, watch=self.watch))

    def sit(self, seen):
        self.seen = seen
        self.lives.append(seen)

    @property
    def can_go_on(self):
        return bool(self.seen and self.seen.connected and self.seen.latest and self.seen.latest.seats)

    def hands_at(self, game, number):
        seen = (each for each in self.seen.all(Update) if (each.game, each.number) == (game, number))
        return {seat: view.hand for update in seen for seat, view in update.views.items()}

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


class Trial:
    """One game, through all its hosts."""

    def __init__(self, seed, counts):
        self.seed, self.rng, self.counts = seed, Random(seed), counts
        #: Whoever hosts, once the first host is lost.
        self.heir = None
        self.is_up = True

    async def play(self, path):
        rng = self.rng
        guests, house_bots = rng.randint(2, 4), rng.randint(0, 2)
        self.table = await network.open_table(
            guests + house_bots, [network.bot(0)] * house_bots, path=path, headless=True, autostart=True
        )
        self.paths = [path]
        self.people = [Person(f"P{count}", rng) for count in range(guests)] + [Person("Eve", rng, watch=True)]
        for person in self.people:
            await person.join(self.table)
        seats = {person: person.seen.lobby.seats for person in self.people}
        while not (
            self.is_up
            and all(each.seen and each.seen.latest and each.seen.latest.over for each in self.people)
        ):
            for person in self.people:
                person.act()
            # So that a fault falls anywhere between a move's sending and its last arrival.
            for _ in range(rng.randrange(5)):
                await asyncio.sleep(0)
            await self.break_something()
            await asyncio.sleep(0.3)
            await self.mend()
            assert network.now() < 10**5, "the game is stuck"
        self.table.close()
        self.check(seats)

    async def break_something(self):
        rng, victim, luck = self.rng, self.rng.choice(self.people), self.rng.random()
        is_guest = victim is not self.heir and victim.seen and victim.seen.connected
        if luck < 0.02 and is_guest:
            victim.seen.cut()
            self.counts["links cut"] += 1
        elif luck < 0.03 and is_guest:
            self.kill(victim, rng.choice([0, 1, 5, 40]))
        elif luck > 0.993 and self.is_up:
            network.crash(self.table)
            with self.paths[-1].open("ab") as file:
                file.write(b'0badc0de {"type":"step","number":'[: rng.randrange(34)])
            self.is_up, self.back_at = False, network.now() + rng.random() * 2
            self.counts["hosts killed"] += 1
        elif luck > 0.985 and self.is_up:
            await self.lose_host(victim if is_guest and rng.random() < 0.5 else None)

    def kill(self, person, seconds):
        person.seen.crash()
        person.seen, person.back_at = None, network.now() + seconds
        self.counts["clients killed"] += 1

    async def mend(self):
        if not self.is_up and network.now() > self.back_at:
            self.table, self.is_up = await network.resume(self.paths[-1], headless=not self.heir), True
            if self.heir:
                self.heir.sit(network.Seen(self.table.client))
        for person in self.people:
            if self.is_up and person.seen is None and network.now() > person.back_at:
                await person.join(self.table)
            if (
                person.seen
                and person.seen.status.going_on
                and person.seen.status.going_on.new_host is not None
            ):
                person.seen.go_on()
                self.counts["late clicks"] += 1
            if self.is_up and self.table.client.latest.view.round > 300 and person.seen:
                person.seen.send(requests.Stop())

    async def lose_host(self, behind):
        """`behind` misses the last updates."""
        rng, guests = self.rng, [person for person in self.people if person is not self.heir]
        # Whoever has yet to reach this host could only make a second game, which other tests are for.
        number = self.table.room.hosting.host_number
        if any(person.lives[-1].lobby.host_number != number for person in guests):
            return
        if behind is not None:
            behind.seen.link.end.receive = lambda _: None
            for person in self.people:
                person.act()
            await network.settle()
        if self.table.room.table.over or not any(person.can_go_on for person in guests):
            if behind is not None:
                behind.seen.cut()
            return
        network.crash(self.table)
        self.people, self.counts["hosts lost"] = guests, self.counts["hosts lost"] + 1
        survivors = [
            person for person in guests if person.seen and person.seen.latest and person.seen.latest.seats
        ]
        await network.until(lambda: not any(person.seen.connected for person in survivors))
        asyncio.get_running_loop().skip(self.table.server.timing.grace)
        await network.until(lambda: all(person.seen.status.going_on for person in survivors))
        rng.shuffle(survivors)
        await self.go_on(survivors, survivors.pop() if len(survivors) > 1 and rng.random() < 0.2 else None)

    async def go_on(self, survivors, other):
        """`other` dies in the gathering, or is too slow to be waited for."""
        is_slow = other is not None and self.rng.random() < 0.5
        if other is not None and not is_slow:
            other.seen.go_on()
        for person in survivors:
            await asyncio.sleep(self.rng.choice([0, 0, 0.2, 1, 4]))
            person.seen.go_on()
            if other is not None and not is_slow and other.seen:
                self.kill(other, self.rng.choice([0, 5]))
        if is_slow:
            await asyncio.sleep(1)
            survivors[0].seen.go_on()
        clicked_at = network.now()

        def hosts():
            return [person for person in survivors if guest.inherited_table(person.seen.client)]

        await network.until(
            lambda: hosts() and all(each.seen.connected for each in survivors if each not in hosts())
        )
        (self.heir,) = hosts()
        self.table = network.closing(guest.inherited_table(self.heir.seen.client))
        await network.until(lambda: not self.table.room.is_deserted)
        self.counts[SLOWEST] = max(self.counts[SLOWEST], round(network.now() - clicked_at, 2))
        self.paths.append(self.table.path)
        record, run = self.table.room.record, self.table.room.hosting.runs[-2]
        for person in survivors:
            hands = person.hands_at(run.game, run.number)
            assert all(record.position(0).state.hands[seat] == hand for seat, hand in hands.items())
            self.counts["hands kept" if hands else "survivors too far behind"] += 1
        (change,) = (event for event in record.events(1) if isinstance(event, HostChanged))
        self.counts["changes that lost a move"] += bool(change.moves_lost)
        self.heir.sit(network.Seen(self.table.client))

    def check(self, seats):
        games = {}
        for path in self.paths:
            record = saves.read(path)
            games[record.header.game] = positions = [record.position(index) for index in range(len(record))]
            assert all(all_cards(each.state) == Counter(sets.standard().deck) for each in positions)
            path.unlink()
        assert positions[-1].over
        for person, own in seats.items():
            updates = [update for life in person.lives for update in life.all(Update)]
            steps = [(list(games).index(update.game), update.number) for update in updates]
            assert steps == sorted(steps), "a move was undone"
            statuses = (status for life in person.lives for status in life.all(LinkStatus))
            assert not any(
                status.moves_lost and status.cause is not Cause.HOST_CHANGED for status in statuses
            )
            for update in updates:
                assert update.seats == own
                compare(update, games[update.game][update.number])
            self.counts["views compared"] += len(updates)
        self.counts["won" if positions[-1].state.winner is not None else "stopped"] += 1


def compare(update, truth):
    assert (update.view, update.moves) == (truth.view(), truth.ledger.moves)
    for seat, view in update.views.items():
        own_view = truth.view(seat)
        if isinstance(update.view.question, CheatQuestion):  # Asked all at once, ahead of the engine.
            own_view = own_view._replace(question=view.question, run=view.run, legal=view.legal)
        assert view._replace(legal=()) == own_view._replace(legal=())
        assert set(view.legal) <= set(own_view.legal)


def soak(seeds, folder):
    counts = Counter()
    for seed in seeds:
        chance = mock.Mock(return_value=Random(f"chance {seed}"))
        with (
            mock.patch("net.storage.dice.SystemRandom", chance),
            mock.patch("net.lan.heir.SystemRandom", chance),
            tempfile.TemporaryDirectory(dir=folder) as home,
            mock.patch.dict(os.environ, RULZ_HOME=home, RULZ_BIND=network.LOOPBACK),
        ):
            try:
                network.run(Trial(seed, counts).play(Path(home, "game.rulz")))
            except Exception as error:
                error.add_note(f"with seed {seed}")
                raise
    return counts


def main(games=200, first=0):
    with tempfile.TemporaryDirectory() as folder:
        print(dict(soak(range(first, first + games), folder)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
