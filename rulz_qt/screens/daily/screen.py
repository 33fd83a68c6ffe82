"""The daily game, and its calendar."""

from PySide6.QtWidgets import QLayout

from rulz_qt.widgets.layout import STRETCH, column
from rulz_qt.widgets.screen import Screen


class DailyScreen(Screen):
    def build(self) -> QLayout:
        return self.page("daily", column(STRETCH))
