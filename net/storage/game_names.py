"""A game's name comes from its host, and may hold anything."""

import hashlib


def digest(game: str) -> str:
    """Short, and safe in a file's name."""
    return hashlib.sha256(game.encode(errors="replace")).hexdigest()[:12]
