"""The household's sets, and the rules that a player last chose."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from core import sets
from core.cards import parse_card
from core.files.mistakes import Cause
from net.storage import library
from net.storage.chosen_rules import ChosenRules
from net.storage.profiles.last_rules import LastRules


def made(count=1, name="Mine"):
    short = sets.named("short")
    return replace(short, deck=tuple(sorted(short.deck + (parse_card("red/1"),) * count)), set_name=name)


def kept():
    return [entry.settings for entry in library.entries()]


def by_hand(name, text):
    library.folder().mkdir(parents=True, exist_ok=True)
    (path := library.folder() / name).write_text(text, encoding="utf-8")
    return path


def test_a_set_is_kept_once_for_each_name_whatever_its_house_rules():
    entry = library.keep(replace(made(), hand_size=3))
    assert (entry.file, sets.load(entry.path)) == ("Mine.json", made())
    assert library.keep(made()) == entry
    other = library.keep(made(name="Other"))
    assert len(kept()) == 2
    assert [library.find(made(name=name).without_actions()) for name in ("Mine", "Other")] == [entry, other]


@pytest.mark.parametrize(
    "text",
    [
        '{"floors": [["Départ", "rouge", "bleu", "échelle"]]}',
        "{étages: [[start, red, blue, ladder]]} // Ours",
        '{"deck": {"red/3": 4}}',
    ],
)
def test_a_set_that_was_typed_is_known_for_the_same(text):
    path = by_hand("typed.txt", text)
    assert library.keep(sets.load(path)).path == path


def test_namesakes_that_are_kept_at_once_overwrite_nothing():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(library.keep, [made(1 + count // 2) for count in range(12)]))
    assert sorted(len(each.deck) for each in kept()) == [len(made(count).deck) for count in range(1, 7)]


def test_editing_keeps_the_file_and_a_copy_of_what_was_written_by_hand():
    path = by_hand("box.json", '{"deck": {"red/3": 4}} // From the attic')
    library.keep(made(1), path)
    assert library.keep(made(2, "Renamed"), path).path == path
    assert kept() == [made(2, "Renamed")]
    assert ["attic" in copy.read_text() for copy in library.folder().glob("box.json.*")] == [True]


def test_a_damaged_file_is_listed_with_its_cause_and_left_alone():
    path = by_hand("Mine.json", '{"name": "Mine", "deck": {"red/7": 4}}')
    (entry,) = library.entries()
    assert (entry.name, entry.settings, entry.content.mistake.cause) == ("Mine", None, Cause.UNKNOWN_HALF)
    assert library.keep(made(), path).path != path
    path.write_text(path.read_text().replace("7", "6"))
    assert sorted(len(each.deck) for each in kept()) == [4, len(made().deck)]


def test_a_failed_write_leaves_the_set_as_it_was(monkeypatch):
    path = library.keep(made()).path
    monkeypatch.setattr("net.storage.disk.write", lambda *_: os.write(-1, b""))
    with pytest.raises(OSError, match="descriptor"):
        library.keep(made(2), path)
    assert kept() == [made()]


def test_a_table_adds_only_a_set_that_is_new():
    library.keep(made())
    only_actions = replace(made(), deck=(parse_card("action/red"),) * 2)
    for settings in (sets.standard(), sets.named("hive"), made(name="Theirs"), only_actions):
        library.meet(replace(settings, hand_size=7).without_actions())
    assert kept() == [made()]


def test_a_set_met_without_its_action_cards_gets_them_later():
    library.meet(made().without_actions())
    assert kept() == [made().without_actions()]
    library.meet(made())
    assert [(entry.settings, entry.was_met) for entry in library.entries()] == [(made(), True)]


def test_hosts_cannot_fill_the_disk(monkeypatch):
    monkeypatch.setattr(library, "MAX_MET", 3)
    monkeypatch.setattr(library, "MAX_MET_A_DAY", 2)
    counts = []
    for _ in range(2):
        for count in range(1, 6):
            library.meet(made(count))
        counts.append(len(kept()))
        for entry in library.entries():
            os.utime(entry.path, (0, 0))
    assert counts == [2, 3]
    assert library.keep(made(9)).settings == made(9)


def test_the_last_rules_follow_a_set_that_is_edited_and_outlive_it():
    path = library.keep(made()).path
    settings = replace(made(), ladder_price=1).without_actions()
    last = ChosenRules.of(settings).to_remember()
    assert last == LastRules("Mine", "Mine.json", (("ladder_price", 1),), action_cards=False)
    assert ChosenRules.recalled(last).settings == settings
    library.keep(made(2), path)
    assert ChosenRules.recalled(last).base == made(2)
    path.unlink()
    assert ChosenRules.recalled(last).settings == replace(sets.standard(), ladder_price=1).without_actions()
    assert last.still_there() == ChosenRules.recalled(last).to_remember()


def test_last_rules_from_another_release_give_a_game():
    last = LastRules("moon", "", (("jokers", 2), ("table_size", 99), ("starting_hand", 8), ("hand_size", 3)))
    assert ChosenRules.recalled(last).settings == replace(sets.standard(), hand_size=3, starting_hand=3)
