"""The people of the household: choosing who plays, and adding, changing or removing one."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLayout

from core.words.system_errors import system_error_sentence
from net.messages.players import PAWNS, Player
from net.storage.profiles import Profile
from net.table.names import folded
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts.pawns import ask_name_and_pawn, pawn_chooser
from rulz_qt.screens.parts.people import shown_name
from rulz_qt.screens.players.page import player_page
from rulz_qt.screens.players.person_card import Card, PersonCard
from rulz_qt.theme import HEAVY
from rulz_qt.widgets.button import Look
from rulz_qt.widgets.label import Label
from rulz_qt.widgets.layout import STRETCH, Box, Paper, Scroll, column, in_rows, panes, row
from rulz_qt.widgets.screen import Screen, button, icon_button, message, tell


class PlayersScreen(Screen):
    _people: tuple[Profile, ...] = ()

    def showEvent(self, event: QShowEvent) -> None:
        # Read afresh: a game may have been played since, here or in another running copy.
        self._choose(household.current)

    def build(self) -> QLayout:
        self._people = household.everyone()
        me = household.current
        cards = [self._card(person) for person in self._people]
        add = Card(say("New player"))
        add.when_clicked(self._add)
        if me.name:
            go = button(say("That’s me"), self.back, Look.PRIMARY, size=22)
        else:
            go = button(say("Type your name"), self._edit, Look.PRIMARY, size=22)
        self.first_focus = go
        everyone = column((Scroll(column(in_rows([*cards, add], 3), STRETCH)), 1), go, gap=12)
        page = Scroll(column(player_page(me), margin=(10, 4)), say("{name}’s page", name=shown_name(me)))
        paper = Paper(column(self._heading(me), (page, 1), margin=(14, 16)))
        return self.page(say("Who is playing?"), (panes((everyone, 44), (paper, 56), gap=18), 1))

    def _card(self, person: Profile) -> Card:
        card = PersonCard(person, is_playing=person.id == household.current.id)
        card.when_clicked(partial(self._choose, person))
        return card

    def _heading(self, me: Profile) -> Box:
        remove = icon_button(say("Remove {name}", name=shown_name(me)), "bin", self._ask_to_remove)
        remove.setEnabled(len(self._people) > 1)
        return row(
            pawn_chooser(self.main, me.pawn, partial(self._change, me.name)),
            (Label(shown_name(me), 26, weight=HEAVY), 1),
            icon_button(say("Name and pawn"), "pencil", self._edit),
            remove,
            margin=(10, 0),
        )

    def _choose(self, person: Profile) -> None:
        household.choose(person.id)
        self.rebuild()

    def _fault(self, own: str | None, name: str) -> str | None:
        """`own` is the name that they have now, if they are not new."""
        if name == own:
            return None
        if not name:
            return ""
        others = (person.name for person in self._people if person.name != own)
        if taken := next((other for other in others if folded(other) == folded(name)), None):
            return say("There is already a player called {name}. Choose another name.", name=taken)
        return None

    def _add(self) -> None:
        def add(name: str, pawn: int) -> None:
            # Another running copy may have added them meanwhile.
            self._choose(household.named(name, pawn) or household.add(name, pawn))

        pawn = min(PAWNS, key=[person.pawn for person in self._people].count)
        ask_name_and_pawn(
            self.main, Player("", pawn), (), add, title=say("New player"), fault=partial(self._fault, None)
        )

    def _edit(self) -> None:
        me = household.current
        ask_name_and_pawn(
            self.main, Player(me.name, me.pawn), (), self._change, fault=partial(self._fault, me.name)
        )

    def _change(self, name: str, pawn: int) -> None:
        household.change(household.current.id, partial(replace, name=name, pawn=pawn))
        self.rebuild()

    def _ask_to_remove(self) -> None:
        me = household.current
        sheet = message(
            self.main,
            say("Remove {name}?", name=shown_name(me)),
            say("Their stars, days and statistics leave the game with them."),
            say("To bring them back, move this file up one folder:"),
            str(household.store.once_removed(me.id)),
        )
        sheet.add_button(say("Remove"), partial(self._remove, me))
        sheet.add_button(say("Keep this player"), primary=True)
        sheet.open()

    def _remove(self, person: Profile) -> None:
        try:
            household.remove(person.id)
        except OSError as error:
            title = say("{name} could not be removed", name=shown_name(person))
            tell(self.main, title, system_error_sentence(language(), error))
        self.rebuild()
