"""A guest's end of one connection: the handshake, and the order in which a host may speak."""

import asyncio
import hmac
import secrets
from contextlib import suppress
from typing import Any

from net.messages.notices import Cause, Chat, Lobby, Refused, Update
from net.storage.credentials import password_proof
from net.storage.saves import sharing
from net.wire import protocol, sanity, trust
from net.wire.changes import ChangeReader
from net.wire.end import End, Transport
from net.wire.guest_link import GuestLink
from net.wire.protocol import (
    Change,
    FromClient,
    FromHost,
    Greeting,
    HandOver,
    Ping,
    Proof,
    ProtocolError,
    Replay,
    Welcome,
    as_bad_message,
)

#: A right password may have to queue behind wrong ones.
_ADMISSION_SECONDS = 90.0


class GuestEnd(End):
    incoming, outgoing, max_size = FromHost, FromClient, protocol.MAX_HOST_MESSAGE

    def __init__(self, transport: Transport, link: GuestLink, fingerprint: str | None = None) -> None:
        """It becomes that link's end. An encrypted transport has the fingerprint of its host."""
        super().__init__(transport, link.timing)
        self._link, link.end = link, self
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
        elif self.fingerprint and trust.wants_proof(link.pin, link.credentials):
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
