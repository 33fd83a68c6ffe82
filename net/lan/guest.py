"""Joining a table over TCP, and staying at it.

    try:
        client = await join("192.168.1.20", [Player("Bob", 1)])   # or a `FoundGame`
    except JoinError as error:
        error.cause   # PASSWORD_NEEDED: ask, and join again. TABLE_FULL, ALREADY_STARTED: offer `watch=True`

The client's `lobby` is already there, and so is `latest` if the game has started. It reconnects by itself
for as long as it is open, and says how that is going with `LinkStatus`. Joining again under the same name,
even after a restart, gives the same seats back, with no password.
"""

import asyncio
import errno
import socket
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from net.client import Client
from net.lan import addresses
from net.lan.addresses import Address
from net.lan.channel import Channel
from net.lan.discovery import Browser, FoundGame
from net.messages import requests
from net.messages.notices import MAX_CHAT, Cause, Chat, LinkState, LinkStatus, Lobby, Refused
from net.messages.players import MAX_NAME, Player, plain
from net.storage.saves.entries import HostRun
from net.storage.tickets import Ticket
from net.table.timing import USUAL, Timing
from net.wire import protocol
from net.wire.changes import ChangeReader
from net.wire.protocol import Change, FromClient, FromHost, Greeting, Hello, Ping, ProtocolError, Welcome

#: Failures that trying again may mend.
PASSING = frozenset(
    (
        *(Cause.UNKNOWN_HOST, Cause.NOT_HOSTING, Cause.NO_ANSWER, Cause.NOT_RULZ, Cause.HOST_LEFT),
        *(Cause.CONNECTION_LOST, Cause.TOO_MANY_CONNECTIONS, Cause.TOO_SLOW, Cause.TOO_FAST),
    )
)
#: After this many failed tries, the host may have moved, and is looked for by discovery too.
_TRIES_BEFORE_LOOKING = 6
#: A right password may have to queue behind wrong ones.
_ADMISSION_SECONDS = 90.0


class JoinError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name.lower().replace("_", " "))
        self.cause = cause


async def join(
    where: str | Address | FoundGame,
    players: Sequence[Player],
    *,
    password: str = "",
    watch: bool = False,
    timing: Timing = USUAL,
) -> Client:
    """Take a seat for each of `players` or, to `watch`, none. Raises `JoinError`; may be cancelled."""
    try:
        place = addresses.parse_address(where) if isinstance(where, str) else where
    except ValueError:
        raise JoinError(Cause.BAD_ADDRESS) from None
    places = list(place.addresses) if isinstance(place, FoundGame) else [place]
    tidy = tuple(replace(player, name=plain(player.name, MAX_NAME)) for player in players)
    link = _TcpLink(() if watch else tidy, tidy[0].name if tidy else "", password, timing)
    try:
        await link.open(places)
    except BaseException:
        link.close()
        raise
    return link.client


class _TcpLink:
    is_local = False
    can_save = False

    def __init__(self, players: tuple[Player, ...], name: str, password: str, timing: Timing) -> None:
        self.client = Client(self)
        self.timing = timing
        self._players = players
        self._name = name
        self._password = password
        self._secrets: dict[bytes, bytes] = {}
        self._places: list[Address] = []
        self._table: str | None = None
        self._ticket: Ticket | None = None
        self._run: str | None = None
        self._channel: _HostChannel | None = None
        self._browser: Browser | None = None
        self._staying: asyncio.Task[None] | None = None
        #: Whether the ticket is worth keeping. It is from the hello on, in case the answer is lost.
        self._may_have_seat = False

    def send(self, request: requests.Request) -> None:
        if self._channel is not None:
            self._channel.send(request)

    def save_as(self, path: Path) -> None:
        raise PermissionError(errno.EACCES, "only the host holds the game")

    def close(self) -> None:
        if self._staying is not None:
            self._staying.cancel()
        lobby = self.client.lobby
        if self._channel is not None and self._channel.is_open:
            self._channel.close(None)
            if lobby is not None and not lobby.started:
                self._may_have_seat = False
        if self._ticket is not None:
            self._ticket.release(keep=self._may_have_seat)

    async def wait_closed(self) -> None:
        if self._channel is not None:
            await asyncio.shield(self._channel.gone)
        if self._browser is not None:
            await self._browser.wait_closed()

    async def open(self, places: list[Address]) -> None:
        self._places = places
        await self._connect_to_any(places)
        self._staying = asyncio.get_running_loop().create_task(self._stay())

    async def _stay(self) -> None:
        while True:
            assert self._channel is not None
            cause = await asyncio.shield(self._channel.end) or Cause.CONNECTION_LOST
            latest = self.client.latest
            nothing_to_resume = cause is Cause.HOST_LEFT and (latest is None or latest.over)
            if cause in PASSING and not nothing_to_resume:
                self.client.receive(LinkStatus(LinkState.RECONNECTING, cause))
                if (failure := await self._come_back()) is None:
                    continue
                cause = failure
            if cause is Cause.REMOVED:
                self._may_have_seat = False
            self.client.receive(LinkStatus(LinkState.CLOSED, cause))
            self.close()
            return

    async def _come_back(self) -> Cause | None:
        browser: Browser | None = None
        tries = 0
        try:
            while True:
                await asyncio.sleep(self.timing.retry)
                found = [game for game in browser.games if game.table == self._table] if browser else []
                places = [place for game in found for place in game.addresses] + self._places
                try:
                    await self._connect_to_any(list(dict.fromkeys(places)))
                except JoinError as error:
                    may_have_moved = error.cause is Cause.OTHER_GAME and tries < 3 * _TRIES_BEFORE_LOOKING
                    if error.cause not in PASSING and not may_have_moved:
                        return error.cause
                else:
                    return None
                tries += 1
                if tries == _TRIES_BEFORE_LOOKING:
                    on_this_computer = all(addresses.is_loopback(place.host) for place in self._places)
                    browser = self._browser = Browser(
                        lambda _: None, "127.0.0.1" if on_this_computer else None
                    )
        finally:
            if browser is not None:
                browser.close()

    async def _connect_to_any(self, places: Sequence[Address]) -> None:
        causes = []
        for place in places:
            try:
                await self._connect(place)
            except JoinError as error:
                if error.cause not in PASSING and error.cause is not Cause.OTHER_GAME:
                    raise
                causes.append(error.cause)
            else:
                self._places = list(dict.fromkeys([place, *self._places]))
                return
        raise JoinError(causes[0] if causes else Cause.NO_ANSWER)

    async def _connect(self, place: Address) -> None:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(self.timing.hello):
                _, channel = await loop.create_connection(lambda: _HostChannel(self), place.host, place.port)
        except (OSError, UnicodeError) as error:
            raise JoinError(_cause_of(error)) from None
        self._channel = channel
        try:
            await channel.until(channel.greeted, self.timing.hello)
            await channel.until(channel.settled, _ADMISSION_SECONDS)
        except BaseException as error:
            if isinstance(error, JoinError) and error.cause in _NO_SEAT:
                self._may_have_seat = False
            channel.abort()
            raise

    # For the channel to call.

    def hello_for(self, greeting: Greeting) -> Hello:
        if self._table not in (None, greeting.table):
            raise ProtocolError("this is another table", Cause.OTHER_GAME)
        self._table = greeting.table
        self._ticket = self._ticket or Ticket.take(greeting.table, self._name)
        self._may_have_seat = True
        proof = b""
        if greeting.salt is not None and self._password.strip():
            if greeting.salt not in self._secrets:
                self._secrets = {greeting.salt: protocol.password_secret(self._password, greeting.salt)}
            proof = protocol.password_proof(self._secrets[greeting.salt], greeting.nonce)
        return Hello(protocol.VERSION, self._ticket.token, self._players, self._name, proof)

    def welcomed(self, runs: tuple[HostRun, ...]) -> None:
        undone = self._lost_moves(runs)
        self._run = runs[-1].id if runs else None
        self.client.receive(LinkStatus(LinkState.CONNECTED, moves_lost=undone))

    def _lost_moves(self, runs: tuple[HostRun, ...]) -> bool:
        """Whether the host, when it was next started, went on from earlier than this client had seen."""
        seen, ids = self.client.latest, [run.id for run in runs]
        if seen is None:
            return False
        if self._run not in ids:
            return True
        later = runs[ids.index(self._run) + 1 :]
        return any(run.game == seen.game and run.number < seen.number for run in later)

    def seated(self, lobby: Lobby) -> None:
        own = tuple(lobby.players[seat] for seat in lobby.seats)
        self._players = () if lobby.started else own
        self._may_have_seat = bool(own)
        if self._ticket is not None and own:
            self._ticket.add_names([own[0].name])
        self.client.receive(lobby)


_NO_SEAT = (Cause.TABLE_FULL, Cause.ALREADY_STARTED, Cause.PASSWORD_NEEDED, Cause.WRONG_PASSWORD)


def _cause_of(error: OSError | UnicodeError) -> Cause:
    if isinstance(error, socket.gaierror | UnicodeError):
        return Cause.UNKNOWN_HOST
    # A name with several addresses fails with one error that lists each one's number. Windows has two.
    marks = (f"[Errno {errno.ECONNREFUSED}]", f"[WinError {errno.ECONNREFUSED}]", "[WinError 1225]")
    refused = isinstance(error, ConnectionRefusedError) or any(mark in str(error) for mark in marks)
    return Cause.NOT_HOSTING if refused else Cause.NO_ANSWER


class _HostChannel(Channel):
    def __init__(self, link: _TcpLink) -> None:
        super().__init__(FromHost, FromClient, protocol.MAX_HOST_FRAME, link.timing)
        self._link = link
        self._reader = ChangeReader()
        self._is_welcome = False
        self.greeted: asyncio.Future[None] = self._loop.create_future()
        #: The lobby has come, and so has the game if there is one.
        self.settled: asyncio.Future[None] = self._loop.create_future()
        self.end: asyncio.Future[Cause | None] = self._loop.create_future()

    async def until(self, stage: asyncio.Future[None], seconds: float) -> None:
        either: list[asyncio.Future[Any]] = [stage, self.end]
        await asyncio.wait(either, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if stage.done():
            return
        cause = (self.end.result() or Cause.CONNECTION_LOST) if self.end.done() else Cause.NO_ANSWER
        raise JoinError(Cause.NOT_RULZ if cause is Cause.BAD_MESSAGE and not self.greeted.done() else cause)

    def ended(self, cause: Cause | None) -> None:
        self.end.set_result(cause)

    def received(self, message: FromHost) -> None:
        match message:
            case Greeting(protocol.NAME) if not self.greeted.done():
                self.send(self._link.hello_for(message))
                self.greeted.set_result(None)
            case Welcome(runs) if self.greeted.done() and not self._is_welcome:
                self._is_welcome = True
                self._link.welcomed(runs)
            case Ping():
                pass
            case Lobby() if self._is_welcome:
                self._link.seated(message)
                if not message.started:
                    self._settle()
            case Change() if self._is_welcome:
                update = self._reader.read(message)
                self._settle()
                self._link.client.receive(update)
            case Chat(seat, name, text) if self._is_welcome and self._seat_exists(seat):
                tidy = replace(message, name=plain(name, MAX_NAME), text=plain(text, MAX_CHAT))
                self._link.client.receive(tidy)
            case Refused() if self._is_welcome:
                self._link.client.receive(message)
            case _:
                raise ProtocolError("a message came out of order")

    def _seat_exists(self, seat: int | None) -> bool:
        lobby = self._link.client.lobby
        return lobby is not None and (seat is None or 0 <= seat < len(lobby.players))

    def _settle(self) -> None:
        if not self.settled.done():
            self.settled.set_result(None)
