"""The library of sets, and their editor."""

from PySide6.QtWidgets import QLayout

from rulz_qt.widgets.layout import STRETCH, column
from rulz_qt.widgets.screen import Screen


class WorkshopScreen(Screen):
    def build(self) -> QLayout:
        return self.page("workshop", column(STRETCH))
