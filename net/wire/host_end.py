"""The host's end of one connection: the handshake, the password, and that connection's limits."""

import hmac
import secrets

from net.messages import requests
from net.messages.notices import Cause, Chat, Lobby, Notice, Refused, TableRefusal, Update
from net.messages.players import MAX_NAME, plain
from net.storage.credentials import password_proof, token_key
from net.table.hosted_room import HostedRoom
from net.table.room import Member
from net.table.timing import Timing
from net.wire import limits, protocol
from net.wire.changes import ChangeWriter
from net.wire.end import End, Transport
from net.wire.limits import GuessQueue, RateLimit
from net.wire.protocol import FromClient, FromHost, Greeting, Hello, Ping, ProtocolError, Welcome

#: Once accepted, these count towards no limit: the game itself paces them.
_PACED = (requests.Play, requests.Vote, requests.StartChallenge, requests.AnswerChallenge)


class TableServer:
    """What the connections to one room share, whatever their transports."""

    def __init__(self, room: HostedRoom, timing: Timing) -> None:
        self.room = room
        self.timing = timing
        self.guesses = GuessQueue(timing.guess)
        self.writer = ChangeWriter()
        #: The open ones, oldest first.
        self.ends: list[HostEnd] = []
        self._is_open = True

    def accept(self, transport: Transport, address: str) -> "HostEnd":
        """Wrong passwords from one `address` are slowed down together."""
        end = HostEnd(transport, self, address)
        self.ends.append(end)
        newcomers = [other for other in self.ends if other.member is None]
        if not self._is_open:
            end.abort()
        elif len(newcomers) > limits.MAX_NEWCOMERS:
            newcomers[0].close(Cause.TOO_MANY_CONNECTIONS)
            newcomers[0].abort()
        end.greet()
        return end

    def close(self) -> None:
        self._is_open = False
        self.room.close()
        for end in self.ends[:]:
            end.close(Cause.HOST_LEFT)


class HostEnd(End):
    incoming, outgoing, max_size = FromClient, FromHost, protocol.MAX_CLIENT_MESSAGE

    def __init__(self, transport: Transport, server: TableServer, address: str) -> None:
        super().__init__(transport, server.timing)
        #: None until admitted.
        self.member: Member | None = None
        self._server, self._room = server, server.room
        self._address = address
        self._nonce = secrets.token_bytes(16)
        self._hello: Hello | None = None
        self._hello_timer = self._loop.call_later(self._timing.hello, self.close, Cause.TOO_SLOW, "no hello")
        self._last_update: Update | None = None
        self._chat = RateLimit(limits.CHAT, self._loop.time)
        self._refusals = RateLimit(limits.REFUSALS, self._loop.time)
        self._messages = RateLimit(limits.MESSAGES, self._loop.time)

    def greet(self) -> None:
        hosting = self._room.hosting
        salt = bytes.fromhex(hosting.salt) if hosting.secret else None
        self.send(Greeting(protocol.NAME, protocol.VERSION, hosting.table, self._nonce, salt))

    def _ended(self, cause: Cause | None) -> None:
        self._hello_timer.cancel()
        self._server.ends.remove(self)
        self._server.guesses.withdraw(self._address, self._guess_is_wrong)
        if self.member is not None:
            self._room.leave(self.member, for_good=cause is None)

    def _handle(self, message: FromClient) -> None:
        if isinstance(message, Hello) and self._hello is None:
            self._answer(message)
        elif isinstance(message, requests.Request) and self.member is not None:
            if self._ask(self.member, message) and isinstance(message, _PACED):
                return
        elif not isinstance(message, Ping):
            raise ProtocolError("say hello once, and wait for the welcome")
        if not self._messages.take():
            raise ProtocolError("too many messages", Cause.TOO_FAST)

    def _ask(self, member: Member, request: requests.Request) -> bool:
        if isinstance(request, requests.Say) and not self._chat.take():
            self.send(Refused(TableRefusal.CHAT_TOO_FAST))
        elif self._room.handle(member, request):
            return True
        if not self._refusals.take():
            raise ProtocolError("too many refused messages", Cause.TOO_FAST)
        return False

    def _answer(self, hello: Hello) -> None:
        self._hello = hello
        self._hello_timer.cancel()
        if not self._room.hosting.secret or self._room.has_seat(token_key(hello.token)):
            self._admit(hello)
        elif not hello.proof:
            self.close(Cause.PASSWORD_NEEDED)
        else:
            self._server.guesses.submit(self._address, self._guess_is_wrong)

    def _guess_is_wrong(self) -> bool:
        assert self._hello is not None
        expected = password_proof(bytes.fromhex(self._room.hosting.secret), self._nonce)
        wrong = not hmac.compare_digest(self._hello.proof, expected)
        if wrong:
            self.close(Cause.WRONG_PASSWORD)
        else:
            self._admit(self._hello)
        return wrong

    def _admit(self, hello: Hello) -> None:
        room, key = self._room, token_key(hello.token)
        if cause := room.admit(key, hello.players):
            self.close(cause)
            return
        self.send(Welcome(room.hosting.runs))
        name = hello.name or (hello.players[0].name if hello.players else "")
        self.member = Member(key, self._tell, plain(name, MAX_NAME), hang_up=self.close)
        room.enter(self.member)

    def _tell(self, notice: Notice) -> None:
        if isinstance(notice, Update):
            self.transport.send(self._server.writer.pack(self._last_update, notice))
            self._last_update = notice
        elif isinstance(notice, Lobby | Chat | Refused):
            self.send(notice)
