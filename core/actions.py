"""What an Action card stands for: a kind, with parameters.

The engine only checks that an Action is well formed. It never judges one: it sees a declaration or a verdict.
"""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from operator import itemgetter
from typing import NamedTuple

from core.challenges import CHALLENGES, DIFFICULTIES
from core.columns import Column
from core.files.user_text import clean
from core.refusal import Refusal

MAX_TEXT = 140
MAX_WORD = 24
DELAYS = range(3, 121)

#: Ready-made Actions travel by name, so that each player reads them in their own language.
#: Slips are done by accident, and suit IF; feats are done on demand, and suit the other columns.
SLIPS = ("say_yes_or_no", "laugh", "say_a_name", "touch_face", "ask_question", "complain", "cross_arms")
FEATS = ("duck", "tongue_twister", "one_leg", "sing", "compliment", "three_animals", "rhyme", "robot_voice")

REACTIONS = ("laugh", "love", "gasp", "cry", "grumble")

Parameter = str | int


@dataclass(frozen=True, slots=True)
class Action:
    kind: str
    parameters: tuple[tuple[str, Parameter], ...] = ()

    def __post_init__(self) -> None:
        """One form for one meaning, whether it comes from a player, a peer or a save."""
        named = sorted(self.parameters, key=itemgetter(0))
        object.__setattr__(self, "parameters", tuple((name, _cleaned(name, value)) for name, value in named))

    @classmethod
    def of(cls, kind: str, **parameters: Parameter) -> "Action":
        return cls(kind, tuple(parameters.items()))

    def __getitem__(self, name: str) -> Parameter:
        return dict(self.parameters)[name]


def free_text(text: str) -> Action:
    return Action.of("text", text=clean(text))


def idea(name: str) -> Action:
    return Action.of("idea", name=name)


def challenge(name: str, difficulty: int) -> Action:
    return Action.of("challenge", name=name, difficulty=difficulty)


def word(text: str) -> Action:
    return Action.of("word", word=clean(text))


def reaction(name: str) -> Action:
    return Action.of("reaction", name=name)


def slow(seconds: int) -> Action:
    return Action.of("slow", seconds=seconds)


def is_refereed(action: Action) -> bool:
    """Whether the table judges it, with no vote and no coin."""
    return KINDS[action.kind].judged_by is not JudgedBy.PLAYERS


def words_of(text: str) -> str:
    """The words alone, a space apart, with no case and no accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe").replace("æ", "ae")
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", bare))


def _is_word(value: Parameter) -> bool:
    return isinstance(value, str) and len(value) <= MAX_WORD and _is_text(value) and bool(words_of(value))


def _is_text(value: Parameter) -> bool:
    return (
        isinstance(value, str)
        and 0 < len(value) <= MAX_TEXT
        and not value.isspace()
        and all(unicodedata.category(character) not in ("Cc", "Cs") for character in value)
    )


def _cleaned(name: str, value: Parameter) -> Parameter:
    """A legal text stays legal, since a save may hold it: one with nothing left is named by its code."""
    is_legal = {"text": _is_text, "word": _is_word}.get(name)
    if is_legal is None or not is_legal(value):
        return value
    cleaned = clean(str(value))
    return cleaned if is_legal(cleaned) else f"U+{ord(str(value).strip()[0]):04X}"


class JudgedBy(Enum):
    PLAYERS = auto()
    CHALLENGE = auto()
    NOTICING = auto()


class ActionKind(NamedTuple):
    columns: frozenset[Column]
    parameters: Mapping[str, Callable[[Parameter], bool]]
    judged_by: JudgedBy


_CONDITIONS = frozenset((Column.IF, Column.UNLESS))

KINDS = {
    "text": ActionKind(frozenset(Column), {"text": _is_text}, JudgedBy.PLAYERS),
    "idea": ActionKind(frozenset(Column), {"name": (*SLIPS, *FEATS).__contains__}, JudgedBy.PLAYERS),
    "challenge": ActionKind(
        frozenset(Column) - {Column.IF},
        {"name": CHALLENGES.__contains__, "difficulty": DIFFICULTIES.__contains__},
        JudgedBy.CHALLENGE,
    ),
    "word": ActionKind(_CONDITIONS, {"word": _is_word}, JudgedBy.NOTICING),
    "reaction": ActionKind(_CONDITIONS, {"name": REACTIONS.__contains__}, JudgedBy.NOTICING),
    "slow": ActionKind(_CONDITIONS, {"seconds": DELAYS.__contains__}, JudgedBy.NOTICING),
}
#: The kinds that the table sees for itself.
NOTICED_KINDS = frozenset(name for name, kind in KINDS.items() if kind.judged_by is JudgedBy.NOTICING)


def action_problem(action: Action, column: Column) -> Refusal | None:
    kind = KINDS.get(action.kind)
    if kind is None or [name for name, _ in action.parameters] != sorted(kind.parameters):
        return Refusal.BAD_ACTION
    if not all(kind.parameters[name](value) for name, value in action.parameters):
        return Refusal.BAD_ACTION
    return None if column in kind.columns else Refusal.ACTION_IN_WRONG_COLUMN
