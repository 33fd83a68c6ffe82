"""Games on phones with no browser: their screens are read, and tapped, as plain data."""

import asyncio
import json

from core.words.language import load
from net.web.page import tabs
from net.web.page.game import Game
from net.web.page.taps import Taps
from tests.support.readers import Lan, let_the_table_answer


def parts_in(data):
    if isinstance(data, dict):
        yield data
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from parts_in(each)


class PhoneGame:
    def __init__(self, client):
        self.client, self.changes = client, 0
        self.game = Game(client, load("en"), self._changed)
        client.subscribe(lambda notice: client.latest and self.game.hear(notice))

    def _changed(self):
        self.changes += 1

    def parts(self, kind, taps=None):
        frame = tabs.frame(self.game, taps or Taps(), None)
        return [part for part in parts_in(json.loads(json.dumps(frame))) if part.get("kind") == kind]

    @property
    def texts(self):
        return [part.get("words", "") for part in (*self.parts("heading"), *self.parts("text"))]

    @property
    def buttons(self):
        """Their taps, by their names."""
        return {part.get("name") or part.get("label"): part.get("tap") for part in self.parts("button")}

    async def send(self, tap, value=None):
        self.parts("", taps := Taps())
        taps.run(tap, value)
        await let_the_table_answer(20)

    async def tap(self, *names):
        for name in names:
            await self.send(self.buttons[name])

    async def look_ahead(self):
        """Draw the screen, and leave foresight the time that it needs."""
        self.parts("")
        await asyncio.sleep(5)


def phone_games(*players, **fields):
    """At a scenario's position. The first is the host's."""
    clients = [reader.presenter.client for reader in Lan(*players, **fields).readers]
    return [PhoneGame(client) for client in clients]
