"""Letting phones join a hosted table. Nothing listens, and aiohttp is not imported, until `open`.

phones = Phones(host)
invitation = await phones.open()   # its QR code, address and short code are to be shown
host.close()                       # or phones.close(); then `await phones.wait_closed()`
"""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from net.lan import addresses
from net.lan.addresses import Address
from net.lan.host import Host, HostError, listen
from net.lan.listener import Listener
from net.messages.players import Player
from net.web.invitation import Invitation

if TYPE_CHECKING:
    from net.web.site import Site

_LOOK_SECONDS = 0.05


class Phones:
    def __init__(self, host: Host, people: Sequence[Player] = ()) -> None:
        """A phone that has been let in is offered the names of `people`."""
        self._host, self._people = host, people
        self._listener: Listener | None = None
        self._site: Site | None = None
        #: An `open` that is under way when this changes gives up.
        self._closings = 0
        host.on_close.append(self.close)

    @property
    def was_open(self) -> bool:
        """Whether phones may be waiting for this table, which was resumed or has changed host."""
        return self._host.room.secrets.phones_port is not None or bool(self._host.room.to_scan)

    @property
    def invitation(self) -> Invitation | None:
        """None while closed, or with no network. Looked up afresh, since a laptop changes network."""
        if self._listener is None:
            return None
        kept, hosts = self._host.room.secrets, addresses.serving(self._listener.bind, internal=False)
        if not hosts:
            return None
        return Invitation(str(Address(hosts[0], self._listener.port)), kept.invitation, kept.code)

    async def open(self) -> Invitation:
        """On the port that phones know, or else the first free one after the table's. Raises `HostError`.

        With no network it still listens, and `invitation` is there as soon as there is one.
        """
        closings = self._closings
        # In a thread, since it takes long enough for a window to stutter.
        await asyncio.to_thread(import_module, "aiohttp.web")
        if closings != self._closings or self._host.is_closed:
            raise HostError("the table has closed")
        if self._listener is None:
            self._listen()
        if (invitation := self.invitation) is None:
            raise HostError("this computer is on no network")
        return invitation

    async def wait_told(self) -> None:
        """Until each phone that is awake has its latest screen, or has had the time to."""
        for _ in range(round(self._host.server.timing.result / _LOOK_SECONDS)):
            await asyncio.sleep(_LOOK_SECONDS)
            if self._site is None or not self._site.sessions.any_is_behind:
                return

    def close(self) -> None:
        """Each phone is told. Its seat is held, and its page keeps trying."""
        self._closings += 1
        if self._listener is not None and self._site is not None:
            self._listener.close()
            self._listener = None
            self._site.close()

    async def wait_closed(self) -> None:
        """After `close`: until the phones have been told."""
        if self._site is not None:
            await self._site.connections.wait_closed()

    def _listen(self) -> None:
        from net.web.site import Site

        host, kept = self._host, self._host.room.secrets
        self._listener = listen(host.bind, (kept.phones_port or host.port + 1) % 2**16)
        if not (kept.invitation and kept.code):
            kept = kept.with_new_invitation()
        host.room.keep_secrets(replace(kept, phones_port=self._listener.port))
        self._site = Site(host.server, self._people)
        self._listener.serve(self._site.connections.accept)
