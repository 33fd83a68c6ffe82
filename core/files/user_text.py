"""What people write, made safe to stand inside one of our sentences."""

import re
import unicodedata
from collections.abc import Iterator

#: Of accents and joiners on one letter. Tibetan and pointed Hebrew need this many.
MAX_MARKS = 4
#: No text that is kept is nearly this long, so the rest is not worth the time.
_MAX_READ = 2**14

_JOINERS = "\u200c\u200d"
_NO_BREAK_SPACES = ("\u00a0", "\u202f")
#: Tags spell the flag of a region, such as Wales, and are hidden text anywhere else.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)
#: Reserved for a program's own use. Qt takes some for the edge of a frame.
_RESERVED = re.compile("[\ufdd0-\ufdef\ufffc\ufffe\uffff]")
_INVISIBLE = re.compile(f"[\\s{_JOINERS}\u034f\ufe00-\ufe0f]*")


def clean(text: str, limit: int = _MAX_READ) -> str:
    """One line of at most `limit` characters, which cannot turn round or overprint the text beside it.

    The result is never longer than `text`, and cleaning it again changes nothing.
    """
    kept = "".join(_harmless(_RESERVED.sub("", text[:_MAX_READ])))
    spaced = re.sub(r"\s+", lambda gap: gap[0] if gap[0] in _NO_BREAK_SPACES else " ", kept).strip()
    if len(spaced) > limit:
        # Again, since the cut may fall in a flag or after a space.
        return clean(spaced[:limit])
    return "" if _INVISIBLE.fullmatch(spaced) else spaced


def _harmless(text: str) -> Iterator[str]:
    marks = 0
    for piece in _FLAG_OR_CHARACTER.findall(text):
        category = unicodedata.category(piece[0])
        if category in ("Mn", "Me") or piece in _JOINERS:
            marks += 1
            if marks <= MAX_MARKS:
                yield piece
        # Format characters are invisible, but for Arabic's number signs.
        elif category != "Cf" or unicodedata.bidirectional(piece) == "AN":
            marks = 0
            yield " " if category in ("Cc", "Cs") else piece
