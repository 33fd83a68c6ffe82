"""What a player's finished games add up to."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Statistics:
    longest_chain: int = 0
