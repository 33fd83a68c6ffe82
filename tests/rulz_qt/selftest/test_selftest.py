"""`rulz selftest` passes on a whole game, and fails on a broken one."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import resources
from net.lan import search
from rulz_qt import selftest
from rulz_qt.selftest import assets, network
from rulz_qt.selftest.runner import Failure
from tests.support.network import run
from tests.support.paths import ROOT

#: Steps that go wrong in each of the ways that the runner has to notice.
FAULTY_STEPS = """
import asyncio, sys
from PySide6.QtCore import QTimer
from rulz_qt.selftest.runner import Runner, Unavailable, until

async def fine(window): return "done"
async def lacks(window): raise Unavailable("no speaker")
async def raises(window): raise ValueError("bad")
async def hangs(window): await asyncio.Event().wait()
async def closes(window):
    await until(window.isVisible)
    window.close()
    await hangs(window)
async def slot(window):
    QTimer.singleShot(0, lambda: 1 / 0)
    await hangs(window)

sys.exit(not Runner({name: globals()[name] for name in sys.argv[2:]}, float(sys.argv[1])).run())
"""


def python(*arguments, cwd=ROOT, env=None):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")


def verdicts(output):
    return {name: verdict for verdict, name in re.findall(r"^(ok|skip|FAIL) +(\w+)", output, re.MULTILINE)}


def test_it_passes_with_no_display_and_writes_nothing_of_the_users(tmp_path, rulz_home):
    unset = ("DISPLAY", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "XDG_") if sys.platform == "linux" else ()
    variables = {name: value for name, value in os.environ.items() if not name.startswith(unset)}
    variables |= {"HOME": str(tmp_path), "TMPDIR": str(tmp_path)}
    result = python("-m", "rulz_qt", "selftest", "--patience", "200", env=variables)
    assert result.returncode == 0, result.stdout + result.stderr
    assert verdicts(result.stdout) == dict.fromkeys(selftest.STEPS, "ok") | {"sound": "skip"}
    assert "over an encrypted link to 127.0.0.1:" in result.stdout
    assert [*tmp_path.iterdir(), *rulz_home.iterdir()] == []


@pytest.mark.parametrize("name", ["art/glyphs/offline.svg", "art/app.svg"])
def test_it_fails_when_a_resource_is_taken_away(tmp_path, name):
    for package in ("core", "net", "resources", "rulz_qt"):
        shutil.copytree(ROOT / package, tmp_path / package)
    (tmp_path / "resources" / name).unlink()
    result = python("-m", "rulz_qt", "selftest", "--patience", "200", cwd=tmp_path)
    assert result.returncode == 1
    assert re.search(f"^FAIL .*{Path(name).name}", result.stdout, re.MULTILINE), result.stdout


@pytest.mark.parametrize(
    ("patience", "expected", "words"),
    [
        (3600, {"raises": "FAIL", "slot": "FAIL", "lacks": "skip", "fine": "ok"}, "ZeroDivisionError"),
        (0.1, {"hangs": "FAIL"}, "not done after 0.1 s"),
        (200, {"fine": "ok", "closes": "FAIL"}, "the window was closed"),
    ],
)
def test_each_kind_of_fault_is_a_failure(patience, expected, words):
    result = python("-c", FAULTY_STEPS, str(patience), *expected)
    assert (result.returncode, verdicts(result.stdout)) == (1, expected)
    assert words in result.stdout


def test_a_link_that_turns_out_plain_is_a_failure(monkeypatch):
    monkeypatch.setattr(search, "TLS", "what no host offers")
    with pytest.raises(Failure, match="not encrypted"):
        run(network.guest_plays(None))


def test_a_cryptography_that_does_not_load_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "cryptography", None)
    with pytest.raises(Failure, match="cryptography does not load"):
        run(network.guest_plays(None))


def test_the_inventory_lists_every_resource():
    folder = resources.path()
    files = (file for file in folder.rglob("[!.]*.*") if file.suffix not in (".py", ".pyc", ".po"))
    present = {file.relative_to(folder).as_posix() for file in files} - {"inventory.txt"}
    listed = set(assets.inventory())
    assert sorted(present - listed) == [], "add these lines to resources/inventory.txt"
    assert sorted(listed - present) == [], "remove these lines from resources/inventory.txt"


@pytest.mark.parametrize(
    "name",
    ["art/logo.svg", "fonts/Nunito-Bold.ttf", "sets/short.json", "sounds/die.wav", "translations/fr.mo"],
)
@pytest.mark.parametrize("share_left", [0, 0.01])
def test_a_resource_that_is_cut_short_is_named(qapp, tmp_path, monkeypatch, name, share_left):
    assert assets.problem_with(name) is None
    whole, cut = resources.path(name).read_bytes(), tmp_path / Path(name).name
    cut.write_bytes(whole[: int(len(whole) * share_left)])
    monkeypatch.setattr(resources, "path", lambda _name: cut)
    assert assets.problem_with(name) == f"{name} does not load"
