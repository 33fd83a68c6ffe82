"""The set and the house rules that a player last chose."""

import os
from dataclasses import dataclass, replace

from net.storage import paths


@dataclass(frozen=True, slots=True)
class LastRules:
    set_name: str = "standard"
    #: The set's place in the library, or nothing for one of the game's own.
    file: str = ""
    #: The house rules that differ from the rulebook, by their names in `Settings`.
    changed: tuple[tuple[str, int], ...] = ()
    action_cards: bool = True

    def still_there(self) -> "LastRules":
        """On the standard set, if its own has left the library."""
        if self.file and not os.path.isfile(paths.sets_dir() / self.file):  # noqa: PTH113 - It never raises.
            return replace(self, set_name="standard", file="")
        return self
