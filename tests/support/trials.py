"""What the trials share. They need `run.py bundle` to have run, on Linux."""

import json
import os
import platform
import re
import subprocess
from contextlib import contextmanager

from rulz_qt import __version__
from tests.support.paths import ROOT

DIST = ROOT / "dist"
FROZEN = DIST / "rulz" / "rulz"
ARCHIVE = DIST / f"rulz-{__version__}-linux-{platform.machine()}.tar.gz"
SELFTEST = ("selftest", "--patience", "200")
#: Root may write anywhere, unless it gives up that power.
BOUND_BY_MODES = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()


def deb():
    return max(DIST.glob("rulz_*.deb"), key=lambda file: file.stat().st_mtime)


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@contextmanager
def started(*command, **options):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def x_server(*options):
    """Gives the environment variables that send a window to it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x900x24", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()


def assert_passed(output, platform="offscreen"):
    assert re.search(f"^ok +window .* on {platform}$", output, re.MULTILINE), output
    assert output.splitlines()[-1].startswith("Passed"), output


def last_json(output):
    return json.loads(output.splitlines()[-1])
