"""The game of a day: the same on every computer."""
