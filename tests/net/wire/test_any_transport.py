"""The two ends, joined by a transport that has no socket and no framing."""

import asyncio
import socket
from dataclasses import replace

import pytest

from core import sets
from net.messages import requests
from net.messages.notices import Cause
from net.table.timing import USUAL
from net.wire.guest_link import GuestLink
from net.wire.trust import Credentials
from tests.support.network import Seen, connect, memory_server, now, people, settle, until

ADA, BOB = people(2)


@pytest.fixture
def serve(monkeypatch):
    def start(password=""):
        monkeypatch.delattr(socket, "socket")
        return memory_server(sets.standard(), 2, password)

    return start


def guest(player, password=""):
    return Seen(GuestLink((player,), player.name, Credentials(password, allows_unproved=True), USUAL).client)


async def test_a_whole_game_with_a_password_and_a_lost_connection(serve):
    server = serve("sesame")
    assert await connect(server, guest(replace(ADA, name="Eve")).link) is Cause.PASSWORD_NEEDED
    assert await connect(server, guest(replace(ADA, name="Mal"), "guess").link) is Cause.WRONG_PASSWORD
    ada, bob = guest(ADA, "sesame"), guest(BOB, "sesame")
    for seen in (ada, bob):
        assert await connect(server, seen.link) is None
        seen.send(requests.SetReady(True))
    await until(lambda: bob.latest)
    bob.cut()
    await settle()
    assert not ada.latest.players[1].connected
    assert await connect(server, bob.link) is None
    ada.autoplay("greedy"), bob.autoplay("greedy")
    await until(lambda: ada.latest.over and bob.latest.over, seconds=10**5, step=5)
    assert ada.latest.view == bob.latest.view == server.room.record.position(-1).view()
    assert (ada.latest.seats, bob.latest.seats, ada.latest.view.winner in (0, 1)) == ((0,), (1,), True)
    server.close()
    assert await ada.link.end.why_ended is Cause.HOST_LEFT


@pytest.mark.parametrize(("size", "is_open"), [(16 * 1024, True), (16 * 1024 + 1, False)])
async def test_the_limit_on_size_holds_with_no_framing(serve, size, is_open):
    ada = guest(ADA)
    await connect(serve(), ada.link)
    ping = b"\x82\xa4type\xa4ping\xa1x\xc5"
    padding = size - len(ping) - 2
    ada.link.end.transport.send(ping + padding.to_bytes(2) + bytes(padding))
    await settle()
    assert ada.link.end.is_open == is_open


async def test_pings_keep_a_connection_and_silence_ends_it(serve):
    server, ada = serve(), guest(ADA)
    await connect(server, ada.link)
    await asyncio.sleep(61)
    ada.link.end.transport.is_up, silent_from = False, now()
    assert await ada.link.end.why_ended is Cause.CONNECTION_LOST
    assert (now() - silent_from, server.ends) == (pytest.approx(7), [])


async def test_part_of_a_long_message_is_not_silence(serve):
    server, ada = serve(), guest(ADA)
    await connect(server, ada.link)
    ada.link.end.transport.is_up = False
    for _ in range(5):
        await asyncio.sleep(5)
        server.ends[0].receive([])
    assert ada.link.end.is_open


async def test_a_closed_server_takes_nobody(serve):
    server = serve()
    server.close()
    assert await connect(server, guest(ADA).link) is Cause.CONNECTION_LOST
    assert (server.ends, server.room.seats) == ([], ())
