"""What macOS asks of the application, acted out in a process that has one of its own."""

import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

DOUBLE_CLICKS = """
import asyncio, sys
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from rulz_qt import app
from rulz_qt.screens.parts import saved_games

def double_click(name):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(name))

def new_window(*arguments, make=app.new_window, **options):
    double_click("early.rulz")
    return make(*arguments, **options)

def opening(window):
    print(QApplication.arguments()[1:])
    loop = asyncio.get_running_loop()
    loop.call_soon(double_click, "set.json")
    loop.call_soon(double_click, "later.RULZ")
    loop.call_soon(window.close)

app.new_window = new_window
saved_games.open_file = lambda window, path: print(path, window.isVisible())
app.run(opening)
"""

APP_NAP = """
import sys, types
from rulz_qt.application import Application

sys.modules["appnope"] = types.SimpleNamespace(nope=lambda: print("awake", Application.instance()))
sys.platform = sys.argv[1]
Application()
"""


def python(*arguments, **variables):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True)


def test_a_save_is_opened_whether_its_double_click_comes_before_the_window_or_after():
    result = python("-c", DOUBLE_CLICKS, "play", "typed.rulz")
    assert result.stdout.splitlines() == ["['typed.rulz']", "early.rulz True", "later.RULZ True"], (
        result.stderr
    )


@pytest.mark.parametrize(("system", "said"), [("darwin", "awake None\n"), ("linux", "")])
def test_macos_alone_is_told_not_to_nap_before_qt_starts(system, said):
    result = python("-c", APP_NAP, system)
    assert (result.returncode, result.stdout) == (0, said), result.stderr


@pytest.mark.parametrize("command", [[], ["selftest"]])
def test_a_qt_that_does_not_load_is_named_with_the_other_that_hides_it(tmp_path, command):
    (tmp_path / "libQt6Other.so.6").touch()
    (tmp_path / "PySide6.py").write_text(
        "raise ImportError('undefined symbol', name='QtCore', path=__file__)"
    )
    folder = str(tmp_path)
    result = python("-m", "rulz_qt", *command, PYTHONPATH=folder, LD_LIBRARY_PATH=folder, LANGUAGE="en")
    assert result.returncode == 1
    assert result.stderr.startswith("RULZ cannot load Qt.\nundefined symbol\n")
    assert f"LD_LIBRARY_PATH puts the Qt in {folder} before ours" in result.stderr
