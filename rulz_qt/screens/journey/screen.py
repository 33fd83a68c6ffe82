"""The journey's map."""

from PySide6.QtWidgets import QLayout

from rulz_qt.widgets.layout import STRETCH, column
from rulz_qt.widgets.screen import Screen


class JourneyScreen(Screen):
    def build(self) -> QLayout:
        return self.page("journey", column(STRETCH))
