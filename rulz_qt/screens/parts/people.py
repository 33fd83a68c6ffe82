"""Offering the people of the household for a seat."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize

from core.words.names import player_name
from net.messages.players import Player
from net.progress.seats import not_seated
from net.storage.profiles import Profile
from rulz_qt import art
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.theme import theme
from rulz_qt.widgets.button import Button, Look
from rulz_qt.widgets.canvas import set_tooltip
from rulz_qt.widgets.layout import Box, in_rows
from rulz_qt.widgets.region import Region


def shown_name(person: Profile | Player) -> str:
    return player_name(language(), person.name, person.pawn, False)


def people_buttons(
    people: Sequence[Profile], then: Callable[[Player], object], look: Look = Look.PAPER, across: int = 3
) -> Box:
    return in_rows([_PersonButton(Player(person.name, person.pawn), then, look) for person in people], across)


class PeopleToSeat(Region):
    """Those who have no seat yet. It is hidden in a household of one, who need not be told from anybody."""

    def __init__(self, then: Callable[[Player], object]) -> None:
        super().__init__()
        self._then, self._people = then, household.everyone()

    def follow(self, players: Sequence[Player]) -> None:
        absent = not_seated(self._people, players) if len(self._people) > 1 else []
        self.fill(people_buttons(absent, self._then))
        # With no parent yet, showing it would make it a window.
        if self.parentWidget() or not absent:
            self.setVisible(bool(absent))


class _PersonButton(Button):
    def __init__(self, player: Player, then: Callable[[Player], object], look: Look) -> None:
        super().__init__(
            shown_name(player),
            look,
            size=17,
            icon=lambda painter, rect, _: art.paint_pawn(painter, rect.adjusted(-7, -7, 3, 5), player.pawn),
        )
        self.margins = (12, 1)
        self.setAccessibleName(say("Seat {name}", name=self.label))
        set_tooltip(self, self.accessibleName())
        self.when_clicked(partial(then, player))

    def minimumSizeHint(self) -> QSize:
        # A long name is cut, and the tooltip has it whole.
        return super().minimumSizeHint().boundedTo(QSize(theme.px(90), theme.px(100)))
