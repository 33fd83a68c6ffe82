"""The screens around a game: start, set-up, help, settings."""
