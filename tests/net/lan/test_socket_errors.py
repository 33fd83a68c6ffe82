"""Errors of the system's sockets, on both kinds of event loop. An uncaught one fails any test."""

import asyncio
import errno
import os
import socket
import struct

import ifaddr
import pytest

from net.lan import guest, multicast
from net.lan.addresses import Address, serving
from tests.support import network
from tests.support.network import LOOPBACK, SkippingLoop, join, open_table, people, until
from tests.support.proactor import ProactorLoop


@pytest.fixture(autouse=True, params=[SkippingLoop, ProactorLoop])
def _each_loop(request, monkeypatch):
    monkeypatch.setattr(network, "SkippingLoop", request.param)
    monkeypatch.setattr(multicast, "AsyncZeroconf", failing(errno.ENODEV))


def reset_on_close(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


async def test_callers_who_hang_up_before_they_are_accepted_lock_nobody_out():
    table = await open_table()
    for _ in range(3):
        with socket.create_connection((LOOPBACK, table.port)) as caller:
            reset_on_close(caller)
    await asyncio.sleep(1)
    assert (await join(table, "Bob")).lobby.seats == (0,)
    assert len(table.connections) == 1


@pytest.mark.parametrize("code", [errno.ECONNRESET, errno.ECONNABORTED, errno.EMFILE, errno.ENETDOWN])
async def test_a_host_that_cannot_accept_for_a_while_goes_on(code, monkeypatch, caplog):
    table = await open_table()
    accept, errors = socket.socket.accept, [code] * 40

    def accept_at_last(listener):
        return failing(errors.pop())() if errors else accept(listener)

    monkeypatch.setattr(socket.socket, "accept", accept_at_last)
    assert (await join(table, "Bob")).lobby.seats == (0,)
    assert not errors
    assert len(caplog.records) <= 1


def test_a_computer_with_no_descriptor_to_list_its_addresses_has_none(monkeypatch):
    monkeypatch.setattr(ifaddr, "get_adapters", failing(errno.EMFILE))
    assert serving(None) == []


@pytest.mark.parametrize("who_resets", ["guest", "host"])
async def test_a_reset_connection_is_closed_quietly(who_resets):
    table = await open_table()
    bob = await join(table, "Bob")
    ends = [bob.link.end.transport, *table.connections]
    sockets = [end.stream.get_extra_info("socket") for end in ends]
    # The socket is closed behind the back of its transport, which would first say goodbye.
    resetting = sockets[who_resets == "host"]
    reset_on_close(resetting)
    with socket.socket() as blank:
        blank.setblocking(False)
        os.dup2(blank.fileno(), resetting.fileno())
    await until(lambda: not bob.connected)
    await until(lambda: bob.connected and all(end.gone.done() for end in ends))
    assert [each.fileno() for each in sockets] == [-1, -1]


async def test_a_refusal_is_told_from_silence():
    with socket.socket() as unused:
        unused.bind((LOOPBACK, 0))
        with pytest.raises(guest.JoinError, match="not hosting"):
            await guest.join(Address(*unused.getsockname()), people(1))
        unused.listen()
        with pytest.raises(guest.JoinError, match="no answer"):
            await guest.join(Address(*unused.getsockname()), people(1))
