"""The guest of test_namespaces.py: it finds the game, plays it, and reports as it goes."""

import asyncio
import json
import socket
import sys
from contextlib import suppress
from random import Random

from zeroconf import DNSOutgoing, DNSQuestion

from net.client.autoplay import Autoplayer, outcome
from net.lan import discovery, guest
from net.messages.notices import LinkStatus
from net.messages.players import Player
from net.table.timing import Timing
from tests.support.network import until


def ask_directly(address):
    """All that the computer at this address answers to a query sent to it alone."""
    query, answers = DNSOutgoing(0, multicast=False), b""
    query.add_question(DNSQuestion(discovery.SERVICE, 12, 1))
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as asking:
        asking.settimeout(1)
        asking.sendto(query.packets()[0], (address, 5353))
        with suppress(TimeoutError):
            answers += asking.recv(9000)
    return answers


async def main():
    browser = discovery.Browser(lambda _: None)
    await until(lambda: browser.games)
    print(json.dumps([[game.name, str(game.addresses[0])] for game in browser.games]), flush=True)
    client = await guest.join(
        browser.games[0], [Player("Bob", 0, "greedy")], timing=Timing(heartbeat=0.5, silence=3)
    )
    browser.close()
    client.subscribe(lambda notice: isinstance(notice, LinkStatus) and print(notice.state.name, flush=True))
    playing = asyncio.create_task(Autoplayer(client, "greedy", 0, 120, Random(0)).play())
    await until(lambda: client.latest and client.latest.moves > 10, step=0)
    print("playing", flush=True)
    sys.stdin.readline()  # Blocks, so that the game cannot end before the partition.
    print(json.dumps(outcome(await playing)), flush=True)
    client.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        print(len(ask_directly(sys.argv[1])))
    else:
        asyncio.run(main())
