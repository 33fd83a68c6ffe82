"""A guest as the table's next host: where it would listen, and opening the table there."""

import secrets
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from random import SystemRandom

from net.lan import addresses, host
from net.lan.discovery import Announcer
from net.lan.host import Host
from net.lan.listener import Listener, free_port
from net.lan.tcp import TcpTransport
from net.lan.tls import Certificate
from net.messages.notices import Lobby
from net.messages.succession import MAX_ADDRESSES, Heir
from net.storage import paths
from net.storage.saves import Record
from net.storage.saves.entries import Hosting, HostRun
from net.storage.saves.journal import Journal
from net.table import inheriting
from net.wire.gathering import Survivor
from net.wire.guest_link import GuestLink


class NextHost:
    def __init__(self, link: GuestLink, identity: str, table_address: str) -> None:
        """Nothing listens yet. Raises `OSError`, or `ImportError` on a system with no `cryptography`."""
        self._link, self._identity = link, identity
        # A game on this computer is no reason to listen to the whole network.
        self._bind = addresses.bind_address() or (
            "127.0.0.1" if addresses.is_loopback(table_address) else None
        )
        self._port = free_port(self._bind)
        self._certificate = Certificate.named(identity)
        self._announcer: Announcer | None = None
        #: The one that it has opened.
        self.table: Host | None = None

    @property
    def heir(self) -> Heir | None:
        """Looked up afresh, since a laptop changes network. None if it keeps to an address that is a name."""
        places = tuple(addresses.serving(self._bind, internal=False)[:MAX_ADDRESSES])
        try:
            return Heir(self._certificate.fingerprint, places, self._port)
        except ValueError:
            return None

    async def go_on(self, survivor: Survivor) -> Host:
        """Gather the survivors and, if it comes to that, host. Raises `HostError` or ValueError."""
        link, lobby, table = self._link, survivor.lobby, self._link.table or ""
        with self._listening() as listener:
            listener.serve(
                lambda _: TcpTransport(lambda tcp: survivor.receive(tcp, table), self._certificate)
            )
            self._announcer = Announcer(table, listener.port, listener.bind, is_gathering=True)
            with closing(self._announcer):
                self._announcer.announce(replace(lobby, host_number=lobby.host_number + 1))
                update, brought = await survivor.gather(lambda: link.is_up)
            runs = (*link.runs, HostRun(secrets.token_hex(4), update.game, update.number))

            def rebuilt(hosting: Hosting) -> Record:
                return inheriting.rebuilt(lobby, update, brought, replace(hosting, runs=runs), SystemRandom())

            return self._open(lobby, listener, rebuilt, brought.keys())

    def take_over(self, lobby: Lobby, record: Record) -> Host:
        """From a host who has handed over that game. Raises `HostError` or ValueError."""
        with self._listening() as listener:
            game = partial(inheriting.handed_over, lobby, record)
            table = self._open(lobby, listener, game, inheriting.following(lobby))
        # Nobody has clicked, so whoever asked for the pause may still be away.
        if table.room.table is not None and (latest := self._link.client.latest) is not None:
            table.room.table.pause(latest.paused_by)
        return table

    async def wait_closed(self) -> None:
        if self._announcer is not None:
            await self._announcer.wait_closed()
        if self.table is not None and self.table.is_closed:
            await self.table.wait_closed()

    @contextmanager
    def _listening(self) -> Iterator[Listener]:
        """It stays open if all goes well, since the table then has it."""
        listener = host.listen(self._bind, self._port)
        try:
            yield listener
        except BaseException:
            listener.close()
            raise

    def _open(
        self, lobby: Lobby, listener: Listener, game: Callable[[Hosting], Record], coming: Collection[str]
    ) -> Host:
        link = self._link
        # No guest is told the password. One who came by invitation locks the table with a new one.
        password = (link.credentials.password.strip() or secrets.token_hex(4)) if lobby.locked else ""
        hosting = replace(
            host.new_hosting(link.table or "", lobby.name, lobby.capacity, password),
            runs=link.runs,
            host_number=lobby.host_number + 1,
            identity=self._identity,
        )
        journal = Journal(game(hosting), paths.new_save())
        is_program = all(lobby.players[seat].bot for seat in lobby.seats)
        table = host.prepare(
            journal, listener, self._certificate, link.timing, password, is_program=is_program
        )
        # Its ticket then still leads to its seats, if it is lost in its turn.
        assert link.pin is not None
        table.room.keep_secrets(replace(table.room.secrets.completed(), token=link.pin.token))
        table.room.wait_for(coming, link.timing.search)
        table.client.chat_log.extend(link.client.chat_log)
        self.table = table.serve()
        return table
