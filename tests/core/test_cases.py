"""The worked cases: `rules.json` came with the rules, and each other file follows a part of docs/rules.md."""

import json
from pathlib import Path

import pytest

from core import sets
from core.scenarios import scenario

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    outcome = scenario.play(scenario.parse(case, sets.standard())).outcome()
    expected = {"refused": None, **case["expect"]}
    assert {key: outcome[key] for key in expected} == expected
