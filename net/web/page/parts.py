"""The few kinds of part that screens are made of. `look` names classes of the style sheet.

Any part may also have a "key", by which the page knows it again in the next screen.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from core.words.rules import Phrase

Part = dict[str, Any]


class Page(NamedTuple):
    body: Part
    #: Under the thumb. None for those of the presenter's offer.
    buttons: list[Part] | None = None


def _part(kind: str, **fields: object) -> Part:
    return {"kind": kind} | {name: value for name, value in fields.items() if value not in (None, "", [])}


def text(words: str, look: str = "") -> Part:
    return _part("text", words=words, look=look)


def heading(words: str, look: str = "") -> Part:
    return _part("heading", words=words, look=look)


def group(look: str, *children: Part | None, label: str = "") -> Part:
    return _part("group", look=look, children=[each for each in children if each], label=label)


def image(name: str, look: str = "", label: str = "") -> Part:
    """One of `resources/art`."""
    return _part("image", name=name, look=look, label=label)


def glyph(name: str, look: str = "") -> Part:
    """In the colour of the text. A name with no folder is one of `resources/art/glyphs`."""
    return _part("glyph", name=name if "/" in name else f"glyphs/{name}", look=look)


def button(
    label: str,
    tap: str | None,
    *children: Part | None,
    look: str = "",
    pressed: bool | None = None,
    name: str = "",
    note: str = "",
    final: bool = False,
) -> Part:
    """Disabled if it has no tap. `name` is for screen readers, where the label does not say enough.

    One that is `final` cannot be taken back, so the page ignores it until it has been there to be seen.
    """
    inside = [each for each in children if each]
    fields = {"look": look, "pressed": pressed, "name": name, "note": note, "final": final or None}
    return _part("button", label=label, tap=tap, children=inside, **fields)


def field(label: str, value: str, tap: str, *, limit: int, send: str = "", look: str = "") -> Part:
    """Its text is sent as it is typed or, if `send` names a button, by that button, which empties it."""
    return _part("field", label=label, value=value, tap=tap, limit=limit, send=send, look=look)


def sentence(phrases: Iterable[Phrase], look: str = "") -> Part:
    spans = [text(words, "" if column is None else column.name.lower()) for words, column in phrases]
    return _part("sentence", children=spans, look=look)


def countdown(seconds: float, whole: float, label: str) -> Part:
    """The page runs it down from `seconds`."""
    return _part("countdown", seconds=round(seconds, 1), whole=round(whole, 1), label=label)


def keyed(key: object, part: Part) -> Part:
    return part | {"key": str(key)}


def late(key: object, part: Part, milliseconds: int) -> Part:
    """A group that is at first unseen, so as not to tell what the shared screen is about to show."""
    return keyed(key, part) | {"look": f"{part.get('look', '')} late", "after": milliseconds}
