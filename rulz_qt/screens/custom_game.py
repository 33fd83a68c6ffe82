"""Setting up a game on this computer: who plays, on which board, under which house rules."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout

from core.files.user_text import clean
from core.settings import MAX_PLAYERS, MIN_PLAYERS, Settings
from core.words.names import player_name
from net.messages.players import MAX_NAME, PAWNS, Player
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.game_rules import GameRules
from rulz_qt.screens.parts.new_games import bot_options
from rulz_qt.screens.parts.pawns import pawn_chooser
from rulz_qt.screens.parts.people import PeopleToSeat
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.fields import Menu, Switch, captioned, text_field
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, column, panes, row
from rulz_qt.widgets.screen import Screen, button, form, heading, icon_button, tell
from rulz_qt.widgets.window import MainWindow


class CustomGameScreen(Screen):
    def __init__(
        self, window: MainWindow, settings: Settings | None = None, *, together: bool = False
    ) -> None:
        """Those who play `together` start with no bot, and with a seat that waits for a second person."""
        super().__init__(window)
        self._together = together
        self.players = new_games.seated([None, None]) if together else new_games.usual_players()
        self.rules = GameRules(window, self.rebuild, settings)

    def build(self) -> QLayout:
        add_person = button(say("Add a person"), partial(self._add, None), Look.PAPER, size=15, icon="person")
        add_bot = button(
            say("Add a bot"), partial(self._add, new_games.bot_level()), Look.PAPER, size=15, icon="bot"
        )
        for each in (add_person, add_bot):
            each.setEnabled(len(self.players) < MAX_PLAYERS)
        self._absent = PeopleToSeat(self._seat_person)
        seats = form(
            heading(say("Who is playing?")),
            self._absent,
            *map(self._seat, range(len(self.players))),
            row(add_person, add_bot),
            self._about_hands(),
            STRETCH,
        )
        self._absent.follow(self.players)
        self.first_focus = start = button(say("Start the game"), self._start, Look.PRIMARY, size=22)
        left = column((seats, 1), start, gap=14)
        title = say("Play together") if self._together else say("Custom game")
        return self.page(title, (panes((left, 1), (self.rules.build(), 1)), 1))

    def _seat_for_a_person(self) -> int:
        """One that waits for a name, or else a bot's, or else a new one."""
        seats = range(len(self.players))
        known = household.seated(self.players, seats)
        bots = [seat for seat in seats if self.players[seat].bot]
        waiting = [seat for seat in seats if not (self.players[seat].name or seat in known or seat in bots)]
        return (*waiting, *bots, len(seats))[0]

    def _seat_person(self, person: Player) -> None:
        """A bot gives up their pawn to them. If a person has it, they keep the seat's."""
        seat = self._seat_for_a_person()
        if seat == MAX_PLAYERS:
            tell(self.main, say("Every seat is taken"), say("Remove a player to make room."))
            return
        if seat == len(self.players):
            self._add(None)
        self.players[seat] = Player(person.name, self.players[seat].pawn)
        is_taken = any(each.pawn == person.pawn and each.bot is None for each in self.players)
        self._set_pawn(seat, self.players[seat].pawn if is_taken else person.pawn)

    def _people(self) -> int:
        return sum(player.bot is None for player in self.players)

    def _about_hands(self) -> Box:
        if self._people() < 2:
            note = "" if self._people() else say("With bots alone, you watch them play.")
            return row(Label(note, 14, "ink_soft"))
        switch = Switch(say("Open hands"), preferences.open_hands)
        switch.toggled.connect(lambda on: preferences.update(open_hands=on))
        return captioned(switch, say("Or else each hand stays hidden until its owner asks to see it."))

    def _seat(self, seat: int) -> Box:
        player = self.players[seat]
        default = player_name(language(), "", player.pawn, player.bot is not None)
        label = say("Name of player {number}", number=seat + 1)
        name = text_field(label, player.name, MAX_NAME, default)
        name.textChanged.connect(partial(self._rename, seat))
        label = say("Who plays seat {number}", number=seat + 1)
        kind = Menu(label, {None: say("Person"), **bot_options(player.bot)}, player.bot)
        kind.chosen.connect(partial(self._set_level, seat))
        label = say("Remove player {number}", number=seat + 1)
        remove = icon_button(label, "close", partial(self._remove, seat))
        remove.setEnabled(len(self.players) > MIN_PLAYERS)
        return row(
            pawn_chooser(self.main, player.pawn, partial(self._set_pawn, seat), is_bot=bool(player.bot)),
            (name, 1),
            kind,
            remove,
            gap=8,
        )

    def _rename(self, seat: int, name: str) -> None:
        self.players[seat] = replace(self.players[seat], name=clean(name, MAX_NAME))
        self._absent.follow(self.players)

    def _set_level(self, seat: int, level: str | None) -> None:
        self.players[seat] = replace(self.players[seat], bot=level)
        self.rebuild()

    def _set_pawn(self, seat: int, pawn: int) -> None:
        """Whoever had that pawn gets this seat's in exchange."""
        swap = {pawn: self.players[seat].pawn, self.players[seat].pawn: pawn}
        self.players = [replace(each, pawn=swap.get(each.pawn, each.pawn)) for each in self.players]
        self.rebuild()

    def _add(self, level: str | None) -> None:
        free = min(set(PAWNS) - {player.pawn for player in self.players})
        self.players.append(Player("", free, level))
        self.rebuild()

    def _remove(self, seat: int) -> None:
        del self.players[seat]
        self.rebuild()

    def _start(self) -> None:
        if people := [seat for seat, player in enumerate(self.players) if player.bot is None]:
            household.introduce(self.players, people[0])
        open_hands = preferences.open_hands and self._people() > 1
        self.rules.remember()
        new_games.new_game(self.main, self.rules.settings, self.players, open_hands=open_hands)
