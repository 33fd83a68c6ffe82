"""The settings: their defaults, their limits, and how they are read from what a person typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from core.files.mistakes import Cause, Mistake
from core.files.typed_json import Fields
from core.files.user_text import clean
from core.files.values import fold, number, whole_number
from core.levels import DEFAULT_LEVEL, LEVELS
from core.settings import MAX_PLAYERS
from core.words.language import codes
from net.messages.players import MAX_NAME
from net.storage.profiles import Profile, is_id
from rulz_qt.theme import PALETTES

SPEEDS = (0.6, 1.0, 2.0, 4.0)
TEXT_SCALES = (1.0, 1.15, 1.3)
# As in `net.messages.notices`, which the first screen must not wait for.
COUNTDOWNS = ("", "brisk", "relaxed", "none")
MAX_TURN_SECONDS = 3600


@dataclass(eq=False)
class Values:
    #: Empty to follow the system.
    language: str = ""
    #: Animations run this many times as fast.
    speed: float = 1.0
    reduced_motion: bool = False
    palette: str = "dark"
    text_scale: float = 1.0
    #: From 0 to 1.
    volume: float = 0.7
    muted: bool = False
    #: Empty for the pawn's default name.
    name: str = ""
    pawn: int = 0
    bot_level: str = DEFAULT_LEVEL
    foresight: bool = True
    bot_talk: bool = True
    #: The `Options` of the next table hosted here. `countdowns` is empty to suit the table.
    table_hints: bool = True
    turn_seconds: int = 0
    countdowns: str = ""
    waits_for_absent: bool = False
    open_hands: bool = False
    encrypted_only: bool = False
    tutorial_offered: bool = False
    lessons_done: frozenset[str] = frozenset()
    puzzles_done: frozenset[str] = frozenset()
    #: The unfinished game in which this computer last had a seat as a guest; see `lan.last_seat`.
    guest_table: str = ""
    guest_address: str = ""
    guest_name: str = ""
    guest_since: float = 0.0
    #: File names; see `parts.overtaken`.
    overtaken_saves: frozenset[str] = frozenset()
    #: The ids of two profiles: who played last, and whose the personal settings in settings.json are.
    current_profile: str = ""
    first_profile: str = "first"


DEFAULTS: dict[str, Any] = {field.name: field.default for field in fields(Values)}
#: The settings that each person has for themself. The others are the computer's.
PERSONAL = tuple(field.name for field in fields(Profile) if field.name in DEFAULTS)
_IN_RANGE: dict[str, Callable[[Any], bool]] = {
    "speed": lambda speed: SPEEDS[0] <= speed <= SPEEDS[-1],
    "palette": lambda palette: palette in PALETTES,
    "text_scale": lambda scale: TEXT_SCALES[0] <= scale <= TEXT_SCALES[-1],
    "volume": lambda volume: 0 <= volume <= 1,
    "guest_since": lambda seconds: 0 <= seconds < 2**40,
    "turn_seconds": lambda seconds: 0 <= seconds <= MAX_TURN_SECONDS,
    "countdowns": lambda pace: pace in COUNTDOWNS,
    "pawn": lambda pawn: 0 <= pawn < MAX_PLAYERS,
    "first_profile": is_id,
}
_KEYS = {fold(key): key for key in DEFAULTS} | {
    "langue": "language",
    "theme": "palette",
    "tailledutexte": "text_scale",
    "vitesse": "speed",
    "animationsreduites": "reduced_motion",
    "muet": "muted",
    "nom": "name",
    "pion": "pawn",
    "niveaudesbots": "bot_level",
    "anticipation": "foresight",
    "botsbavards": "bot_talk",
    "tempspartour": "turn_seconds",
    "comptesarebours": "countdowns",
    "attendrelesabsents": "waits_for_absent",
    "cartessurtable": "open_hands",
    "requireencryption": "encrypted_only",
    "exigerlechiffrement": "encrypted_only",
}
#: What people put before a key to have it ignored.
_SWITCHED_OFF = ("_", "!", "#", "/")
#: For each setting that is a keyword, what the Settings screen calls its values.
_KEYWORDS = {
    "language": {"english": "en", "francais": "fr", "automatic": "", "automatique": ""},
    "palette": {"sombre": "dark", "clair": "light"},
    "bot_level": {"facile": "easy", "normal": "greedy"},
    "countdowns": {
        "automatic": "",
        "automatique": "",
        "rapides": "brisk",
        "tranquilles": "relaxed",
        "aucun": "none",
    },
}
#: The check is slow, and a file that a person typed has far fewer.
_SPELLCHECKED_KEYS = 100
_YES, _NO = ("true", "vrai", "yes", "oui", "on", "1"), ("false", "faux", "no", "non", "off", "0")


def checked(key: str, value: Any) -> Any:
    """`value` as the setting's type, or None if it is no value of that setting."""
    kind = type(DEFAULTS[key])
    if kind is frozenset:
        is_collection = isinstance(value, list | tuple | set | frozenset)
        return frozenset(item for item in value if isinstance(item, str)) if is_collection else None
    right_type = type(value) is kind or (kind is float and type(value) is int)
    return kind(value) if right_type and (key not in _IN_RANGE or _IN_RANGE[key](value)) else None


def merged(stored: Any, before: Any, after: Any) -> Any:
    """A setting that went from `before` to `after`. A set keeps what another running copy has added."""
    return (stored - before) | after if isinstance(after, frozenset) else after


def setting_named(typed: str) -> str | None:
    return None if typed.startswith(_SWITCHED_OFF) else _KEYS.get(fold(typed))


def understood(stored: Fields) -> tuple[dict[str, Any], list[Mistake]]:
    """The settings that can be read, and what is wrong with the others."""
    values, mistakes = {}, []
    lines: dict[str, int] = {}
    for place, (typed, raw) in enumerate(stored.items()):
        key, line = setting_named(typed), stored.lines[typed]
        if key is None:
            if place < _SPELLCHECKED_KEYS and (meant := _nearest_setting(typed)):
                mistakes.append(Mistake(Cause.MISSPELT_SETTING, line=line, word=typed, key=meant))
        elif key in lines or (typed != key and key in stored):
            other = lines.get(key) or stored.lines[key]
            mistakes.append(Mistake(Cause.DUPLICATE_KEY, line=line, word=typed, first_line=other))
        elif raw is not None:
            lines[key] = line
            if (value := checked(key, _as_meant(key, raw))) is None:
                mistakes.append(Mistake(Cause.BAD_SETTING, line=line, key=key, word=str(raw)))
            else:
                values[key] = value
    return values, mistakes


def _nearest_setting(typed: str) -> str | None:
    """Any other key that we do not know may be a later release's."""
    if typed == "version" or typed.startswith(_SWITCHED_OFF):
        return None
    from difflib import get_close_matches

    return next((_KEYS[word] for word in get_close_matches(fold(typed), _KEYS, 1, cutoff=0.75)), None)


def _as_meant(key: str, value: object) -> object:
    """What a person meant by " Light", "fr-FR", "oui", "1,3" or "70 %"."""
    kind = type(DEFAULTS[key])
    if kind is frozenset:
        return [value] if isinstance(value, str) else value
    if isinstance(value, list | dict):
        return None
    word = fold(str(value))
    if kind is bool:
        return word in _YES if word in _YES + _NO else None
    if kind is int:
        return whole_number(value)
    if kind is float:
        return number(f"{word[:-1]}e-2" if word.endswith("%") else value)
    if key in _KEYWORDS:
        return _keyword(key, str(value))
    if type(value) not in (str, int):
        return None
    return clean(str(value), MAX_NAME) if key in ("name", "guest_name") else clean(str(value))


def _keyword(key: str, typed: str) -> str | None:
    word = fold(re.split("[-_]", typed)[0] if key == "language" else typed)
    word = _KEYWORDS[key].get(word, word)
    known = {"language": ("", *codes()), "palette": PALETTES, "bot_level": LEVELS, "countdowns": COUNTDOWNS}
    return word if word in known[key] else None
