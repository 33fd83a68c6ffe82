"""What a guest remembers from one connection to the next: its ticket, its seats and the last steps."""

import asyncio
from collections import deque
from dataclasses import replace

from net.client import Client, Link
from net.messages import requests
from net.messages.notices import Cause, LinkState, LinkStatus, Lobby, Refused, TableRefusal, Update
from net.messages.players import Player
from net.messages.succession import Heir
from net.storage.credentials import password_proof, password_secret
from net.storage.saves import Record, sharing
from net.storage.saves.entries import HostRun
from net.storage.tickets import RENEWAL_SECONDS, Pin, Ticket
from net.table.timing import Timing
from net.wire import protocol, trust
from net.wire.end import End
from net.wire.protocol import (
    EVENING,
    REPLAY,
    SUCCESSION,
    Greeting,
    Hello,
    ProtocolError,
)
from net.wire.trust import Credentials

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
    """A client's link to a table elsewhere. It takes a `GuestEnd`, and another if that one is lost."""

    is_local = False

    def __init__(
        self, players: tuple[Player, ...], name: str, credentials: Credentials, timing: Timing
    ) -> None:
        self.client = Client(self, self._replay_now)
        self.timing = timing
        self.end: End | None = None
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
        #: As it was at the last of them. A later one may count a win whose move never came.
        self.past_lobby: Lobby | None = None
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

    @property
    def is_up(self) -> bool:
        """A host has answered, though it may have yet to let this guest in."""
        return self.end is not None and self.end.is_open

    def as_heir(self, identity: str) -> Heir | None:
        """Where this guest would host, with the certificate of that name."""
        return None

    def address_now(self) -> str:
        """Of the table."""
        return ""

    def accept_certificate(self, fingerprint: str) -> None:
        self.credentials = replace(self.credentials, accepted=fingerprint)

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
            pin = trust.pinned(ticket, greeting, fingerprint, self.credentials)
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
        self.past_lobby = self.client.lobby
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
