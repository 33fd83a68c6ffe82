"""Run in the folder of a release: its guest is left behind by a change of host, and then does as it is told.

Its arguments are the table's port, id and password. It prints one line of JSON at each stage.
"""

import asyncio
import json
import os
import sys

sys.path.insert(0, os.getcwd())  # noqa: PTH109

if os.path.isdir("net/wire"):  # noqa: PTH112
    from net.lan import discovery, guest
    from net.messages.players import Player
    from net.storage.tickets import Ticket
    from net.table.timing import Timing
else:
    from net import discovery, guest
    from net.players import Player
    from net.tickets import Ticket
    from net.timing import Timing


def tell(**facts):
    print(json.dumps(facts), flush=True)


async def until(condition):
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


async def main(port, table, password):
    assert guest.__file__.startswith(sys.path[0])

    async def join(where, name, **options):
        return await guest.join(
            where, [Player(name, 0)], password=password, timing=Timing(retry=0.05), **options
        )

    heard = []
    old, watcher = await join(f"127.0.0.1:{port}", "Old"), await join(f"127.0.0.1:{port}", "Eve", watch=True)
    old.subscribe(heard.append)
    await until(lambda: old.status.state.name == "CLOSED")
    tell(
        cause=old.status.cause.name,
        chat=[line.text for line in old.chat_log],
        moves_lost=any(getattr(notice, "moves_lost", False) for notice in heard),
    )

    browser = discovery.Browser(lambda _: None)
    await until(
        lambda: any(game.table == table and game.addresses[0].port != int(port) for game in browser.games)
    )
    found = next(game for game in browser.games if game.table == table)
    try:
        await join(found, "Old")
    except guest.JoinError as error:
        tell(refused=error.cause.name)
    tell(token_of_cat=Ticket.take(table, "Cat").token.hex())
    again = await join(found, "Again", watch=True)
    await until(lambda: again.latest.over)
    tell(
        seats=again.latest.seats,
        positions=len(again.record or ()),
        watcher=watcher.status.cause and watcher.status.cause.name,
    )


asyncio.run(main(*sys.argv[1:]))
