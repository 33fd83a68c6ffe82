"""Unfinished sets on disk."""

import json
import os

import pytest

from core.cards import parse_card
from core.workshop.sketch import Sketch
from net.storage import library, sketches
from net.storage.sketches import Kept, Problem, Unreadable
from tests.support.paths import FIXTURES

SAMPLE = json.loads((FIXTURES / "sketch-1.json").read_text())


def put(content):
    path = sketches.new_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content))
    return path


def test_the_first_version_opens_whatever_is_added_to_it():
    floors = (("start", "red", "", "ladder:2", "blue"), ("", "green", "", ""))
    sketch = Sketch(floors, tuple(map(parse_card, ["red/3", "red/3", "plus/cheat"])), "L’île")
    for path in (FIXTURES / "sketch-1.json", put(SAMPLE | {"later": 1})):
        assert sketches.load(path) == Kept(path, sketch, library.folder() / "island.json", 2914573086)


def test_several_are_kept_and_the_latest_comes_first():
    old = Kept(sketches.new_path(), Sketch.blank("old"), library.folder() / "met" / "theirs.json")
    new = Kept(sketches.new_path(), Sketch.blank("new").with_deck(()))
    sketches.keep(old)
    sketches.keep(new)
    os.utime(old.path, (1, 1))
    assert sketches.entries() == [new, old]
    sketches.delete(new.path)
    assert sketches.entries() == [old]


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ({"version": 2}, Problem.NEWER),
        *((text, Problem.DAMAGED) for text in ("", "[]", "{}", "null", json.dumps(SAMPLE)[:60])),
        (SAMPLE | {"floors": [["red"]]}, Problem.DAMAGED),
        (SAMPLE | {"deck": ["pink/3"]}, Problem.DAMAGED),
        (SAMPLE | {"deck": ["red/3"] * 501}, Problem.DAMAGED),
        (SAMPLE | {"replacing": "/elsewhere.json"}, Problem.DAMAGED),
    ],
)
def test_one_that_cannot_be_read_is_listed_and_left(content, problem):
    path = put(content)
    before = path.read_bytes()
    assert sketches.entries() == [Unreadable(path, problem)]
    assert path.read_bytes() == before
