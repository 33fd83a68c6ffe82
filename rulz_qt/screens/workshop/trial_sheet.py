"""Try it: what bots' games say of a set."""

from core.settings import Settings
from rulz_qt.screens.parts import game_rules
from rulz_qt.widgets.window import MainWindow


def open_trial(window: MainWindow, settings: Settings) -> None:
    game_rules.preview(window, settings)
