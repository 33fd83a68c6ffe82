import json
import shutil
from pathlib import Path

import pytest

from core.scenarios.forced import ForcedSolver
from net.storage import own_puzzles
from tests.support.missed_wins import a_sure_win

SAMPLE = Path(__file__).parents[2] / "fixtures" / "own-puzzle-1.json"


def file_of(puzzle):
    return own_puzzles.folder_of("ada") / f"{puzzle.name}.json"


def test_a_puzzle_is_its_owners_and_stays_solved_when_found_again():
    puzzle = own_puzzles.keep("ada", a_sure_win())
    assert (own_puzzles.listed("ada"), own_puzzles.listed("ben")) == ([puzzle], [])
    assert [own_puzzles.mark_solved("ada", puzzle) for _ in range(2)] == [True, False]
    assert own_puzzles.keep("ada", a_sure_win(found=9)).solved
    assert len(own_puzzles.listed("ada")) == 1


def test_room_is_made_among_the_solved_and_then_the_oldest(monkeypatch):
    monkeypatch.setattr(own_puzzles, "MOST_KEPT", 3)
    kept = [own_puzzles.keep("ada", a_sure_win(str(day), day)) for day in range(3)]
    own_puzzles.mark_solved("ada", kept[1])
    own_puzzles.keep("ada", a_sure_win("3", 3))
    assert [each.found for each in own_puzzles.listed("ada")] == [3, 2, 0]
    own_puzzles.keep("ada", a_sure_win("4", 4))
    assert [each.found for each in own_puzzles.listed("ada")] == [4, 3, 2]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: json.dumps(data)[:200],
        lambda data: "[]",
        lambda data: json.dumps({**data, "version": 2}),
        lambda data: json.dumps({**data, "players": []}),
        lambda data: json.dumps({**data, "view": {**data["view"], "squares": [999, 0]}}),
        lambda data: json.dumps({**data, "view": {**data["view"], "deck_size": 10**12}}),
    ],
    ids=["cut", "list", "newer", "nobody", "off the board", "huge"],
)
def test_a_damaged_or_newer_file_costs_only_itself_and_is_never_overwritten(spoil):
    good, bad = (own_puzzles.keep("ada", a_sure_win(game)) for game in ("good", "bad"))
    text = spoil(json.loads(file_of(bad).read_text()))
    file_of(bad).write_text(text)
    assert own_puzzles.listed("ada") == [good]
    own_puzzles.keep("ada", bad)
    own_puzzles.mark_solved("ada", bad)
    assert file_of(bad).read_text() == text


def test_the_frozen_sample_opens_and_is_proved_again():
    own_puzzles.folder_of("ada").mkdir(parents=True)
    shutil.copy(SAMPLE, own_puzzles.folder_of("ada") / "d33d084a6135-35-win.json")
    (puzzle,) = own_puzzles.listed("ada")
    assert ForcedSolver(puzzle.view, puzzle.goal).solve()
