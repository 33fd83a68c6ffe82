"""The line on which a host or a guest says who they are."""

from dataclasses import replace

from core.files.user_text import clean
from core.words.names import pawn_name
from net.messages.players import MAX_NAME
from rulz_qt.i18n import language, say
from rulz_qt.preferences import preferences
from rulz_qt.screens.parts import new_games
from rulz_qt.screens.parts.pawns import pawn_chooser
from rulz_qt.widgets.fields import text_field
from rulz_qt.widgets.layout import Box, row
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
        return row(pawn_chooser(self._screen.main, self.player.pawn, self._set_pawn), (name, 1))

    def remember(self) -> None:
        preferences.update(name=self.player.name, pawn=self.player.pawn)

    def _rename(self, name: str) -> None:
        self.player = replace(self.player, name=clean(name, MAX_NAME))

    def _set_pawn(self, pawn: int) -> None:
        self.player = replace(self.player, pawn=pawn)
        self._screen.rebuild()
