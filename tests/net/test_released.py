"""The first release and today's code play each other, as real processes on loopback."""

import io
import json
import os
import subprocess
import sys
import zipfile
from contextlib import ExitStack

import pytest

from tests.support.paths import ROOT

RELEASE = "a8774c0bf35ba62fd8d07774e5e88cb930b6e2fd"
PACKAGES = ("core", "net", "resources", "rulz_qt")
#: The checkout is installed, so it would stand in silently for any package that the folder lacked.
RULZ = f"""
import os, pathlib, sys
sys.path.insert(0, os.getcwd())
for name in {PACKAGES}:
    assert pathlib.Path(__import__(name).__file__).parents[1].samefile("."), name
from rulz_qt.cli import main
sys.exit(main())
"""


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    if not (ROOT / ".git").exists() and not os.environ.get("CI"):
        pytest.skip("the release is taken from the history, and this is not a git checkout")
    archive = subprocess.run(
        ["git", "archive", "--format=zip", RELEASE, *PACKAGES], cwd=ROOT, capture_output=True
    )
    assert archive.returncode == 0, f"the whole history is needed (git fetch --unshallow): {archive.stderr}"
    folder = tmp_path_factory.mktemp("released")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder


@pytest.mark.parametrize("old", ["host", "bot"])
def test_a_bot_finishes_a_game_at_a_host_of_the_other_version(released, old):
    with ExitStack() as stack:

        def start(command, *arguments):
            process = subprocess.Popen(
                [sys.executable, "-c", RULZ, command, "--password=sésame", *arguments],
                cwd=released if command == old else ROOT,
                stdout=subprocess.PIPE,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        def result(process):
            out, _ = process.communicate(timeout=120)
            assert process.returncode == 0
            return json.loads(out.splitlines()[-1])

        options = "--bind=127.0.0.1 --port=0 --seats=3 --bots=greedy,easy --autostart --once"
        host = start("host", *options.split())
        bot = start("bot", host.stdout.readline().split()[-1], "--pace=0")
        heard = result(bot)
        assert heard == result(host)
        assert heard["moves"] > 0
