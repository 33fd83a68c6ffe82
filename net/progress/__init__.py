"""What a finished game earns a player: stars, a day's result, statistics and puzzles."""
