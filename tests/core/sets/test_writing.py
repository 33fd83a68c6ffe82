"""Writing a set."""

import json
import re
import unicodedata
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest
from hypothesis import example, given, settings

from core import sets
from core.sets import writing
from tests.support.any_set import ODD_NAMES, any_set


@settings(max_examples=settings().max_examples // 2)
@given(any_set())
@example(replace(sets.standard(), set_name="\u0958" * 40))  # Composing this letter makes it two.
def test_any_valid_set_is_read_back(made):
    text = writing.text_of(made)
    name = unicodedata.normalize("NFC", made.set_name) or "file"
    assert sets.parse(text, "file") == replace(made, set_name=name)
    assert list(json.loads(text)) == ["format", "name", "floors", "deck"]
    assert max(map(len, text.splitlines())) <= 130


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_kept_in_the_file_and_makes_a_safe_file_name(name):
    made = replace(sets.named("short"), set_name=name)
    assert sets.parse(writing.text_of(made), "file") == made
    file = writing.file_name(name)
    assert re.fullmatch(r'[^<>:"/\\|?*. -][^<>:"/\\|?*.]*\.json', file)
    assert not re.fullmatch(r"(?i)(con|nul|com1)", PureWindowsPath(file).stem)
    assert len(file.encode()) < 255


def test_house_rules_are_left_out():
    assert writing.text_of(replace(sets.standard(), ladder_price=0)) == writing.text_of(sets.standard())
