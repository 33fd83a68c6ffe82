"""An encrypted game beside a bare relay, on loopback: `python -m tests.benchmarks.network [--moves N]`.

Six players who never climb, so that the game goes on, and twenty spectators, all in this process. The host
and the relay each have a process of their own, and each move is followed by one message through the relay.
Exits 1 if a target is missed.
"""

import argparse
import asyncio
import multiprocessing
import os
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from core import bots, moves, sets
from net.lan import guest, host
from net.lan.addresses import Address
from net.messages import requests
from net.messages.notices import Update
from net.messages.players import Player
from net.storage import saves
from net.table.timing import Timing
from tests.support.network import LOOPBACK, asked_view

PLAYERS, SPECTATORS = 6, 20
#: On the long side: six `greedy` bots take about 250.
USUAL_MOVES = 400
RELAYED = bytes(200)


def serve(kind, path, pipe):
    asyncio.run(kind(path, pipe))


async def table(path, pipe):
    options = {"path": path, "port": 0, "headless": True, "autostart": True, "timing": Timing(pace=0)}
    pipe.send((await host.open_table(sets.standard(), "Benchmark", PLAYERS, **options)).port)
    await asyncio.Event().wait()


async def relay(path, pipe):
    writers = []

    async def pass_on(reader, writer):
        writers.append(writer)
        while message := await reader.read(len(RELAYED)):
            file.write(message)
            os.fsync(file.fileno())
            for other in writers:
                other.write(message)

    with path.open("wb", buffering=0) as file:
        pipe.send((await asyncio.start_server(pass_on, LOOPBACK, 0)).sockets[0].getsockname()[1])
        await asyncio.Event().wait()


def start(kind, path):
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(kind, path, theirs), daemon=True)
    process.start()
    return process, Address(LOOPBACK, ours.recv())


class Arrivals:
    """Times one message from its sending until every client has it."""

    def __init__(self):
        self._missing, self._all_there = set(), None

    def arrived(self, client):
        self._missing.discard(client)
        if not self._missing and self._all_there and not self._all_there.done():
            self._all_there.set_result(time.perf_counter())

    async def time(self, clients, send):
        self._missing, self._all_there = set(clients), asyncio.get_running_loop().create_future()
        started = time.perf_counter()
        send()
        return (await self._all_there - started) * 1000


class RelayClient(asyncio.Protocol):
    def __init__(self, arrivals):
        self._arrivals = arrivals

    def data_received(self, data):
        self._arrivals.arrived(self)


async def join_counting(address, player, arrivals, received):
    client = await guest.join(address, [player], watch=player.bot is None, go_on_after=3600)
    assert client.link.is_encrypted, "the targets are for the encrypted link"
    transport = client.link.end.transport
    read = transport.data_received

    def count(data):
        received[client] = received.get(client, 0) + len(data)
        read(data)

    transport.data_received = count
    client.subscribe(lambda notice: isinstance(notice, Update) and arrivals.arrived(client))
    return client


async def measure(table_address, relay_address, count):
    """For each move: its milliseconds, the relay's, and the bytes that each client was sent."""
    loop, arrivals, relayed, received, rng = asyncio.get_running_loop(), Arrivals(), Arrivals(), {}, Random(0)
    joining = [Player(f"P{at}", 0, "random" if at < PLAYERS else None) for at in range(PLAYERS + SPECTATORS)]
    clients = [await join_counting(table_address, player, arrivals, received) for player in joining]
    links = [await loop.create_connection(lambda: RelayClient(relayed), *relay_address) for _ in clients]
    await asyncio.sleep(0.5)
    samples = []
    while len(samples) < count and not clients[0].latest.over:
        asked = [(client, view) for client in clients if (view := asked_view(client.latest)) and view.legal]
        if not asked or len({client.latest.number for client in clients}) > 1:
            await asyncio.sleep(0.001)  # The table is making a move of its own.
            continue
        client, view = asked[0]
        move = moves.STAY if moves.STAY in view.legal else bots.think("random", view, rng).move
        received.clear()
        ours = await arrivals.time(
            clients, partial(client.send, requests.Play(view.seat, move, client.latest.number))
        )
        sizes = [received[client] for client in clients]
        bare = await relayed.time([link[1] for link in links], partial(links[0][0].write, RELAYED))
        samples.append((ours, bare, sizes))
    for client in clients:
        client.close()
    return samples


def p95(values):
    return statistics.quantiles(values, n=20)[-1]


def figures(samples):
    ours, bare, sizes = zip(*samples, strict=True)
    everyone = statistics.median(size for row in sizes for size in row)
    return p95(ours), p95(bare), everyone, statistics.median(size for row in sizes for size in row[:PLAYERS])


def time_replay(path):
    started = time.perf_counter()
    record = saves.read(path)
    opening, seeks = time.perf_counter() - started, []
    for index in Random(0).sample(range(len(record)), min(len(record), 300)):
        started = time.perf_counter()
        record.position(index).view(0)
        seeks.append(time.perf_counter() - started)
    print(f"its save: {len(record)} steps in {path.stat().st_size // 1024} KiB, read in {opening:.2f} s")
    print(f"slowest of {len(seeks)} seeks: {max(seeks) * 1000:.1f} ms")
    return max(seeks) * 1000


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=10 * USUAL_MOVES)
    count = parser.parse_args().moves
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(RULZ_HOME=home, RULZ_BIND=LOOPBACK)
        save = Path(home, "game.rulz")
        servers = [start(table, save), start(relay, Path(home, "relay"))]
        try:
            samples = asyncio.run(measure(servers[0][1], servers[1][1], count))
        finally:
            for process, _ in servers:
                process.kill()
                process.join()
        slowest_seek = time_replay(save)
    fifth = len(samples) // 5
    # The first fifth is left out of the comparison: the rule table is still filling.
    parts = {
        "whole game": samples,
        "second fifth": samples[fifth : 2 * fifth],
        "last fifth": samples[-fifth:],
    }
    rows = {name: figures(part) for name, part in parts.items()}
    print(f"{len(samples)} moves     p95 ms   relay's   median bytes   a player's")
    for name, (ours, bare, size, own) in rows.items():
        print(f"{name:13} {ours:8.2f} {bare:9.2f} {size:14.0f} {own:12.0f}")
    ours, bare, _ = zip(*samples, strict=True)
    print(f"median        {statistics.median(ours):8.2f} {statistics.median(bare):9.2f}")
    whole, early, late = rows.values()
    targets = {
        "p95 within 5 ms of the relay's": whole[0] - whole[1] <= 5,
        "a median of at most 500 bytes": whole[2] <= 500,
        "no growth (1 ms and a fifth allowed for noise)": (
            late[0] - late[1] <= early[0] - early[1] + 1 and late[2] <= early[2] * 1.2
        ),
        "any seek within 100 ms": slowest_seek <= 100,
    }
    for target, met in targets.items():
        print("met:   " if met else "MISSED:", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
