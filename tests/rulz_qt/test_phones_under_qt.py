"""The phones' server on the window's event loop, where the other tests have asyncio's own."""

import asyncio

from core import sets
from net.lan.host import open_table
from net.web.phones import Phones
from tests.support import network
from tests.support.web import Tab, buttons_of


def test_a_phone_sits_down_and_hears_the_table_close(run, monkeypatch):
    monkeypatch.setattr(network, "_to_close", [])

    async def play():
        table = await open_table(sets.standard(), "Table", 2, port=0)
        phones = Phones(table)
        await phones.open()
        tab = await Tab(phones).scan()
        assert (await tab.get("/link.js")).status == 200
        await tab.tap(buttons_of(tab.screen)["Sit down"])
        await network.until(lambda: table.client.lobby.ready == (True,))
        await tab.poll()
        poll = asyncio.create_task(tab.poll())
        await phones.wait_told()
        table.close()
        await asyncio.gather(table.wait_closed(), phones.wait_closed())
        return await poll

    assert run(play())["screen"]["closed"]
