"""Waiting at a table until its game starts, or its next one."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QLayout, QLineEdit

from net.client import Client
from net.messages.notices import (
    Cause,
    Chat,
    LinkState,
    LinkStatus,
    Lobby,
    Notice,
    Refused,
    SaveFailed,
    SaveRecovered,
)
from net.presenter.attendance import guests
from net.presenter.encryption import plain_links
from net.presenter.lobby import next_step, status, winners
from net.presenter.trouble import why_refused
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan import failures, table_facts, ways_in
from rulz_qt.screens.lan.changing_host import add_hand_over
from rulz_qt.screens.lan.chat import ChatPanel
from rulz_qt.screens.lan.latecomer import SeatQuestion
from rulz_qt.screens.lan.link_note import link_note
from rulz_qt.screens.lan.own_table import OwnTable
from rulz_qt.screens.lan.seats import Seats
from rulz_qt.screens.lan.table_options import table_sheet
from rulz_qt.theme import BOLD
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Box, Scroll, column, panes, row
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import Screen, button, divider, form, message, tell
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

_LIST_CHECK_MS = 300


class LobbyScreen(Screen):
    """`table` is None for a guest. `finish` must be called once it is removed."""

    def __init__(self, window: MainWindow, client: Client, table: OwnTable | None) -> None:
        super().__init__(window)
        self.client, self._table = client, table
        self._side_shown: object = None
        self._lobby_seen = self.lobby
        self._has_new_host = False
        self.finish = client.subscribe(self._hear)
        self.rebuild()
        if table is not None:
            table.changed.connect(self._show_facts)

    @property
    def lobby(self) -> Lobby:
        assert self.client.lobby is not None
        return self.client.lobby

    @property
    def chat(self) -> QLineEdit:
        return self._chat.entry

    def build(self) -> QLayout:
        self._seats, self._side, self._chat = Region(), Region(), ChatPanel(self.client)
        self._score = Label("", 17, "accent_text", BOLD)
        self._facts = Label("", 14, "text_soft")
        self._link_note = Region()
        self._status = Label("", 17, "text", align=CENTRE)
        self.first_focus = self._go = button("", self._proceed, Look.PRIMARY, size=24)
        self._go.setParent(self)  # It is shown before it is laid out, and would be a window of its own.
        self._question = SeatQuestion(self.main, self.client)
        self._side_shown = None
        seats = Scroll(column((self._seats, 1), self._score, self._facts, self._link_note, gap=4))
        foot = row((self._chat, 1), (column((self._status, 1), self._go, gap=4), 1), gap=12)
        self._people = column(self._question, (seats, 9), foot, gap=8)
        body = panes((form(self._side), 9), (self._people, 16))
        self._show_lobby()
        return self.page(self.lobby.name, (body, 1), *self._host_buttons())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._offer_keyboard()

    def _offer_keyboard(self) -> None:
        """Enter starts the game as soon as it can, unless the keyboard has been taken elsewhere."""
        if self.isVisible() and self.focusWidget() in (None, self) and self.main.open_sheet() is None:
            self._go.setFocus()

    def back(self) -> None:
        if not guests(language(), self.client):
            super().back()
            return
        sheet = message(self.main, say("Close the table?"), say("The others will have to leave too."))
        sheet.add_button(say("Close the table"), self.main.back_to_first)
        if self._table is not None:
            add_hand_over(sheet, self.main, self._table)
        sheet.add_button(say("Stay"), primary=True)
        sheet.open()

    def _host_buttons(self) -> list[Button]:
        window, table = self.main, self._table
        if table is None:
            return []
        return [
            button(say("Seats and rules"), lambda: table_facts.offer_changes(window, self.client), size=15),
            button(
                say("Table options"), lambda: table_sheet(window, table, table.invite_phones).open(), size=15
            ),
        ]

    def _hear(self, notice: Notice) -> None:
        match notice:
            case LinkStatus(LinkState.CLOSED, cause):
                self.main.close_sheets()
                self.main.back_to_first()
                tell(self.main, self.lobby.name, failures.explain(cause), asked_for=False)
            case LinkStatus(LinkState.CONNECTED, Cause.HOST_CHANGED):
                self._has_new_host = True  # Its lobby comes next.
            case Lobby() | LinkStatus() | SaveFailed() | SaveRecovered():
                self._note_comings_and_goings()
                self._show_lobby()
            case Chat():
                self._chat.add(notice)
                self.main.call_attention()
            case Refused(refusal):
                self._say(why_refused(language(), refusal))

    def _note_comings_and_goings(self) -> None:
        before, now = self._lobby_seen, self.lobby
        self._lobby_seen = now
        if len(now.players) < len(before.players) or set(before.spectators) - set(now.spectators):
            mark_unread(self._seats)  # Another person's Remove is now under the pointer.
            if levels := QApplication.activePopupWidget():
                levels.close()  # Its seat may have moved.
        if (now.players, now.spectators, now.ready) != (before.players, before.spectators, before.ready):
            self.main.call_attention()

    def _show_lobby(self) -> None:
        self._show_seats()
        self._show_facts()
        self._question.follow()
        self._score.setText(winners(language(), self.lobby))
        self._score.setHidden(not self._score.text())
        step = next_step(language(), self.client)
        self._go.setHidden(step is None)
        if step is not None:
            self._go.set_label(step.label)
            self._go.look = Look.PRIMARY if step.is_gold else Look.ROOM
            if self._go.hasFocus() and not step.enabled:
                self.setFocus()  # Or else Qt would hand it on to another button.
            self._go.setEnabled(step.enabled)
            self._offer_keyboard()
        news = say("The table has a new host.") if self._has_new_host and self.client.connected else ""
        self._say(f"{news}\n{status(language(), self.client)}".strip())

    def _show_seats(self) -> None:
        """Not while a list is open, since making them anew would close it."""
        if QApplication.activePopupWidget():
            QTimer.singleShot(_LIST_CHECK_MS, self, self._show_seats)
        else:
            self._seats.fill(Seats(self.main, self.client, self.lobby).build())

    def _show_facts(self) -> None:
        lobby, table = self.lobby, self._table
        self._facts.setText(table_facts.in_a_line(lobby))
        # With phones, this screen is read from a sofa, and hardly typed at.
        from_afar = table is not None and table.wants_phones
        self._facts.setHidden(not from_afar)
        self._link_note.fill(link_note(self.client))
        self._link_note.setHidden(from_afar and not plain_links(language(), self.client))
        self._people.setStretch(2, 3 if from_afar else 4)
        self.main.magnify(self, from_afar)
        ways = table and (bool(table.addresses), table.wants_phones, table.invitation, table.failure)
        if (side := (lobby.settings, lobby.options, lobby.locked, ways)) != self._side_shown:
            self._side_shown = side
            self._side.fill(self._build_side())

    def _build_side(self) -> Box:
        table = self._table
        if table is not None and table.wants_phones:
            return ways_in.poster(table)
        side = column()
        if table is not None:
            invite = button(say("Invite phones"), table.invite_phones, Look.PAPER, icon="phone")
            side.add(ways_in.for_computers(table), invite, divider())
        side.add((table_facts.in_full(self.main, self.lobby), 1))
        return side

    def _say(self, words: str) -> None:
        if words != self._status.text():
            self._status.setText(words)
            announce(self, words)

    def _proceed(self) -> None:
        if step := next_step(language(), self.client):
            self.client.send(step.request)
