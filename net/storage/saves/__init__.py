"""Saved games, in the format of docs/saves.md.

    for save in list_saves(): ...        # newest first; `over` tells replays from games to continue
    record = read(path)                  # or raises `SaveError`
    position = record.position(index)    # any of len(record), quickly
    position.view(seat), position.events

`net.client.local.resume` and `net.client.local.play_on` play from them.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.listing import SaveSummary, each_save, list_saves, search_unfinished, unfinished

if TYPE_CHECKING:
    from net.storage.saves.reading import read
    from net.storage.saves.record import Position, Record
else:

    def __getattr__(name: str) -> object:
        """These load the engine, which listing saves for the start screen does without."""
        if module := {"read": "reading", "Position": "record", "Record": "record"}.get(name):
            return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(name)


__all__ = [
    "Position",
    "Record",
    "SaveError",
    "SaveProblem",
    "SaveSummary",
    "each_save",
    "list_saves",
    "read",
    "search_unfinished",
    "unfinished",
]
