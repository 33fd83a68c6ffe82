"""The host's end of one connection: the handshake, the password, and the limits."""

import asyncio
import hmac
import ipaddress
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial

from core.files.user_text import clean
from core.levels import DEFAULT_LEVEL, LEVELS
from core.refusal import Refusal
from net.messages import requests
from net.messages.events import HostChanged
from net.messages.notices import Cause, Chat, Lobby, Notice, Refused, TableRefusal, Update
from net.messages.players import MAX_NAME, Player
from net.messages.succession import MAX_ADDRESSES, Heir
from net.storage.credentials import GONE, encrypted_key, password_proof, reclaim_key, token_key
from net.storage.saves import sharing
from net.table import heirs
from net.table.attendees import Member
from net.table.hosted_room import MAX_SPECTATORS, HostedRoom
from net.table.timing import Timing
from net.wire import limits, protocol
from net.wire.changes import ChangeWriter
from net.wire.earlier import EarlierGuest, without
from net.wire.end import GreetingEnd, Transport
from net.wire.limits import Allowances, GuessQueue, Sender
from net.wire.protocol import (
    EVENING,
    REPLAY,
    SUCCESSION,
    TLS,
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
)

#: Once accepted, these count towards no limit: the game itself paces them.
_PACED = (requests.Play, requests.Vote, requests.StartChallenge, requests.AnswerChallenge)
#: Each of these makes the table tell everybody.
_SHOWN_TO_ALL = (
    requests.SeatingRequest | requests.EveningRequest | requests.HandToBot | requests.Stop | requests.Rematch
)
_NOT_IN_VERSION_1 = (Refusal.TOO_MANY_DOUBLES,)
#: Between looks at the connections that wait for their turn to come in.
_QUEUE_SECONDS = 0.25


class TableServer:
    """What the connections to one room share, whatever their transports."""

    def __init__(self, room: HostedRoom, timing: Timing, *, offers_tls: bool = False) -> None:
        self.room = room
        self.timing = timing
        self.knows = (EVENING, SUCCESSION, TLS) if offers_tls else (EVENING,)
        self.guesses = GuessQueue(timing.guess)
        self.allowances = Allowances(lambda: asyncio.get_running_loop().time())
        self.writer = ChangeWriter()
        #: The open ones, oldest first.
        self.ends: list[HostEnd] = []
        self._is_open = True
        self._queue_timer: asyncio.TimerHandle | None = None
        self._replay: tuple[str, bytes | None] | None = None

    def replay(self) -> bytes | None:
        """Of the game that has ended. It is packed once for all."""
        record = self.room.record
        if self._replay is None or self._replay[0] != record.header.game:
            self._replay = record.header.game, sharing.packed(record)
        return self._replay[1]

    def sender(self, key: str, address: str) -> Sender:
        seats = (at for at, seat in enumerate(self.room.seats) if seat.key == key)
        return Sender(key, address, next(seats, None))

    def may_arrive(self, sender: Sender, *, wants_seat: bool) -> bool:
        # Spectators never keep a player waiting.
        return self.allowances.take(limits.ARRIVALS, sender, sender.seat is None and wants_seat)

    def handle(self, member: Member, address: str, request: requests.Request) -> None:
        """Pass a guest's request on to the room. Raises `ProtocolError` once they are over a limit."""
        is_free = self._ask(member, self.sender(member.key, address), request) and isinstance(request, _PACED)
        if not is_free and not self.allowances.take_own(limits.MESSAGES, member.key):
            raise ProtocolError("too many messages", Cause.TOO_FAST)

    def _ask(self, member: Member, sender: Sender, request: requests.Request) -> bool:
        if isinstance(request, requests.Say) and not self.allowances.take(limits.LINES, sender):
            member.send(Refused(TableRefusal.CHAT_TOO_FAST))
        elif isinstance(request, _SHOWN_TO_ALL) and not self.allowances.take(limits.CHANGES, sender):
            raise ProtocolError("too many changes", Cause.TOO_FAST)
        elif self.room.handle(member, request):
            if isinstance(request, requests.RemovePlayer) and len(self.room.spectators) > MAX_SPECTATORS:
                raise ProtocolError("there is no room to watch", Cause.TOO_MANY_CONNECTIONS)
            return True
        if not self.allowances.take_own(limits.REFUSALS, member.key):
            raise ProtocolError("too many refused messages", Cause.TOO_FAST)
        return False

    def accept(self, transport: Transport, address: str) -> "HostEnd":
        """Wrong passwords, and clients with no seat, are counted by `address`."""
        end = HostEnd(transport, self, address)
        self.ends.append(end)
        newcomers = [other for other in self.ends if other.member is None]
        if not self._is_open:
            end.abort()
        elif len(newcomers) > limits.MAX_NEWCOMERS:
            # The oldest at the most crowded address, and never a player who waits to come back.
            crowds = Counter(other.address for other in newcomers)
            spare = max(newcomers, key=lambda other: (other.seat is None, crowds[other.address]))
            spare.close(Cause.TOO_MANY_CONNECTIONS)
            spare.abort()
        end.greet()
        return end

    def serve_queue(self) -> None:
        """Admit those whose turn has come, oldest first."""
        if self._queue_timer is not None:
            self._queue_timer.cancel()
        for end in self.ends[:]:
            end.admit_if_due()
        if any(end.is_queued for end in self.ends):
            self._queue_timer = asyncio.get_running_loop().call_later(_QUEUE_SECONDS, self.serve_queue)

    def hand_over(self, heir: Heir) -> None:
        """Give it the game, and send the guests there. `close` comes next, before any other move."""
        ends = [end for end in self.ends if end.member is not None]
        for end in ends:
            if heirs.inherited_key(end.key) == heir.key:
                end.send(HandOver(sharing.packed_for_heir(self.room.record)))
        followers = [end for end in ends if end.member and end.member.can_follow]
        self.room.close()
        for end in ends:
            end.close(Cause.HOST_CHANGED) if end in followers else end.leave_behind()

    def close(self) -> None:
        self._is_open = False
        self.room.close()
        for end in self.ends[:]:
            end.close(Cause.HOST_LEFT)


class HostEnd(GreetingEnd):
    incoming, outgoing, max_size = FromClient, FromHost, protocol.MAX_CLIENT_MESSAGE

    def __init__(self, transport: Transport, server: TableServer, address: str) -> None:
        super().__init__(transport, server.timing)
        #: None until admitted.
        self.member: Member | None = None
        #: It has the right to come in, and waits for its turn.
        self.is_queued = False
        self.address = address
        #: Of its token; empty until the hello.
        self.key = ""
        self._server, self._room = server, server.room
        self._nonce = secrets.token_bytes(16)
        self._hello: Hello | None = None
        #: The guest's, if it wants the password proved back before its hello.
        self._proof: Proof | None = None
        self._is_proved = False
        self._hello_timer = self._after(self._timing.hello, self._no_hello)
        self._last_update: Update | None = None
        #: Until a hello names the token that pays for them.
        self._early_messages = limits.RateLimit(limits.MESSAGES, self._loop.time)

    @property
    def seat(self) -> int | None:
        """The first that its token holds."""
        return self._server.sender(self.key, self.address).seat

    def greet(self) -> None:
        hosting = self._room.hosting
        salt = bytes.fromhex(hosting.salt) if hosting.secret else None
        knows, number = self._server.knows, hosting.host_number
        self.send(Greeting(protocol.NAME, protocol.VERSION, hosting.table, self._nonce, salt, knows, number))

    def leave_behind(self) -> None:
        self.close(Cause.OTHER_VERSION, "the game has gone on with another host, which takes a newer RULZ")

    def admit_if_due(self) -> None:
        if self._hello is None or not self.is_queued:
            return
        sender = self._server.sender(self.key, self.address)
        if self._server.may_arrive(sender, wants_seat=bool(self._hello.players)):
            self.is_queued = False
            self._admit(self._hello)

    def _no_hello(self, late: bool) -> None:
        if late:
            self._hello_timer = self._after(self._timing.hello, lambda _: self._no_hello(late=False))
        else:
            self.close(Cause.TOO_SLOW, "no hello")

    def _ended(self, cause: Cause | None) -> None:
        self.is_queued = False
        self._hello_timer.cancel()
        self._server.ends.remove(self)
        self._server.guesses.withdraw(self.address, self._guess_is_wrong)
        if self.member is not None:
            self._room.leave(self.member, for_good=cause is None)

    def _handle(self, message: FromClient) -> None:
        may_begin = self._hello is None and (self._proof is None or self._is_proved)
        if isinstance(message, Hello) and may_begin:
            self._answer(message)
        elif isinstance(message, Proof) and may_begin and self.fingerprint and not self._is_proved:
            self._proof = message
            self._hello_timer.cancel()
            self._server.guesses.submit(self.address, self._guess_is_wrong)
        elif isinstance(message, requests.Request) and self.member is not None:
            if isinstance(message, requests.EveningRequest) and not self.member.is_current:
                raise ProtocolError(f"this request needs `{EVENING}` in the hello's `knows`")
            self._server.handle(self.member, self.address, message)
            return
        elif not isinstance(message, Ping):
            raise ProtocolError("say hello once, and wait for the welcome")
        allowances, admitted = self._server.allowances, self.member is not None
        if not (allowances.take_own(limits.MESSAGES, self.key) if admitted else self._early_messages.take()):
            raise ProtocolError("too many messages", Cause.TOO_FAST)

    def _answer(self, hello: Hello) -> None:
        room = self._room
        if self.fingerprint is None:
            hello = replace(hello, invitation=b"", reclaims=(), heir=None)
        self._hello, self.key = hello, (encrypted_key if self.fingerprint else token_key)(hello.token)
        self._hello_timer.cancel()
        invitation = bytes.fromhex(room.secrets.desktop_invitation)
        is_invited = bool(invitation) and hmac.compare_digest(hello.invitation, invitation)
        if not self.fingerprint and room.has_seat(GONE + self.key):
            self.leave_behind()
        elif not self.fingerprint and (room.options.encrypted_only or room.knows(encrypted_key(hello.token))):
            self.close(Cause.OTHER_VERSION, "this takes the encrypted link")
        elif (
            not room.hosting.secret
            or self._is_proved
            or is_invited
            or room.knows(self.key)
            or self._reclaimed()
        ):
            self._queue()
        elif not hello.proof:
            self.close(Cause.PASSWORD_NEEDED)
        else:
            self._server.guesses.submit(self.address, self._guess_is_wrong)

    def _reclaimed(self) -> list[str]:
        """The keys that its seats had under an earlier host, or over a plain link."""
        secrets = self._hello.reclaims if self._hello else ()
        keys = (key for secret in secrets for key in (reclaim_key(secret), token_key(secret)))
        return list(filter(self._room.has_seat, keys))

    def _guess_is_wrong(self) -> bool:
        guess, secret = self._hello or self._proof, bytes.fromhex(self._room.hosting.secret)
        assert guess is not None
        self._is_proved = hmac.compare_digest(
            guess.proof, password_proof(secret, self._nonce, self.fingerprint)
        )
        if not (self._is_proved and secret):
            self.close(Cause.WRONG_PASSWORD)
            return True
        if isinstance(guess, Hello):
            self._queue()
        else:
            self.send(Proof(password_proof(secret, guess.nonce, self.fingerprint, by="host")))
            self._hello_timer = self._after(self._timing.hello, self._no_hello)
        return False

    def _queue(self) -> None:
        for older in [end for end in self._server.ends if end.is_queued and end.key == self.key]:
            older.close(Cause.TOO_MANY_CONNECTIONS, "this token has connected again")
        self.is_queued = True
        self._server.serve_queue()

    def _admit(self, hello: Hello) -> None:
        room = self._room
        for old in self._reclaimed():
            room.move_seats(old, self.key)
        if cause := room.admit(self.key, [_at_a_known_level(player) for player in hello.players]):
            self.close(cause)
            return
        self.send(Welcome(room.hosting.runs))
        name = hello.name or (hello.players[0].name if hello.players else "")
        self.member = Member(self.key, self._tell, clean(name, MAX_NAME), hang_up=self.close)
        if self.fingerprint and {EVENING, SUCCESSION} <= set(hello.knows):
            self.member.can_follow, self.member.heir = True, hello.heir and _seen_at(hello.heir, self.address)
        if EVENING not in hello.knows:
            self.member.is_current, self.member.send = False, partial(self._tell_earlier, EarlierGuest())
        room.enter(self.member)

    def _tell_earlier(self, guest: EarlierGuest, notice: Notice) -> None:
        if told := guest.told(notice):
            self._tell(told)
        elif guest.must_reconnect:
            # Not in the middle of a broadcast.
            self._loop.call_soon(self.close, Cause.CONNECTION_LOST, "the table has changed: connect again")

    def _send_replay(self, update: Update) -> None:
        assert self._hello is not None
        last = self._last_update
        is_news = update.over and not (last and last.over and last.game == update.game)
        if is_news and REPLAY in self._hello.knows and (data := self._server.replay()):
            self.send(Replay(data))

    def _tell(self, notice: Notice) -> None:
        if isinstance(notice, Update):
            assert self._hello is not None
            if SUCCESSION not in self._hello.knows:
                notice = without(notice, HostChanged)
            self._send_replay(notice)
            self.transport.send(self._server.writer.pack(self._last_update, notice))
            self._last_update = notice
        elif isinstance(notice, Refused) and notice.refusal in _NOT_IN_VERSION_1:
            self.send(Refused(TableRefusal.BAD_ANSWER, notice.refusal.name.lower()))
        elif isinstance(notice, Lobby | Chat | Refused):
            self.send(notice)


def _seen_at(heir: Heir, address: str) -> Heir:
    """The address that it came from is the likeliest, unless that is of a proxy on this computer."""
    with suppress(ValueError):
        seen = ipaddress.ip_address(address)
        seen = getattr(seen, "ipv4_mapped", None) or seen
        if not seen.is_loopback:
            addresses = tuple(dict.fromkeys((str(seen), *heir.addresses)))
            return replace(heir, addresses=addresses[:MAX_ADDRESSES])
    return heir


def _at_a_known_level(player: Player) -> Player:
    """A program's level says only how well the table plays its Actions."""
    return player if player.bot in (None, *LEVELS) else replace(player, bot=DEFAULT_LEVEL)
