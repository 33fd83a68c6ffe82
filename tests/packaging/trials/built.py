"""The archive, the .deb and the frozen program in dist/, as a player would use them."""

import json
import os
import re
import shutil
import sys
import time
from contextlib import ExitStack

import pytest

from bundle import linux
from net.storage import saves
from rulz_qt import __version__
from rulz_qt.screens.about import COMPONENTS
from tests.support.trials import (
    ARCHIVE,
    BOUND_BY_MODES,
    FROZEN,
    ROOT,
    SELFTEST,
    assert_passed,
    deb,
    last_json,
    run,
    started,
    x_server,
)

UNFROZEN = (sys.executable, "-m", "rulz_qt")


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")


def test_the_archive_runs_read_only_under_spaces_and_accents(tmp_path):
    folder, home = tmp_path / "Jeux de société à Noël", tmp_path / "home"
    for each in (folder, home):
        each.mkdir()
    run("tar", "-xzf", ARCHIVE, "-C", folder)
    run("chmod", "-R", "a-w", folder)
    run(*BOUND_BY_MODES, "sh", "-c", '! touch "$0"/rulz/probe', folder)
    try:
        # A bare environment: no display, no PATH, and a locale that knows only ASCII.
        bare = {"HOME": str(home), "LC_ALL": "C"}
        command = (*BOUND_BY_MODES, folder / "rulz" / "rulz", *SELFTEST)
        assert_passed(run(*command, env=bare, cwd=folder))
    finally:
        run("chmod", "-R", "u+w", folder)
    assert list(home.iterdir()) == []


def test_a_frozen_copy_without_one_of_its_files_fails(tmp_path):
    copy = shutil.copytree(FROZEN.parent, tmp_path / "rulz", symlinks=True)
    (copy / "_internal/resources/art/glyphs/offline.svg").unlink()
    with started(copy / "rulz", *SELFTEST) as selftest:
        assert "art/glyphs/offline.svg is missing" in selftest.stdout.read()
        assert selftest.wait() == 1


def test_every_library_is_found():
    own = {"LD_LIBRARY_PATH": str(FROZEN.with_name("_internal")), "PATH": os.defpath}
    binaries = [file for file in linux.binaries_in(FROZEN.parent) if file.name != "libqgtk3.so"]
    assert re.findall(r"\S+(?= => not found)", run("ldd", *binaries, env=own)) == []


def test_the_commands_say_what_they_say_unfrozen():
    assert run(FROZEN, "--version") == f"RULZ {__version__}\n"
    commands = re.findall(r"^    (\w+)  ", run(FROZEN, "--help"), re.MULTILINE)
    assert {"bot", "host", "join", "play", "scenario", "selftest", "sim"} <= set(commands)
    for command in commands:
        assert run(FROZEN, command, "--help") == run(*UNFROZEN, command, "--help", cwd=ROOT)


def test_scenarios_and_simulations_end_as_they_do_unfrozen(tmp_path):
    lesson = json.loads((ROOT / "resources/lessons/puzzles.json").read_bytes())[0]
    (tmp_path / "é.json").write_text(json.dumps([lesson]))
    assert run(FROZEN, "scenario", tmp_path / "é.json") == run(
        *UNFROZEN, "scenario", tmp_path / "é.json", cwd=ROOT
    )

    def simulate(*program):
        report = json.loads(
            run(*program, "sim", "--games", "6", "--seed", "1", "--jobs", "2", "--json", cwd=ROOT)
        )
        return {key: value for key, value in report.items() if key not in ("cpu_seconds", "think_ms_p95")}

    assert simulate(FROZEN) == simulate(*UNFROZEN)


@pytest.mark.parametrize(
    ("host", "guest"), [((FROZEN,), UNFROZEN), (UNFROZEN, (FROZEN,))], ids=["host", "guest"]
)
def test_a_frozen_copy_finishes_a_game_with_an_unfrozen_one(host, guest):
    options = ["--bind", "127.0.0.1", "--port", "0", "--seats", "2", "--autostart", "--once"]
    as_bot = ["--pace", "0", "--password", "échelle"]
    options += as_bot[2:]
    with started(*host, "host", *options, "--set", "resources/sets/short.json", cwd=ROOT) as table:
        address = re.search(r"127\.0\.0\.1:\d+", table.stdout.readline())[0]
        with started(*host, "bot", address, "--name", "Zoé", *as_bot, cwd=ROOT):
            seen_by_guest = last_json(run(*guest, "bot", address, "--name", "Noël", *as_bot, cwd=ROOT))
            assert last_json(table.stdout.read()) == seen_by_guest
    assert seen_by_guest["winner"] in (1, 2)


def wait_for(condition):
    while not condition():  # pytest-timeout ends a hang.
        time.sleep(0.1)


def test_two_copies_at_once_keep_a_game_each(rulz_home):
    def games():
        return [game for game in saves.list_saves() if game.problem is None and game.round > 1]

    settings = rulz_home / "config" / "settings.json"
    settings.parent.mkdir()
    settings.write_text('{"version": 1, "speed": 4.0, "name": "Zoé"}', "utf-8")
    with x_server() as display, ExitStack() as running:
        commands = ([FROZEN, "play", "--players", "greedy,easy", "--seed", seed] for seed in "12")
        copies = [running.enter_context(started(*each, env=os.environ | display)) for each in commands]
        wait_for(lambda: len(games()) == 2)
        with started(FROZEN, "play", games()[0].path, env=os.environ | display) as intruder:
            assert intruder.wait() == 2
        for copy in copies:
            copy.terminate()
        assert [copy.wait() for copy in copies] == [0, 0]
    assert sorted(saves.read(game.path).header.seed for game in saves.list_saves()) == [1, 2]
    assert json.loads(settings.read_bytes()).items() >= {("speed", 4.0), ("name", "Zoé")}


def test_the_deb_passes_its_validators(tmp_path):
    assert not re.search("^[EW]:", run("lintian", "--fail-on", "error", deb()), re.MULTILINE)
    run("dpkg-deb", "--extract", deb(), tmp_path)
    share = tmp_path / "usr" / "share"
    assert run("desktop-file-validate", share / "applications" / "rulz.desktop") == ""
    run("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*"))
    run("update-mime-database", share / "mime")
    run("update-desktop-database", share / "applications")
    assert "application/x-rulz-save:*.rulz" in (share / "mime" / "globs2").read_text()
    assert "application/x-rulz-save=rulz.desktop" in (share / "applications" / "mimeinfo.cache").read_text()


def test_about_names_every_work_whose_licence_ships():
    folder = FROZEN.with_name("licences")
    listed = re.findall(r"^  (\w[\w-]*).*\n    .*: (.*)$", (folder / "README.txt").read_text(), re.MULTILINE)
    assert {name for name, _ in listed} <= {name.split(",")[0] for name, _, _ in COMPONENTS}
    assert len(listed) > 10
    texts = {text for _, texts in listed for text in texts.split(", ")}
    assert texts | {"README.txt"} == {file.name for file in folder.iterdir() if file.stat().st_size > 100}
