"""The people of the household."""

from PySide6.QtWidgets import QLayout

from rulz_qt.widgets.layout import STRETCH, column
from rulz_qt.widgets.screen import Screen


class PlayersScreen(Screen):
    def build(self) -> QLayout:
        return self.page("players", column(STRETCH))
