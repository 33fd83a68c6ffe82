"""`rulz bot` and `rulz host` at the encrypted link and at a change of host, on the clock that skips waits."""

import asyncio
import json
import shutil
import sys
from functools import partial, wraps
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from core import moves
from net.lan import guest, host, search, successor
from net.messages import requests
from net.messages.notices import Cause
from net.storage import paths, saves
from net.table.attendees import Member
from net.table.game import Game
from net.table.timing import USUAL
from net.wire.protocol import EVENING
from rulz_qt.cli import _parser, headless
from tests.support.going_on import follow, go_on, lose
from tests.support.network import (
    RawPeer,
    Seen,
    address_of,
    bot,
    closing,
    crash,
    join,
    now,
    open_table,
    people,
    position,
    resume,
    run,
    settle,
    until,
)

#: So slow that the game waits for it.
IDLE = "--pace=3600"


def skipping(test):
    @wraps(test)
    def on_the_test_clock(*arguments, **options):
        run(test(*arguments, **options))

    return on_the_test_clock


class Commands:
    """They run as tasks of the test's loop, and share its output."""

    def __init__(self, capsys):
        self._capsys, self._out, self._errors = capsys, "", ""
        #: All that they have opened, in order.
        self.tables, self.keyboards = [], []

    def __call__(self, *words):
        arguments = _parser().parse_args([str(word) for word in words])
        with patch.object(asyncio, "run", self._start):
            return arguments.run(arguments)

    def _start(self, command):
        task = asyncio.create_task(command)
        closing(SimpleNamespace(close=task.cancel, wait_closed=lambda: asyncio.wait([task])))
        return task

    def _read(self):
        out, errors = self._capsys.readouterr()
        self._out, self._errors = self._out + out, self._errors + errors

    @property
    def out(self):
        self._read()
        return self._out

    @property
    def errors(self):
        self._read()
        return self._errors

    @property
    def results(self):
        return [json.loads(line) for line in self.out.splitlines() if line.startswith("{")]

    async def host(self, *options):
        count = len(self.keyboards)
        task = self("host", *options)
        await until(lambda: len(self.keyboards) > count or task.done())
        return task, self.tables[-1]

    async def seat(self, place, name, *options):
        count = self.out.count("Joined")
        task = self("bot", place, f"--name={name}", *options)
        await until(lambda: self.out.count("Joined") > count or task.done())
        return task


@pytest.fixture
def rulz(capsys, monkeypatch):
    commands, serve = Commands(capsys), host.Host.serve
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")
    monkeypatch.setattr(host.Host, "serve", lambda self: commands.tables.append(self) or serve(self))
    monkeypatch.setattr(headless.Keyboard, "listen", lambda _, hear: commands.keyboards.append(hear))
    monkeypatch.setattr(headless.Keyboard, "is_there", True)
    # As where multicast is blocked.
    silent = SimpleNamespace(games=[], close=lambda: None, wait_closed=settle)
    monkeypatch.setattr(search, "Browser", lambda *_, **__: silent)
    return commands


async def kill(task, table=None):
    if table is not None:
        crash(table)
    # With no goodbye.
    with patch.object(guest.GuestEnd, "close", lambda self, *_: self.abort()):
        task.cancel()
        await asyncio.wait([task])


async def start(table):
    """The first seat is to play, and the last is about to win."""
    state = position(len(table.room.seats))
    state.squares[-1], state.tokens[-1] = state.settings.board.rings[-1].start, 9
    with patch.object(Game, "begin", partial(Game.begin, state=state)):
        table.room.handle(Member("", lambda _: None, is_host=True), requests.Start())
    await asyncio.sleep(1)
    assert table.client.latest


async def game_of(rulz, *bots, path=None):
    """It waits for its host's move. Each bot is a name and options."""
    table = await open_table(1 + len(bots), people(1), path=path)
    tasks = [await rulz.seat(address_of(table), *each) for each in bots]
    await start(table)
    return table, tasks


async def hosted_for(rulz, names, *options):
    """`rulz host`, with people as its guests."""
    task, table = await rulz.host("--port=0", f"--seats={len(names)}", "--autostart", *options)
    with patch.object(Game, "begin", partial(Game.begin, state=position(len(names)))):
        return task, table, [await join(table, name) for name in names]


def last_line_of(table):
    last = table.room.record.position(-1)
    return {"winner": last.state.winner + 1, "moves": last.ledger.moves}


# The link.


@skipping
async def test_the_invitation_comes_third_and_needs_no_password_even_in_pieces(rulz, tmp_path):
    path = tmp_path / "game.rulz"
    options = ("--port=0", "--seats=2", "--bots=greedy", "--autostart", "--once", "--password=sesame")
    hosting, table = await rulz.host(*options, "--save", path)
    line = str(table.invitation)
    said = [f"Hosting on {address_of(table)}", f"Saving to {path}", f"Invitation: {line}"]
    assert rulz.out.splitlines()[:3] == said
    playing = rulz("bot", line[:3], line[3:50], line[50:].lower(), "--pace=0")
    assert await asyncio.gather(hosting, playing) == [0, 0]
    assert rulz.out.splitlines()[4] == f"Joined {address_of(table)}"
    assert (rulz.results, rulz.errors) == ([last_line_of(table)] * 2, "")


@skipping
async def test_a_damaged_or_refused_invitation_is_not_printed_back(rulz, tmp_path):
    table = await open_table(2, path=tmp_path / "game.rulz")
    line = str(table.invitation)
    assert [rulz("bot", damaged) for damaged in (line[:-9], line[1:], line[10:])] == [2] * 3
    crash(table)
    shutil.rmtree(paths.data_dir() / "tables")
    await resume(tmp_path / "game.rulz")
    assert await rulz("bot", line) == 1
    assert rulz.errors.count("cut short") == 3
    assert f"cannot join {address_of(table)}: the host who answers is not the one who made" in rulz.errors
    assert not any(line[at : at + 10] in rulz.out + rulz.errors for at in range(len(line) - 10))


@pytest.mark.parametrize(("password", "why"), [("sesame", "its link is not encrypted"), ("", "it has none")])
@skipping
async def test_a_password_that_cannot_be_proved_back_gets_one_warning(rulz, password, why):
    table = await open_table(2, [bot(0)], password=password, headless=True, autostart=True)
    if password:
        table.server.knows = (EVENING,)
    assert await rulz("bot", address_of(table), "--password=sesame", "--pace=0") == 0
    assert rulz.errors == (
        f"rulz: this host cannot prove that it knows the password, since {why}; joining anyway\n"
    )


@skipping
async def test_a_bot_stops_at_another_certificate_and_a_new_invitation_gives_its_seat_back(rulz, tmp_path):
    table, (playing,) = await game_of(rulz, ("Bob", IDLE), path=tmp_path / "game.rulz")
    crash(table)
    shutil.rmtree(paths.data_dir() / "tables")
    table, began = await resume(tmp_path / "game.rulz"), now()
    with patch.object(table.server, "may_arrive") as heard_a_hello:
        assert (await playing, now() - began < 5) == (1, True)
        assert await rulz("bot", address_of(table), "--name=Bob") == 1
    assert not heard_a_hello.called
    assert rulz.errors.count("start again under the same name, with the new invitation") == 2
    await rulz.seat(table.invitation, "Bob", IDLE)
    assert table.room.players[1].connected


@skipping
async def test_a_bot_that_may_go_on_takes_another_certificate_for_no_host(rulz, tmp_path):
    table, (playing,) = await game_of(rulz, ("Bob", "--go-on-after=5"), path=tmp_path / "game.rulz")
    crash(table)
    (paths.data_dir() / "tables" / f"{table.room.hosting.table}.pem").unlink()
    await resume(tmp_path / "game.rulz")
    assert (await playing, rulz.errors.count("another certificate")) == (0, 1)


@skipping
async def test_plain_guests_are_named_or_refused_and_a_resumed_table_still_refuses_them(rulz, tmp_path):
    path, players = tmp_path / "game.rulz", [{"name": "Old", "pawn": 0}]
    task, table = await rulz.host("--port=0", "--save", path)
    await join(table, "New")
    await RawPeer.hello(table, players=players)
    await join(table, "Later")
    assert rulz.out.splitlines()[4:] == ["Old has sat down over a link that is not encrypted."]
    for options in (
        ("--resume", path, "--encrypted-only"),
        ("--resume", path),
        ("--port=0", "--encrypted-only"),
    ):
        await kill(task, table)
        task, table = await rulz.host(*options)
        assert (await RawPeer.hello(table, players=players)).farewell == "other_version"
        assert (await join(table, "Other", watch=True)).connected


@skipping
async def test_a_host_that_cannot_encrypt_says_so_and_so_does_a_bot_that_would_go_on(rulz, monkeypatch):
    for name in ["cryptography", *(name for name in sys.modules if name.startswith("cryptography."))]:
        monkeypatch.setitem(sys.modules, name, None)
    _, table = await rulz.host("--port=0")
    await rulz.seat(address_of(table), "Bob", "--go-on-after=1")
    assert "Invitation" not in rulz.out
    assert "package cryptography" in rulz.errors
    assert "cannot go on without it" in rulz.errors


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        (Cause.SUPERSEDED, "has gone on without this host"),
        (Cause.NOT_ENCRYPTED, "offers only a plain one"),
        (Cause.FALSE_PROOF, "does not know the password"),
        (Cause.BECAME_HOST, "became host"),
    ],
)
@skipping
async def test_a_link_that_ends_gives_its_reason_even_one_that_no_host_should_send(rulz, cause, words):
    table, (playing,) = await game_of(rulz, ("Bob", "--go-on-after=1"))
    table.server.ends[0].close(cause)
    assert (await playing, words in rulz.errors) == (1, True)


@pytest.mark.parametrize("has_terminal", [True, False])
@skipping
async def test_only_a_terminal_is_asked_about_a_seat(rulz, monkeypatch, has_terminal):
    monkeypatch.setattr(headless.Keyboard, "is_there", has_terminal)
    rulz("host", "--port=0", "--bots=greedy")
    await until(lambda: "Invitation" in rulz.out)
    eve = await join(rulz.tables[0], "Eve", watch=True)
    eve.send(requests.AskForSeat(0))
    await asyncio.sleep(1)
    assert ("Agree?" in rulz.out, "type h" in rulz.out) == (has_terminal, has_terminal)
    if has_terminal:
        rulz.keyboards[0]("y\n")
        await until(lambda: eve.lobby.seats)


# Going on.


@skipping
async def test_bots_go_on_through_three_lost_hosts_and_one_that_is_started_again_has_its_seat(rulz):
    paces = {"Bob": 3600, "Cat": 3600, "Dan": 0, "Eve": 3600}
    first, tasks = await game_of(
        rulz, *((name, "--go-on-after=2", f"--pace={pace}") for name, pace in paces.items())
    )
    crash(first)
    for number, task in enumerate(tasks[:2], 1):
        await until(lambda: len(rulz.keyboards) == number)  # noqa: B023
        await asyncio.sleep(5)
        await kill(task, rulz.tables[-1])
    await until(lambda: len(rulz.keyboards) == 3)
    await asyncio.sleep(5)
    last = rulz.tables[-1]
    assert f"Hosting on {address_of(last)}\nSaving to {last.path}\nInvitation: {last.invitation}" in rulz.out
    assert rulz.errors.count("the host has changed") == 4 + 3 + 2
    await kill(tasks[3])
    again = await rulz.seat(address_of(first), "Eve", "--pace=0")
    assert await asyncio.gather(tasks[2], again) == [0, 0]
    assert rulz.results == [last_line_of(last)] * 2
    assert rulz.out.splitlines()[-1].startswith("{")


@skipping
async def test_a_lone_bot_waits_as_long_as_it_was_told_though_that_is_over_a_minute(rulz):
    table, (playing,) = await game_of(rulz, ("Bob", "--go-on-after=70", "--pace=0"))
    crash(table)
    await asyncio.sleep(69)
    assert (rulz.tables, rulz.errors) == ([table], "")
    assert (await playing, rulz.results) == (0, [last_line_of(rulz.tables[1])])


@skipping
async def test_a_bot_with_no_leave_stays_behind_and_says_how_to_follow(rulz):
    table, (staying, going) = await game_of(rulz, ("Bob", IDLE), ("Cat", "--go-on-after=1", IDLE))
    assert len(table.client.lobby.succession.heirs) == 1
    crash(table)
    assert (await staying, going.done()) == (1, False)
    assert rulz.errors.splitlines()[-2:] == [
        "rulz: the others have gone on without the host: to follow, start again under this name",
        "rulz: the host has been away for 60 seconds",
    ]
    await rulz.seat(address_of(table), "Bob", IDLE)
    assert rulz.tables[-1].room.players[1].connected


@skipping
async def test_a_lost_move_is_told_and_is_no_failure(rulz):
    table, tasks = await game_of(rulz, *((name, "--go-on-after=1", "--pace=0") for name in ("Bob", "Cat")))
    table.server.ends[0].transport.send = lambda _: None
    await Seen(table.client).play(moves.DRAW)
    crash(table)
    assert await asyncio.gather(*tasks) == [0, 0]
    assert rulz.errors.count("rulz: a move was lost with the old host\n") == 2
    assert rulz.results == [last_line_of(rulz.tables[-1])] * 2


@skipping
async def test_a_bot_that_hosts_warns_if_it_cannot_save_and_invites_the_phones(rulz):
    table, (playing,) = await game_of(rulz, ("Bob", "--go-on-after=1", "--pace=0"))
    table.member.on_phone = True
    table.room.enter(table.room.members.pop(0))
    await settle()
    paths.new_save().parent.write_text("A file is in the folder's place.")
    crash(table)
    with patch.object(asyncio, "to_thread", lambda *_: settle()):
        assert await playing == 0
    assert "cannot save" in rulz.errors
    assert "Phones: http://" in rulz.out
    assert rulz.results == [last_line_of(rulz.tables[-1])]


# The old host.


@skipping
async def test_h_hands_the_table_over_from_host_to_bot_to_bot(rulz):
    hosting, table = await rulz.host("--port=0", "--seats=3", "--once")
    tasks = [await rulz.seat(address_of(table), "Bob", "--pace=1")]
    rulz.keyboards[-1]("h\n")
    tasks += [await rulz.seat(address_of(table), name, "--go-on-after=9", IDLE) for name in ("Cat", "Dan")]
    rulz.keyboards[-1]("h\n")
    assert [line for line in rulz.out.splitlines()[4:] if "Joined" not in line] == [
        "No guest can host: it takes the window, or rulz bot --go-on-after.",
        "Only a bot could host, and it would not start the game.",
    ]
    await start(table)
    await until(lambda: table.client.latest.view.active == 1)
    state = table.room.record.position(-1).state
    for leaving, heir in ((hosting, "Cat"), (tasks[1], "Dan")):
        rulz.keyboards[-1](" H\r\n")
        assert await leaving == 0
        table = rulz.tables[-1]
        assert f"Handed over to {heir}, on {address_of(table)}\n" in rulz.out
        await until(lambda: table.room.players[0].connected)  # noqa: B023
        if heir == "Cat":
            assert table.room.record.position(-1).state == state
    assert (tasks[0].done(), rulz.results, "gone on without" in rulz.errors) == (False, [], False)


@skipping
async def test_a_handover_that_fails_says_how_to_go_on(rulz, tmp_path):
    path = tmp_path / "game.rulz"
    hosting, table, guests = await hosted_for(rulz, ["Bob", "Cat"], "--save", path)
    guests[0].link.end.receive = lambda _: None
    rulz.keyboards[-1]("h\n")
    assert await hosting == 1
    assert f"rulz host --resume {path}" in rulz.errors
    _, table = await rulz.host("--resume", path)
    await until(lambda: all(player.connected for player in table.room.players))


@pytest.mark.parametrize("one_stays", [False, True])
@skipping
async def test_a_resumed_host_names_the_newer_table_and_closes_unless_somebody_stays(
    rulz, tmp_path, one_stays
):
    path = tmp_path / "game.rulz"
    hosting, table, (bob, cat) = await hosted_for(rulz, ["Bob", "Cat"], "--save", path)
    await lose(table, [bob, cat])
    await kill(hosting)
    bob.go_on()
    if not one_stays:
        cat.go_on()
    newer, _ = await follow([bob], 2 * USUAL.grace)
    await asyncio.sleep(1)
    saved, steps = path.read_bytes(), len(saves.read(path))
    hosting, _ = await rulz.host("--resume", path)
    await asyncio.sleep(20)
    assert (
        rulz.errors.splitlines()[0]
        == f"rulz: the game has gone on with another host: Bob, on {address_of(newer)}"
    )
    assert path.read_bytes().startswith(saved)
    if one_stays:
        assert (hosting.done(), cat.lobby.host_number, "both games go on" in rulz.errors) == (False, 0, True)
    else:
        assert (hosting.result(), len(saves.read(path))) == (1, steps)


@skipping
async def test_a_bot_that_the_game_has_gone_on_without_leaves_its_table_for_its_seat(rulz):
    table = await open_table(3, people(1))
    playing, cat = (
        await rulz.seat(address_of(table), "Bob", "--go-on-after=1", IDLE),
        await join(table, "Cat"),
    )
    cat.send(requests.SetReady(True))
    await settle()
    await start(table)
    await successor.hand_over(table, 1)
    await until(lambda: cat.connected and cat.lobby.host_number == 1)
    bobs = rulz.tables[-1]
    bobs._listener.close()
    cat.cut()
    await until(lambda: cat.status.going_on, step=1)
    cats, _ = await go_on([cat])
    await until(lambda: cats.room.players[1].connected)
    assert (bobs.is_closed, playing.done(), cats.room.hosting.host_number) == (True, False, 2)
