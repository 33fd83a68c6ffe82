"""Real exchanges between a table and its guests, and the same with one value changed."""

import asyncio
import secrets
from collections import defaultdict
from dataclasses import replace
from random import Random

import msgpack

from core import actions, sets
from core.cards import parse_card
from core.challenges import CHALLENGES
from core.columns import Column
from net.client.local import MemoryLink
from net.messages import requests
from net.messages.notices import Cause
from net.messages.players import Player
from net.messages.succession import Heir
from net.presenter import overview
from net.presenter.foresight import Foresight
from net.presenter.offer import ActionForm
from net.storage.saves.entries import Hosting
from net.storage.saves.journal import Journal
from net.storage.tickets import Ticket
from net.table import inheriting
from net.table.hosted_room import HostedRoom
from net.table.timing import USUAL, Timing
from net.wire.guest_end import GuestEnd
from net.wire.guest_link import GuestLink
from net.wire.trust import Credentials
from tests.support.network import MemoryTransport, closing, connect, memory_server, play_by_itself, settle
from tests.support.readers import Reader

#: Its games soon hold every kind of event and question.
RICH = replace(
    sets.standard(),
    deck=3 * tuple(map(parse_card, [
        "draw/discard", "take_card/give_card", "roll/all", "take_token/gain_token", "roll/gain_token",
        "action/roll", "action/draw", "action/give_token", "plus/cheat", "x2/3", "red/pawn",
    ])),
    hand_size=8, starting_hand=5, table_size=4, ladder_price=1, lapse_rounds=3,
)  # fmt: skip
FINGERPRINT = "f" * 64
_BRISK = Timing(answer=1.5, cheat=0.4, vote=1.5, verdict=4.5, challenge=3, grace=3, pace=0.1)
_NUMBERS = (-(2**63), -(2**31) - 1, -1, 0, 1, 2, 3, 5, 6, 7, 12, 61, 1000, 2**31, 2**40, 2**64 - 1)
_TEXTS = ("", " ", "<b>{0} %s</b>", "\u202eA\u2028\0", "W" * 40, "W " * 5000)
_SLIPS = (actions.free_text("Sneeze"), actions.word("yes"), actions.reaction("cry"), actions.slow(5))
_DARES = (*[actions.idea("sing")] * 3, *(actions.challenge(name, 1) for name in CHALLENGES))
#: The seats at each computer: one, two that share a screen, none, and a program's, on a plain link.
_GUESTS = ([Player("Ada", 0)], [Player("Ben", 1), Player("", 2)], [], [Player("", 3, "easy")])


class HeirLink(GuestLink):
    """With no ticket on disk, and no socket to listen on."""

    def as_heir(self, identity):
        return Heir(4 * identity, ("192.0.2.1", "2001:db8::1"), 7859)

    async def take_ticket(self, table):
        self._ticket = self._ticket or Ticket(secrets.token_bytes(32))


class Tap(MemoryTransport):
    """Keeps what it carries. `tamper` may give another message, to go ahead of each."""

    def __init__(self, tamper=lambda _: None):
        super().__init__()
        self.carried, self._tamper = [], tamper

    def send(self, data):
        message = msgpack.unpackb(data)
        if self.is_up and message["type"] != "ping":
            self.carried.append(message)
            if forged := self._tamper(message):
                super().send(forged)
        super().send(data)


def _act(reader):
    presenter, page = reader.presenter, reader.offer.page
    if isinstance(page, ActionForm):
        presenter.keep_action(reader.rng.choice(_SLIPS if page.column is Column.IF else _DARES))
    elif presenter.go and (trial := presenter.trial):
        # Not "Pick for me", which has no seed.
        presenter.answer(trial.task.challenge.imitate(trial.task, reader.rng.random() < 0.7, reader.rng))
    elif presenter.seat.awaited not in (None, presenter.seat.shown):
        presenter.show_hand(presenter.seat.awaited)
    elif presenter.view is None:
        overview.of(presenter, reader.offer)
        presenter.show_hand(presenter.speaker)
    else:
        reader.act()


class Party:
    """People who do whatever they are offered, at a hosted table, over links that keep dropping."""

    def __init__(self, settings, seed, tamper=lambda _: None):
        """`tamper` is for what the first of them sends."""
        self.server = memory_server(settings, 5, "sesame", _BRISK, seed)
        credentials = Credentials("sesame", allows_unproved=True)
        self.links = [
            closing(HeirLink(tuple(each), "Guest", credentials, USUAL).client).link for each in _GUESTS
        ]
        #: The messages of each connection.
        self.from_host, self.from_guests = [], []
        #: Of the links that a guest ended because of what the host said.
        self.complaints = []
        self._rng, self._tamper, self._readers = Random(seed), tamper, {}

    async def play(self, gestures, *, hands_over=False):
        rng, room = self._rng, self.server.room
        for link in self.links:
            await self._connect(link)
            link.client.chat("Hello")
        self.links[0].client.edit_player(0, "Adèle", 4)
        self.links[1].client.add_player("Cleo")
        self.links[1].send(requests.RemovePlayer(4))
        for _ in range(gestures):
            link = rng.choice(self.links)
            if not link.end.is_open or rng.random() < 0.08:
                link.end.abort()
                await asyncio.sleep(_BRISK.grace + 1 if link.client.latest and rng.random() < 0.1 else 0)
                await self._connect(link)
            elif link.client.latest is None:
                link.send(requests.SetReady(True))
            elif link.client.latest.over:
                break  # A rematch would have no seed.
            else:
                self._act(link)
            await asyncio.sleep(rng.choice((0.02, 0.02, 0.02, 0.2)))
        if hands_over:
            self.server.hand_over(room.hosting.heirs[0])
        elif room.table is not None and not room.table.over:
            for link in self.links:
                link.send(requests.Stop())
        await settle()
        self.server.close()
        await settle()
        self.complaints += [
            sent[-1] for sent in self.from_guests if sent and sent[-1].get("cause") == "bad_message"
        ]
        return self

    def _act(self, link):
        if link not in self._readers:
            self._readers[link] = Reader(link.client, "en", Random(self._rng.random()))
        if self._rng.random() < 0.03:
            link.send(self._rng.choice([requests.Say("Yes"), requests.Say("", reaction="cry")]))
        else:
            _act(self._readers[link])

    async def _connect(self, link):
        to_host, to_guest = Tap(self._tamper) if link is self.links[0] else Tap(), Tap()
        self.from_host.append(to_guest.carried)
        self.from_guests.append(to_host.carried)
        await connect(self.server, link, to_host, to_guest, None if link.is_program else FINGERPRINT)


def _sites(value, path=(), shape=()):
    """Each value in a message: where it is, and what kind of place that is."""
    if isinstance(value, dict) and "type" in value:
        yield path, shape, value
        shape = (value["type"],)
    yield path, shape, value
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _sites(item, (*path, key), (*shape, key))
    elif isinstance(value, list):
        for index in sorted({0, len(value) // 2, len(value) - 1} if len(value) > 200 else range(len(value))):
            yield from _sites(value[index], (*path, index), (*shape, "item"))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


class Mutator:
    """Each kind of place is as likely as another, however rare in a game."""

    def __init__(self, connections, seed, only=None):
        """It may keep to the places under `only` these messages and fields."""
        self._rng, self._places = Random(seed), defaultdict(list)
        for messages in connections:
            for at, message in enumerate(messages):
                for path, shape, value in _sites(message):
                    self._places[shape].append((messages, at, path, value))
        self._shapes = sorted(shape for shape in self._places if only is None or only.intersection(shape))

    def connection(self):
        """Its messages, packed; the index of the one that is changed; and how, in words."""
        shape = self._rng.choice(self._shapes)
        messages, at, path, value = self._rng.choice(self._places[shape])
        new = self._other(value, shape)
        changed = replaced(messages[: at + 4], (at, *path), new)
        return list(map(msgpack.packb, changed)), at, f"{shape} {path}: {value!r:.200} -> {new!r:.200}"

    def message(self, message):
        path, shape, value = self._rng.choice(list(_sites(message)))
        return msgpack.packb(replaced(message, path, self._other(value, shape)))

    def _other(self, value, shape):
        rng = self._rng
        seen = rng.choice(self._places[shape])[-1] if shape in self._shapes else None
        match value:
            case bool():
                options = [not value]
            case int():
                options = [value + 1, value - 1, -value, *rng.sample(_NUMBERS, 4)]
            case float():
                options = [-1.0, 0.0, 1e-300, 86400.0, 1e300, float("nan")]
            case str():
                options = [rng.choice(_TEXTS)]
            case bytes():
                at = rng.randrange(len(value) + 1)
                options = [b"", value[:at], value[:at] + b"\xff" + value[at + 1 :], value * 2, value.hex()]
            case list():
                at, more = rng.randrange(len(value) + 1), seen if isinstance(seen, list) else []
                many = value * (rng.choice((30, 300, 20_000)) // (len(msgpack.packb(value)) // 20 + 1))
                options = [[], value[::-1], value[:at] + value[at + 1 :], value[:at] + more[:1] + value[at:]]
                options += [value[: at + 1] + value[at:], many]
            case dict() if value:
                key, more = rng.choice(list(value)), seen if isinstance(seen, dict) else {}
                options = [{name: item for name, item in value.items() if name != key}, more | value]
                options += [value | dict(rng.sample(list(more.items()), min(1, len(more))))]
            case _:
                options = [rng.choice(_NUMBERS)]
        return rng.choice([each for each in (*options, seen, seen) if each != value] or [None])


class Replay:
    """A guest, who is told these messages and whose own go nowhere."""

    def __init__(self, messages):
        transport = MemoryTransport()
        transport.is_up = False
        link = GuestLink((), "", Credentials(), USUAL)
        self.client, self.end, self._messages = link.client, GuestEnd(transport, link), messages
        self.end._has_said_hello = True

    def __iter__(self):
        """The index of each message that it accepts, as it does."""
        try:
            for at, data in enumerate(self._messages):
                self.end.receive([data])
                if not self.end.is_open:
                    return
                yield at
        finally:
            self.end.abort()

    @property
    def was_refused(self):
        return self.end.why_ended.result() is Cause.BAD_MESSAGE


def accepted_mutants(mutator, count):
    """Of that many, those that a guest lets through."""
    for _ in range(count):
        messages, at, how = mutator.connection()
        if at in list(Replay(messages[: at + 1])):
            yield messages, at, how


def present(messages, changed, code="en"):
    """To a reader who, from the changed message on, also does what is offered."""
    replay, reader, foresight = Replay(messages), None, Foresight()
    for at in replay:
        if reader is None and replay.client.latest is not None:
            reader = Reader(replay.client, code, Random(at))
        if reader is not None and at >= changed:
            for _ in range(3):
                _act(reader)
            while foresight.advance(reader.presenter):
                pass
            reader.log.retell(reader.presenter.display.roster)
            reader.log.last_lines(1000)


async def inherit(messages):
    """As an heir who was told this. Whether a table comes of it, which then plays on for a while."""
    replay = Replay(messages)
    list(replay)
    lobby, latest, handed = replay.client.lobby, replay.client.latest, replay.client.link.inheritance
    if not (latest and latest.seats and lobby.succession and not latest.over):
        return False
    hosting = Hosting("1" * 16, "Table", 6, 0, "", host_number=1)
    brought = {lobby.succession.keys[lobby.seats[0]]: [inheriting.Step.of(latest)]}
    try:
        if handed is None:
            record = inheriting.rebuilt(lobby, latest, brought, hosting, Random(0))
        else:
            record = inheriting.handed_over(lobby, handed, hosting)
    except ValueError:
        return False
    room = HostedRoom(Journal(record, None), _BRISK, lambda path: path)
    link = MemoryLink(room, room.close, is_local=False)
    room.open(link.member)
    link.flush()
    play_by_itself(link.client, "random", Random(0))
    await asyncio.sleep(2)
    link.client.close()
    return True
