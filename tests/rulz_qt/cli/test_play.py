import json
import signal
import subprocess
import sys
import time

import pytest

from core.journey import stages
from net.storage import paths, saves
from net.storage.profiles.days import today
from rulz_qt import app
from rulz_qt.cli import main
from tests.support.paths import ROOT
from tests.support.recorded import recorded

SCENARIO = [{"name": "s", "players": [{"at": "2:3", "hand": ["red/3"]}, {}], "dice": [4], "moves": []}]


@pytest.fixture
def rulz(open_window, monkeypatch):
    """Runs a command in the tests' own application, and gives whoever sits at its window."""
    visitors = []

    def run(opening, language):
        visitors.append(user := open_window(language or "en"))
        if opening:
            opening(user.window)
        return 0

    def rulz(*words):
        assert main([str(word) for word in words]) == 0
        return visitors[-1]

    monkeypatch.setattr(app, "run", run)
    return rulz


@pytest.fixture
def no_window(monkeypatch):
    monkeypatch.setattr(app, "run", lambda *_: pytest.fail("a window opened"))


def test_rulz_alone_opens_the_start_screen(rulz):
    assert rulz().controls("Play")


def test_a_seed_gives_the_same_game(rulz):
    first, again = (rulz("play", "--players", "greedy, Human", "--seed", 5).screen.client for _ in range(2))
    assert [player.bot for player in first.latest.players] == ["greedy", None]
    decks = [saves.read(save.path).position(0).state.deck for save in saves.list_saves()]
    assert decks[0] == decks[1]
    assert first.latest.game != again.latest.game


def test_a_stage_is_dealt_and_saved_at_once_and_a_seed_repeats_it(rulz):
    for user in (rulz("play", "--stage", 1, "--seed", 5) for _ in range(2)):
        assert user.front is user.screen
    first, again = (saves.read(save.path) for save in saves.list_saves())
    assert (first.header.occasion.stage, first.header.occasion.counts) == (stages()[0].name, True)
    assert first.position(0) == again.position(0)


def test_the_daily_game_is_todays_unless_a_date_is_given(rulz):
    occasions = [rulz("play", "--daily", *day).screen.client.occasion for day in ([], ["2024-02-29"])]
    assert [(each.day, each.counts) for each in occasions] == [(str(today()), True), ("2024-02-29", False)]


def test_a_character_gets_its_pawn_even_if_it_is_the_players_usual_one(rulz):
    players = rulz("play", "--players", "human,easy,Greedy:Cat,easy:owl").screen.client.latest.players
    assert [(each.bot, each.pawn) for each in players] == [(None, 2), ("easy", 3), ("greedy", 0), ("easy", 1)]


def test_a_scenario_gives_the_position_and_the_number_of_seats(rulz, tmp_path):
    (file := tmp_path / "s.json").write_text(json.dumps(SCENARIO), "utf-8-sig")
    update = rulz("play", "--scenario", file).screen.client.latest
    assert [update.view.settings.board.name(square) for square in update.view.squares] == ["2:3", "1:0"]


def test_a_set_is_played_on(rulz):
    assert (
        rulz("play", "--set", ROOT / "resources/sets/short.json").screen.client.latest.view.settings.set_name
        == "short"
    )


@pytest.mark.parametrize("command", [(), ("play",)])
def test_a_save_is_opened(rulz, command):
    screen = rulz("play").screen
    screen.leave()
    assert rulz(*command, saves.unfinished().path).screen.client.latest.game == screen.client.latest.game


def test_a_double_clicked_file_is_explained_in_the_window(rulz, tmp_path):
    assert "no longer there" in rulz(tmp_path / "gone.RULZ").text


@pytest.mark.parametrize("option", [("--scenario",), ("--set",), ()])
@pytest.mark.parametrize(
    "content", [None, b"", b'[{"name": "s", "pla', b"[" * 100_000, b"[]"], ids=lambda c: str(c)[:9]
)
def test_a_bad_file_exits_2_with_its_name(no_window, tmp_path, capsys, option, content):
    file = tmp_path / "bad.file"
    if content is not None:
        file.write_bytes(content)
    assert main(["play", *option, str(file)]) == 2
    assert capsys.readouterr().err.startswith(f"rulz: {file}: ")


def test_the_players_must_match_the_scenario(no_window, tmp_path, capsys):
    (file := tmp_path / "s.json").write_text(json.dumps(SCENARIO))
    assert main(["play", "--scenario", str(file), "--players", "human,human,human"]) == 2
    assert "has 2 players, but --players names 3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--players human", "2 to 6 players"),
        ("--players human,wizard", "'wizard' is not a player"),
        ("--players human,greedy:wolf", "'wolf' is not a character"),
        ("--players human:fox,greedy", "'human:fox' is not a player"),
        ("--players greedy:fox,easy:fox", "only one fox"),
        ("--lang de", "invalid choice"),
        ("--seed 1 game.rulz", "--seed is for a new game"),
        ("--stage 0", "'0' is not a whole number from 1 to 18"),
        ("--stage 19", "'19' is not a whole number from 1 to 18"),
        ("--stage 1 --players human,easy", "--players does not go with --stage"),
        ("--stage 1 --set short", "--set does not go with --stage"),
        ("--stage 1 --scenario s.json", "--scenario does not go with --stage"),
        ("--stage 1 game.rulz", "--stage is for a new game"),
        ("--stage 1 --daily", "--stage does not go with --daily"),
        ("--daily --seed 0", "--seed does not go with --daily"),
        ("--daily 2027-02-30", "'2027-02-30' is not a date"),
        ("--daily 20270131", "write it as YYYY-MM-DD"),
    ],
)
def test_bad_options_name_their_cause(no_window, capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["play", *words.split()])
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_running_game_cleanly(number):
    command = [sys.executable, "-m", "rulz_qt", "play", "--players", "random,random"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as game:
        while not saves.list_saves() and game.poll() is None:
            time.sleep(0.05)
        game.send_signal(number)
        errors = game.communicate()[1]
    assert (game.returncode, "Traceback" in errors) == (0, False)
    assert saves.unfinished() is not None


def test_the_start_screen_loads_neither_the_game_nor_the_network():
    recorded(steps=3, path=paths.new_save())
    code = """import os, sys
from rulz_qt import app, cli
app.import_asyncio_without_ssl = lambda: (print(*sys.modules, flush=True), os._exit(0))
cli.main([])"""
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True, timeout=60).split()
    assert "rulz_qt.screens.start.screen" in loaded
    assert {"asyncio", "core.engine", "rulz_qt.game.screen", "zeroconf", "PySide6.QtMultimedia"}.isdisjoint(
        loaded
    )
