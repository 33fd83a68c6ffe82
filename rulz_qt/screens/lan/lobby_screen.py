"""Waiting at a table until its game starts."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLayout

from net.client import Client
from net.messages import requests
from net.messages.notices import (
    Chat,
    LinkState,
    LinkStatus,
    Lobby,
    Notice,
    Refused,
    SaveFailed,
    SaveRecovered,
    Update,
)
from net.presenter.attendance import guests
from net.presenter.roster import name_of
from net.presenter.trouble import save_trouble, why_refused
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan import failures, table_facts
from rulz_qt.screens.lan.chat import ChatPanel
from rulz_qt.screens.lan.seats import SeatList
from rulz_qt.screens.lan.table_options import table_sheet
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import column, panes
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.routes import Addresses
from rulz_qt.widgets.screen import Screen, button, form, message, tell
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.unsent import Unsent
from rulz_qt.widgets.window import MainWindow

#: A laptop may join its Wi-Fi after the table has opened.
_ADDRESS_CHECK_MS = 3000
_LIST_CHECK_MS = 300


class LobbyScreen(Screen):
    def __init__(
        self, window: MainWindow, client: Client, close: Callable[[], None], addresses: Addresses
    ) -> None:
        super().__init__(window)
        self.client = client
        self._close, self._addresses = close, addresses
        self._facts_shown: object = None
        self._lobby_seen = self.lobby
        self._game_has_client = False
        self._unsubscribe = client.subscribe(self._hear)
        self._address_check = QTimer(self, interval=_ADDRESS_CHECK_MS)
        self._address_check.timeout.connect(self._show_facts)

    @property
    def lobby(self) -> Lobby:
        assert self.client.lobby is not None
        return self.client.lobby

    def finish(self) -> None:
        self._unsubscribe()
        self._address_check.stop()
        if not self._game_has_client:
            self._close()

    def build(self) -> QLayout:
        self._seats, self._facts, self._chat = Region(), Region(), ChatPanel(self.client)
        self._status = Label("", 15, "text_soft", align=CENTRE)
        self.first_focus = self._go = button("", self._proceed, Look.PRIMARY, size=22)
        self._facts_shown = None
        left = column((form(self._seats), 1), self._status, self._go, gap=8)
        right = column((form(self._facts), 10), (self._chat, 9), gap=12)
        self._show_lobby()
        if self.lobby.is_host:
            self._address_check.start()
        return self.page(self.lobby.name, (panes((left, 1), (right, 1)), 1))

    def back(self) -> None:
        if not guests(language(), self.client):
            super().back()
            return
        sheet = message(self.main, say("Close the table?"), say("The others will have to leave too."))
        sheet.add_button(say("Close the table"), self.main.back_to_first)
        sheet.add_button(say("Stay"), primary=True)
        sheet.open()

    def _hear(self, notice: Notice) -> None:
        match notice:
            case Update():
                self._go_to_game()
            case LinkStatus(LinkState.CLOSED, cause):
                self._close_sheets()
                self.main.back_to_first()
                tell(self.main, self.lobby.name, failures.explain(cause), asked_for=False)
            case Lobby() | LinkStatus() | SaveFailed() | SaveRecovered() if self.first_focus is not None:
                self._note_comings_and_goings()
                self._show_lobby()
            case Chat() if self.first_focus is not None:
                self._chat.add(notice)
            case Refused(refusal) if self.first_focus is not None:
                self._say(why_refused(language(), refusal))
        if isinstance(notice, Chat | Update):
            self.main.call_attention()

    def _go_to_game(self) -> None:
        self._close_sheets()
        self._game_has_client = True
        unsent = None if self.first_focus is None else Unsent.taken_from(self._chat.entry)
        self.main.go.to_table(self.client, self._close, self._addresses, unsent)

    def _note_comings_and_goings(self) -> None:
        before, now = self._lobby_seen, self.lobby
        self._lobby_seen = now
        if len(now.players) < len(before.players) or set(before.spectators) - set(now.spectators):
            mark_unread(self._seats)  # Another person's Remove is now under the pointer.
            if levels := QApplication.activePopupWidget():
                levels.close()  # Its seat may have moved.
        if (now.players, now.spectators, now.ready) != (before.players, before.spectators, before.ready):
            self.main.call_attention()

    def _close_sheets(self) -> None:
        while sheet := self.main.open_sheet():
            sheet.close()

    def _show_lobby(self) -> None:
        lobby = self.lobby
        self._show_seats()
        self._show_facts()
        if lobby.is_host:
            label = say("Start the game")
        else:
            label = say("Wait, I am not ready") if self._ready() else say("I am ready")
        self._go.set_label(label)
        self._go.look = Look.ROOM if self._ready() and not lobby.is_host else Look.PRIMARY
        self._go.setVisible(lobby.is_host or bool(lobby.seats))
        self._go.setEnabled(self.client.connected and (lobby.can_start or not lobby.is_host))
        self._say(f"{self._waiting_for()}\n{save_trouble(language(), self.client)}".strip())

    def _show_seats(self) -> None:
        """Not while a list is open, since making them anew would close it."""
        if QApplication.activePopupWidget():
            QTimer.singleShot(_LIST_CHECK_MS, self, self._show_seats)
        else:
            self._seats.fill(SeatList(self.main, self.client, self.lobby).build())

    def _show_facts(self) -> None:
        lobby, addresses = self.lobby, self._addresses()
        if (facts := (lobby.settings, lobby.options, addresses)) != self._facts_shown:
            self._facts_shown = facts
            invitation = [table_facts.invitation(addresses)] if lobby.is_host else []
            rules = table_facts.rules_of(self.main, lobby, lambda: table_sheet(self.main, self.client).open())
            self._facts.fill(column(*invitation, (rules, 1), gap=14))

    def _waiting_for(self) -> str:
        lobby = self.lobby
        if not self.client.connected:
            return say("The link to the host is down. Trying again…")
        if lobby.seats and not self._ready():
            return say("Say when you are ready to play.")
        if late := [
            name_of(language(), each)
            for each, ready in zip(lobby.players, lobby.ready, strict=True)
            if not ready
        ]:
            return say("Waiting for: {names}", names=", ".join(late))
        if not lobby.is_host:
            return say("Waiting for the host to start the game.")
        if lobby.can_start:
            return say("Everybody is ready.")
        return say("Wait for somebody to join, or add a bot.")

    def _say(self, status: str) -> None:
        if status != self._status.text():
            self._status.setText(status)
            announce(self, status)

    def _ready(self) -> bool:
        return all(self.lobby.ready[seat] for seat in self.lobby.seats)

    def _proceed(self) -> None:
        if self.lobby.is_host:
            self.client.send(requests.Start())
        else:
            self.client.send(requests.SetReady(not self._ready()))
