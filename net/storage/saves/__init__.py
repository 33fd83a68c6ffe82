"""Saved games, in the format of docs/saves.md.

    for save in list_saves(): ...        # newest first; `over` tells replays from games to continue
    record = read(path)                  # or raises `SaveError`
    position = record.position(index)    # any of len(record), quickly
    position.view(seat), position.events

`net.client.local.resume` and `net.client.local.play_on` play from them.
"""

from net.storage.saves.errors import SaveError, SaveProblem
from net.storage.saves.listing import SaveSummary, each_save, list_saves, search_unfinished, unfinished
from net.storage.saves.reading import read
from net.storage.saves.record import Position, Record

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
