"""The line on which a host or a guest says who they are."""

from dataclasses import replace

from core.files.user_text import clean
from core.words.names import pawn_name
from net.messages.players import MAX_NAME, Player
from rulz_qt.household import household
from rulz_qt.i18n import language, say
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.pawns import pawn_chooser
from rulz_qt.screens.parts.people import PeopleToSeat
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.layout import Box, column, row
from rulz_qt.widgets.screen import Screen

MAX_PASSWORD = 100


class IdentityLine:
    def __init__(self, screen: Screen, name: str | None = None) -> None:
        self._screen = screen
        self.player = new_games.myself()
        if name is not None:
            self._rename(name)

    def build(self) -> Box:
        name = text_field(
            say("Your name"), self.player.name, MAX_NAME, pawn_name(language(), self.player.pawn)
        )
        name.textChanged.connect(self._rename)
        others = PeopleToSeat(self._become)
        others.follow([self.player])
        name.textChanged.connect(lambda: others.follow([self.player]))
        return column(
            row(pawn_chooser(self._screen.main, self.player.pawn, self._set_pawn), (name, 1)), others
        )

    def remember(self) -> None:
        household.introduce([self.player])

    def _rename(self, name: str) -> None:
        self.player = replace(self.player, name=clean(name, MAX_NAME))

    def _set_pawn(self, pawn: int) -> None:
        self._become(replace(self.player, pawn=pawn))

    def _become(self, player: Player) -> None:
        self.player = player
        self._screen.rebuild()
