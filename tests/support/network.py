"""Tables, players and raw peers for the network's tests."""

import asyncio
import selectors
import ssl
import sys
from dataclasses import replace
from random import Random

import msgpack

from core import bots, sets
from core.actions import free_text
from core.bots import action_skill
from core.cards import Half, parse_card
from core.rule import Rule
from core.scenarios.notation import parse_columns
from core.state import State
from net.client import local
from net.lan import guest, host
from net.lan.addresses import Address
from net.messages import requests
from net.messages.notices import Cause, LinkState, Refused, Update
from net.messages.players import Player
from net.storage.credentials import password_secret
from net.storage.saves.entries import Header, Hosting, Seating
from net.storage.saves.journal import Journal
from net.storage.saves.record import Record
from net.storage.tickets import Ticket
from net.table.game import Game
from net.table.hosted_room import HostedRoom
from net.table.timing import USUAL
from net.wire.guest_end import GuestEnd
from net.wire.table_server import TableServer

LOOPBACK = "127.0.0.1"
#: Linux delivers on loopback within the call that sends. Other systems are given time to.
_DELIVERY = 0.0002 if sys.platform == "linux" else 0.02

_to_close = []


class _SkippingSelector(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        ready = super().select(timeout and min(timeout, _DELIVERY))
        if not ready and timeout:
            self.now += timeout
        return ready


class SkippingLoop(asyncio.SelectorEventLoop):
    """Its clock moves only when there is nothing else to do, so a busy machine changes no outcome."""

    def __init__(self):
        self._clock = _SkippingSelector()
        super().__init__(self._clock)
        # Or else Windows' coarse clock would fire timers before this one reaches them.
        self._clock_resolution = 1e-9

    def time(self):
        return self._clock.now

    def skip(self, seconds):
        """As if the program had been suspended."""
        self._clock.now += seconds


def real_time(test):
    test.real_time = True
    return test


def closing(thing):
    """Close this when `run` ends."""
    _to_close.append(thing)
    return thing


async def close_all():
    things, _to_close[:] = _to_close[::-1], []
    for thing in things:
        thing.close()
    for thing in things:
        await thing.wait_closed()


def run(coroutine, *, real_time=False):
    """Run it, close what it opened, and fail if any callback raised."""
    errors = []

    async def main():
        asyncio.get_running_loop().set_exception_handler(lambda _, context: errors.append(context))
        try:
            return await coroutine
        finally:
            await close_all()
            await settle()

    try:
        with asyncio.Runner(loop_factory=None if real_time else SkippingLoop) as runner:
            return runner.run(main())
    finally:
        for context in errors:
            raise context.get("exception") or AssertionError(context)


def now():
    return asyncio.get_running_loop().time()


async def settle():
    await asyncio.sleep(0.001)


async def until(condition, seconds=120, step=0.05):
    deadline = now() + seconds
    while not condition():
        assert now() < deadline, "it never happened"
        await asyncio.sleep(step)


def people(count):
    return [Player(f"P{seat}", seat) for seat in range(count)]


def bot(pawn, level="greedy"):
    return Player("", pawn, level)


def position(players=2, rules=(), hands=(), **fields):
    """Seat 0 to play. A rule is in the scenarios' notation, and a hand is its cards with spaces between."""
    made = tuple(
        Rule(
            tuple(
                laid._replace(action=free_text("Quack")) if laid.half is Half.ACTION else laid
                for laid in parse_columns(text)
            ),
            serial=serial,
        )
        for serial, text in enumerate(rules, 1)
    )
    state = State.blank(replace(sets.standard(), discreet=True), players)
    state = replace(state, rules=made, rules_made=len(made), **fields)
    for seat, hand in enumerate(hands):
        state.hands[seat] = tuple(map(parse_card, hand.split()))
    return state


class Seen:
    """A client, and all that it has been told."""

    def __init__(self, client, *, showing=True):
        self.client = closing(client)
        self.notices = []
        self.showing = showing
        client.subscribe(self._hear)
        if client.latest is not None:
            self._hear(client.latest)

    def __getattr__(self, name):
        return getattr(self.client, name)

    def _hear(self, notice):
        self.notices.append(notice)
        if isinstance(notice, Update) and self.showing:
            self.client.shown(notice.number)

    def all(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)]

    def events(self, kind=object):
        updates = [update for update in self.all(Update) if not update.fresh]
        return [event for update in updates for event in update.events if isinstance(event, kind)]

    @property
    def refusals(self):
        return [notice.refusal for notice in self.all(Refused)]

    @property
    def connected(self):
        return self.client.status.state is LinkState.CONNECTED

    async def play(self, move, seat=None):
        self.client.send(
            requests.Play(self.latest.seats[0] if seat is None else seat, move, self.latest.number)
        )
        await settle()

    def autoplay(self, level="random", seed=0):
        play_by_itself(self.client, level, Random(seed))
        return self

    def cut(self):
        """Lose the connection, as a Wi-Fi drop that both ends notice."""
        self.client.link.end.abort()

    def crash(self):
        self.cut()
        self.client.close()


def play_by_itself(client, level, rng):
    """Answer each update as a person would: vote, or move when asked."""

    def act(update):
        if not isinstance(update, Update) or update.over:
            return
        if update.ballot:
            if voters := set(update.ballot.waiting) & set(update.seats):
                vote(client, min(voters), rng.random() < 0.5)
        elif trial := update.trial:
            for seat in set(trial.waiting) & set(update.seats):
                client.send(
                    requests.AnswerChallenge(seat, trial.serial, action_skill.attempt(level, trial.task, rng))
                )
        elif (view := asked_view(update)) and view.legal:
            client.send(requests.Play(view.seat, bots.think(level, view, rng).move, update.number))

    act(client.latest)
    return client.subscribe(act)


def asked_view(update):
    return next((view for view in update.views.values() if view.asked == view.seat), None)


def solo(players, state=None, *, seed=1, showing=True, **options):
    return Seen(local.start(sets.standard(), players, seed, state=state, **options), showing=showing)


async def open_table(capacity=4, players=(), **options):
    return closing(await host.open_table(sets.standard(), "Table", capacity, players, port=0, **options))


def address_of(table):
    return Address(LOOPBACK, table.port)


async def join(table, name, **options):
    client = await guest.join(address_of(table), [Player(name, 0)], **options)
    seen = Seen(client)
    await settle()
    return seen


async def refusal(joining):
    try:
        closing(await joining)
    except guest.JoinError as error:
        await settle()
        return error.cause
    raise AssertionError("it was let in")


def token_of(table, name):
    """Of a guest who has crashed, from their ticket."""
    ticket = Ticket.take(table.room.hosting.table, name)
    ticket.release(keep=True)
    return ticket.token


async def resume(path, **options):
    return closing(await host.resume(path, **options))


def crash(table):
    """As if its process were killed: no goodbye, and nothing more is written."""
    table.room.journal.abandon()
    table.room.close()
    for end in table.server.ends[:]:
        end.abort()
    table.close()


async def hosted_at(state, path, dice=(), **options):
    """A hosted game at this position, with the host in seat 0 and a guest in each other seat."""
    count = len(state.squares)
    table = await open_table(count, people(1))
    guests = [await join(table, f"P{seat}") for seat in range(1, count)]
    record = Record(Header("game", state.settings), table.room.record.seating)
    Game.begin(record, state, dice)
    Journal(record, None).copy_to(path)
    crash(table)
    await settle()
    table = await resume(path, **options)
    await until(lambda: all(seen.latest for seen in guests))
    await settle()
    return table, [Seen(table.client), *guests]


class MemoryTransport:
    def __init__(self):
        self.far_end = None
        self.is_up = True

    def send(self, data):
        self._later(lambda: self.far_end.receive([data]))

    def close(self):
        self._later(lambda: self.far_end.lost(Cause.CONNECTION_LOST))

    abort = close

    def _later(self, call):
        if self.is_up:
            asyncio.get_running_loop().call_soon(call)


def memory_server(settings, capacity, password="", timing=USUAL, seed=None):
    secret = password_secret(password, b"salt").hex() if password else ""
    hosting = Hosting("0" * 16, "Table", capacity, 0, b"salt".hex(), secret)
    record = Record(Header("game", replace(settings, discreet=True), seed), Seating((), hosting=hosting))
    return TableServer(HostedRoom(Journal(record, None), timing, lambda path: path), timing)


async def connect(server, link, to_host=None, to_guest=None, fingerprint=None):
    """With a `fingerprint`, both ends behave as they do once TLS has started."""
    to_host, to_guest = to_host or MemoryTransport(), to_guest or MemoryTransport()
    # The greeting in the clear never reaches the end of a guest who starts TLS.
    to_guest.far_end, to_guest.is_up = GuestEnd(to_host, link, fingerprint), fingerprint is None
    to_host.far_end = server.accept(to_guest, "memory")
    if fingerprint is not None:
        to_guest.is_up = True
        to_host.far_end.encrypted(fingerprint)
    return await link.end.handshake()


class RawPeer:
    """A client written from docs/protocol.md alone, which keeps every byte that it is sent."""

    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer
        self.received = b""
        self.messages = []

    @classmethod
    async def connect(cls, table, *, tls=False):
        """Its TLS is asyncio's, and so owes nothing to `net.lan.tls`."""
        peer = closing(cls(*await asyncio.open_connection(LOOPBACK, table.port)))
        if tls:
            await peer.start_tls()
        return peer

    @classmethod
    async def heir(cls, table, token=b"t" * 16, **fields):
        """One that is told all that any guest is."""
        heir = {"fingerprint": "e" * 64, "addresses": [LOOPBACK], "port": 1}
        return await cls.hello(table, token, tls=True, knows=["evening", "succession"], heir=heir, **fields)

    async def start_tls(self, newest=ssl.TLSVersion.TLSv1_3):
        """The greeting in the clear is left out of what it keeps."""
        await self.read()
        self.received, self.messages = b"", []
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode, context.maximum_version = False, ssl.CERT_NONE, newest
        await self._writer.start_tls(context)

    @classmethod
    async def hello(cls, table, token=b"t" * 16, *, tls=False, **fields):
        peer = await cls.connect(table, tls=tls)
        peer.send({"type": "hello", "version": 1, "token": token, **fields})
        await peer.drain()
        return peer

    def stop_reading(self):
        self._writer.transport.pause_reading()

    def write(self, data):
        self._writer.write(data)

    def send(self, message):
        body = msgpack.packb(message)
        self.write(len(body).to_bytes(4, "big") + body)

    async def read(self):
        """The next message; None once the host has hung up."""
        try:
            head = await self._reader.readexactly(4)
        except (asyncio.IncompleteReadError, ConnectionError):
            return None
        body = await self._reader.readexactly(int.from_bytes(head, "big"))
        self.received += head + body
        self.messages.append(msgpack.unpackb(body))
        return self.messages[-1]

    async def drain(self, seconds=0.01):
        try:
            async with asyncio.timeout(seconds):
                while await self.read():
                    pass
        except TimeoutError:
            pass

    @property
    def farewell(self):
        return self.messages[-1].get("cause") if self.messages[-1]["type"] == "bye" else None

    def close(self):
        self._writer.transport.abort()

    async def wait_closed(self):
        await settle()


async def fake_host(data):
    """The address of a server that sends these bytes, whatever it is told."""

    async def serve(reader, writer):
        writer.write(data)
        try:
            await reader.read()
        except ConnectionError:
            pass
        finally:
            writer.close()

    server = closing(await asyncio.start_server(serve, LOOPBACK, 0))
    return Address(*server.sockets[0].getsockname())


def vote(client, seat, done):
    """In the ballot that this client last heard of."""
    ballot = client.latest and client.latest.ballot
    client.send(requests.Vote(seat, done, ballot.serial if ballot else 0))
