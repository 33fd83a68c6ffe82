"""A stage being played: its goals, and its stars at the end."""

from rulz_qt.game.screen import GameScreen


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. It may show several games in turn."""
