"""A few machines have no wheel of `cryptography`. They still host and join."""

import sys
from contextlib import asynccontextmanager, closing

import pytest

from core import sets
from net.lan import guest, host
from net.lan.addresses import Address
from net.messages.notices import Options
from net.messages.players import Player
from tests.support.network import run, until


@pytest.fixture
def uninstall(monkeypatch):
    monkeypatch.setenv("RULZ_BIND", "127.0.0.1")
    return lambda: monkeypatch.setitem(sys.modules, "cryptography", None)


@asynccontextmanager
async def hosting(**options):
    table = await host.open_table(sets.standard(), "Table", 3, [Player("Zoé", 0)], port=0, **options)
    try:
        yield table
    finally:
        table.close()
        await table.wait_closed()


async def join(table, name, pawn):
    return closing(await guest.join(Address("127.0.0.1", table.port), [Player(name, pawn)]))


def test_its_table_is_plain_and_has_no_invitation(uninstall):
    async def scene():
        async with hosting() as table:
            with await join(table, "Noël", 1) as client:
                assert (client.link.is_encrypted, table.client.link.is_encrypted) == (False, False)
                assert table.invitation is None

    uninstall()
    run(scene(), real_time=True)


def test_it_opens_no_table_that_must_be_encrypted(uninstall):
    uninstall()
    with pytest.raises(host.HostError, match="cryptography"):
        run(hosting(options=Options(encrypted_only=True)).__aenter__(), real_time=True)


def test_as_a_guest_it_is_encrypted_but_no_heir(uninstall):
    async def scene():
        async with hosting() as table:
            with await join(table, "Noël", 1) as whole:
                await until(lambda: whole.lobby.succession and whole.lobby.succession.heirs, 30, 0.01)
                uninstall()
                with await join(table, "Léa", 2) as lacking:
                    lacking.chat("Hello")  # It comes after any offer to be an heir.
                    await until(lambda: table.client.chat_log, 30, 0.01)
                    assert lacking.link.is_encrypted
                    succession = table.client.lobby.succession
                    assert [heir.key for heir in succession.heirs] == [succession.keys[1]]

    run(scene(), real_time=True)
