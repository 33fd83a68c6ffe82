"""A relay between guests and one table on loopback. It keeps all that it can read, and may meddle."""

import asyncio
import ssl
from contextlib import suppress

import msgpack

from net.lan import guest, search
from net.lan.addresses import Address
from net.messages.players import Player
from tests.support.network import LOOPBACK, Seen, closing, now, settle


class Relay:
    def __init__(self, table, delay):
        self.table, self.delay = table, delay
        #: Take the offer of TLS out of the greeting; or end TLS here, with this certificate, and start anew.
        self.strips, self.certificate = False, None
        #: Fields to change in each greeting that it can read.
        self.greeting = {}
        self.from_guests, self.from_host = bytearray(), bytearray()
        self.calls = 0
        self._tasks = set()

    @classmethod
    async def to(cls, table, delay=0.0):
        """`delay` is in seconds, each way."""
        self = cls(table, delay)
        self._server = await asyncio.start_server(self._serve, LOOPBACK, 0)
        self.address = Address(*self._server.sockets[0].getsockname())
        return closing(self)

    async def join(self, name, **options):
        seen = Seen(await guest.join(self.address, [Player(name, 0)], **options))
        await settle()
        return seen

    def cut(self):
        """Hang up on everybody, and forget what they said."""
        for task in self._tasks:
            task.cancel()
        self.from_guests.clear()
        self.from_host.clear()

    def close(self):
        self._server.close()
        self.cut()

    async def wait_closed(self):
        await asyncio.gather(*self._tasks)

    async def _serve(self, from_guest, to_guest):
        self._tasks.add(task := asyncio.current_task())
        self.calls += 1
        writers = [to_guest]
        try:
            with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
                # TCP's own handshake crosses three times.
                await asyncio.sleep(3 * self.delay)
                from_host, to_host = await asyncio.open_connection(LOOPBACK, self.table.port)
                writers.append(to_host)
                if self.strips or self.certificate:
                    await self._greet(from_host, to_guest)
                if self.certificate:
                    await to_guest.start_tls(self.certificate.context)
                    await to_host.start_tls(_trusting_anybody())
                    await self._greet(from_host, to_guest)
                await asyncio.gather(
                    self._carry(from_guest, to_host, self.from_guests),
                    self._carry(from_host, to_guest, self.from_host),
                )
        finally:
            self._tasks.discard(task)
            for writer in writers:
                writer.transport.abort()

    async def _greet(self, from_host, to_guest):
        size = int.from_bytes(await from_host.readexactly(4))
        greeting = msgpack.unpackb(await from_host.readexactly(size)) | self.greeting
        if self.strips:
            greeting["knows"].remove("tls")
        body = msgpack.packb(greeting)
        to_guest.write(len(body).to_bytes(4) + body)

    async def _carry(self, reader, writer, kept):
        on_the_way = asyncio.Queue()

        async def take():
            with suppress(OSError):
                while data := await reader.read(2**16):
                    kept.extend(data)
                    on_the_way.put_nowait((now() + self.delay, data))
            on_the_way.put_nowait((now() + self.delay, b""))

        async def give():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - now())
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        await asyncio.gather(take(), give())


def _trusting_anybody():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class _NoGames:
    games = ()

    def __init__(self, *_, **__):
        pass

    def close(self):
        pass

    async def wait_closed(self):
        pass


def hide_tables(monkeypatch):
    """Or else discovery would lead a guest round the relay."""
    monkeypatch.setattr(search, "Browser", _NoGames)
