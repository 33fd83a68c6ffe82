import unicodedata
from dataclasses import replace
from random import Random

import pytest

from core import actions, sets
from core.actions import Action, action_problem
from core.codec import decode
from core.columns import Column
from core.files.user_text import MAX_MARKS, clean
from core.refusal import Refusal

WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
REAL = {
    "accents": "Zoë Nguyễn, " + unicodedata.normalize("NFD", "Zoë Nguyễn"),
    "french spaces": "«\u00a0oui\u00a0»\u202f!",
    "arabic": "مُحَمَّد \u0600٢",
    "hebrew": "בְּרֵאשִׁ֖ית",
    "persian": "می\u200cشود",
    "hindi": "क्\u200dष हिंदी",
    "thai and tibetan": "น้ำ ที่ བསྒྲུབས",
    "family": "👩🏽\u200d👩\u200d👧\u200d👦",
    "selectors": "❤\ufe0f\u200d🔥 1\ufe0f\u20e3 葛\U000e0100",
    "flags": f"🇫🇷 {WALES}",
    "markup": "<b>{name}</b> [a|b] &amp;",
}


@pytest.mark.parametrize("text", REAL.values(), ids=REAL)
def test_real_text_is_kept(text):
    assert clean(text) == text


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("a\u202eb\u202cc\u2067d\u2069e\u200ff\u061c", "abcdef"),
        ("a\u2028b\u2029c\x85d\r\n\te\x0bf", "a b c d e f"),
        ("a\x00b\x1bc\x9cd\ud800e", "a b c d e"),
        ("\ufeffa\u200bb\u00adc\u2060d\ufff9e\U000e0041", "abcde"),
        ("a\ufdd0b\ufffcc\uffff", "abc"),
        ("\u00a0 a \u202e b\u00a0\u00a0c\u3000", "a b c"),
        ("Z" + "\u0301" * 200 + "o", "Z" + "\u0301" * MAX_MARKS + "o"),
        ("Z" + "\u0301\u200b" * 200, "Z" + "\u0301" * MAX_MARKS),
        ("Z" + "\u0301\u200d" * 200, "Z" + "\u0301\u200d" * (MAX_MARKS // 2)),
        ("\u200d \ufe0f\u202e", ""),
    ],
    ids=range(10),
)
def test_what_would_disturb_a_sentence_goes(typed, kept):
    assert clean(typed) == kept


def test_the_limit_counts_what_is_kept():
    assert clean("\u202e" * 50 + "ab   cd", 4) == "ab c"
    assert clean("ab cd", 3) == "ab"
    assert clean(WALES, 4) == WALES[0]


def test_clean_text_stays_as_it_is_and_can_be_sent():
    rng = Random(1)
    pieces = [*"ab \n\u00a0\u0301\u0301\u0301\u200d\u202e\u2028\ud800\ufe0f\ufdd0\U000e0067", WALES]
    for _ in range(2000):
        typed, limit = "".join(rng.choices(pieces, k=rng.randrange(16))), rng.randrange(20)
        kept = clean(typed, limit)
        assert len(kept) <= min(limit, len(typed))
        assert clean(kept.encode().decode()) == kept


def test_an_action_is_clean_whoever_made_it():
    stored = decode(Action, {"kind": "text", "parameters": [["text", "\u202esing\u2028loud"]]})
    assert stored["text"] == "sing loud"
    assert stored == actions.free_text("\u202esing\nloud")
    assert decode(Action, {"kind": "word", "parameters": [["word", "o\u202ek"]]}) == actions.word("ok")


def test_an_invisible_action_cannot_be_written_but_a_stored_one_stays_legal():
    assert action_problem(actions.free_text("\u202e"), Column.IF) is Refusal.BAD_ACTION
    stored = decode(Action, {"kind": "text", "parameters": [["text", " \u202e"]]})
    assert (stored["text"], action_problem(stored, Column.IF)) == ("U+202E", None)


def test_an_actions_parameters_come_in_any_order():
    assert Action("challenge", (("name", "sum"), ("difficulty", 1))) == actions.challenge("sum", 1)


def test_a_sets_name_is_clean_whoever_made_it():
    assert replace(sets.standard(), set_name="\u202eour\u2028" + "x" * 99).set_name == "our " + "x" * 36
