"""Writing a set."""

import json
import re
import unicodedata
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest
from hypothesis import example, given

from core import sets
from core.sets import writing
from tests.support.any_set import ODD_NAMES, any_set


@given(any_set())
@example(replace(sets.standard(), set_name="\u0958" * 40))  # Composing this letter makes it two.
def test_any_valid_set_is_read_back(settings):
    text = writing.text_of(settings)
    name = unicodedata.normalize("NFC", settings.set_name) or "file"
    assert sets.parse(text, "file") == replace(settings, set_name=name)
    assert list(json.loads(text)) == ["format", "name", "floors", "deck"]
    assert max(map(len, text.splitlines())) <= 130


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_kept_in_the_file_and_makes_a_safe_file_name(name):
    settings = replace(sets.named("short"), set_name=name)
    assert sets.parse(writing.text_of(settings), "file") == settings
    file = writing.file_name(name)
    assert re.fullmatch(r'[^<>:"/\\|?*. -][^<>:"/\\|?*.]*\.json', file)
    assert not re.fullmatch(r"(?i)(con|nul|com1)", PureWindowsPath(file).stem)
    assert len(file.encode()) < 255


def test_house_rules_are_left_out():
    assert writing.text_of(replace(sets.standard(), ladder_price=0)) == writing.text_of(sets.standard())
