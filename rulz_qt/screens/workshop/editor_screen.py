"""Drawing a board, and building its deck."""

from pathlib import Path

from PySide6.QtWidgets import QLayout

from core.settings import Settings
from net.storage.sketches import Kept
from rulz_qt.widgets.layout import STRETCH, column
from rulz_qt.widgets.screen import Screen
from rulz_qt.widgets.window import MainWindow


class EditorScreen(Screen):
    def __init__(
        self, window: MainWindow, start: Settings | Kept | None = None, replacing: Path | None = None
    ) -> None:
        """A set is copied, unless `replacing` is its file in the library. None is a blank board."""
        super().__init__(window)

    def build(self) -> QLayout:
        return self.page("editor", column(STRETCH))
