"""The libraries of phones and of encryption take time to import, so only what uses them pays for them."""

import os
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

#: Prints which of them are loaded: by every module of the window and the commands, by a table, by its phones.
SCRIPT = """
import asyncio, importlib, pkgutil, sys
import rulz_qt
from core import sets
from net.lan import host
from net.web.phones import Phones

def report():
    print(sorted({"aiohttp", "segno"} & set(sys.modules)))

async def main():
    table = await host.open_table(sets.standard(), "Table", 2, bind="127.0.0.1", port=0)
    phones = Phones(table)
    report()
    (await phones.open()).modules()
    report()
    table.close()
    await table.wait_closed()

for module in pkgutil.walk_packages(rulz_qt.__path__, "rulz_qt."):
    if module.name not in ("rulz_qt.__main__", "rulz_qt.sound.speaker"):  # The second needs a sound system.
        importlib.import_module(module.name)
report()
asyncio.run(main())
"""


def test_neither_the_window_nor_a_table_without_phones_imports_them():
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, text=True)
    assert output.splitlines() == ["[]", "[]", "['aiohttp', 'segno']"]


#: The real command. Prints which are loaded: by its start screen, by a solo game, by hosting.
WINDOW = """
import sys
sys.modules |= dict.fromkeys(sys.argv[1:])
from rulz_qt import cli
from rulz_qt.cli import opening

def report():
    print([name for name in ("_ssl", "cryptography") if sys.modules.get(name)])

async def host_a_table(window):
    from core import sets
    from net.lan import host
    window.go.to_own_table(await host.open_table(sets.standard(), "Table", 2, port=0))

async def visit(window, start_game):
    from asyncio import sleep
    from rulz_qt.widgets.label import Label
    try:
        while not window.isVisible():
            await sleep(0.01)
        await sleep(0)
        report()
        start_game(window)
        while window.screens[-1].display.update.moves < 5:
            window.screens[-1].animator.skip()
            await sleep(0.01)
        report()
        window.back_to_first()
        window.spawn(host_a_table(window))
        while len(window.screens) == 1:
            if told := [label.text() for label in window.findChildren(Label) if "ssl" in label.text()]:
                return print(*told)
            await sleep(0.01)
        report()
    finally:
        window.close()

open_window = opening.open_window
opening.open_window = lambda start, _: open_window(lambda window: window.spawn(visit(window, start)))
sys.exit(cli.main(["play", "--players=greedy,easy", "--seed=1"]))
"""
NO_SSL = "This Python was built without its ssl module"


def python(script, *arguments):
    variables = os.environ | {"RULZ_BIND": "127.0.0.1", "LANGUAGE": "en"}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize(("missing", "to_host"), [([], "['_ssl', 'cryptography']"), (["_ssl"], NO_SSL)])
def test_the_start_screen_and_a_solo_game_do_without_ssl_and_cryptography(missing, to_host):
    result = python(WINDOW, *missing)
    assert result.stdout.startswith(f"[]\n[]\n{to_host}"), result.stdout + result.stderr


@pytest.mark.parametrize("words", ["host --port=0", "bot 127.0.0.1:1", "join 127.0.0.1:1", "selftest"])
def test_a_command_that_needs_ssl_says_so(words):
    script = "import sys; sys.modules['_ssl'] = None; from rulz_qt import cli; sys.exit(cli.main())"
    result = python(script, *words.split())
    assert (result.returncode, result.stderr[: len(NO_SSL)]) == (1, NO_SSL)
