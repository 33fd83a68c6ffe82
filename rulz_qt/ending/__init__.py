"""The end of a game: its result, and a look back over it."""
