"""`rulz host --phones`, as a real process on loopback, with no Qt."""

import json
import re
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from net.web.invitation import Invitation
from tests.support.network import run, until
from tests.support.paths import ROOT
from tests.support.web import Tab, buttons_of

SCRIPT = """import sys
sys.modules |= dict.fromkeys(sys.argv.pop(1).split())
from rulz_qt.cli import main
sys.exit(main())"""


@pytest.fixture
def host():
    with ExitStack() as stack:

        def start(*arguments, without="PySide6"):
            words = [sys.executable, "-c", SCRIPT, without, "host", "--bind=127.0.0.1", *map(str, arguments)]
            pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
            process = stack.enter_context(subprocess.Popen(words, cwd=ROOT, text=True, **pipes))
            stack.callback(process.kill)
            return process

        yield start


def invitation_of(process):
    printed = "".join(process.stdout.readline() for _ in range(5))
    found = re.search(r"Phones: http://(\S+)/#(\S+)\nOr type \1 in a browser, then the code (\d+)", printed)
    assert found, printed + process.stderr.read()
    return SimpleNamespace(invitation=Invitation(*found.groups()))


async def press(tab, name):
    await until(lambda: name in buttons_of(tab.screen), 30, 0.01)
    await tab.tap(buttons_of(tab.screen)[name])


def test_a_phone_comes_back_to_a_resumed_table_and_is_left_with_the_result(host, tmp_path):
    path = tmp_path / "game.rulz"
    first = host(
        "--phones", "--port=0", "--seats=2", "--bots=random", "--autostart", "--once", "--save", path
    )
    tab = Tab(invitation_of(first))

    async def sit():
        assert await tab.enter(code=tab.invitation.code)
        await tab.poll()
        await press(tab, "Sit down")
        while "Rules" not in buttons_of(tab.screen):
            await tab.poll()

    run(sit(), real_time=True)
    first.kill()
    first.wait()
    second = host("--resume", path, "--once")
    assert invitation_of(second).invitation == tab.invitation

    async def stop():
        assert await tab.enter()
        await tab.poll()
        tab.follow()
        for name in ("Menu", "Stop with no winner…", "Stop the game"):
            await press(tab, name)
        await until(lambda: second.poll() is not None, 30)

    run(stop(), real_time=True)
    out, errors = second.communicate()
    assert (second.returncode, errors, json.loads(out)["winner"]) == (0, "", None)
    assert (tab.screen["name"], tab.screen["offline"]) == ("result", "The host has closed the table.")


def test_a_table_with_no_phones_does_without_their_libraries(host):
    process = host(
        "--port=0", "--seats=2", "--bots=random,random", "--autostart", "--once", without="aiohttp segno"
    )
    out, errors = process.communicate()
    assert (process.returncode, errors, "Phones" in out) == (0, "", False)
