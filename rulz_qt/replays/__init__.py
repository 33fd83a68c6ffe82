"""Looking back over a game: its ending, its review, and its replay."""
