"""A hosted table and its phones, on one event loop and in real time."""

import asyncio
import shutil
from dataclasses import replace
from functools import partial
from unittest import mock

from core import sets
from core.scenarios.notation import format_columns
from net.lan import guest, host
from net.lan.addresses import Address
from net.messages import requests
from net.messages.players import Player
from net.storage import paths
from net.table.game import Game
from net.table.timing import USUAL
from net.web.phones import Phones
from tests.browser.namespace import ADDRESS
from tests.browser.phone import PHONE, Phone
from tests.support.network import Seen

#: The same engine with no window round it, which each new phone would have to build.
CHROMIUM = "chromium-headless-shell" if shutil.which("chromium-headless-shell") else "chromium"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
]
NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eve", "Finn")
QUICK_BOTS = replace(USUAL, pace=0)
#: Ends a wait for what will never come; it is not a speed check.
PATIENCE = 20


class Loop(asyncio.SelectorEventLoop):
    """Real time, since browsers are other processes, but a test may move the host's clock forward."""

    _skipped = 0.0

    def time(self):
        return super().time() + self._skipped

    def skip(self, seconds):
        self._skipped += seconds


async def until(condition):
    for _ in range(PATIENCE * 50):
        if condition():
            return
        await asyncio.sleep(0.02)
    raise AssertionError("it never happened")


async def pass_time(seconds):
    """On the host's clock, in steps short enough for the links that are awake to keep up."""
    for _ in range(seconds):
        asyncio.get_running_loop().skip(1)
        await asyncio.sleep(0.01)


class Rig:
    def __init__(self, browser):
        self._browser = browser
        self._origins = []
        self.phones = []
        self.host = self.server = None
        #: The host's own client.
        self.screen = None

    @property
    def invitation(self):
        return self.server.invitation

    @property
    def view(self):
        """What everybody may know of the game."""
        return self.screen.latest.view

    def hand(self, seat):
        return sorted(map(str, self.host.room.record.position(-1).state.hands[seat]))

    @property
    def rules(self):
        return [format_columns(rule.laid) for rule in self.view.rules]

    async def open(self, capacity=6, settings=None, **options):
        """A lobby that phones can join, whose host does not play. `options` are `open_table`'s."""
        options = {"timing": QUICK_BOTS, "path": paths.new_save(), "port": 0, **options}
        await self.serve(await host.open_table(settings or sets.standard(), "Table", capacity, **options))

    async def resume(self, path):
        await self.serve(await host.resume(path, timing=QUICK_BOTS))

    async def serve(self, table):
        self.host, self.screen, self.server = table, Seen(table.client), Phones(table)
        self._origins.append(f"http://{(await self.server.open()).address}/")

    async def close_table(self):
        if self.host is not None:
            table, self.host = self.host, None
            table.close()
            self.server.close()
            await self.server.wait_closed()
            await table.wait_closed()

    async def phone(self, locale="en-GB", size=(360, 640)):
        """One that has opened nothing yet."""
        viewport = {"width": size[0], "height": size[1]}
        context = await self._browser.new_context(**PHONE | {"viewport": viewport}, locale=locale)
        context.set_default_timeout(PATIENCE * 1000)
        self.phones.append(Phone(context, self._origins))
        return self.phones[-1]

    async def seat(self, name, **options):
        """A phone that has joined the lobby."""
        phone, seated = await self.phone(**options), len(self.screen.lobby.players)
        await phone.sit(self.invitation.url, name)
        await until(lambda: len(self.screen.lobby.players) > seated)
        return phone

    async def guest(self, name):
        """A desktop guest's client, over TCP, that has joined the lobby and is ready."""
        seen = Seen(await guest.join(Address(ADDRESS, self.host.port), [Player(name, 0)]))
        seen.send(requests.SetReady(True))
        return seen

    async def start(self, state=None, dice=()):
        """Start with those who are seated, from this position if there is one, whether ready or not."""
        room = self.host.room
        for member in room.members[:]:
            if room.has_seat(member.key):
                room.handle(member, requests.SetReady(True))
        with mock.patch.object(Game, "begin", partial(Game.begin, state=state, dice=dice)):
            self.screen.send(requests.Start())
            await until(lambda: self.screen.latest)

    async def at(self, state, dice=(), *, phones=None, locale="en-GB", size=(360, 640), **options):
        """A game at this position. Returns its players: so many phones, then desktop guests."""
        names = NAMES[: len(state.squares)]
        phones = len(names) if phones is None else phones
        await self.open(len(names), state.settings, **options)
        players = [await self.seat(name, locale=locale, size=size) for name in names[:phones]]
        players += [await self.guest(name) for name in names[phones:]]
        await self.start(state, dice)
        return players

    async def close(self):
        for phone in self.phones:
            await phone.context.close()
        await self.close_table()
