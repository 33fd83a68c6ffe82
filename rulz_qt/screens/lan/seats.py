"""The lobby's list of who sits where, with what this computer may change about it."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.words.characters import role_name
from core.words.names import level_name, pawn_name
from net.client import Client
from net.messages.notices import Lobby
from net.messages.players import PAWNS, Player
from net.messages.requests import RemovePlayer, RemoveSpectator, Request
from net.presenter.roster import name_of, spectator_name
from rulz_qt import art
from rulz_qt.art.drawing import rounded
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.new_games import bot_options
from rulz_qt.screens.parts.pawns import ask_name_and_pawn
from rulz_qt.theme import HEAVY, theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.fields import Menu
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, row
from rulz_qt.widgets.picture import Picture
from rulz_qt.widgets.screen import button, heading, icon_button
from rulz_qt.widgets.window import MainWindow

_PAWN_SIDE = 60


class SeatList:
    """Made for one state of the lobby, and made again for the next."""

    def __init__(self, window: MainWindow, client: Client, lobby: Lobby) -> None:
        self._window, self._client, self._lobby = window, client, lobby

    def build(self) -> Box:
        lobby = self._lobby
        title = say("Players: {count} of {seats}", count=len(lobby.players), seats=lobby.capacity)
        lines = column(heading(title), *map(self._seat, range(len(lobby.players))), gap=6)
        lines.add(*(_free_seat() for _ in range(lobby.capacity - len(lobby.players))))
        if len(lobby.players) < lobby.capacity:
            lines.add(self._additions())
        for spectator in lobby.spectators:
            name = spectator_name(language(), spectator.name)
            line = row((Label(say("{name} is watching", name=name), 14, "ink_soft"), 1))
            if lobby.is_host:
                line.add(self._remover(name, RemoveSpectator(spectator.id)))
            lines.add(line)
        lines.add(STRETCH)
        return lines

    def _seat(self, seat: int) -> Box:
        lobby = self._lobby
        player, mine = lobby.players[seat], seat in lobby.seats
        name = name_of(language(), player)
        pawn = Picture(
            _PAWN_SIDE,
            _PAWN_SIDE,
            partial(art.paint_pawn, pawn=player.pawn),
            pawn_name(language(), player.pawn),
        )
        standing, colour = self._standing(seat)
        line = row(
            pawn, (column(Label(name, 18, weight=HEAVY), Label(standing, 14, colour), gap=0), 1), gap=8
        )
        if lobby.is_host and player.bot is not None:
            label = say("Level of {name}", name=name)
            level = Menu(label, bot_options(player.bot), player.bot)
            level.chosen.connect(partial(self._client.edit_player, seat, player.name, player.pawn))
            line.add(level)
        elif mine:
            edit = button(say("Name and pawn"), partial(self._edit, seat), Look.PAPER, size=15)
            edit.setAccessibleDescription(name)
            line.add(edit)
        if (lobby.is_host or mine) and (seat,) != lobby.seats:
            line.add(self._remover(name, RemovePlayer(seat)))
        return line

    def _remover(self, name: str, request: Request) -> Button:
        return icon_button(say("Remove {name}", name=name), "close", partial(self._client.send, request))

    def _standing(self, seat: int) -> tuple[str, str]:
        """Some words, and their colour."""
        player, ready = self._lobby.players[seat], self._lobby.ready[seat]
        if not player.connected:
            return say("Connection lost, waiting for them…"), "bad"
        if player.bot is not None:
            level = say("Bot: {level}", level=level_name(language(), player.bot))
            return f"{level} · {role_name(language(), player.pawn)}", "ink_soft"
        state = say("Ready") if ready else say("Not ready yet")
        if seat in self._lobby.seats:
            state = say("{state}, on this computer", state=state)
        return state, "good" if ready else "ink_soft"

    def _additions(self) -> Box:
        label = say("Add a person here") if self._lobby.seats else say("Take a seat")
        line = row(button(label, self._add_person, Look.PAPER, size=15, icon="person"))
        if self._lobby.is_host:
            add_bot = partial(self._client.add_player, "", self._free_pawn(), new_games.bot_level())
            line.add(button(say("Add a bot"), add_bot, Look.PAPER, size=15, icon="bot"))
        return line

    def _taken(self) -> set[int]:
        return {player.pawn for player in self._lobby.players}

    def _free_pawn(self) -> int:
        return min(set(PAWNS) - self._taken(), default=0)

    def _add_person(self) -> None:
        name = "" if self._lobby.seats else new_games.myself().name
        ask_name_and_pawn(
            self._window, Player(name, self._free_pawn()), self._taken(), self._client.add_player
        )

    def _edit(self, seat: int) -> None:
        player = self._lobby.players[seat]

        def change(name: str, pawn: int) -> None:
            # Seats move up when somebody leaves, so this one is found again by its pawn.
            lobby = self._client.lobby or self._lobby
            for own in lobby.seats:
                if lobby.players[own].pawn == player.pawn:
                    self._client.edit_player(own, name, pawn)
                    if own == lobby.seats[0]:
                        preferences.update(name=name, pawn=pawn)

        ask_name_and_pawn(self._window, player, self._taken(), change)


def _free_seat() -> Box:
    def paint(painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect.adjusted(7, 7, -7, -7), 20, None, theme.colours.paper_line, 2, dashed=True)

    return row(Picture(_PAWN_SIDE, _PAWN_SIDE, paint), (Label(say("Free seat"), 16, "ink_soft"), 1), gap=8)
