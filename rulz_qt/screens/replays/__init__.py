"""Watching a saved game again."""
