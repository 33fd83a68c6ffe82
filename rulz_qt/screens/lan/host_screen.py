"""Setting up a game that others will join."""

import asyncio

from PySide6.QtWidgets import QLayout

from core.settings import MAX_PLAYERS, MIN_PLAYERS
from core.words.language import marked
from net.lan import host
from net.messages.players import MAX_NAME
from net.presenter.roster import name_of
from net.storage import paths
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan import hosting
from rulz_qt.screens.lan.identity import MAX_PASSWORD, IdentityLine
from rulz_qt.screens.lan.table_options import option_fields, usual_options
from rulz_qt.screens.parts.game_rules import GameRules
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Stepper, captioned, text_field
from rulz_qt.widgets.layout import STRETCH, column, panes
from rulz_qt.widgets.screen import Screen, button, form, heading
from rulz_qt.widgets.window import MainWindow


class HostScreen(Screen):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.rules = GameRules(window, self.rebuild)
        self._me = IdentityLine(self)
        self._name = self._password = ""
        self._seats = 4
        self._opening: asyncio.Task[None] | None = None

    def build(self) -> QLayout:
        name = text_field(say("Name of the game"), self._name, MAX_NAME, say("Named after you"))
        name.textChanged.connect(lambda text: setattr(self, "_name", text))
        password = text_field(say("Password"), self._password, MAX_PASSWORD, say(marked("None", "password")))
        password.textChanged.connect(lambda text: setattr(self, "_password", text))
        seats = Stepper(say("Seats"), self._seats, (MIN_PLAYERS, MAX_PLAYERS))
        seats.changed.connect(lambda count: setattr(self, "_seats", count))
        table = form(
            heading(say("Who are you?")),
            self._me.build(),
            heading(say("Your table")),
            captioned(name),
            captioned(password, say("With none, anybody on your network can join.")),
            captioned(seats, say("Yours included. You can start before all are taken.")),
            option_fields(usual_options()),
            STRETCH,
            gap=8,
        )
        self.first_focus = go = button(say("Open the table"), self._open, Look.PRIMARY, size=22)
        body = panes((column((table, 1), go, gap=14), 1), (self.rules.build(), 1))
        return self.page(say("Host a game"), (body, 1))

    def _open(self) -> None:
        if self._opening is None or self._opening.done():
            self._me.remember()
            self.rules.remember()
            self._opening = self.main.spawn(self._host())

    async def _host(self) -> None:
        me = self._me.player
        usual_name = say("{name}’s game", name=name_of(language(), me))
        opening = host.open_table(
            self.rules.settings,
            self._name.strip() or usual_name,
            self._seats,
            [me],
            password=self._password,
            options=usual_options(),
            path=paths.new_save(),
        )
        await hosting.open_table(self.main, opening)
