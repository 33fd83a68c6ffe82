"""The disk: where the user's files are, saves, and seat tokens."""
