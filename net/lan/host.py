"""Hosting a table on the LAN. Nothing listens or announces until one of these functions is called.

    host = await open_table(settings, "Ada's game", 4, [Player("Ada", 0)], path=paths.new_save())
    host.addresses   # to show, the likeliest first; empty with no network
    host.client      # the host's own `Client`, whose `lobby` is already there
    host.close()     # or host.client.close(); then `await host.wait_closed()`

`RULZ_BIND=127.0.0.1` keeps listening and discovery to that one address.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.files.user_text import clean
from core.settings import Settings
from net.client.local import MemoryLink
from net.lan import addresses
from net.lan.addresses import DEFAULT_PORT, Address
from net.lan.discovery import Announcer
from net.lan.invitation import Invitation
from net.lan.listener import Listener
from net.lan.tcp import TcpTransport
from net.lan.tls import Certificate
from net.messages.notices import Lobby, Notice, Options, TableRefusal, Update
from net.messages.players import MAX_NAME, Player
from net.storage import paths
from net.storage.credentials import ENCRYPTED, password_secret
from net.storage.saves import Record
from net.storage.saves.entries import HOST_KEY, Header, Hosting, HostRun, Seating
from net.storage.saves.journal import Journal
from net.table import seating
from net.table.hosted_room import HostedRoom
from net.table.room import new_game_name
from net.table.timing import USUAL, Timing
from net.wire.host_end import HostEnd
from net.wire.table_server import TableServer

PORTS_TRIED = 50


class HostError(Exception):
    """The table cannot be opened. The message gives the cause, in English or the system's words."""


class EncryptionError(HostError):
    """It is the table's certificate that cannot be had, and not its port."""


class Host:
    def __init__(
        self, room: HostedRoom, listener: Listener, certificate: Certificate | None, timing: Timing
    ) -> None:
        self.room = room
        self.server = TableServer(room, timing, offers_tls=certificate is not None)
        self._certificate = certificate
        #: Until their sockets are closed.
        self.connections: set[TcpTransport] = set()
        #: Called once the room has closed.
        self.on_close: list[Callable[[], None]] = []
        self.is_closed = False
        self._listener = listener
        self._announcer = Announcer(room.hosting.table, room.hosting.port, listener.bind)
        self._link = MemoryLink(room, self._shut, is_local=False)
        self._link.is_encrypted = certificate is not None
        self.member = self._link.member
        self.client = self._link.client
        self.client.subscribe(self._announce)

    @property
    def port(self) -> int:
        return self.room.hosting.port

    @property
    def bind(self) -> str | None:
        """The one address that it keeps to, if any."""
        return self._listener.bind

    @property
    def path(self) -> Path | None:
        """Where the game is being saved."""
        return self.room.journal.path

    @property
    def addresses(self) -> list[Address]:
        """Looked up afresh each time, since a laptop changes network."""
        return [Address(host, self.port) for host in addresses.serving(self.bind, internal=False)]

    @property
    def fingerprint(self) -> str | None:
        """None on a system that has no `cryptography`, where every link is plain."""
        return self._certificate.fingerprint if self._certificate else None

    @property
    def invitation(self) -> Invitation | None:
        """For desktop guests; `str` gives its line. None with no network or no certificate."""
        places, secret = tuple(self.addresses), bytes.fromhex(self.room.secrets.desktop_invitation)
        if not places or self.fingerprint is None:
            return None
        return Invitation(self.room.hosting.table, places, self.fingerprint, secret)

    async def result(self) -> Update:
        """The game's last update, once every player has heard it or has had the time to.

        No rematch follows, which would move the game's file aside.
        """
        self.room.is_last_game = True
        news, last = asyncio.Event(), self.client.latest

        def hear(notice: Notice) -> None:
            nonlocal last
            if isinstance(notice, Update) and not (last and last.over):
                last = notice
            news.set()

        async def next_notice() -> None:
            news.clear()
            await news.wait()

        unsubscribe = self.client.subscribe(hear)
        try:
            while last is None or not last.over:
                await next_notice()
            with suppress(TimeoutError):
                async with asyncio.timeout(self.server.timing.result):
                    while not self.room.all_know_the_result:
                        await next_notice()
            return last
        finally:
            unsubscribe()

    def close(self) -> None:
        """Guests of an unfinished game keep trying, and come back if it is resumed."""
        self.client.close()

    async def wait_closed(self) -> None:
        """After `close`: until the guests have been told, and the game is off their lists."""
        await asyncio.gather(*(tcp.gone for tcp in self.connections), self._announcer.wait_closed())

    def serve(self) -> "Host":
        """Once, after `prepare`."""
        self.room.open(self.member)
        self._link.flush()
        self._listener.serve(
            lambda address: TcpTransport(lambda tcp: self._accept(tcp, address), self._certificate)
        )
        return self

    def _accept(self, tcp: TcpTransport, address: str) -> HostEnd:
        self.connections.add(tcp)
        tcp.gone.add_done_callback(lambda _: self.connections.discard(tcp))
        return self.server.accept(tcp, address)

    def _announce(self, notice: Notice) -> None:
        if isinstance(notice, Lobby):
            self._announcer.announce(notice)

    def _shut(self) -> None:
        self.is_closed = True
        self._listener.close()
        self.server.close()
        self._announcer.close()
        for callback in self.on_close:
            callback()


def listen(bind: str | None, port: int) -> Listener:
    """On this port, or the next free one. Raises `HostError`."""
    try:
        return Listener(bind, range(port, min(port + PORTS_TRIED, 65535) + 1))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HostError(f"cannot listen on {bind or 'this computer'}, port {port}: {cause}") from None


def new_hosting(table: str, name: str, capacity: int, password: str) -> Hosting:
    salt = secrets.token_bytes(16)
    secret = password_secret(password, salt) if password.strip() else b""
    return Hosting(table, clean(name, MAX_NAME), capacity, DEFAULT_PORT, salt.hex(), secret.hex())


async def open_table(
    settings: Settings,
    name: str,
    capacity: int,
    players: Sequence[Player] = (),
    *,
    password: str = "",
    options: Options | None = None,
    path: Path | None = None,
    bind: str | None = None,
    port: int = DEFAULT_PORT,
    headless: bool = False,
    autostart: bool = False,
    timing: Timing = USUAL,
) -> Host:
    """Open a lobby for `capacity` players, or raise `HostError`. A busy port gives the next free one.

    `players` are the people at this computer, and any bots. A `headless` table has nobody in charge: it
    starts when its people are ready or, with `autostart`, when it is full.
    """
    hosting = new_hosting(secrets.token_hex(8), name, capacity, password)
    seats: seating.Seats = ()
    for player in players:
        more = seating.seated(seats, [player], None if player.bot else HOST_KEY, capacity)
        if isinstance(more, TableRefusal):
            raise ValueError(f"the players cannot be seated: {more.name.lower().replace('_', ' ')}")
        seats = more
    header = Header(new_game_name(), replace(settings, discreet=True))
    record = Record(header, Seating(seats, options or Options(), hosting))
    journal = Journal(record, path)
    return _open(journal, bind, port, timing, headless=headless, autostart=autostart, password=password)


async def resume(
    path: Path,
    *,
    salvage: bool = False,
    bind: str | None = None,
    port: int | None = None,
    headless: bool = False,
    autostart: bool = False,
    timing: Timing = USUAL,
) -> Host:
    """Open a hosted save again, on its own port, with its password. Raises `SaveError` or `HostError`.

    Guests who were waiting come back by themselves. `salvage` is as for `net.client.local.resume`. A
    `headless` table keeps the `bind` and `autostart` that it had.
    """
    journal = Journal.reopen(path, salvage=salvage)
    hosting = journal.record.seating.hosting
    if hosting is None:
        journal.abandon()
        raise HostError(f"{path}: this game was not hosted, so it has no guests to wait for")
    # A program that hosted as an heir is no longer here to play its seat.
    seats = (
        replace(seat, key=None, handover=None) if seat.key == HOST_KEY and seat.player.bot else seat
        for seat in journal.record.seating.seats
    )
    journal.record.seating = replace(journal.record.seating, seats=tuple(seats))
    port = hosting.port if port is None else port
    if headless:
        bind, autostart = bind or hosting.bind, autostart or hosting.autostart
    return _open(journal, bind, port, timing, headless=headless, autostart=autostart)


def _open(
    journal: Journal,
    bind: str | None,
    port: int,
    timing: Timing,
    *,
    headless: bool,
    autostart: bool,
    password: str = "",
) -> Host:
    record = journal.record
    assert record.seating.hosting is not None
    try:
        certificate = _certificate(record.seating)
        listener = listen(addresses.bind_address(bind), port)
    except HostError:
        journal.abandon()
        raise
    host = prepare(
        journal, listener, certificate, timing, password,
        is_program=headless, next_path=_set_aside if headless else None, bind=bind, autostart=autostart,
    )  # fmt: skip
    if headless:
        host.member.key = "console"  # It owns no seat.
    return host.serve()


def _certificate(seating: Seating) -> Certificate | None:
    assert seating.hosting is not None
    try:
        return Certificate.named(seating.hosting.file_name)
    except ImportError:
        # A few systems have no wheel of it.
        if seating.options.encrypted_only or any(
            (seat.key or "").startswith(ENCRYPTED) for seat in seating.seats
        ):
            raise EncryptionError(
                "this table is encrypted, which takes the Python package cryptography"
            ) from None
        return None
    except OSError as error:
        raise EncryptionError(f"cannot write the table's certificate: {error.strerror or error}") from None


def prepare(
    journal: Journal,
    listener: Listener,
    certificate: Certificate | None,
    timing: Timing,
    password: str,
    *,
    is_program: bool,
    next_path: Callable[[Path], Path] | None = None,
    bind: str | None = None,
    autostart: bool = False,
) -> Host:
    """One more run of that record's table. A program gives no command, and needs no time to follow."""
    record, hosting = journal.record, journal.record.seating.hosting
    assert hosting is not None
    runs = (*hosting.runs, HostRun(secrets.token_hex(4), record.header.game, record.number))
    hosting = replace(hosting, port=listener.port, runs=runs, bind=bind, autostart=autostart)
    record.add_seating(replace(record.seating, hosting=hosting))
    room = HostedRoom(journal, timing, next_path or (lambda _: paths.new_save()))
    if password.strip():
        room.keep_secrets(replace(room.secrets.completed(), password=password.strip()))
    host = Host(room, listener, certificate, timing)
    host.member.is_host, host.member.is_program = not is_program, is_program
    return host


def _set_aside(finished: Path) -> Path:
    """Rename a finished game, so that the file named on the command line always holds the current one."""
    free = paths.free_beside(finished)
    try:
        finished.rename(free)
    except OSError:
        return free
    return finished
