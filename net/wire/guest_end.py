"""A guest's end of one connection, and what the guest remembers from one connection to the next."""

import asyncio
from contextlib import suppress
from typing import Any

from net.client import Client, Link
from net.messages import requests
from net.messages.notices import Cause, Chat, LinkState, LinkStatus, Lobby, Refused, TableRefusal, Update
from net.messages.players import Player
from net.storage.credentials import password_proof, password_secret
from net.storage.saves import Record, sharing
from net.storage.saves.entries import HostRun
from net.storage.tickets import RENEWAL_SECONDS, Ticket
from net.table.timing import Timing
from net.wire import protocol, sanity
from net.wire.changes import ChangeReader
from net.wire.end import End, Transport
from net.wire.protocol import (
    EVENING,
    REPLAY,
    Change,
    FromClient,
    FromHost,
    Greeting,
    Hello,
    Ping,
    ProtocolError,
    Replay,
    Welcome,
    as_bad_message,
)

#: A right password may have to queue behind wrong ones.
_ADMISSION_SECONDS = 90.0
#: How long a namesake on this computer has to show that it still runs. A host waits 5 s for the hello.
_HUNG_SECONDS = 4.0
#: At one table. A host cannot fill the disk.
_REPLAYS_KEPT = 50
_NO_SEAT = frozenset(
    (Cause.TABLE_FULL, Cause.ALREADY_STARTED, Cause.PASSWORD_NEEDED, Cause.WRONG_PASSWORD, Cause.REMOVED)
)


class GuestLink(Link):
    """A client's link to a table elsewhere. `attach` a transport, and another if that one is lost."""

    is_local = False

    def __init__(self, players: tuple[Player, ...], name: str, password: str, timing: Timing) -> None:
        self.client = Client(self, self._replay_now)
        self.timing = timing
        self.end: GuestEnd | None = None
        #: The id of the table that first answered. No other is joined.
        self.table: str | None = None
        self._players = players
        # A program has no use for a replay.
        self._knows = (EVENING,) if any(player.bot for player in players) else (EVENING, REPLAY)
        self._name = name
        self._password = password
        self._secrets: dict[bytes, bytes] = {}
        self._ticket: Ticket | None = None
        self._renewal: asyncio.TimerHandle | None = None
        self._run: str | None = None
        self._replay: Record | None = None
        self._replays_kept = 0
        #: Whether the ticket is worth keeping. It is from the hello on, in case the answer is lost.
        self._may_have_seat = False

    def attach(self, transport: Transport) -> "GuestEnd":
        self.end = GuestEnd(transport, self)
        return self.end

    def send(self, request: requests.Request) -> None:
        if isinstance(request, requests.EveningRequest) and not self.host_is_current:
            asyncio.get_running_loop().call_soon(self.client.receive, Refused(TableRefusal.BAD_ANSWER))
        elif self.end is not None:
            self.end.send(request)

    def _replay_now(self) -> Record | None:
        latest, replay = self.client.latest, self._replay
        return replay if latest and latest.over and replay and replay.header.game == latest.game else None

    def close(self) -> None:
        lobby = self.client.lobby
        if self.end is not None and self.end.is_open:
            self.end.close(None)
            if lobby is not None and not lobby.started:
                self._may_have_seat = False
        if self._renewal is not None:
            self._renewal.cancel()
        if self._ticket is not None:
            self._ticket.release(keep=self._may_have_seat)

    # For the end to call.

    def greeted(self, greeting: Greeting) -> None:
        if self.table not in (None, greeting.table):
            raise ProtocolError("this is another table", Cause.OTHER_GAME)
        if self._ticket is not None and self._ticket.is_void:
            raise ProtocolError("another copy of this program has the token", Cause.DISPLACED)
        self.table, self.host_is_current = greeting.table, EVENING in greeting.knows

    async def hello_for(self, greeting: Greeting) -> Hello:
        if self._ticket is None:
            self._ticket = await Ticket.claim(greeting.table, self._name, _HUNG_SECONDS)
            self._renew(self._ticket)
        self._may_have_seat = True
        proof = b""
        if greeting.salt is not None and self._password.strip():
            if greeting.salt not in self._secrets:
                self._secrets = {greeting.salt: password_secret(self._password, greeting.salt)}
            proof = password_proof(self._secrets[greeting.salt], greeting.nonce)
        return Hello(protocol.VERSION, self._ticket.token, self._players, self._name, proof, self._knows)

    def _renew(self, ticket: Ticket) -> None:
        ticket.renew()
        self._renewal = asyncio.get_running_loop().call_later(RENEWAL_SECONDS, self._renew, ticket)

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
            self._ticket.add_name(own[0].name)
        self.client.receive(lobby)

    def keep_replay(self, replay: Record) -> None:
        self._replay = replay
        self._replays_kept += 1
        if self._replays_kept <= _REPLAYS_KEPT:
            sharing.keep(replay)

    def ended(self, cause: Cause | None) -> None:
        if cause in _NO_SEAT:
            self._may_have_seat = False


class GuestEnd(End):
    incoming, outgoing, max_size = FromHost, FromClient, protocol.MAX_HOST_MESSAGE

    def __init__(self, transport: Transport, link: GuestLink) -> None:
        super().__init__(transport, link.timing)
        self._link = link
        self._reader = ChangeReader()
        self._is_welcome = False
        self._lobby: Lobby | None = None
        #: Until the change that it comes with.
        self._replay: Replay | None = None
        self._greeting: asyncio.Future[Greeting] = self._loop.create_future()
        #: The lobby has come, and so has the game if there is one.
        self._caught_up: asyncio.Future[None] = self._loop.create_future()
        self.why_ended: asyncio.Future[Cause] = self._loop.create_future()

    async def handshake(self) -> Cause | None:
        """None once the client has caught up with the table, or else why it never will."""
        try:
            if not await self._reach(self._greeting, self._timing.hello):
                cause = self.why_ended.result()
                return Cause.NOT_RULZ if cause is Cause.BAD_MESSAGE else cause
            if self.is_open:
                self.send(await self._link.hello_for(self._greeting.result()))
            return None if await self._reach(self._caught_up, _ADMISSION_SECONDS) else self.why_ended.result()
        except asyncio.CancelledError:
            if not self._caught_up.done():
                self.abort(Cause.NO_ANSWER)
            raise

    async def _reach(self, stage: asyncio.Future[Any], seconds: float) -> bool:
        await asyncio.wait([stage, self.why_ended], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if not stage.done():
            self.abort(Cause.NO_ANSWER)
        return stage.done()

    def _ended(self, cause: Cause | None) -> None:
        self._link.ended(cause)
        self.why_ended.set_result(cause or Cause.CONNECTION_LOST)

    def _handle(self, message: FromHost) -> None:
        client, lobby = self._link.client, self._lobby
        match message:
            case Greeting(protocol.NAME) if not self._greeting.done():
                self._link.greeted(message)
                self._greeting.set_result(message)
            case Welcome(runs) if self._greeting.done() and not self._is_welcome:
                self._is_welcome = True
                self._link.welcomed(runs)
            case Ping():
                pass
            case Lobby() if self._is_welcome:
                with as_bad_message():
                    sanity.check_lobby(message, lobby, is_over=bool(client.latest and client.latest.over))
                self._lobby = message
                self._link.seated(message)
                if not message.started:
                    self._note_caught_up()
            case Change() if lobby is not None:
                update = self._reader.read(message)
                with as_bad_message():
                    sanity.check_update(update, client.latest, lobby)
                self._take_replay(update)
                self._note_caught_up()
                client.receive(update)
            case Replay() if lobby is not None and self._replay is None:
                self._replay = message
            case Chat(seat) if lobby is not None and (seat is None or 0 <= seat < len(lobby.players)):
                client.receive(message)
            case Refused() if lobby is not None:
                client.receive(message)
            case _:
                raise ProtocolError("a message came out of order")

    def _take_replay(self, update: Update) -> None:
        """One that is damaged, or not of this game, is dropped: the result matters more."""
        sent, self._replay = self._replay, None
        if sent is not None and update.over:
            with suppress(ValueError):
                replay = sharing.unpacked(sent.data, update.seats)
                if (replay.header.game, replay.position(-1).view()) == (update.game, update.view):
                    self._link.keep_replay(replay)

    def _note_caught_up(self) -> None:
        if not self._caught_up.done():
            self._caught_up.set_result(None)
