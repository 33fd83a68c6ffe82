"""Finding a game to join: from the live list, or by its address or an invitation."""

from functools import partial

from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QLayout

from net.lan.addresses import is_loopback
from net.lan.discovery import Browser, FoundGame
from net.lan.guest import HeldSeat
from net.lan.invitation import START, Invitation, is_invitation, parse_invitation, parse_place
from rulz_qt.i18n import plural, say
from rulz_qt.screens.lan.identity import IdentityLine
from rulz_qt.screens.lan.joining import JoinAttempt
from rulz_qt.screens.parts import last_seat
from rulz_qt.screens.parts.pictures import paint_waiting_pawns
from rulz_qt.screens.parts.tile import Tile
from rulz_qt.theme import BOLD
from rulz_qt.widgets.announce import announce
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Switch, captioned, text_field
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, column, panes, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.region import Region
from rulz_qt.widgets.screen import Screen, button, divider, form, heading
from rulz_qt.widgets.stray_input import mark_unread
from rulz_qt.widgets.text import CENTRE
from rulz_qt.widgets.window import MainWindow

#: An invitation may be pasted with the whole message round it.
_MAX_PASTE = 20_000


def _bind_for(address: str) -> str | None:
    """A game on this computer is no reason to ask the whole network."""
    try:
        place = parse_place(address)
    except ValueError:
        return None
    addresses = place.addresses if isinstance(place, Invitation) else (place,)
    return "127.0.0.1" if all(is_loopback(each.host) for each in addresses) else None


def _invitation_in(typed: str) -> Invitation | None:
    try:
        return parse_invitation(typed)
    except ValueError:
        return None


def _verdict(typed: str) -> str:
    """A pasted invitation is too long to be checked by eye."""
    if _invitation_in(typed):
        return say("This invitation is complete. You can join.")
    if is_invitation(typed):
        return say("Part of this invitation is missing or has been changed. Copy all of it again.")
    return ""


def _title(game: FoundGame, games: list[FoundGame]) -> str:
    """A split may leave a table with two hosts."""
    numbers = [each.host_number for each in games if each.table == game.table]
    if game.host_number < max(numbers):
        return say("Older: {name}", name=game.name)
    return say("Newer: {name}", name=game.name) if game.host_number > min(numbers) else game.name


class JoinScreen(Screen):
    def __init__(self, window: MainWindow, address: str | None = None, name: str | None = None) -> None:
        super().__init__(window)
        self.me = IdentityLine(self, name)
        seat = last_seat.recall()
        self._address = address or (seat.address if seat else "")
        self._watch = False
        self._browser: Browser | None = None
        self._tables: list[str] = []
        self._list: Region | None = None

    def join_at(self, address: str) -> None:
        """Whatever table is there. The games are listed only if that fails."""
        self._join_or_list(address, address)

    def return_to(self, seat: last_seat.LastSeat) -> None:
        self._join_or_list(HeldSeat(seat.table, seat.address), seat.address)

    def _join_or_list(self, where: str | HeldSeat, address: str) -> None:
        search = partial(self.browse, _bind_for(address))
        JoinAttempt(self.main, where, self.me.player, on_failure=search).start()

    def browse(self, bind: str | None = None) -> None:
        if self._browser is None:
            self._browser = Browser(self._games_changed, bind)
            self._show_games()

    def stop_browsing(self) -> None:
        if self._browser is not None:
            self._browser.close()
            self.main.see_through(self._browser.wait_closed())

    def build(self) -> QLayout:
        self._list = Region()
        self._show_games()
        watch = Switch(say("Only watch"), self._watch)
        watch.toggled.connect(lambda on: setattr(self, "_watch", on))
        self._verdict = Label(_verdict(self._address), 15, weight=BOLD)
        name = say("Invitation or address")
        self._field = text_field(name, self._address, _MAX_PASTE, name)
        self._field.textChanged.connect(self._set_address)
        self._field.returnPressed.connect(self._join_by_address)
        you = form(
            heading(say("Who are you?")),
            self.me.build(),
            captioned(watch, say("A spectator takes no seat, and sees no hand.")),
            divider(),
            heading(say("Not in the list?")),
            Label(
                say("Paste the host’s invitation, or type the address that their screen shows."),
                15,
                "ink_soft",
            ),
            row((self._field, 1), button(say("Join"), self._join_by_address, Look.PAPER)),
            self._verdict,
            STRETCH,
            gap=12,
        )
        games = form(heading(say("Games on your network")), (self._list, 1), gap=12)
        return self.page(say("Join a game"), (panes((you, 2), (games, 3)), 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._field.setFocus()
            self._field.selectAll()
            self._field.paste()
        else:
            super().keyPressEvent(event)

    def _set_address(self, text: str) -> None:
        if text.count(START) > 1:  # A new invitation has been pasted beside an old one, or into it.
            text = START + text[: self._field.cursorPosition()].rpartition(START)[2]
            self._field.setText(text)
        self._address = text
        if (verdict := _verdict(text)) != self._verdict.text():
            self._verdict.setText(verdict)
            announce(self, verdict)

    def _games_changed(self, games: list[FoundGame]) -> None:
        before, self._tables = self._tables, [game.instance or game.table for game in games]
        self._show_games()
        if self._list is not None and self._tables[: len(before)] != before:
            mark_unread(self._list)
        if self._tables != before:
            announce(self, plural("{n} game found", "{n} games found", len(games)))

    def _show_games(self) -> None:
        if self._list is None:
            return
        if self._browser is None:
            search = button(say("Look for games"), self.browse, Look.PAPER, icon="network")
            self._list.fill(column(STRETCH, row(STRETCH, search, STRETCH), STRETCH))
        elif games := self._browser.games:
            self._list.fill(column(*(self._tile(game, _title(game, games)) for game in games), STRETCH))
        else:
            advice = say("A game shows here as soon as somebody on the same Wi-Fi chooses “Host a game”.")
            self._list.fill(
                column(
                    STRETCH,
                    Picture(420, 110, paint_waiting_pawns, elastic=True),
                    Label(say("Looking for games…"), 20, weight=BOLD, align=CENTRE),
                    Label(advice, 15, "ink_soft", align=CENTRE),
                    STRETCH,
                    margin=(60, 0),
                )
            )

    def _tile(self, game: FoundGame, title: str) -> Tile:
        if not game.same_version:
            state = say("Another version of RULZ")
        elif game.started:
            state = say("Being played: watch, or ask for a seat")
        elif game.free_seats:
            state = plural("{n} free seat", "{n} free seats", game.free_seats)
        else:
            state = say("Full: you can watch")
        facts = [
            state,
            *[say("Password")] * game.locked,
            *(each.host for each in game.addresses[:1]),
        ]
        glyph = "warning" if not game.same_version else "lock" if game.locked else "play"
        look = Look.PRIMARY if game.same_version and game.free_seats else Look.PAPER
        tile = Tile(glyph, title, "  ·  ".join(facts), partial(self._join_listed, game), look, 22)
        tile.on_paper = True
        return tile

    def _join_listed(self, game: FoundGame) -> None:
        """By the invitation, if one to that host has been pasted."""
        pasted = _invitation_in(self._address)
        is_invited = pasted and pasted.table == game.table and set(pasted.addresses) & set(game.addresses)
        self._join(self._address if is_invited else game)

    def _join_by_address(self) -> None:
        self._join(self._address)

    def _join(self, where: str | FoundGame) -> None:
        self.me.remember()
        JoinAttempt(self.main, where, self.me.player, self._watch).start()
