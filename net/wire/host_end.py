"""The host's end of one connection: the handshake, the password, and that connection's limits."""

import hmac
import secrets
from asyncio import BaseTransport, TimerHandle
from dataclasses import dataclass, field

from net.lan.channel import Channel
from net.messages import requests
from net.messages.notices import Cause, Chat, Lobby, Notice, Refused, TableRefusal, Update
from net.messages.players import MAX_NAME, plain
from net.table.hosted_room import HostedRoom
from net.table.room import Member
from net.table.timing import Timing
from net.wire import limits, protocol
from net.wire.changes import ChangeWriter
from net.wire.limits import Allowance, GuessQueue
from net.wire.protocol import FromClient, FromHost, Greeting, Hello, Ping, ProtocolError, Welcome


@dataclass(slots=True)
class Door:
    """What a host's connections share."""

    room: HostedRoom
    timing: Timing
    guesses: GuessQueue
    writer: ChangeWriter = field(default_factory=ChangeWriter)
    visitors: set["Visitor"] = field(default_factory=set)
    #: Those not yet admitted, oldest first.
    newcomers: list["Visitor"] = field(default_factory=list)
    is_open: bool = True


class Visitor(Channel):
    def __init__(self, door: Door) -> None:
        super().__init__(FromClient, FromHost, protocol.MAX_CLIENT_FRAME, door.timing)
        self._door = door
        self._nonce = secrets.token_bytes(16)
        self._address = ""
        self._hello: Hello | None = None
        self._hello_timer: TimerHandle | None = None
        self._member: Member | None = None
        self._last_update: Update | None = None
        self._chat = Allowance(limits.CHAT, self._loop.time)
        self._refusals = Allowance(limits.REFUSALS, self._loop.time)
        self._messages = Allowance(limits.MESSAGES, self._loop.time)

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        door, hosting = self._door, self._door.room.hosting
        self._address = (transport.get_extra_info("peername") or ("",))[0]
        door.visitors.add(self)
        door.newcomers.append(self)
        if not door.is_open:
            self.abort()
            return
        if len(door.newcomers) > limits.MAX_NEWCOMERS:
            oldest = door.newcomers[0]
            oldest.close(Cause.TOO_MANY_CONNECTIONS)
            oldest.abort()
        self._hello_timer = self._loop.call_later(door.timing.hello, self.close, Cause.TOO_SLOW, "no hello")
        salt = bytes.fromhex(hosting.salt) if hosting.secret else None
        self.send(Greeting(protocol.NAME, protocol.VERSION, hosting.table, self._nonce, salt))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._door.visitors.discard(self)

    def ended(self, cause: Cause | None) -> None:
        self._stop_waiting()
        self._door.guesses.withdraw(self._address, self._guess_is_wrong)
        if self._member is not None:
            self._door.room.leave(self._member, for_good=cause is None)

    def received(self, message: FromClient) -> None:
        paced_by_the_game = False
        if isinstance(message, Hello) and self._hello is None:
            self._greet(message)
        elif isinstance(message, requests.Request) and self._member is not None:
            paced_by_the_game = self._ask(self._member, message) and isinstance(
                message, requests.Play | requests.Vote | requests.StartChallenge | requests.AnswerChallenge
            )
        elif not isinstance(message, Ping):
            raise ProtocolError("say hello once, and wait for the welcome")
        if not paced_by_the_game and not self._messages.take():
            raise ProtocolError("too many messages", Cause.TOO_FAST)

    def _ask(self, member: Member, request: requests.Request) -> bool:
        if isinstance(request, requests.Say) and not self._chat.take():
            self.send(Refused(TableRefusal.CHAT_TOO_FAST))
        elif self._door.room.handle(member, request):
            return True
        if not self._refusals.take():
            raise ProtocolError("too many refused messages", Cause.TOO_FAST)
        return False

    def _greet(self, hello: Hello) -> None:
        self._hello = hello
        if self._hello_timer is not None:
            self._hello_timer.cancel()
        room = self._door.room
        if not room.hosting.secret or room.has_seat(protocol.token_key(hello.token)):
            self._admit(hello)
        elif not hello.proof:
            self.close(Cause.PASSWORD_NEEDED)
        else:
            self._door.guesses.submit(self._address, self._guess_is_wrong)

    def _guess_is_wrong(self) -> bool:
        assert self._hello is not None
        expected = protocol.password_proof(bytes.fromhex(self._door.room.hosting.secret), self._nonce)
        wrong = not hmac.compare_digest(self._hello.proof, expected)
        if wrong:
            self.close(Cause.WRONG_PASSWORD)
        else:
            self._admit(self._hello)
        return wrong

    def _admit(self, hello: Hello) -> None:
        room, key = self._door.room, protocol.token_key(hello.token)
        if cause := room.admit(key, hello.players):
            self.close(cause)
            return
        self._stop_waiting()
        self.send(Welcome(room.hosting.runs))
        name = hello.name or (hello.players[0].name if hello.players else "")
        self._member = Member(key, self._tell, plain(name, MAX_NAME), hang_up=self.close)
        room.enter(self._member)

    def _stop_waiting(self) -> None:
        if self._hello_timer is not None:
            self._hello_timer.cancel()
        if self in self._door.newcomers:
            self._door.newcomers.remove(self)

    def _tell(self, notice: Notice) -> None:
        if isinstance(notice, Update):
            self.write(self._door.writer.frame(self._last_update, notice))
            self._last_update = notice
        elif isinstance(notice, Lobby | Chat | Refused):
            self.send(notice)
