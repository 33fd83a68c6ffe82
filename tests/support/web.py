"""A browser's side of the phones' link, in bare HTTP, so that a test sees every byte."""

import asyncio
import itertools
import json
from contextlib import suppress
from typing import NamedTuple

from net.lan.addresses import parse_address
from net.web.phones import Phones
from tests.support.network import LOOPBACK, closing, open_table, settle


class Response(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        assert self.status == 200, self
        return json.loads(self.body)


async def open_phones(table=None, **options):
    """A table, and its `Phones`, open."""
    table = table or await open_table(**options)
    phones = closing(Phones(table))
    await phones.open()
    return table, phones


class Connection:
    """One socket to the phones' port."""

    @classmethod
    async def to(cls, address, source=LOOPBACK):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection(
            *parse_address(address), local_addr=(source, 0)
        )
        return closing(self)

    async def response(self, *, head_only=False):
        first, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        body = b"" if head_only else await self.reader.readexactly(int(headers.get("Content-Length", 0)))
        return Response(int(first.split()[1]), headers, body)

    async def rest(self):
        """All that comes until the host hangs up."""
        with suppress(ConnectionError):
            return await self.reader.read()
        return b""

    @property
    def is_open(self):
        return not self.reader.at_eof() and self.reader.exception() is None

    def close(self):
        self.writer.transport.abort()

    async def wait_closed(self):
        pass


class Tab:
    """Does what `link.js` does."""

    _pages = itertools.count()

    def __init__(self, phones, token="", *, language="en", source=LOOPBACK):
        self.invitation = phones.invitation
        self.address = self.invitation.address
        self.token, self.language, self.source = token, language, source
        self.page, self.taps = str(next(self._pages)), 0
        self.seen, self.screen = {}, None
        #: Every response, in order.
        self.heard = []
        self._following = None

    def message(self, method, path, body=b"", **headers):
        """A header that is None is left out."""
        usual = {"Host": self.address}
        if method == "POST":
            usual |= {"Origin": f"http://{self.address}", "Content-Length": len(body)}
        given = usual | {name.replace("_", "-"): value for name, value in headers.items()}
        lines = [f"{name}: {value}\r\n" for name, value in given.items() if value is not None]
        return f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode() + body

    async def send(self, message):
        connection = await Connection.to(self.address, self.source)
        try:
            connection.writer.write(message)
            self.heard.append(await connection.response(head_only=message.startswith(b"HEAD")))
            return self.heard[-1]
        finally:
            connection.close()

    async def get(self, path, **headers):
        return await self.send(self.message("GET", path, **headers))

    async def post(self, path, body, **headers):
        return await self.send(self.message("POST", path, json.dumps(body).encode(), **headers))

    async def enter(self, **proof):
        answer = (await self.post("/enter", {"language": self.language, "token": self.token, **proof})).json
        self.token, self.screen = answer.get("token", self.token), answer.get("screen", self.screen)
        return "token" in answer

    async def scan(self):
        assert await self.enter(invitation=self.invitation.secret)
        await self.poll()
        return self

    async def poll(self):
        answer = (await self.post("/poll", {"token": self.token, **self.seen})).json
        if "screen" in answer:
            self.screen, self.seen = answer["screen"], {key: answer[key] for key in ("session", "version")}
        return answer

    async def tap(self, name, value=None, number=None):
        self.taps += 1
        tap = {"page": self.page, "number": number or self.taps, "name": name, "value": value}
        response = await self.post("/tap", {"token": self.token, **self.seen, **tap})
        await settle()
        return response

    def follow(self):
        """Keep polling, until `close` or until the host has gone."""

        async def follow():
            with suppress(OSError, asyncio.IncompleteReadError):
                while "unknown" not in await self.poll():
                    pass

        self._following = asyncio.create_task(follow())
        return closing(self)

    def close(self):
        self._following.cancel()

    async def wait_closed(self):
        with suppress(asyncio.CancelledError):
            await self._following


def parts_of(screen):
    """Every part of a screen, in reading order."""
    if isinstance(screen, dict):
        yield screen
    if isinstance(screen, dict | list):
        for each in screen.values() if isinstance(screen, dict) else screen:
            yield from parts_of(each)


def buttons_of(screen):
    """The tap of each button that has one, by what a screen reader calls it."""
    found = (part for part in parts_of(screen) if part.get("kind") == "button" and part.get("tap"))
    return {part.get("name", part.get("label", "")): part["tap"] for part in found}
