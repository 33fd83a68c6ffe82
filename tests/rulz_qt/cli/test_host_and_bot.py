"""`rulz host` and `rulz bot`, as real processes on loopback."""

import json
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress

import pytest

import resources
from net.storage import disk, saves
from rulz_qt.cli import main
from tests.support.paths import ROOT

HOST = ("host", "--bind=127.0.0.1", "--autostart", "--once")


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")


@pytest.fixture
def rulz():
    """Starts the command where Qt cannot be imported."""
    script = "import sys; sys.modules['PySide6'] = None; from rulz_qt.cli import main; sys.exit(main())"
    with ExitStack() as stack:

        def start(*arguments):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            process = subprocess.Popen(
                [sys.executable, "-c", script, *map(str, arguments)], cwd=ROOT, **pipes
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        yield start


def address_of(host):
    return host.stdout.readline().split()[-1]


def wait_for_moves(path, count):
    while True:
        with suppress(saves.SaveError):
            if saves.read(path).position(-1).ledger.moves >= count:
                return
        time.sleep(0.02)


def result(process):
    out, errors = process.communicate()
    assert (process.returncode, errors) == (0, "")
    return json.loads(out.splitlines()[-1])


def test_a_game_outlives_the_killing_of_a_bot_and_of_its_host(rulz, tmp_path):
    path = tmp_path / "game.rulz"
    host = rulz(*HOST, "--port=0", "--seats=3", "--bots=greedy", "--save", path)
    address = address_of(host)
    # So slow that the game waits at its first move.
    slow, quick = (
        rulz("bot", address, "--name=Ada", "--pace=200"),
        rulz("bot", address, "--name=Bob", "--pace=0.01"),
    )
    wait_for_moves(path, 0)
    slow.kill()
    slow.wait()
    again = rulz("bot", address, "--name=Ada", "--level=random", "--pace=0")
    wait_for_moves(path, 15)
    host.kill()
    host.wait()
    results = [result(process) for process in (rulz(*HOST, "--resume", path), again, quick)]
    last = saves.read(path).position(-1)
    winner = None if last.state.winner is None else last.state.winner + 1
    assert results == [{"winner": winner, "moves": last.ledger.moves}] * 3


def test_a_bot_exits_1_if_a_move_it_saw_is_undone(rulz, tmp_path):
    path = tmp_path / "game.rulz"
    host = rulz(*HOST, "--port=0", "--seats=4", "--bots=random,random,random", "--save", path)
    bot = rulz("bot", address_of(host), "--pace=0.1")
    wait_for_moves(path, 20)
    host.kill()
    host.wait()
    rows = path.read_bytes().splitlines(keepends=True)
    first_step = next(at for at, row in enumerate(rows) if b'"type":"step"' in row)
    path.write_bytes(b"".join(rows[: first_step + 1]))
    rulz(*HOST, "--resume", path)
    assert "undone" in bot.communicate()[1]
    assert bot.returncode == 1


def test_bots_alone_on_another_set(tmp_path, capsys):
    path, short = tmp_path / "game.rulz", resources.path("sets", "short.json")
    path.touch()
    assert (
        main(
            [*HOST, "--port=0", "--seats=2", "--bots=greedy, Random:cat", f"--set={short}", f"--save={path}"]
        )
        == 0
    )
    assert set(json.loads(capsys.readouterr().out.splitlines()[-1])) == {"winner", "moves"}
    assert saves.read(path).settings.set_name == "short"
    assert [(each.bot, each.pawn) for each in saves.read(path).players] == [("greedy", 1), ("random", 0)]


def test_a_damaged_save_names_its_last_good_round(tmp_path, capsys):
    path = tmp_path / "game.rulz"
    main([*HOST, "--port=0", "--seats=2", "--bots=greedy,greedy", f"--save={path}"])
    path.write_bytes(path.read_bytes().replace(b'"number":20,', b'"number":21,'))
    assert main(["host", f"--resume={path}"]) == 2
    assert "go on from round" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("host --save FILE", "this file exists"),
        ("host --port 0 --save FILE/game.rulz", "cannot save there"),
        ("host --resume FILE", "not a RULZ save"),
        ("host --resume FILE.missing", "no such file"),
        ("host --set FILE", "notes.txt"),
        ("host --seats 2 --bots greedy,greedy,greedy", "do not fit"),
        ("host --seats 7", "from 2 to 6"),
        ("host --port 70000", "from 0 to 65535"),
        ("host --bots genius", "not a level"),
        ("host --bots easy:owl,greedy:owl", "only one owl"),
        ("bot 127.0.0.1:1 --level greedy:wolf", "not a character"),
        ("bot 127.0.0.1:port", "not a port"),
        ("bot what? --pace nan", "not a number of seconds"),
    ],
)
def test_bad_input_exits_2_with_its_cause(tmp_path, capsys, arguments, cause):
    path = tmp_path / "notes.txt"
    path.write_text("precious")
    with pytest.raises(SystemExit, match=r"^2$"):
        sys.exit(main([word.replace("FILE", str(path)) for word in arguments.split()]))
    assert cause in capsys.readouterr().err
    assert path.read_text() == "precious"


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals, and moving an open file")
def test_a_lobby_outlives_a_kill_and_a_resumed_one_an_interrupt(rulz, tmp_path):
    path = tmp_path / "game.rulz"
    host = rulz(*HOST, "--port=0", "--seats=2", "--bots=random", "--save", path)
    address = address_of(host)
    for stop in (signal.SIGKILL, signal.SIGINT):
        host.send_signal(stop)
        host.wait()
        host = rulz(*HOST, "--resume", path)
        assert address_of(host) == address
    disk.replace(path, b"precious")
    bot = rulz("bot", address, "--pace=0")
    assert f"Saving to {tmp_path / 'game-1.rulz'}\n" in [host.stdout.readline() for _ in range(3)]
    assert result(bot)["moves"] == saves.read(tmp_path / "game-1.rulz").position(-1).ledger.moves
    assert path.read_bytes() == b"precious"
