"""The set and the house rules that a player last chose."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LastRules:
    set_name: str = "standard"
    #: The set's place in the library, or nothing for one of the game's own.
    file: str = ""
    #: The house rules that differ from the rulebook, by their names in `Settings`.
    changed: tuple[tuple[str, int], ...] = ()
    action_cards: bool = True
