"""A guest's end of one connection, and what the guest remembers from one connection to the next."""

import asyncio
import hmac
import secrets
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any

from net.client import Client, Link
from net.messages import requests
from net.messages.notices import Cause, Chat, LinkState, LinkStatus, Lobby, Refused, TableRefusal, Update
from net.messages.players import Player
from net.messages.succession import Heir
from net.storage.credentials import password_proof, password_secret, reclaim_secret
from net.storage.saves import Record, sharing
from net.storage.saves.entries import HostRun
from net.storage.tickets import RENEWAL_SECONDS, Pin, Ticket
from net.table.timing import Timing
from net.wire import protocol, sanity, trust
from net.wire.changes import ChangeReader
from net.wire.end import End, Transport
from net.wire.protocol import (
    EVENING,
    MAX_RECLAIMS,
    REPLAY,
    SUCCESSION,
    Change,
    FromClient,
    FromHost,
    Greeting,
    HandOver,
    Hello,
    Ping,
    Proof,
    ProtocolError,
    Replay,
    Welcome,
    as_bad_message,
)
from net.wire.trust import Credentials

#: A right password may have to queue behind wrong ones.
_ADMISSION_SECONDS = 90.0
#: How long a namesake on this computer has to show that it still runs. A host waits 5 s for the hello.
_HUNG_SECONDS = 4.0
#: At one table. A host cannot fill the disk.
_REPLAYS_KEPT = 50
#: Of the last steps, for going on without the host.
_STEPS_KEPT = 64
_PLACES_KEPT = 8
_NO_SEAT = frozenset(
    (Cause.TABLE_FULL, Cause.ALREADY_STARTED, Cause.PASSWORD_NEEDED, Cause.WRONG_PASSWORD, Cause.REMOVED)
)


class GuestLink(Link):
    """A client's link to a table elsewhere. `attach` a transport, and another if that one is lost."""

    is_local = False

    def __init__(
        self, players: tuple[Player, ...], name: str, credentials: Credentials, timing: Timing
    ) -> None:
        self.client = Client(self, self._replay_now)
        self.timing = timing
        self.end: GuestEnd | None = None
        #: The id of the table that first answered. No other is joined.
        self.table: str | None = None
        self._players = players
        self.is_program = any(player.bot for player in players)
        # A program has no use for a replay.
        self._knows = (EVENING, SUCCESSION) if self.is_program else (EVENING, SUCCESSION, REPLAY)
        self._name = name
        self.credentials = credentials
        #: The last updates of this game, one for each step.
        self.past: deque[Update] = deque(maxlen=_STEPS_KEPT)
        self.runs: tuple[HostRun, ...] = ()
        #: The game, if the host has handed it to this guest.
        self.inheritance: Record | None = None
        self._secrets: dict[bytes, bytes] = {}
        self._ticket: Ticket | None = None
        self._renewal: asyncio.TimerHandle | None = None
        self._host_has_changed = False
        self._replay: Record | None = None
        self._replays_kept = 0
        #: Whether the ticket is worth keeping. It is from the hello on, in case the answer is lost.
        self._may_have_seat = False

    @property
    def pin(self) -> Pin | None:
        return self._ticket.pin if self._ticket else None

    def attach(self, transport: Transport, fingerprint: str | None = None) -> "GuestEnd":
        """An encrypted transport has the fingerprint of the host's certificate."""
        self.end = GuestEnd(transport, self, fingerprint)
        return self.end

    def as_heir(self, identity: str) -> Heir | None:
        """Where this guest would host, with the certificate of that name."""
        return None

    def address_now(self) -> str:
        """Of the table."""
        return ""

    def accept_certificate(self, fingerprint: str) -> None:
        self.credentials = replace(self.credentials, vouched_for=fingerprint)

    def give_up_seat(self) -> None:
        """So that `close` deletes the ticket."""
        self._may_have_seat = False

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

    async def take_ticket(self, table: str) -> None:
        if self._ticket is None:
            self._ticket = await Ticket.claim(table, self._name, _HUNG_SECONDS)
            self._may_have_seat = not self._ticket.is_unused
            self._renew(self._ticket)

    def password_secret(self, greeting: Greeting) -> bytes | None:
        if greeting.salt is None or not self.credentials.password.strip():
            return None
        if greeting.salt not in self._secrets:
            self._secrets = {greeting.salt: password_secret(self.credentials.password, greeting.salt)}
        return self._secrets[greeting.salt]

    def hello_for(self, greeting: Greeting, fingerprint: str | None) -> Hello:
        """For a host that is trusted. The token is pinned to it first."""
        ticket, secret = self._ticket, self.password_secret(greeting)
        assert ticket is not None
        proof = password_proof(secret, greeting.nonce, fingerprint) if secret else b""
        hello = Hello(protocol.VERSION, ticket.token, self._players, self._name, proof, self._knows)
        if fingerprint is not None:
            pin = _pinned(ticket, greeting, fingerprint)
            self._host_has_changed |= ticket.pin is not None and pin.host_number > ticket.pin.host_number
            ticket.keep_pin(pin)
            reclaims = tuple(map(bytes.fromhex, pin.reclaims))
            invitation = self.credentials.secret if fingerprint == self.credentials.vouched_for else b""
            heir = self.as_heir(pin.identity)
            hello = replace(hello, token=ticket.token, invitation=invitation, reclaims=reclaims, heir=heir)
        self._may_have_seat, ticket.is_unused, self.is_encrypted = True, False, fingerprint is not None
        return hello

    def _renew(self, ticket: Ticket) -> None:
        ticket.renew()
        self._renewal = asyncio.get_running_loop().call_later(RENEWAL_SECONDS, self._renew, ticket)

    def welcomed(self, runs: tuple[HostRun, ...]) -> None:
        undone = self._lost_moves(runs)
        cause = Cause.HOST_CHANGED if self._host_has_changed else None
        self.runs, self._host_has_changed, self.inheritance = runs, False, None
        if self._ticket is not None and self._ticket.pin is not None:
            self._ticket.keep_pin(replace(self._ticket.pin, reclaims=()))
        self.client.receive(LinkStatus(LinkState.CONNECTED, cause, moves_lost=undone))

    def _lost_moves(self, runs: tuple[HostRun, ...]) -> bool:
        """Whether the host, when it was next started, went on from earlier than this client had seen."""
        seen, ids = self.client.latest, [run.id for run in runs]
        if seen is None:
            return False
        if not self.runs or self.runs[-1].id not in ids:
            return True
        later = runs[ids.index(self.runs[-1].id) + 1 :]
        return any(run.game == seen.game and run.number < seen.number for run in later)

    def seated(self, lobby: Lobby) -> None:
        own = tuple(lobby.players[seat] for seat in lobby.seats)
        self._players = () if lobby.started else own
        self._may_have_seat = bool(own)
        if self._ticket is not None and own:
            self._ticket.add_name(own[0].name)
        self.client.receive(lobby)
        self._keep_heirs()

    def updated(self, update: Update) -> None:
        past = self.past
        while past and (past[-1].game != update.game or past[-1].number >= update.number):
            past.pop()
        past.append(update)
        self.client.receive(update)
        if update.fresh or update.over:
            self._keep_heirs()

    def _keep_heirs(self) -> None:
        """On disk, so that the game can be found after a restart, whoever hosts it by then."""
        ticket, lobby, latest = self._ticket, self.client.lobby, self.client.latest
        if ticket is not None and ticket.pin is not None and lobby is not None and lobby.succession:
            is_on = lobby.started and not (latest and latest.over)
            places = tuple(dict.fromkeys((self.address_now(), *ticket.pin.addresses)))[:_PLACES_KEPT]
            ticket.keep_pin(
                replace(ticket.pin, heirs=lobby.succession.heirs, addresses=places if is_on else ())
            )

    def keep_replay(self, replay: Record) -> None:
        self._replay = replay
        self._replays_kept += 1
        if self._replays_kept <= _REPLAYS_KEPT:
            sharing.keep(replay)

    def ended(self, cause: Cause | None) -> None:
        if cause in _NO_SEAT:
            self._may_have_seat = False


def _pinned(ticket: Ticket, greeting: Greeting, fingerprint: str) -> Pin:
    """A token serves one host, and one kind of link. Any other gets a new one, and a way to reclaim."""
    pin, new = ticket.pin, secrets.token_hex(32)
    if pin is None:
        pin = Pin(
            greeting.table, ticket.token.hex(), fingerprint, greeting.host_number, (), secrets.token_hex(8)
        )
        return pin if ticket.is_unused else replace(pin, token=new, reclaims=(pin.token,))
    if greeting.host_number > pin.host_number:
        reclaims = (*pin.reclaims, reclaim_secret(ticket.token).hex())[-MAX_RECLAIMS:]
        pin = replace(pin, token=new, host_number=greeting.host_number, reclaims=reclaims)
    return replace(pin, fingerprint=fingerprint)


class GuestEnd(End):
    incoming, outgoing, max_size = FromHost, FromClient, protocol.MAX_HOST_MESSAGE

    def __init__(self, transport: Transport, link: GuestLink, fingerprint: str | None) -> None:
        super().__init__(transport, link.timing)
        self._link = link
        self.fingerprint = fingerprint
        self._has_said_hello = False
        self._reader = ChangeReader()
        self._is_welcome = False
        self._lobby: Lobby | None = None
        #: Until the change that it comes with.
        self._replay: Replay | None = None
        self._greeting: asyncio.Future[Greeting] = self._loop.create_future()
        self._proof: asyncio.Future[bytes] = self._loop.create_future()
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
                await self._say_hello(self._greeting.result())
            return None if await self._reach(self._caught_up, _ADMISSION_SECONDS) else self.why_ended.result()
        except asyncio.CancelledError:
            if not self._caught_up.done():
                self.abort(Cause.NO_ANSWER)
            raise

    async def _say_hello(self, greeting: Greeting) -> None:
        """Unless the host cannot be trusted with it."""
        link = self._link
        await link.take_ticket(greeting.table)
        if objection := trust.objection(greeting, self.fingerprint, link.pin, link.credentials):
            self.abort(objection)
        elif self.fingerprint and not (link.pin or link.credentials.vouched_for):
            await self._prove_password(greeting)
        if self.is_open:
            self._has_said_hello = True
            self.send(link.hello_for(greeting, self.fingerprint))

    async def _prove_password(self, greeting: Greeting) -> None:
        """Both ways. A relay has another certificate, so it can pass on neither proof."""
        if secret := self._link.password_secret(greeting):
            nonce = secrets.token_bytes(16)
            self.send(Proof(password_proof(secret, greeting.nonce, self.fingerprint), nonce))
            if await self._reach(self._proof, _ADMISSION_SECONDS):
                expected = password_proof(secret, nonce, self.fingerprint, by="host")
                if not hmac.compare_digest(self._proof.result(), expected):
                    self.abort(Cause.FALSE_PROOF)

    async def _reach(self, stage: asyncio.Future[Any], seconds: float) -> bool:
        if not stage.done():
            await asyncio.wait([stage, self.why_ended], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if not stage.done():
            self.abort(Cause.NO_ANSWER)
        return stage.done()

    def _ended(self, cause: Cause | None) -> None:
        if self._has_said_hello:
            self._link.ended(cause)
        self.why_ended.set_result(cause or Cause.CONNECTION_LOST)

    def _handle(self, message: FromHost) -> None:
        client, lobby = self._link.client, self._lobby
        match message:
            case Greeting(protocol.NAME) if not self._greeting.done():
                self._link.greeted(message)
                self._greeting.set_result(message)
            case Proof(proof) if self._greeting.done() and not self._proof.done():
                self._proof.set_result(proof)
            case Welcome(runs) if self._has_said_hello and not self._is_welcome:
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
                self._link.updated(update)
            case HandOver(data) if lobby is not None and lobby.succession is not None and lobby.seats:
                with as_bad_message():
                    self._link.inheritance = sharing.unpacked(data, ())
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
                last = replay.position(-1) if replay else None
                if last and last.over and (replay.header.game, last.view()) == (update.game, update.view):
                    self._link.keep_replay(replay)

    def _note_caught_up(self) -> None:
        if not self._caught_up.done():
            self._caught_up.set_result(None)
