"""The daily game, and its calendar."""
