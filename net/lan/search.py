"""Reaching a table that may be at any of several addresses, or may have moved.

They are all called together, and nothing is said to any: the host speaks first, names its table and shows its
certificate. Only the connection that is kept may say hello, since a second hello would displace the first.
"""

import asyncio
import errno
import socket
import ssl
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from net.lan import addresses, tcp
from net.lan.addresses import Address
from net.lan.discovery import Browser, FoundGame
from net.messages.notices import Cause
from net.messages.succession import Heir
from net.table.timing import Timing
from net.wire import protocol
from net.wire.end import End
from net.wire.protocol import GATHERING, TLS, Bye, FromHost, Greeting, ProtocolError

#: Nothing is there to be pestered, so the next try need not wait longer.
ABSENT = (Cause.NOT_HOSTING, Cause.NO_ANSWER)
#: Nor is a host that waits only for the player's word.
_TRIED_SOON = (*ABSENT, Cause.HOST_CHANGED, Cause.OTHER_CERTIFICATE)
#: The head start of each address over the next, so that the likelier one wins where both work.
_STAGGER = 0.15
#: The answers of a table that is not the one wanted, or cannot be.
_ANOTHER_TABLE = (Cause.OTHER_GAME, Cause.OTHER_VERSION)
#: Windows has a second number for it, which Python does not know.
_REFUSED = (errno.ECONNREFUSED, 1225)


@dataclass(frozen=True, slots=True)
class Answer:
    address: Address
    line: tcp.Line
    #: Said inside TLS, if the host offers it.
    greeting: Greeting

    async def start(self, make_end: Callable[[tcp.TcpTransport], End]) -> tcp.TcpTransport:
        return await self.line.start(make_end, protocol.pack(FromHost, self.greeting))


@dataclass(frozen=True, slots=True)
class Wanted:
    #: Whether a game that discovery has found is worth a call.
    may_be: Callable[[FoundGame], bool]
    objection: Callable[[Answer], Cause | None]
    #: Is given the line to an heir's gathering, and returns once it has closed it.
    visit: Callable[[Answer], Awaitable[None]] | None = None

    @classmethod
    def table(cls, matches: Callable[[str], bool], name: str | None = None) -> "Wanted":
        """By its id. With a `name`, a game listed under another is not called."""
        return cls(
            lambda game: name in (None, game.name) and matches(game.table),
            lambda answer: None if matches(answer.greeting.table) else Cause.OTHER_GAME,
        )

    @classmethod
    def game(cls, found: FoundGame) -> "Wanted":
        """That one, and not the same table at another host."""

        def objection(answer: Answer) -> Cause | None:
            is_it = (answer.greeting.table, answer.greeting.host_number) == (found.table, found.host_number)
            return None if is_it else Cause.OTHER_GAME

        return cls(lambda game: game.instance == found.instance, objection)


def addresses_of(heirs: Iterable[Heir]) -> list[Address]:
    """Each one's likeliest first, since a search calls them one after another."""
    ranked = ((rank, Address(host, heir.port)) for heir in heirs for rank, host in enumerate(heir.addresses))
    return [address for _, address in sorted(ranked, key=lambda each: each[0])]


class Search:
    """Runs once. With no `wanted`, any table will do, and only `known` is tried."""

    def __init__(
        self, known: Sequence[Address], wanted: Wanted | None, timing: Timing, bind: str | None = None
    ) -> None:
        self._known, self._bind = known, bind
        self._wanted = wanted
        self._timing = timing
        self._connect_seconds = timing.hello
        self._loop = asyncio.get_running_loop()
        self._browser: Browser | None = None
        self._calls: dict[Address, asyncio.Task[None]] = {}
        self._failures: dict[Address, Cause] = {}
        self._answer: asyncio.Future[Answer] = self._loop.create_future()

    @property
    def addresses(self) -> list[Address]:
        """Where the table may be, the likeliest first."""
        games, wanted = self._browser.games if self._browser else [], self._wanted
        listed = [address for game in games if wanted and wanted.may_be(game) for address in game.addresses]
        return list(dict.fromkeys([*listed, *self._known]))

    async def run(self, *, waiting_for_host: bool = False) -> Answer | Cause:
        """The first answer, or else why the likeliest address failed.

        While `waiting_for_host`, only another table in its place ends the search.
        """
        timing = self._timing
        patience = timing.replaced if waiting_for_host else timing.search if self._wanted else 0
        if waiting_for_host:
            # A firewall may ignore calls until the port opens, and the system repeats one ever more slowly.
            self._connect_seconds = timing.heartbeat
        began = hopeful_at = self._loop.time()
        try:
            while not self._answer.done():
                now, places = self._loop.time(), self.addresses
                failure = self._failures.get(places[0]) if places else None
                if waiting_for_host and failure not in _ANOTHER_TABLE:
                    hopeful_at = now
                elif failure and now - hopeful_at >= patience and self._failures.keys() >= set(places):
                    return failure
                if self._wanted and (failure or now - began > timing.retry):
                    self._browse()
                self._call_one_more(places)
                await asyncio.wait([self._answer], timeout=_STAGGER)
            return self._answer.result()
        except BaseException:
            if self._answer.done():
                self._answer.result().line.socket.close()
            raise
        finally:
            self._answer.cancel()
            for call in self._calls.values():
                call.cancel()
            if self._browser is not None:
                self._browser.close()

    async def wait_closed(self) -> None:
        await asyncio.gather(*self._calls.values(), return_exceptions=True)
        if self._browser is not None:
            await self._browser.wait_closed()

    def _browse(self) -> None:
        if self._browser is None:
            # A game on this computer is no reason to ask the whole network.
            is_here = self._known and all(addresses.is_loopback(address.host) for address in self._known)
            self._browser = Browser(lambda _: None, "127.0.0.1" if is_here else self._bind, gatherings=True)

    def _call_one_more(self, places: Sequence[Address]) -> None:
        for address in self._calls.keys() - places:
            self._calls.pop(address).cancel()
            self._failures.pop(address, None)
        if address_left := next((each for each in places if each not in self._calls), None):
            self._calls[address_left] = self._loop.create_task(self._keep_calling(address_left))

    async def _keep_calling(self, address: Address) -> None:
        pause = self._timing.retry
        while failure := await self._call(address):
            self._failures[address] = failure
            pause = self._timing.retry if failure in _TRIED_SOON else self._timing.slower(pause)
            await asyncio.sleep(pause)

    async def _call(self, address: Address) -> Cause | None:
        try:
            async with asyncio.timeout(self._timing.hello):
                routes = await _resolve(address)
        except (OSError, UnicodeError):
            return Cause.UNKNOWN_HOST
        failures = await asyncio.gather(*(self._call_by(address, route[0], route[4]) for route in routes))
        # Of a name's addresses, the one that got furthest tells the most.
        return min(failures, key=lambda cause: (cause is Cause.NO_ANSWER, cause is Cause.NOT_HOSTING))

    async def _call_by(self, address: Address, family: int, destination: Any) -> Cause | None:
        with ExitStack() as unless_kept:
            try:
                async with asyncio.timeout(self._connect_seconds):
                    line = tcp.Line(unless_kept.enter_context(tcp.Socket(family)))
                    await self._loop.sock_connect(line.socket, destination)
                async with asyncio.timeout(self._timing.hello):
                    greeting = await _greeting_on(line)
                    if isinstance(greeting, Greeting) and TLS in greeting.knows:
                        line.start_tls()
                        greeting = await _greeting_on(line)
            except (OSError, ProtocolError) as error:
                return _cause_of(error)
            if isinstance(greeting, Cause):
                return greeting
            answer, wanted = Answer(address, line, greeting), self._wanted
            if GATHERING in greeting.knows:
                if wanted and wanted.visit:
                    unless_kept.pop_all()
                    await wanted.visit(answer)
                return Cause.NOT_HOSTING
            failure = wanted.objection(answer) if wanted else None
            if failure is None and not self._answer.done():
                unless_kept.pop_all()
                self._answer.set_result(answer)
            return failure


async def _greeting_on(line: tcp.Line) -> Greeting | Cause:
    match protocol.parse(FromHost, await line.read_message(protocol.MAX_HOST_MESSAGE)):
        case Greeting(protocol.NAME) as greeting:
            return greeting
        case Bye(cause):
            return cause or Cause.CONNECTION_LOST
    return Cause.NOT_RULZ


async def _resolve(address: Address) -> Sequence[Any]:
    try:
        return socket.getaddrinfo(*address, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)
    except socket.gaierror:
        return await asyncio.get_running_loop().getaddrinfo(*address, type=socket.SOCK_STREAM)


def _cause_of(error: OSError | ProtocolError) -> Cause:
    if isinstance(error, ProtocolError):
        return Cause.NOT_RULZ if error.cause is Cause.BAD_MESSAGE else error.cause
    if error.errno in _REFUSED or getattr(error, "winerror", None) in _REFUSED:
        return Cause.NOT_HOSTING
    return Cause.CONNECTION_LOST if isinstance(error, ConnectionError | ssl.SSLError) else Cause.NO_ANSWER
