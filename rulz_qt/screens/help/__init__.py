"""How to play: short pages, illustrated with the game's own cards."""
