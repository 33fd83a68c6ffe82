"""Who may come in: an invitation or a code is exchanged for a token, and a token has a session.

A token is a secret and its signature under the invitation. So the host keeps no list of them, and a table
that is resumed still knows its own. As for a desktop guest, the save holds only the secret's hash.
"""

import asyncio
import hmac
import re
import secrets
import unicodedata
from collections.abc import Sequence

from net.messages.notices import Cause
from net.messages.players import Player
from net.storage.credentials import token_key
from net.web.session import Session
from net.wire import limits
from net.wire.limits import Rate, Rates, Sender
from net.wire.table_server import TableServer

#: Every seat and spectator, and as many again who have yet to choose. A seat's token is never refused.
MAX_SESSIONS = 80
#: A phone with no seat that has slept this long no longer watches.
FORGOTTEN_SECONDS = 600.0
#: At one a second, half of the codes take six days.
GUESSES = Rates(Rate(5, 0.2), address=Rate(5, 0.2), table=Rate(20, 1))

_TOKEN = re.compile(r"([0-9a-f]{32})\.([0-9a-f]{32})")


class NotAdmitted(Exception):
    def __init__(self, trouble: str) -> None:
        super().__init__(trouble)
        #: As `page.welcome.code_screen` names it.
        self.trouble = trouble


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())


class Sessions:
    def __init__(self, server: TableServer, people: Sequence[Player]) -> None:
        self._server, self._room, self._people = server, server.room, people
        self._sessions: dict[str, Session] = {}
        self._loop = asyncio.get_running_loop()
        self._sweep = self._loop.call_later(FORGOTTEN_SECONDS, self._forget_sleepers)

    @property
    def any_is_behind(self) -> bool:
        return any(session.is_behind for session in self._sessions.values())

    def admit(self, address: str, language: str, token: str, invitation: str, code: str) -> str:
        """The token to use from now on, which has a session. Raises `NotAdmitted`."""
        if self._key(token) is None and not _same(invitation, self._room.secrets.invitation):
            if not code:
                raise NotAdmitted("other_table" if invitation else "")
            self._check(code, address)
        # Another table's token keeps its secret, which still holds a seat there if that one is resumed.
        secret = known[1] if (known := _TOKEN.fullmatch(token)) else secrets.token_hex(16)
        key = token_key(bytes.fromhex(secret))
        if key not in self._sessions:
            if not self._room.has_seat(key):
                self._make_room(Sender(key, address, None))
            self._sessions[key] = Session(self._server, key, address, language, self._people)
        return f"{secret}.{self._signature(secret)}"

    def find(self, token: str) -> Session | None:
        return self._sessions.get(self._key(token) or "")

    def close(self) -> None:
        self._sweep.cancel()
        cause = Cause.HOST_CHANGED if self._server.is_handed_over else Cause.HOST_LEFT
        while self._sessions:
            self._sessions.popitem()[1].close(cause)

    def _signature(self, secret: str) -> str:
        return hmac.digest(self._room.secrets.invitation.encode(), secret.encode(), "sha256")[:16].hex()

    def _key(self, token: str) -> str | None:
        """None unless the token is this table's."""
        if not (parts := _TOKEN.fullmatch(token)):
            return None
        key = token_key(bytes.fromhex(parts[1]))
        return key if _same(parts[2], self._signature(parts[1])) or self._room.knows(key) else None

    def _check(self, code: str, address: str) -> None:
        # A guess that comes too soon is not looked at, so sending many at once gains nothing.
        if not self._server.allowances.take(GUESSES, Sender(address, address, None)):
            raise NotAdmitted("wait")
        digits = "".join(str(unicodedata.decimal(typed)) for typed in code if typed.isdecimal())
        if not _same(digits, self._room.secrets.code):
            raise NotAdmitted("wrong")

    def _sleepers(self) -> list[tuple[float, str]]:
        """Those with no seat, each with when it fell asleep."""
        seatless = (session for session in self._sessions.values() if session.seat is None)
        return [(each.asleep_since, each.key) for each in seatless if each.asleep_since is not None]

    def _make_room(self, sender: Sender) -> None:
        if not self._server.allowances.take(limits.ARRIVALS, sender, group="sessions"):
            raise NotAdmitted("full")
        if len(self._sessions) >= MAX_SESSIONS:
            if not (sleepers := self._sleepers()):
                raise NotAdmitted("full")
            self._sessions.pop(min(sleepers)[1]).close(Cause.CONNECTION_LOST)

    def _forget_sleepers(self) -> None:
        for since, key in self._sleepers():
            if self._loop.time() - since >= FORGOTTEN_SECONDS:
                self._sessions.pop(key).close(Cause.CONNECTION_LOST)
        self._sweep = self._loop.call_later(FORGOTTEN_SECONDS / 10, self._forget_sleepers)
