"""The authority over a game, and the people round it."""
