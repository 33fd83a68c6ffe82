"""Conjugation, elision, counts and lists.

A template spells out the forms of its verbs as `[third person|you|infinitive]`, where a missing form is the
same as the last one given: "[draws|draw] {cards}", "[pioche|piochez|piocher] {cards}".
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from rulz_qt.i18n import current_language, translate

GAP = "…"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FORMS = re.compile(r"\[([^\[\]]*)\]")
_ELIDABLE = re.compile(r"\b([Dd]|[Qq]u)e $")
_ELIDABLE_SI = re.compile(r"\b([Ss])i $")
# Whether an h is mute cannot be worked out, so these are the common first names; "de Hibou" is the default.
_VOWEL_SOUND = re.compile(r"[aeiouœæ]|y[^aeiou]|h(?:ect|ele|elo|enri|erv|ipp|ono|ort|ube|ug)")
_MILLION = 1_000_000


class Form(IntEnum):
    THIRD = 0
    YOU = 1
    INFINITIVE = 2


def say(template: str, form: Form = Form.THIRD, /, **values: object) -> str:
    """Conjugate the template, then fill it in. The values may be users' text, and are never interpreted."""

    def conjugate(found: re.Match[str]) -> str:
        forms = found[1].split("|")
        return forms[min(form, len(forms) - 1)]

    text, *rest = _PLACEHOLDER.split(_FORMS.sub(conjugate, template))
    literal, text = text, ""
    for name, following in zip(rest[::2], rest[1::2], strict=True):
        value = str(values[name])
        text += _elided(literal, value) + value
        literal = following
    return text + literal


def _elided(before: str, word: str) -> str:
    letters = unicodedata.normalize("NFD", word[:8].lower())
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if current_language() != "fr" or not _VOWEL_SOUND.match(unaccented):
        return before
    return (_ELIDABLE_SI if word == "il" else _ELIDABLE).sub(r"\1’", before)


class Subject(NamedTuple):
    """Who does something: a template for their first verb, and one for each verb after it."""

    first: str
    again: str
    form: Form
    name: str = ""

    def does(self, predicate: str, *, again: bool = False) -> str:
        return say(self.again if again else self.first, does=predicate, name=self.name)

    def does_all(self, predicates: Sequence[str]) -> str:
        return listed([self.does(each, again=index > 0) for index, each in enumerate(predicates)])


def everyone() -> Subject:
    return Subject(translate("subject", "everyone {does}"), "{does}", Form.THIRD)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def quoted(text: str) -> str:
    return say(translate("grammar", "“{text}”"), text=text)


def listed(items: Sequence[object]) -> str:
    """A, B and C."""
    return _joined(items, translate("grammar", "{first} and {last}"))


def in_order(items: Sequence[object]) -> str:
    """A, B, then C."""
    return _joined(items, translate("grammar", "{first}, then {last}"))


def _joined(items: Sequence[object], template: str) -> str:
    *others, last = map(str, items)
    return say(template, first=", ".join(others), last=last) if others else last


def _counted(plural: Callable[[int], str], count: int) -> str:
    if count < _MILLION:
        return plural(count)
    # A stack of x2 cards outgrows Qt's int. Plural rules look only at the last digits.
    stand_in = _MILLION + count % _MILLION
    return plural(stand_in).replace(str(stand_in), str(count))


def cards(count: int) -> str:
    return _counted(lambda n: translate("amount", "%n card(s)", "", n), count)


def tokens(count: int) -> str:
    return _counted(lambda n: translate("amount", "%n token(s)", "", n), count)


def squares(count: int) -> str:
    return _counted(lambda n: translate("amount", "%n square(s)", "", n), count)


def repeated(predicate: str, count: int) -> str:
    if count == 1:
        return predicate
    if count == 2:
        return say(translate("amount", "{does} twice"), does=predicate)
    return say(_counted(lambda n: translate("amount", "{does} %n time(s)", "", n), count), does=predicate)


def ordinal(rank: int) -> str:
    """The rank of a square, which x2 cards make a power of two."""
    if rank == 1:
        return translate("rank of a square", "next")
    if rank == 2:
        return translate("rank of a square", "second")
    if rank % 10 == 2 and rank % 100 != 12:
        return say(translate("rank of a square", "{rank}nd"), rank=rank)
    return say(translate("rank of a square", "{rank}th"), rank=rank)
