"""After a game, offers the wins that its players missed, as puzzles."""

from rulz_qt.game.screen import GameScreen


def follow(screen: GameScreen) -> None:
    """Called once for each game screen of a table. It may show several games in turn."""
