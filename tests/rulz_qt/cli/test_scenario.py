import json
import subprocess
import sys

import pytest

from core.scenarios import scenario
from rulz_qt.cli import main
from tests.support.paths import ROOT

FIVE = {
    "name": "un cinq, déjà",
    "players": [{"hand": ["red/5", "gain_token/lose_token"]}, {}],
    "dice": [5],
    "moves": ["roll", "create IF 5 THEN gain_token", "apply 1", "roll"],
    "expect": "ignored",
}
OUTCOME = {
    "name": "un cinq, déjà",
    "at": ["1:5", "1:0"],
    "tokens": [1, 0],
    "hands": [[], []],
    "rules": ["IF 5 THEN gain_token"],
    "spent": [1],
    "triggered": [],
    "active": 1,
    "asked": 1,
    "winner": None,
    "refused": 4,
}
TEXT = json.dumps([FIVE], indent=2, ensure_ascii=False)


@pytest.fixture
def run(tmp_path, capsys):
    def run(content):
        path = tmp_path / "mine.json"
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        code = main(["scenario", str(path)])
        out, error = capsys.readouterr()
        return code, [json.loads(line) for line in out.splitlines()], error

    return run


def second(**changes):
    return json.dumps([FIVE, {**FIVE, "name": "bad", **changes}])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_outcome_a_line_however_the_file_was_saved(run, encoding, newline):
    assert run(TEXT.replace("\n", newline).encode(encoding)) == (0, [OUTCOME], "")


def test_a_scenario_as_typed(run):
    typed = """# Alone, with no square brackets
    {Name: “un cinq, déjà”, 'Players': [{"Hand": ["Rouge / 5", "Gain token/Lose token"], "Last roll": None},
                                        {"tokens": "0", "at": null},],
     "Dice": [5.0], "rules": null, "_rules": ["IF 5 THEN 1>"],
     "moves": ["Roll", "p1: create if 5 then Gain_Token", "APPLY 1", "roll",],}
    """
    assert run(typed) == (0, [OUTCOME], "")


def test_an_arrow_may_stand_apart(run):
    assert run(second(rules=["IF red THEN 3 >"], moves=[]))[1][1]["rules"] == ["IF red THEN 3>"]


def test_an_empty_list_has_no_outcome(run):
    assert run("[]") == (0, [], "")


@pytest.mark.parametrize(
    "move", ["apply 0", "apply 99", "P9: roll", "P0: roll", "target 7", "discard red/1", "create", "plus 1"]
)
def test_known_words_that_break_a_rule_are_an_outcome(run, move):
    code, outcomes, _ = run(second(moves=[move]))
    assert (code, outcomes[1]["refused"]) == (0, 1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        ("", "is empty"),
        (TEXT[:60], "cut short"),
        ("[" * 200_000 + "]" * 200_000, "nested too deeply"),
        ('{"deck": {}}', "must hold a list"),
        ("[[]]", "scenario 1: must be an object"),
        ('[{"name": "a", "moves": []}]', "scenario 1 ('a'): 'players' is missing"),
        ('[{"name": "a",\n"name": "b"}]', "line 2: 'name' is already on line 1"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_with_the_cause(run, content, cause):
    code, outcomes, error = run(content)
    assert (code, outcomes) == (2, [])
    assert "mine.json: " in error
    assert cause in error


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": [{"at": "1:28"}, {}]}, "player 1: 'at': square '1:28' is off the board"),
        ({"players": [{}, {"at": "4:0"}]}, "player 2: 'at': square '4:0' is off the board"),
        ({"players": [{"at": [3]}, {}]}, "must be text"),
        ({"players": [{}]}, "2 to 6 players"),
        ({"players": [{"tokens": -1}, {}]}, "'tokens'"),
        ({"players": [{"tokens": True}, {}]}, "whole number"),
        ({"players": [{"tokens": 1.5}, {}]}, "whole number"),
        ({"players": [{"tokens": "1,000"}, {}]}, "whole number"),
        ({"players": [{"tokens": 1, "Tokens": 2}, {}]}, "unknown key 'Tokens'"),
        ({"players": [{"token": 1}, {}]}, "unknown key 'token'"),
        ({"players": [{"last_roll": 0}, {}]}, "1 to 6"),
        ({"players": [{"hand": ["red/3"] * 6}, {}]}, "a hand holds 5"),
        ({"deck": ["pink/3"]}, "'deck', item 1: 'pink'"),
        ({"dice": [7]}, "1 to 6"),
        ({"dice": []}, "move 1 rolls the die"),
        ({"rules": ["IF red THEN x2"]}, "not a legal rule"),
        ({"rules": ["THEN 1> IF red"]}, "in the order"),
        ({"rules": ["IF red THEN 1>"] * 11}, "the table holds 10"),
        ({"moves": ["end", "jump"]}, "'moves', item 2: 'jump' is not a move"),
        ({"moves": ["apply"]}, "needs a rule's number"),
        ({"moves": ["roll 6"]}, "unexpected '6'"),
        ({"moves": "roll"}, "must be a list"),
    ],
)
def test_a_bad_scenario_is_named_with_the_cause(run, changes, cause):
    code, outcomes, error = run(second(**changes))
    assert (code, outcomes) == (2, [])
    assert "mine.json: scenario 2 ('bad'): " in error
    assert cause in error


def test_a_file_may_hold_thousands_of_scenarios_up_to_the_limit(run):
    assert scenario.MAX_BYTES >= 50_000_000
    text = json.dumps([FIVE] * 2000).ljust(scenario.MAX_BYTES)
    assert run(text) == (0, [OUTCOME] * 2000, "")
    code, _, error = run(text + " ")
    assert code == 2
    assert "too large" in error


def test_the_command_needs_no_qt():
    command = [sys.executable, "-X", "importtime", "-m", "rulz_qt", "scenario", "tests/core/cases/rules.json"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert len(done.stdout.splitlines()) == 43
    assert "core.engine" in done.stderr
    assert "PySide6" not in done.stderr
