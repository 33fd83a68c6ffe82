"""How to play: short pages, illustrated with the game's own cards."""

from rulz_qt.screens.help.screen import HelpScreen

__all__ = ["HelpScreen"]
