"""Who sits where in a lobby, with what this computer may change about it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from net.client import Client
from net.messages.notices import Lobby
from net.messages.players import Player
from net.messages.requests import RemovePlayer, RemoveSpectator, Request
from net.presenter.lobby import SeatCard, free_pawns, free_seats, head_count, seat_cards
from net.presenter.roster import spectator_name
from net.progress.seats import not_seated
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.lan.link_note import plain_mark
from rulz_qt.screens.lan.seat_card import FreeSeat, TakenSeat
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.new_games import bot_options
from rulz_qt.screens.parts.pawns import ask_name_and_pawn
from rulz_qt.screens.parts.people import people_buttons
from rulz_qt.theme import HEAVY
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.fields import Menu
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import Box, column, row
from rulz_qt.widgets.screen import button, icon_button
from rulz_qt.widgets.window import MainWindow

#: People offered over the seats. The others are behind the button that adds a person.
_AT_HAND = 4


class Seats:
    """Made for one state of the lobby, and made again for the next."""

    def __init__(self, window: MainWindow, client: Client, lobby: Lobby) -> None:
        self._window, self._client, self._lobby = window, client, lobby
        self._absent = not_seated(household.everyone(), lobby.players)

    def build(self) -> Box:
        lobby = self._lobby
        cards: list[QWidget] = [*map(self._card, seat_cards(language(), lobby))]
        cards += map(FreeSeat, free_pawns(lobby)[: free_seats(lobby)])
        title = Label(head_count(language(), lobby), 20, "text", HEAVY)
        lines = column(row((title, 1), *self._additions(), gap=8), gap=8)
        # A screen that holds no seat is the one that all watch, and those people have their phones.
        if lobby.seats and free_seats(lobby) and self._absent:
            people = people_buttons(self._absent[:_AT_HAND], self._seat, Look.ROOM, _AT_HAND)
            lines.add(row(Label(say("Here too?"), 15, "text_soft", wrap=False), (people, 1)))
        across = 2 if len(cards) in (2, 4) else 3
        for first in range(0, len(cards), across):
            lines.add((row(*((card, 1) for card in cards[first : first + across]), gap=12), 1))
        for spectator in lobby.spectators:
            name = spectator_name(language(), spectator.name)
            line = row(gap=2)
            if spectator.is_plain:
                line.add(plain_mark(name, "accent_text", 28))
            line.add((Label(say("{name} is watching", name=name), 15, "text_soft"), 1))
            if lobby.is_host:
                line.add(self._remover(name, RemoveSpectator(spectator.id)))
            lines.add(line)
        return lines

    def _card(self, card: SeatCard) -> TakenSeat:
        player, edit, level = self._lobby.players[card.seat], None, None
        if self._lobby.is_host and player.bot is not None:
            level = Menu(say("Level of {name}", name=card.name), bot_options(player.bot), player.bot)
            level.chosen.connect(partial(self._client.edit_player, card.seat, player.name, player.pawn))
            level.setAccessibleDescription(card.caption)
        elif card.is_mine:
            edit = icon_button(say("Name and pawn"), "pencil", partial(self._edit, player))
            edit.setAccessibleDescription(card.name)
        remove = self._remover(card.name, RemovePlayer(card.seat)) if card.can_remove else None
        return TakenSeat(card, edit, remove, level)

    def _remover(self, name: str, request: Request) -> Button:
        return icon_button(say("Remove {name}", name=name), "close", partial(self._client.send, request))

    def _additions(self) -> list[Button]:
        lobby = self._lobby
        label = say("Add a person here") if lobby.seats else say("Take a seat")
        buttons = [button(label, self._add_person, size=15, icon="person")]
        if lobby.is_host:
            buttons.append(button(say("Add a bot"), self._add_bot, size=15, icon="bot"))
        for each in buttons:
            each.setEnabled(free_seats(lobby) > 0)
        return buttons

    def _taken(self) -> set[int]:
        return {player.pawn for player in self._lobby.players}

    def _add_bot(self) -> None:
        self._client.add_player("", free_pawns(self._lobby)[0], new_games.bot_level())

    def _add_person(self) -> None:
        me, free = household.current, free_pawns(self._lobby)
        player = Player("", free[0])
        if not self._lobby.seats and me in self._absent:
            player = Player(me.name, me.pawn if me.pawn in free else free[0])
        self._ask(player, self._client.add_player)

    def _seat(self, person: Player) -> None:
        """The table gives a free pawn for one that is taken."""
        self._client.add_player(person.name, person.pawn)

    def _ask(self, player: Player, then: Callable[[str, int], object]) -> None:
        others = [person for person in self._absent if person.name != player.name]
        ask_name_and_pawn(self._window, player, self._taken(), then, people=others)

    def _edit(self, player: Player) -> None:
        def change(name: str, pawn: int) -> None:
            # Seats move up when somebody leaves, so this one is found again by its pawn.
            lobby = self._client.lobby or self._lobby
            for own in lobby.seats:
                if lobby.players[own].pawn == player.pawn:
                    self._client.edit_player(own, name, pawn)
                    if own == lobby.seats[0]:
                        household.introduce([Player(name, pawn)])

        self._ask(player, change)
