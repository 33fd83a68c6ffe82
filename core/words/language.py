"""A reader's language: its catalog, and how a template becomes a sentence. See docs/translating.md.

A template spells out the forms of its verbs as `[third person|you|infinitive]`, where a missing form is the
same as the last one given: "[draws|draw] {cards}", "[pioche|piochez|piocher] {cards}".
"""

import gettext
import importlib
import re
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import Protocol

import resources

#: That of the source, which needs no catalog.
ENGLISH = "en"

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FORMS = re.compile(r"\[([^\[\]]*)\]")
_AFTER_CONTEXT = "\x04"  # As gettext joins the two.


class Form(IntEnum):
    THIRD = 0
    YOU = 1
    INFINITIVE = 2


class Grammar(Protocol):
    """A module of `core.words.languages`."""

    #: The form of a verb after the pronoun for any player: "they", « on ».
    ANY_PLAYER: Form

    def elided(self, before: str, word: str) -> str:
        """A template's text, as it is written when this word comes next."""

    def ordinal(self, rank: int) -> str:
        """In figures."""


def marked(text: str, context: str = "") -> str:
    """Put a text in the catalogs, and give what `Language.translate` finds it by later."""
    return context + _AFTER_CONTEXT + text if context else text


class Language:
    def __init__(self, code: str, catalog: gettext.NullTranslations, grammar: Grammar) -> None:
        self.code, self._catalog, self.grammar = code, catalog, grammar
        self.name = self.translate("English", "name of this language")

    def translate(self, text: str, context: str = "") -> str:
        """The context tells apart texts that only English writes alike."""
        return text and self._catalog.gettext(marked(text, context)).rpartition(_AFTER_CONTEXT)[2]

    def plural(self, one: str, several: str, count: int) -> str:
        """The form for this count, which takes the place of `{n}`."""
        return self._catalog.ngettext(one, several, count).replace("{n}", str(count))

    def say(self, text: str, form: Form = Form.THIRD, /, **values: object) -> str:
        return self.fill(self.translate(text), form, **values)

    def fill(self, template: str, form: Form = Form.THIRD, /, **values: object) -> str:
        """Conjugate a translated template, then fill it in. Users' text among the values stays as it is."""
        slots, end = _slots(template, form)
        text = ""
        for before, name in slots:
            value = str(values[name])
            text += self.grammar.elided(before, value) + value
        return text + end


@lru_cache(maxsize=4096)  # A board's squares are worded again at every move.
def _slots(template: str, form: Form) -> tuple[tuple[tuple[str, str], ...], str]:
    """Each placeholder's name with the text before it, and the text after the last."""
    pieces = _PLACEHOLDER.split(_FORMS.sub(lambda found: found[1].split("|")[: form + 1][-1], template))
    return tuple(zip(pieces[::2], pieces[1::2], strict=False)), pieces[-1]


def catalog_of(code: str) -> Path:
    return resources.path("translations", f"{code}.mo")


def codes() -> list[str]:
    """Of the languages that the game speaks."""
    return sorted({ENGLISH, *(path.stem for path in resources.path("translations").glob("*.mo"))})


@cache
def load(code: str) -> Language:
    if code not in codes():
        raise ValueError(f"unknown language {code!r}: choose from {', '.join(codes())}")
    grammar = importlib.import_module(f"core.words.languages.{code}")
    if code == ENGLISH:
        return Language(code, gettext.NullTranslations(), grammar)
    with catalog_of(code).open("rb") as file:
        return Language(code, gettext.GNUTranslations(file), grammar)
