"""Commanding a table is a member's role, apart from the key that owns seats."""

import shutil
from typing import get_args

import pytest

from net.messages import requests
from net.messages.notices import Lobby, Options, Refused, TableRefusal
from net.storage import paths, saves
from net.storage.saves.entries import HOST_KEY
from net.table.attendees import Member
from tests.support.network import bot, crash, hosted_at, open_table, people, position, resume

COMMANDS = [
    requests.RemoveSpectator(1),
    requests.SetOptions(Options(hints=False)),
    requests.Start(),
    requests.HandToBot(1),
    requests.GiveSeat(1, 1),
]


class Person:
    def __init__(self, room, key, *, is_host):
        self.room, self.notices = room, []
        self.member = Member(key, self.notices.append, is_host=is_host)
        room.enter(self.member)

    def ask(self, request):
        """The refusal, if any."""
        return None if self.room.handle(self.member, request) else self.last(Refused).refusal

    def last(self, kind):
        return [notice for notice in self.notices if isinstance(notice, kind)][-1]


async def handed_over():
    """Seat 0 is the former host's, 1 a bot's, and 2 the new host's."""
    room = (await open_table(4, [*people(1), bot(1)], headless=True)).room
    room.admit("another", people(1))
    new = Person(room, "another", is_host=True)
    return Person(room, HOST_KEY, is_host=False), new


async def test_a_former_host_keeps_their_seats_and_is_refused_every_command():
    former, _ = await handed_over()
    assert (former.last(Lobby).seats, former.last(Lobby).is_host) == ((0,), False)
    assert tuple(map(type, COMMANDS)) == get_args(requests.HostRequest)
    assert {former.ask(each) for each in (*COMMANDS, requests.AddPlayer(bot(3)))} == {TableRefusal.HOST_ONLY}
    for request in (requests.EditPlayer(1, bot(4)), requests.RemovePlayer(1), requests.RemovePlayer(2)):
        assert former.ask(request) is TableRefusal.NOT_YOUR_SEAT


async def test_a_former_host_says_ready_and_waits_for_the_new_one_to_start():
    former, new = await handed_over()
    assert (new.last(Lobby).ready, new.ask(requests.Start())) == ((False, True, True), TableRefusal.NOT_READY)
    former.ask(requests.SetReady(True))
    assert not former.last(Lobby).started
    assert (new.ask(requests.Start()), former.last(Lobby).started) == (None, True)


async def test_the_role_commands_under_any_key():
    former, new = await handed_over()
    assert new.ask(requests.EditPlayer(0, bot(5))) is TableRefusal.NOT_YOUR_SEAT
    for request in (
        requests.SetOptions(Options(hints=False)),
        requests.AddPlayer(bot(3)),
        requests.EditPlayer(1, bot(4, "easy")),
        requests.RemovePlayer(0),
    ):
        assert new.ask(request) is None
    lobby = new.last(Lobby)
    assert (lobby.is_host, lobby.options.hints, former.member in new.room.members) == (True, False, False)
    assert [player.bot for player in lobby.players] == ["easy", None, "greedy"]


@pytest.mark.parametrize("by_the_host", [False, True])
async def test_only_the_role_starts_a_rematch_alone(by_the_host):
    former, new = await handed_over()
    former.ask(requests.SetReady(True))
    new.ask(requests.Start())
    former.ask(requests.Stop()), new.ask(requests.Stop())
    assert (new if by_the_host else former).ask(requests.Rematch()) is None
    assert new.last(Lobby).started != by_the_host


async def test_whoever_opens_a_save_has_the_hosts_seats_and_role_with_no_ticket(tmp_path):
    table, (_, bob) = await hosted_at(position(), tmp_path / "game.rulz")
    crash(table), bob.crash()
    shutil.rmtree(paths.data_dir())
    copy = shutil.copy(tmp_path / "game.rulz", tmp_path / "copy.rulz")
    assert saves.read(copy).seating.seats[0].key == "host"
    client = (await resume(copy)).client
    assert (client.latest.seats, client.lobby.is_host) == ((0,), True)
