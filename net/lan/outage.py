"""A guest's time without its host: whom it calls, whom it would follow, and what it is offered meanwhile."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from net.lan.addresses import Address
from net.lan.heir import NextHost
from net.lan.host import Host, HostError
from net.lan.search import Answer, Wanted, addresses_of
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.succession import GoingOn, Heir
from net.storage.credentials import reclaim_secret
from net.wire import trust
from net.wire.gathering import Survivor
from net.wire.guest_link import GuestLink

_log = logging.getLogger(__name__)

T = TypeVar("T")


class _Sighting(Generic[T]):
    """What a host that answers has shown. It is forgotten unless that host keeps answering."""

    def __init__(self, seconds: float, changed: Callable[[], None]) -> None:
        self.value: T | None = None
        self._seconds, self._changed = seconds, changed
        self._timer: asyncio.TimerHandle | None = None

    def see(self, value: T | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        if value is not None:
            self._timer = asyncio.get_running_loop().call_later(self._seconds, self.see, None)
        self.value = value
        self._changed()


class Outage:
    def __init__(self, link: GuestLink, cause: Cause, go_on_after: float | None) -> None:
        """A person is offered to go on. A program agrees after so many seconds or, with None, never."""
        self._link, self._cause, self._loop = link, cause, asyncio.get_running_loop()
        latest, pin = link.client.latest, link.pin
        lobby = link.past_lobby if latest else link.client.lobby
        self._heirs = lobby.succession.heirs if lobby and lobby.succession else ()
        is_playing = bool(latest and latest.seats and not latest.over)
        #: It has no hand to bring, or the host has passed all of them on.
        self._follows = cause is Cause.HOST_CHANGED or not is_playing
        self._is_offered = self._is_over = self._cannot_listen = False
        self._agreed = asyncio.Event()
        self._new_host = _Sighting[Heir](link.timing.hello, self.tell)
        self._other_certificate = _Sighting[str](link.timing.hello, self.tell)
        self._timer: asyncio.TimerHandle | None = None
        self.survivor: Survivor | None = None
        if lobby and pin and self._heirs and is_playing and (go_on_after is not None or not link.is_program):
            secret = reclaim_secret(bytes.fromhex(pin.token))
            self.survivor = Survivor(lobby, tuple(link.past), secret, link.timing, self.tell)
            if go_on_after is None:
                self._timer = self._loop.call_later(link.timing.grace, self._offer)
            else:
                # An heir who was handed the game has first to read it.
                least = link.timing.search if cause is Cause.HOST_CHANGED else 0
                self._timer = self._loop.call_later(max(go_on_after, least), self.agree)

    @property
    def addresses(self) -> list[Address]:
        """Those of the other heirs."""
        own = self.survivor and self.survivor.heir
        return addresses_of(heir for heir in self._heirs if heir != own)

    @property
    def wanted(self) -> Wanted:
        return Wanted(lambda game: game.table == self._link.table, self._objection, self._visit)

    def agree(self) -> None:
        if self.survivor is not None:
            self._is_offered = self._follows = True
            self._agreed.set()
            self.survivor.agree()

    async def host_if_due(self, next_host: NextHost | None) -> Host:
        """It never ends, unless this guest is to host. Raises ValueError if it was told no possible game."""
        await self._agreed.wait()
        while True:
            if next_host is not None and self.survivor is not None and self.survivor.heir is not None:
                try:
                    return await next_host.go_on(self.survivor)
                except HostError as error:
                    if not self._cannot_listen:
                        _log.warning("This computer cannot host: %s", error)
                    self._cannot_listen = True
                    self.tell()
            await asyncio.sleep(self._link.timing.slowest_retry)

    def close(self) -> None:
        self._is_over = True
        self._new_host.see(None)
        self._other_certificate.see(None)
        if self._timer is not None:
            self._timer.cancel()
        if self.survivor is not None:
            self.survivor.close()

    def _objection(self, answer: Answer) -> Cause | None:
        link, greeting, fingerprint = self._link, answer.greeting, answer.line.fingerprint
        if greeting.table != link.table:
            return Cause.OTHER_GAME
        objection = trust.objection(greeting, fingerprint, link.pin, link.credentials)
        if objection is Cause.OTHER_CERTIFICATE:
            self._other_certificate.see(fingerprint)
        elif objection is None:
            if self.survivor is not None:
                self.survivor.stir()
            if not self._follows and link.pin and link.pin.is_heir(fingerprint, greeting.host_number):
                self._new_host.see(self._heir_at(answer))
                return Cause.HOST_CHANGED
        return objection

    async def _visit(self, answer: Answer) -> None:
        survivor, heir = self.survivor, self._heir_at(answer)
        if survivor and heir and answer.greeting.table == self._link.table and survivor.may_visit(heir):
            transport = await answer.start(lambda tcp: survivor.visit(tcp, heir))
            await asyncio.shield(transport.gone)
        else:
            answer.line.socket.close()

    def _heir_at(self, answer: Answer) -> Heir | None:
        return next((heir for heir in self._heirs if heir.fingerprint == answer.line.fingerprint), None)

    def _offer(self) -> None:
        self._is_offered = True
        self.tell()

    def _going_on(self) -> GoingOn | None:
        if self.survivor is None:
            return None
        offer = replace(self.survivor.offer(self._new_host.value), cannot_listen=self._cannot_listen)
        # Whoever lost the link first has had their grace period, and the others are waiting.
        return offer if self._is_offered or offer.agreed or offer.new_host is not None else None

    def tell(self) -> None:
        """The client, if its status is not the true one."""
        cause = Cause.HOST_CHANGED if self._new_host.value else self._cause
        status = LinkStatus(
            LinkState.RECONNECTING,
            cause,
            going_on=self._going_on(),
            other_certificate=self._other_certificate.value,
        )
        if not (self._is_over or self._link.is_up) and status != self._link.client.status:
            self._link.client.receive(status)
