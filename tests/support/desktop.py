"""What a desktop copy does on the network, as a process with no window, which a test works from outside.

`Remote(lan, "pc2").join(...)` calls `Desktop.join` on that computer. Calls and answers are pickled.
"""

import asyncio
import inspect
import os
import pickle
import signal
import socket
import sys
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random
from unittest.mock import patch

from net.lan import guest, host, successor
from net.messages import requests
from net.messages.notices import Countdowns, Options
from net.messages.players import Player
from net.storage import paths
from net.table.game import Game
from net.table.timing import USUAL
from net.wire.protocol import EVENING
from tests.support.network import play_by_itself, position, until

_EVERY_PROTOCOL = 3
_SO_RCVBUF_BYTES = 2**22


class Desktop:
    def __init__(self):
        self._client = self._table = self._watching = None
        self._timing = USUAL
        self._frames = []

    def set_timing(self, timing):
        self._timing = timing

    async def host(self, name, state, *, is_plain=False):
        """Its address and invitation. Nothing at this table is ever settled by a countdown."""
        options, seats = Options(countdowns=Countdowns.NONE), len(state.squares)
        table = await host.open_table(
            state.settings, "Table", seats, [Player(name, 0)],
            options=options, path=paths.new_save(), timing=self._timing,
        )  # fmt: skip
        if is_plain:
            table.server.knows = (EVENING,)
        self._take(table)
        return str(table.addresses[0]), str(table.invitation)

    def _take(self, table):
        self._table, self._client = table, table.client
        self._watching = asyncio.create_task(successor.watch_for(table))

    async def start(self, state):
        await until(lambda: self._client.lobby.can_start)
        with patch.object(Game, "begin", partial(Game.begin, state=state)):
            self._client.send(requests.Start())
            await until(lambda: self._client.latest)

    async def join(self, where, name):
        client = self._client = await guest.join(where, [Player(name, 0)], timing=self._timing)
        client.subscribe(lambda _: (table := guest.inherited_table(client)) and self._take(table))
        if not client.lobby.started:
            client.send(requests.SetReady(True))

    def send(self, request):
        self._client.send(request)

    def go_on(self):
        self._client.go_on()

    def autoplay(self):
        play_by_itself(self._client, "greedy", Random(0))

    def latest(self):
        return self._client.latest

    def status(self):
        return self._client.status

    def host_number(self):
        """None while it has no table."""
        return self._client.lobby.host_number if self._client.connected else None

    def chat(self):
        return [line.text for line in self._client.chat_log]

    def token(self):
        return self._client.link._ticket.token

    def save(self):
        """None unless it hosts."""
        return self._table and self._table.path

    def newer_table(self):
        return self._watching.result().game if self._watching.done() else None

    async def take_seat_at_newer_table(self):
        newer = self._watching.result()
        self._table.close()
        self._table = None
        await self.join(newer.take_seat(), newer.players[0].name)

    def die_before_telling(self, seat):
        """At the next step, which the guests who came earlier are told of first."""
        (end,) = (end for end in self._table.server.ends if end.member and end.seat == seat)
        number, tell = self._table.room.record.number, end.member.send

        def tell_or_die(notice):
            if getattr(notice, "number", number) > number:
                os.kill(os.getpid(), signal.SIGKILL)
            tell(notice)

        end.member.send = tell_or_die

    def capture(self):
        """From now on, all that crosses this computer's cable."""
        self._wire = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(_EVERY_PROTOCOL))
        self._wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _SO_RCVBUF_BYTES)
        self._wire.bind(("eth0", 0))
        self._wire.setblocking(False)
        asyncio.get_running_loop().add_reader(self._wire, self._read_frames)

    def _read_frames(self):
        with suppress(BlockingIOError):
            while True:
                self._frames.append(self._wire.recv(2**17))

    def captured(self):
        """The frames since the last call."""
        self._read_frames()
        frames, self._frames = self._frames, []
        return frames


class Remote:
    def __init__(self, lan, computer):
        self.process = lan.python(computer, __name__, text=False)

    def __getattr__(self, method):
        def call(*arguments, **options):
            pickle.dump((method, arguments, options), self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)

        return call

    def kill(self):
        self.process.kill()
        self.process.wait()


def wait_for(find, seconds=120, step=0.1):
    """The first true thing that it gives. The limit only ends a hang."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(step)
    return found


def dealt(rule=None, seats=3):
    """The last seat is to play, and the guests are about to win. Every card is one of the deck's."""
    state = position(seats, [rule] if rule else [], active=seats - 1)
    deck = Random(1).sample(state.deck, len(state.deck))

    def with_card(laid):
        deck.remove(card := next(card for card in deck if laid.half in (card.top, card.bottom)))
        return laid._replace(card=card)

    state.rules = tuple(replace(rule, laid=tuple(map(with_card, rule.laid))) for rule in state.rules)
    state.hands = [(deck.pop(), deck.pop()) for _ in range(seats)]
    state.squares[1:] = [state.settings.board.rings[-1].start] * (seats - 1)
    return replace(state, deck=tuple(deck), tokens=[9] * seats)


def seated(lan, state, timing, names=("Ada", "Bob", "Cat", "Dan")):
    """A game at this position. Seat N is on computer N + 1, and the first hosts."""
    computers = [Remote(lan, f"pc{seat + 1}") for seat in range(len(state.squares))]
    for computer in computers:
        computer.set_timing(timing)
    start(computers, state, names)
    return computers


def start(computers, state, names, *, is_plain=False):
    first, *guests = computers
    address, invitation = first.host(names[0], state, is_plain=is_plain)
    for each, name in zip(guests, names[1:], strict=False):
        each.join(address if is_plain else invitation, name)
    first.start(state)
    wait_for(lambda: all(each.latest() for each in guests))


async def _serve():
    desktop = Desktop()
    with suppress(EOFError):
        while True:
            method, arguments, options = await asyncio.to_thread(pickle.load, sys.stdin.buffer)
            answer = getattr(desktop, method)(*arguments, **options)
            pickle.dump(await answer if inspect.isawaitable(answer) else answer, sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    asyncio.run(_serve())
