"""The set and the house rules that a player last chose."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class LastRules:
    set_name: str = "standard"
