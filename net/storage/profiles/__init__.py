"""The people of a household, and what each has done. It loads no engine: the start screen reads it."""

from dataclasses import dataclass

from net.storage.profiles.days import DayResult
from net.storage.profiles.last_rules import LastRules
from net.storage.profiles.stars import StageResult
from net.storage.profiles.statistics import Statistics

_NO_GAMES = Statistics()
_RULEBOOK = LastRules()


@dataclass(frozen=True, slots=True)
class Profile:
    #: Never changes, and is safe as a file's name.
    id: str
    #: Unique in the household, whatever its case. Only the first player's may be empty.
    name: str = ""
    pawn: int = 0
    stages: tuple[StageResult, ...] = ()
    days: tuple[DayResult, ...] = ()
    statistics: Statistics = _NO_GAMES
    last_rules: LastRules = _RULEBOOK
