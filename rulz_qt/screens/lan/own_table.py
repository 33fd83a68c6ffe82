"""A table that this window hosts, and the ways in to it."""

import asyncio
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from net.lan.host import Host, HostError
from net.lan.successor import Successor, hand_over, present_heirs, watch_for
from net.messages.notices import Lobby, Notice
from net.messages.players import Player
from net.web.phones import Phones
from rulz_qt.household import household
from rulz_qt.i18n import say
from rulz_qt.widgets.awake import StayAwake
from rulz_qt.widgets.window import MainWindow

#: A laptop may join its Wi-Fi after the table has opened.
_NETWORK_CHECK_MS = 3000


class OwnTable(QObject):
    changed = Signal()
    invitation_changed = Signal(object)
    #: Once, when `successor` is set.
    superseded = Signal()

    def __init__(self, window: MainWindow, host: Host) -> None:
        super().__init__(window)
        self.client = host.client
        people = [Player(person.name, person.pawn) for person in household.everyone() if person.name]
        self._window, self._host, self._phones = window, host, Phones(host, people)
        self._opening: asyncio.Task[None] | None = None
        self.addresses = host.addresses
        self.desktop_invitation = host.invitation
        self.invitation = self._phones.invitation
        #: Phones have been asked for. There may be no `invitation` yet.
        self.wants_phones = False
        #: Why phones cannot be listened for, in English or the system's words.
        self.failure = ""
        #: The table at which the guests have gone on without this one.
        self.successor: Successor | None = None
        self.is_left = False
        self._watching = window.spawn(self._watch_for_successor())
        self._awake = StayAwake(self)
        self._network_check = QTimer(self, interval=_NETWORK_CHECK_MS)
        self._network_check.timeout.connect(self._check_network)
        self._network_check.start()
        self._unsubscribe = self.client.subscribe(self._hear)
        if self._phones.was_open:
            self.invite_phones()

    @property
    def heirs(self) -> list[int]:
        """The seats of those to whom it could be handed over now, in order."""
        lobby = self.client.lobby
        return [] if lobby is None or self._host.is_closed else list(present_heirs(lobby))

    @property
    def path(self) -> Path | None:
        return self._host.path

    async def hand_over(self, seat: int) -> Successor | None:
        self._watching.cancel()
        return await hand_over(self._host, seat)

    def invite_phones(self) -> None:
        if self.invitation is None and (self._opening is None or self._opening.done()):
            self.wants_phones, self.failure = True, ""
            # Nobody will touch this computer all evening, and the table would go with it.
            self._awake.hold(True, say("A game is on"))
            self._opening = self._window.spawn(self._open_to_phones())
            self.changed.emit()

    def look_again(self) -> None:
        now = self._host.addresses, self._host.invitation, self._phones.invitation
        if now != (self.addresses, self.desktop_invitation, self.invitation):
            self.addresses, self.desktop_invitation, self.invitation = now
            self.changed.emit()
            self.invitation_changed.emit(self.invitation)

    def close(self) -> None:
        self.is_left = True
        self._watching.cancel()
        self._unsubscribe()
        self._network_check.stop()
        self._awake.hold(False)
        if self._opening is not None:
            self._opening.cancel()
        if self._window.is_quitting and not self._host.is_closed:
            self._host.room.keep_lobby()
        self._host.close()
        self._window.see_through(self._phones.wait_closed())
        self._window.see_through(self._host.wait_closed())
        self.deleteLater()

    async def _watch_for_successor(self) -> None:
        self.successor = await watch_for(self._host)
        self.superseded.emit()

    async def _open_to_phones(self) -> None:
        try:
            await self._phones.open()
        except HostError as error:
            self.failure = str(error)
            self.changed.emit()
        self.look_again()

    def _hear(self, notice: Notice) -> None:
        if isinstance(notice, Lobby):
            self.look_again()  # A new password changes the invitations.

    def _check_network(self) -> None:
        """Only while an address is on show."""
        if self.wants_phones or self.client.latest is None:
            self.look_again()
