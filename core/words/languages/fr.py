"""French."""

import re
import unicodedata

from core.words.language import Form

ANY_PLAYER = Form.THIRD

_ELIDABLE = re.compile(r"\b([Dd]|[Qq]u)e $")
_ELIDABLE_SI = re.compile(r"\b([Ss])i $")
# Whether an h is mute cannot be worked out, so these are the common first names; "de Hibou" is the default.
_VOWEL_SOUND = re.compile(r"[aeiouœæ]|y[^aeiou]|h(?:ect|ele|elo|enri|erv|ipp|ono|ort|ube|ug)")


def elided(before: str, word: str) -> str:
    if not before.endswith(("e ", "i ")):
        return before
    letters = unicodedata.normalize("NFD", word[:8].lower())
    if not _VOWEL_SOUND.match("".join(letter for letter in letters if not unicodedata.combining(letter))):
        return before
    return (_ELIDABLE_SI if word == "il" else _ELIDABLE).sub(r"\1’", before)


def ordinal(rank: int) -> str:
    return "1re" if rank == 1 else f"{rank}e"
