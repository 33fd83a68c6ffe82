import json
import subprocess
import sys

import pytest

from rulz_qt.cli import main
from tests.support.paths import ROOT

TIMINGS = ("cpu_seconds", "think_ms_p95")


def sim(capsys, *arguments):
    assert main(["sim", "--json", *arguments]) == 0
    out, err = capsys.readouterr()
    assert not err
    return json.loads(out)


def games_only(results):
    return {name: value for name, value in results.items() if name not in TIMINGS}


def test_json_has_the_promised_fields(capsys):
    results = sim(capsys, "--players", "random,random,greedy", "--games", "9")
    assert list(results) == ["games", "unfinished", "wins", "rounds_median", "decisions", *TIMINGS]
    assert sum(results["wins"]) + results["unfinished"] == results["games"] == 9
    assert results["wins"][2] > 4
    assert results["decisions"] > 9 * results["rounds_median"] > 0


def test_a_seed_gives_the_same_games_whatever_the_jobs(capsys):
    series = ("--players", "greedy,easy,random", "--games", "7", "--seed")
    alone = games_only(sim(capsys, *series, "5"))
    assert games_only(sim(capsys, *series, "5", "--jobs", "2")) == alone
    assert games_only(sim(capsys, *series, "6")) != alone


def test_text_shows_shares_and_a_terminal_shows_progress(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["sim", "--players", "greedy,random", "--games", "2"]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[1].split() == ["greedy", "2", "100.0%", "34.2%", "to", "100.0%"]
    assert "\r1 of 2 games" in err


def test_characters_are_named_in_the_results(capsys):
    assert main(["sim", "--players", "greedy:rabbit,easy:rabbit", "--games", "1"]) == 0
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines()[1:3]]
    assert names == ["greedy:rabbit", "easy:rabbit"]


def test_a_set_of_ones_own(capsys, tmp_path):
    path = tmp_path / "short.json"
    floor = ["start", "red", "ladder:finish", "blue", "green", "red", "blue", "green"]
    path.write_text(json.dumps({"floors": [floor], "deck": {"red/3": 20, "blue/1": 20}}))
    series = ("--players", "greedy,greedy", "--games", "5")
    assert (
        sim(capsys, *series, "--set", str(path))["rounds_median"]
        < sim(capsys, *series)["rounds_median"] / 1.5
    )


def test_a_missing_set_is_named(capsys, tmp_path):
    assert main(["sim", "--set", str(tmp_path / "gone.json")]) == 2
    assert "gone.json: cannot be read" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--players", "greedy,human", "'human' is not a bot"),
        ("--players", "Greedy, Human", "'human' is not a bot"),
        ("--players", "greedy,greedy:wolf", "'wolf' is not a character"),
        ("--players", "greedy,", "'' is not a bot"),
        ("--players", "greedy", "2 to 6 players, not 1"),
        ("--players", ",".join(["easy"] * 7), "2 to 6 players, not 7"),
        ("--games", "0", "'0' is not a whole number of 1 or more"),
        ("--games", "many", "'many' is not a whole number"),
        ("--jobs", "-1", "'-1' is not a whole number"),
        ("--seed", "1.5", "invalid int value"),
    ],
)
def test_bad_arguments_exit_2_with_the_cause(capsys, option, value, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["sim", option, value])
    assert cause in capsys.readouterr().err


def test_it_never_loads_qt():
    script = (
        "import sys, rulz_qt.cli; rulz_qt.cli.main(['sim', '--games', '1']); print('PySide6' in sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines()[-1] == "False"
