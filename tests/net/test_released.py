"""Each release and today's code play each other, as real processes on loopback."""

import asyncio
import io
import json
import os
import signal
import subprocess
import sys
import zipfile
from contextlib import ExitStack, asynccontextmanager, suppress
from dataclasses import replace
from unittest import mock

import msgpack
import pytest

from core import sets
from core.sets import writing
from core.workshop.generated import generate
from net.lan import successor
from net.messages import requests
from net.messages.notices import Cause
from net.messages.players import Player
from net.table.timing import Timing
from net.wire import protocol
from tests.support import network
from tests.support.any_evening import Evening
from tests.support.any_set import ODD_NAMES
from tests.support.going_on import follow, go_on, lose
from tests.support.network import (
    Seen,
    address_of,
    bot,
    join,
    open_table,
    people,
    real_time,
    resume,
    run,
    token_of,
    until,
)
from tests.support.paths import ROOT

#: These know neither encryption nor a change of host.
PLAIN_RELEASES = [
    "a8774c0bf35ba62fd8d07774e5e88cb930b6e2fd",
    "3a14657b70c2b266f5221b9d92ddf8c632178eb6",
    "78004321dd2b974e2b29f1b90d273ef243dbdea4",
]
RELEASES = [*PLAIN_RELEASES, "7dd86ed92b17e1dba812fbac350ce9af7c0a87a4"]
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
READ_SETS = """
import json, os, pathlib, sys
sys.path.insert(0, os.getcwd())
from core import sets
assert pathlib.Path(sets.__file__).is_relative_to(os.getcwd())
read = [sets.load(pathlib.Path(name)) for name in sys.argv[1:]]
print(json.dumps([(each.set_name.split(), each.board.floors, list(map(str, each.deck))) for each in read]))
"""
QUICK = Timing(pace=0, grace=0.05, gathering=0.05, retry=0.05, search=20)


def cases(releases):
    """The usual run has the first release and the latest."""
    ends = RELEASES[0], RELEASES[-1]
    return [
        pytest.param(each, id=each[:7], marks=() if each in ends else pytest.mark.thorough)
        for each in releases
    ]


@pytest.fixture(params=cases(RELEASES))
def released(request, tmp_path_factory, monkeypatch):
    if not (ROOT / ".git").exists() and not os.environ.get("CI"):
        pytest.skip("the release is taken from the history, and this is not a git checkout")
    # Or else each of its processes would compile it again.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    folder = tmp_path_factory.getbasetemp() / request.param
    if not folder.exists():
        archive = subprocess.run(
            ["git", "archive", "--format=zip", request.param, *PACKAGES], cwd=ROOT, capture_output=True
        )
        assert archive.returncode == 0, (
            f"the whole history is needed (git fetch --unshallow): {archive.stderr}"
        )
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
    return folder


def test_an_exported_set_opens(released, tmp_path):
    made = [replace(generate(seed), set_name=name) for seed, name in enumerate(ODD_NAMES)]
    files = [tmp_path / f"{seed}.json" for seed in range(len(made))]
    for file, settings in zip(files, made, strict=True):
        file.write_bytes(writing.text_of(settings).encode())
    read = subprocess.run(
        [sys.executable, "-c", READ_SETS, *files], cwd=released, capture_output=True, check=True
    )
    assert json.loads(read.stdout) == [
        [each.set_name.split(), list(map(list, each.board.floors)), list(map(str, each.deck))]
        for each in made
    ]


@pytest.fixture
def knows_evenings(released):
    """And replays. The first two releases do not."""
    return (released / "net/wire/earlier.py").exists()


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


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """At which no guest says more in its hello than the last plain release does."""
    connect = network.connect

    def as_released(server, link, to_guest, fingerprint):
        link._knows = link._knows and (protocol.EVENING, protocol.REPLAY)
        return connect(server, link, to_guest=to_guest)

    with mock.patch.object(network, "connect", as_released):
        return run(Evening(0, tmp_path_factory.mktemp("evening") / "game.rulz").run(spells=6))


@pytest.mark.parametrize("released", cases(PLAIN_RELEASES), indirect=True)
def test_a_released_guest_accepts_all_that_it_is_sent_on_any_evening(released, knows_evenings, evening):
    kind = "guest" if knows_evenings else "earlier"
    heard = [guest.streams for guest in evening.guests if guest.kind == kind]
    too_new = [*heard[0][0][:3], protocol.pack(protocol.FromHost, protocol.Bye(Cause.HOST_CHANGED))]
    reader = subprocess.run(
        [sys.executable, "-P", ROOT / "tests/support/released_reader.py"],
        cwd=released,
        input=msgpack.packb([*heard, [too_new]]),
        capture_output=True,
    )
    assert (reader.stderr, [b"host_changed" in line for line in reader.stdout.splitlines()]) == (b"", [True])


@pytest.mark.skipif(sys.platform == "win32", reason="it ends a group of processes")
@real_time
async def test_a_released_window_sits_through_an_evening_whose_table_changes(
    released, knows_evenings, tmp_path
):
    table = await open_table(
        4,
        [bot(0), bot(1)],
        timing=Timing(pace=0, cheat=0.01, answer=5, verdict=0.01, vote=0.01, challenge=0.01),
    )
    host, script = Seen(table.client), ROOT / "tests/support/released_guest.py"
    window = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", script, "join", str(address_of(table)), "--name=Old"),
        cwd=released,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "RULZ_HOME": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )

    async def heard():
        return json.loads(await asyncio.wait_for(window.stdout.readline(), 120))

    async def start():
        await until(
            lambda: host.latest is None and host.lobby.can_start and host.lobby.players[-1].name == "Old"
        )
        host.send(requests.Start())
        await until(lambda: host.latest)

    def result():
        return [host.latest.view.winner, host.latest.moves, len(host.latest.players)]

    try:
        await start()
        host.send(requests.Pause())
        late = (await join(table, "Late", watch=True)).autoplay("greedy")
        late.send(requests.AskForSeat(0))
        await until(lambda: host.lobby.spectators[0].wants == 0)
        host.send(requests.GiveSeat(0, host.lobby.spectators[0].id))
        await until(lambda: late.latest.seats)
        host.send(requests.Pause(paused=False))
        assert await heard() == result()

        host.send(requests.Rematch())
        host.send(requests.RemovePlayer(1))
        host.send(requests.SetTable(replace(sets.standard(), hand_size=6, table_size=4), 2))
        late.send(requests.SetReady(True))
        late.chat("Again!")
        await start()
        if not knows_evenings:
            assert await heard() == "CONNECTION_LOST"
        assert await heard() == result()
        assert (result()[2], host.lobby.players[1]) == (2, Player("Old", 2))
        await asyncio.sleep(0.5)  # For its screen to get there too.
    finally:
        os.killpg(window.pid, signal.SIGKILL)
        _, errors = await window.communicate()
    assert b"Traceback" not in errors + b"".join(log.read_bytes() for log in tmp_path.glob("logs/*"))


@asynccontextmanager
async def running(folder, *arguments):
    """Python in that folder, with this test's data folder. It is killed at the end."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, *map(str, arguments), cwd=folder, stdout=subprocess.PIPE
    )
    try:
        yield lambda: asyncio.wait_for(process.stdout.readline(), 60)
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


@pytest.mark.parametrize("released", cases(PLAIN_RELEASES), indirect=True)
@pytest.mark.parametrize("is_lost", [True, False], ids=["lost", "handed over"])
@real_time
async def test_a_released_guest_is_told_why_it_is_left_behind_and_can_come_again(
    released, knows_evenings, is_lost
):
    table = await open_table(4, people(1), password="pw")
    bob, cat = [await join(table, name, password="pw", timing=QUICK) for name in ("Bob", "Cat")]
    script = ROOT / "tests/support/released_left_behind.py"
    async with running(released, "-P", script, table.port, table.room.hosting.table, "pw") as line:
        await until(lambda: table.client.lobby.spectators)
        for member in table.room.members:
            table.room.handle(member, requests.SetReady(True))
        table.client.send(requests.Start())
        await until(lambda: bob.latest)
        await asyncio.sleep(0.1)
        cat.crash()
        if is_lost:
            await lose(table, [bob])
            table, (bob,) = await go_on([bob])
        else:
            await successor.hand_over(table)
            table, (bob,) = await follow([bob])
        told = json.loads(await line())
        assert (told["cause"], told["moves_lost"]) == ("OTHER_VERSION", False)
        why, advice = told["chat"]
        assert ("too old to follow" in why, "under another name" in advice) == (True, True)
        assert json.loads(await line()) == {"refused": "OTHER_VERSION"}
        # Cat's ticket is in the same folder. A release would send its token in the clear.
        assert json.loads(await line())["token_of_cat"] != token_of(table, "Cat").hex()
        assert (await join(table, "Cat")).lobby.seats == (2,)

        await until(lambda: "Again" in [each.name for each in bob.lobby.spectators])
        bob.send(requests.GiveSeat(3, next(each.id for each in bob.lobby.spectators if each.name == "Again")))
        await until(lambda: bob.lobby.players[3].name == "Again")
        table.room.table.stop()
        end = json.loads(await line())
    assert (end["seats"], end["positions"]) == ([3], len(table.room.record) if knows_evenings else 0)
    # A spectator who was waiting has lost nothing, so it is let in.
    assert end["watcher"] == (None if is_lost else "OTHER_VERSION")


@real_time
async def test_a_game_that_a_release_left_unfinished_goes_on_with_its_save_and_its_ticket(released, tmp_path):
    path, rulz = tmp_path / "game.rulz", (released, "-c", RULZ)
    options = "--bind=127.0.0.1 --port=0 --seats=2 --bots=greedy --autostart --password=pw"
    async with running(*rulz, "host", *options.split(), f"--save={path}") as line:
        address = (await line()).split()[-1].decode()
        async with running(*rulz, "bot", address, "--name=Old", "--password=pw", "--pace=3600") as joined:
            await joined()
            await until(lambda: path.exists() and b'"step"' in path.read_bytes())
    table = await resume(path, port=0)
    old = await join(table, "Old")
    assert (old.latest.seats, old.link.is_encrypted, old.lobby.locked) == ((1,), True, True)
