import json
import shutil
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest

from net.messages.players import Player
from net.storage import paths
from net.storage.profiles import Profile, store
from net.storage.profiles.stars import StageResult
from rulz_qt.household import Household, household
from rulz_qt.preference_values import DEFAULTS, PERSONAL
from rulz_qt.preferences import preferences, settings_file
from tests.support.paths import FIXTURES, ROOT

RELEASED = ["settings-1.json", "settings-of-the-first-release.json", "settings-before-profiles.json"]


def install(sample):
    paths.config_dir().mkdir(parents=True, exist_ok=True)
    shutil.copy(FIXTURES / sample, settings_file())


def stored():
    return json.loads(settings_file().read_bytes())


def edit(*dropped, **values):
    kept = {key: value for key, value in stored().items() if key not in dropped}
    settings_file().write_text(json.dumps(kept | values))
    preferences.load()


def names():
    return [person.name for person in household.everyone()]


@pytest.fixture
def max_():
    """Zoé is the first player, and Max is playing."""
    install("settings-before-profiles.json")
    preferences.load()
    household.choose(household.add("Max", 1).id)
    return household.current


def test_a_profile_has_the_defaults_of_the_settings():
    assert {key: getattr(Profile("new"), key) for key in PERSONAL} == {key: DEFAULTS[key] for key in PERSONAL}


def test_a_first_start_writes_nothing(rulz_home):
    assert (household.everyone(), list(rulz_home.iterdir())) == ((Profile("first"),), [])


@pytest.mark.parametrize("sample", RELEASED)
def test_released_settings_become_the_first_players_and_stay_as_they_were(sample):
    install(sample)
    preferences.load()
    expected = {key: set(value) if isinstance(value, list) else value for key, value in stored().items()}
    del expected["version"]
    assert {key: getattr(preferences, key) for key in expected} == expected
    on_disk, personal = household.store.read("first"), expected.keys() & PERSONAL
    assert {key: getattr(on_disk, key) for key in personal} == {key: expected[key] for key in personal}
    assert (names(), settings_file().read_bytes()) == (["Zoé"], (FIXTURES / sample).read_bytes())


def test_two_copies_that_start_together_make_one_first_player():
    install("settings-1.json")
    script = """
import sys
from rulz_qt.preferences import preferences
print(flush=True), input()
preferences.load()
preferences.update(puzzles_done=preferences.puzzles_done | {sys.argv[1]})
"""
    start = partial(subprocess.Popen, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    with (
        start([sys.executable, "-c", script, "a"]) as one,
        start([sys.executable, "-c", script, "b"]) as other,
    ):
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            copy.stdin.write(b"\n")
    preferences.load()
    assert (names(), preferences.puzzles_done) == (["Zoé"], {"one-more-step", "a", "b"})


def test_each_has_their_own_settings_and_shares_the_computers(max_):
    assert (preferences.name, preferences.lessons_done, preferences.foresight) == ("Max", set(), True)
    preferences.update(bot_level="easy", lessons_done={"turn"}, volume=0.5)
    preferences.load()
    assert (preferences.name, preferences.bot_level, preferences.lessons_done) == ("Max", "easy", {"turn"})
    household.choose("first")
    assert (preferences.name, preferences.bot_level, preferences.volume) == ("Zoé", "expert", 0.5)


def test_an_earlier_release_finds_the_first_players_settings(max_):
    preferences.update(pawn=2)
    household.change("first", partial(replace, name="Zoe"))
    released = json.loads((FIXTURES / "settings-before-profiles.json").read_bytes())
    assert stored() == released | {"name": "Zoe", "current_profile": max_.id}


def test_an_edit_of_the_settings_reaches_the_first_player_alone(max_):
    edit("name", "foresight", nom="Zaza", lessons_done=[])
    assert household.current == max_
    household.choose("first")
    assert (preferences.name, preferences.foresight, preferences.lessons_done) == ("Zaza", True, set())


@pytest.mark.parametrize(
    "accident", [lambda file: file.unlink(), lambda file: file.write_bytes(b"\0" * 9)], ids=["gone", "zeros"]
)
def test_progress_outlives_the_settings_file(max_, accident):
    accident(settings_file())
    preferences.load()
    preferences.update(muted=True)
    preferences.load()
    assert (names(), preferences.pawn, preferences.puzzles_done) == (["Zoé", "Max"], 4, {"one-more-step"})


def test_damage_to_the_settings_costs_the_first_player_no_choice(max_):
    settings_file().write_text(f'{{"current_profile": "{max_.id}", "na')
    preferences.load()
    preferences.update(muted=True)
    household.choose("first")
    assert (preferences.bot_level, stored()["bot_level"], stored()["name"]) == ("expert", "expert", "Zoé")


def test_the_settings_go_to_the_next_player_when_the_first_is_removed(max_):
    other_copy = Household()
    other_copy.load()
    other_copy.choose("first")
    household.remove("first")
    assert other_copy.change("first", partial(replace, pawn=3)) is None
    assert (names(), stored()["name"], stored()["lessons_done"]) == (["Max"], "Max", [])
    assert other_copy.current == max_
    edit(name="Maxime")
    assert (names(), household.current.id) == (["Maxime"], max_.id)


def test_a_start_reads_only_the_current_player(max_, monkeypatch):
    read, real = [], store.ProfileFile
    monkeypatch.setattr(store, "ProfileFile", lambda path: read.append(path.stem) or real(path))
    preferences.load()
    assert read == [max_.id]


def test_the_game_goes_on_where_nothing_can_be_written(rulz_home):
    for folder in ("data", "config"):
        (rulz_home / folder).write_text("A file has taken the folder's place.")
    preferences.load()
    preferences.update(name="Zoé", lessons_done={"turn"})
    household.change("first", partial(replace, stages=(StageResult("one"),)))
    assert len(household.troubles) == 1
    household.add("Max", 1)
    for folder in ("data", "config"):
        assert (names(), preferences.lessons_done) == (["Zoé", "Max"], {"turn"})
        (rulz_home / folder).unlink()
    household.save_the_rest()
    preferences.load()
    assert (names(), stored()["name"], len(household.current.stages)) == (["Zoé", "Max"], "Zoé", 1)


@pytest.mark.parametrize(
    ("players", "own", "expected"),
    [
        ([Player("", 0), Player("MAX", 3), Player("", 2)], [0, 1, 2], {0: "", 1: "Max"}),
        ([Player("", 2), Player("", 0)], [0, 1], {1: ""}),
        ([Player("", 2), Player("", 0, "easy")], [0, 1], {0: ""}),
        ([Player("", 2), Player("Max", 1, "easy")], [0, 1], {}),
        ([Player("Max", 1), Player("Max 2", 2)], [1], {1: "Max"}),
        ([Player("Max", 1), Player("Max 2", 2)], [0, 1], {0: "Max"}),
        ([Player("Ada", 1), Player("Max 2", 2)], [0, 1], {}),
    ],
)
def test_whom_the_seats_stand_for(players, own, expected):
    household.add("Max", 1)
    assert {seat: person.name for seat, person in household.seated(players, own).items()} == expected
