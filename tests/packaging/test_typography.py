"""No line may break between a number and its unit, or between a word and its punctuation."""

import re

import pytest

import catalogs

_NUMBER = r"(?:\d|\{\w+\})"
#: A plain space is where a line can break.
_PARTED = re.compile(
    rf" [;:!?»%·—]|« |{_NUMBER} (?:secondes?|minutes?|points?|octets?)\b"
    # French sets these marks off with a space. A colon may also be part of an address or of a file's word.
    r"|[^\u00a0][;!?»%]|[^\u00a0]:(?:\s|$)|«[^\u00a0]"
)
_THEFT = re.compile(
    r"(?i)\b(?:pren\w+|prise?)(?:-vous)? (?:une? |de |\{\w+\} )?(?:cartes?|jetons?|\{things\})"
)


def french():
    strings = (message.string for message in catalogs.read("fr") if message.id)
    return [form for each in strings for form in ([each] if isinstance(each, str) else each)]


@pytest.mark.parametrize("text", ["50 %", "{n}%", "Oui !", "Oui!", "Nom: Léa", "« oui\u00a0»", "{n} minutes"])
def test_what_counts_as_parted(text):
    assert _PARTED.search(text)


def test_french_keeps_units_and_punctuation_with_their_words():
    assert [text for text in french() if _PARTED.search(text)] == []


def test_french_calls_a_theft_a_theft():
    assert [text for text in french() if _THEFT.search(text)] == ["Prendre une carte"]  # With the keyboard.
