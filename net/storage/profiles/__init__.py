"""The people of a household, and what each has done. It loads no engine: the start screen reads it."""

import re
from dataclasses import dataclass

from core.files.user_text import clean
from core.levels import DEFAULT_LEVEL
from net.messages.players import MAX_NAME, PAWNS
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
    #: In seconds since 1970. People are listed in this order.
    added: float = 0.0
    # The other settings that are a person's rather than the computer's, named as in settings.json.
    tutorial_offered: bool = False
    lessons_done: frozenset[str] = frozenset()
    puzzles_done: frozenset[str] = frozenset()
    bot_level: str = DEFAULT_LEVEL
    foresight: bool = True
    bot_talk: bool = True
    palette: str = "dark"
    text_scale: float = 1.0
    speed: float = 1.0
    reduced_motion: bool = False

    def __post_init__(self) -> None:
        if self.pawn not in PAWNS:
            raise ValueError(f"a pawn is from 0 to {PAWNS[-1]}")
        object.__setattr__(self, "name", clean(self.name, MAX_NAME))


def is_id(text: str) -> bool:
    return re.fullmatch(r"\w[\w ()-]{0,99}", text) is not None
