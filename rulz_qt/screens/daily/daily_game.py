"""A day's game being played, and its result."""

from rulz_qt.game.screen import GameScreen


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. It may show several games in turn."""
