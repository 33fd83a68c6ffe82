"""Losing a host, and following its guests to the next."""

import asyncio
from collections import Counter

from net.lan import guest
from tests.support.network import Seen, SkippingLoop, closing, crash, settle, until


async def lose(table, guests):
    """For good. It returns once they are all offered to go on."""
    crash(table)
    await until(lambda: not any(seen.connected for seen in guests))
    if isinstance(loop := asyncio.get_running_loop(), SkippingLoop):
        loop.skip(table.server.timing.grace)
    await until(lambda: all(seen.status.going_on for seen in guests))


async def follow(guests, seconds=5):
    """The table that one of them opens, and each one's client there."""
    await until(lambda: all(seen.connected or guest.inherited_table(seen.client) for seen in guests), seconds)
    (table,) = filter(None, (guest.inherited_table(seen.client) for seen in guests))
    closing(table)
    await settle()
    return table, [Seen(table.client) if guest.inherited_table(seen.client) else seen for seen in guests]


async def go_on(guests, clicks=None):
    for seen in clicks or guests:
        seen.go_on()
    return await follow(guests)


def all_cards(state):
    held = (*state.hands, state.deck, state.discards, *(rule.cards() for rule in state.rules))
    return Counter(card for cards in held for card in cards)
