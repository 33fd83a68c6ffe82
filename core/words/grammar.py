"""Subjects, counts and lists."""

from collections.abc import Sequence
from typing import NamedTuple

from core.words.language import Form, Language, marked

GAP = "…"


class Subject(NamedTuple):
    """Who does something: a `marked` text for their first verb, and one for each verb after it."""

    language: Language
    first: str
    again: str = "{does}"
    form: Form = Form.THIRD
    name: str = ""

    def does(self, predicate: str, *, again: bool = False) -> str:
        return self.language.say(self.again if again else self.first, does=predicate, name=self.name)

    def does_all(self, predicates: Sequence[str]) -> str:
        return listed(self.language, [self.does(each, again=at > 0) for at, each in enumerate(predicates)])


def everyone(language: Language) -> Subject:
    return Subject(language, marked("everyone {does}", "subject"))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def quoted(language: Language, text: str) -> str:
    """Quotations inside the text take the inner marks."""
    outer, inner = language.translate("“{text}”"), language.translate("‘{text}’")
    for mark, inner_mark in zip(outer.split("{text}"), inner.split("{text}"), strict=True):
        text = text.replace(mark, inner_mark)
    return language.fill(outer, text=text)


def listed(language: Language, items: Sequence[object]) -> str:
    """A, B and C."""
    *others, last = map(str, items)
    return language.say("{first} and {last}", first=", ".join(others), last=last) if others else last


def either(language: Language, items: Sequence[object]) -> str:
    """A, B or C."""
    *others, last = map(str, items)
    return language.say("{first} or {last}", first=", ".join(others), last=last) if others else last


def in_order(language: Language, items: Sequence[object]) -> str:
    """A, B, then C."""
    *others, last = map(str, items)
    return language.say("{first}, then {last}", first=", ".join(others), last=last) if others else last


def cards(language: Language, count: int) -> str:
    return language.plural("a card", "{n} cards", count)


def tokens(language: Language, count: int) -> str:
    return language.plural("a token", "{n} tokens", count)


def squares(language: Language, count: int) -> str:
    return language.plural("one square", "{n} squares", count)


def repeated(language: Language, predicate: str, count: int) -> str:
    if count == 1:
        return predicate
    if count == 2:
        return language.say("{does} twice", does=predicate)
    return language.fill(language.plural("{does} once", "{does} {n} times", count), does=predicate)


def ordinal(language: Language, rank: int) -> str:
    """The rank of a square, which x2 cards make a power of two."""
    if rank == 1:
        return language.translate("next", "rank of a square")
    return language.translate("second", "rank of a square") if rank == 2 else language.grammar.ordinal(rank)
