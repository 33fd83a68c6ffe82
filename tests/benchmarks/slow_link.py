"""A guest behind a proxy that adds 150 ms each way, in real time: `python -m tests.benchmarks.slow_link`."""

import os
import statistics
import tempfile
from dataclasses import replace
from random import Random

from core import bots
from net.lan import guest
from net.messages import requests
from net.messages.players import Player
from net.table.timing import Timing
from tests.support import network
from tests.support.network import Seen, now, until
from tests.support.relay import Relay

DELAY, JOINS, MOVES = 0.15, 5, 50


async def seconds_until(condition):
    began = now()
    await until(condition, step=0.002)
    return now() - began


async def measure():
    table = await network.open_table(2, network.people(1), password="sesame", timing=Timing(pace=0))
    relay = await Relay.to(table, DELAY)
    invitation = replace(table.invitation, addresses=(relay.address,))
    times = {}
    for name, where, password in (("invitation", invitation, ""), ("password", relay.address, "sesame")):
        for count in range(JOINS):
            began = now()
            network.closing(
                await guest.join(where, [Player(f"{name} {count}", 0)], password=password, watch=True)
            )
            times.setdefault(f"joining by {name}", []).append(now() - began)
    far = Seen(await guest.join(invitation, [Player("Far", 1)]))
    far.send(requests.SetReady(True))
    await until(lambda: table.client.lobby.can_start)
    table.client.send(requests.Start())
    Seen(table.client).autoplay()
    moves = times["a move, until its update"] = []
    await until(lambda: far.latest)
    while len(moves) < MOVES and not far.latest.over:
        before, view = far.latest, network.asked_view(far.latest)
        if view is None or not view.legal or view.question:
            await answer_or_wait(far, view)
            continue
        far.send(requests.Play(view.seat, bots.think("random", view, Random(len(moves))).move, before.number))
        moves.append(await seconds_until(lambda: far.latest is not before))  # noqa: B023
    relay.cut()
    await until(lambda: not far.connected, step=0.002)
    times["back after a cut"] = [await seconds_until(lambda: far.connected)]
    return times


async def answer_or_wait(far, view):
    """A question may have a wait of its own, so is not timed."""
    before = far.latest
    if view is not None and view.legal:
        far.send(requests.Play(view.seat, view.legal[0], before.number))
    await until(lambda: far.latest is not before, step=0.002)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RULZ_HOME=home, RULZ_BIND=network.LOOPBACK)
        for what, seconds in network.run(measure(), real_time=True).items():
            median = statistics.median(seconds)
            print(f"{what} ({len(seconds)}): median {median:.2f} s, at most {max(seconds):.2f} s")
