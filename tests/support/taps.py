"""Whole phones with no browser, at a hosted table with no socket: read and tapped as plain data."""

import json
from dataclasses import replace
from functools import partial
from unittest import mock

from core import sets
from net.client.local import MemoryLink
from net.messages import requests
from net.table.game import Game
from net.table.timing import USUAL
from net.web.door import PhoneLink
from net.web.page.phone import Phone
from tests.support.network import memory_server, settle
from tests.support.phone_games import parts_in

NAMES = ("Ada", "Ben", "Cleo")


class Thumb:
    def __init__(self, server, key, language):
        def join(players, name):
            self.link = PhoneLink(server, key, key, players, name)
            return self.link.client

        self.phone = Phone(join, language, lambda: None, lambda: server.room.lobby_for(key))

    @property
    def screen(self):
        return json.loads(json.dumps(self.phone.screen()))

    def parts(self, *kinds):
        return [part for part in parts_in(self.screen) if part.get("kind") in kinds]

    @property
    def words(self):
        return "".join(part.get("words", "") for part in self.parts("heading", "text"))

    @property
    def buttons(self):
        """Their taps, by their names. A disabled one has None."""
        return {part.get("name") or part.get("label"): part.get("tap") for part in self.parts("button")}

    def find(self, beginning):
        taps = [tap for name, tap in self.buttons.items() if name.startswith(beginning) and tap]
        assert taps, f"no {beginning!r} among {list(self.buttons)}"
        return taps[0]

    async def send(self, tap, value=None):
        self.phone.tap(tap, value)
        await settle()

    async def tap(self, *beginnings):
        for beginning in beginnings:
            await self.send(self.find(beginning))

    async def write(self, text):
        await self.send(self.parts("field")[0]["tap"], text)

    async def place(self, half, column):
        await self.tap(f"Card: {half}", f"Put {half} in {column}")


class Evening:
    """Its host does not play."""

    def __init__(self, capacity=3, settings=None, seed=1):
        self.server = memory_server(settings or sets.standard(), capacity, "", replace(USUAL, pace=0), seed)
        self.room, self.thumbs = self.server.room, []
        link = MemoryLink(self.room, self.room.close, is_local=False)
        link.member.key, link.member.is_host, link.member.runs_table = "host", True, True
        self.room.open(link.member)
        link.flush()
        self.host = link.client

    @property
    def view(self):
        return self.host.latest.view

    def scan(self, language="en"):
        self.thumbs.append(Thumb(self.server, f"phone {len(self.thumbs)}", language))
        return self.thumbs[-1]

    async def seat(self, name, language="en"):
        thumb = self.scan(language)
        await thumb.write(name)
        await thumb.send(thumb.parts("field")[0]["enter"])
        return thumb

    async def order(self, request):
        self.host.send(request)
        await settle()

    async def start(self, state=None, dice=()):
        with mock.patch.object(Game, "begin", partial(Game.begin, state=state, dice=dice)):
            await self.order(requests.Start())


async def evening_at(state, dice=(), **options):
    """The evening, then a phone for each seat."""
    evening = Evening(len(state.squares), state.settings)
    for name in NAMES[: len(state.squares)]:
        await evening.seat(name)
    await evening.order(requests.SetOptions(replace(evening.host.lobby.options, **options)))
    await evening.start(state, dice)
    return evening, *evening.thumbs
