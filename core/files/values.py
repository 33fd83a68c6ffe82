"""What a person meant by a word or a number, however they typed it."""

import math
import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=1024)  # A large file is mostly the same few words.
def fold(text: str) -> str:
    """Without case, accents, spaces, invisible marks, or the punctuation of "Tous !" and "take-card"."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    visible = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return re.sub(r"[\s_!'’]|(?<=[a-z])-(?=[a-z])|\.$", "", visible)


def number(value: object) -> float | None:
    """1.5, "1.5" and "1,5" are the same number."""
    try:
        found = float(str(value).replace(",", ".")) if isinstance(value, int | float | str) else math.nan
    except ValueError:
        return None
    return found if math.isfinite(found) else None


def whole_number(value: object) -> int | None:
    """2, 2.0 and "2" are all two. "2,000" has two meanings, so it is neither."""
    found = number(value)
    return int(found) if found is not None and found.is_integer() and ",000" not in str(value) else None
