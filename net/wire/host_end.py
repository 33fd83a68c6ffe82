"""The host's end of one connection: who may come in, and what they are then told."""

import hmac
import ipaddress
import secrets
from collections.abc import Callable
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
from net.table.attendees import Member
from net.wire import limits, protocol
from net.wire.earlier import EarlierGuest, why_left_behind, without
from net.wire.end import GreetingEnd, Transport
from net.wire.protocol import (
    EVENING,
    REPLAY,
    SUCCESSION,
    FromClient,
    FromHost,
    Greeting,
    Hello,
    Ping,
    Proof,
    ProtocolError,
    Replay,
    Welcome,
)
from net.wire.served_room import ServedRoom

_NOT_IN_VERSION_1 = (Refusal.TOO_MANY_DOUBLES,)


class HostEnd(GreetingEnd):
    incoming, outgoing, max_size = FromClient, FromHost, protocol.MAX_CLIENT_MESSAGE

    def __init__(
        self,
        transport: Transport,
        server: ServedRoom,
        address: str,
        queue: Callable[["HostEnd"], None],
        forget: Callable[["HostEnd"], None],
    ) -> None:
        """It calls `queue` once its guest has the right to come in, and `forget` when it has ended."""
        super().__init__(transport, server.timing)
        #: None until admitted.
        self.member: Member | None = None
        #: It has the right to come in, and waits for its turn.
        self.is_queued = False
        self.address = address
        #: Of its token; empty until the hello.
        self.key = ""
        self._server, self._room = server, server.room
        self._queue, self._forget = queue, forget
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

    def encrypted(self, fingerprint: str) -> None:
        if self.is_open:
            # However long the handshake took, the guest has all its time to find its ticket.
            self._wait_for_hello()
            super().encrypted(fingerprint)

    def leave_behind(self) -> None:
        room = self._room
        if not room.record:
            # It loses nothing, and can sit down at the new table as at any other.
            self.close(Cause.HOST_LEFT)
            return
        if self.member is None:
            # It takes chat only after these. With no game in its runs, it sees no move undone.
            self.send(Welcome(tuple(replace(run, game="") for run in room.hosting.runs)))
            self.send(room.lobby_for(GONE + self.key))
        for line in why_left_behind(has_seat=self.member is None or room.has_seat(self.key)):
            self.send(line)
        self.close(Cause.OTHER_VERSION, "the game has gone on with another host, which takes a newer RULZ")

    def admit_if_due(self) -> None:
        if self._hello is None or not self.is_queued:
            return
        sender = self._server.sender(self.key, self.address)
        if self._server.may_arrive(sender, wants_seat=bool(self._hello.players)):
            self.is_queued = False
            self._admit(self._hello)

    def _wait_for_hello(self) -> None:
        self._hello_timer.cancel()
        self._hello_timer = self._after(self._timing.hello, self._no_hello)

    def _no_hello(self, late: bool) -> None:
        if late:
            self._hello_timer = self._after(self._timing.hello, lambda _: self._no_hello(late=False))
        else:
            self.close(Cause.TOO_SLOW, "no hello")

    def _ended(self, cause: Cause | None) -> None:
        self.is_queued = False
        self._hello_timer.cancel()
        self._forget(self)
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
        if self._turns_plain_away(hello):
            return
        invitation = bytes.fromhex(room.secrets.desktop_invitation)
        is_invited = bool(invitation) and hmac.compare_digest(hello.invitation, invitation)
        is_known = room.knows(self.key) or self._reclaimed(hello)
        if not room.hosting.secret or self._is_proved or is_invited or is_known:
            self._queue(self)
        elif not hello.proof:
            self.close(Cause.PASSWORD_NEEDED)
        else:
            self._server.guesses.submit(self.address, self._guess_is_wrong)

    def _turns_plain_away(self, hello: Hello) -> bool:
        room = self._room
        if self.fingerprint is None:
            if room.options.encrypted_only or room.knows(encrypted_key(hello.token)):
                self.close(Cause.OTHER_VERSION, "this takes the encrypted link")
            elif room.record and room.has_seat(GONE + self.key):
                self.leave_behind()
        return not self.is_open

    def _reclaimed(self, hello: Hello) -> list[str]:
        """The keys that its seats had under an earlier host, over a plain link, or with an earlier token."""
        kinds = (reclaim_key, token_key, encrypted_key)
        return list(filter(self._room.has_seat, (key(secret) for secret in hello.reclaims for key in kinds)))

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
            self._queue(self)
        else:
            self.send(Proof(password_proof(secret, guess.nonce, self.fingerprint, by="host")))
            self._wait_for_hello()
        return False

    def _admit(self, hello: Hello) -> None:
        room = self._room
        # Again, since the host may have changed its mind while this guest waited.
        if self._turns_plain_away(hello):
            return
        for old in self._reclaimed(hello):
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
        knows = self._hello.knows
        if is_news and REPLAY in knows and (data := self._server.replay(is_earlier=SUCCESSION not in knows)):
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
