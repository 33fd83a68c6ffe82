"""Drawing a board, and building its deck."""

from PySide6.QtWidgets import QLayout

from core.settings import Settings
from rulz_qt.widgets.layout import STRETCH, column
from rulz_qt.widgets.screen import Screen
from rulz_qt.widgets.window import MainWindow


class EditorScreen(Screen):
    def __init__(self, window: MainWindow, start: Settings | None = None) -> None:
        super().__init__(window)

    def build(self) -> QLayout:
        return self.page("editor", column(STRETCH))
