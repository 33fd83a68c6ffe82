"""Losing a host, and following its guests to the next."""

import asyncio
from collections import Counter
from dataclasses import replace

from net.lan import guest
from net.messages.events import HostChanged
from net.storage import paths
from net.table.timing import USUAL
from tests.support.network import Seen, SkippingLoop, closing, crash, hosted_at, position, settle, until

#: Guests keep calling all through a grace period, which takes a test real time.
BRIEF = replace(USUAL, grace=8)


async def table_of(count, timing=USUAL, **fields):
    """Seat 0 hosts, seat 1 is to play, and each has two cards of the deck. The timing is the guests'."""
    state = position(count, **{"active": 1} | fields)
    for seat in range(count):
        state.hands[seat], state.deck = state.deck[:2], state.deck[2:]
    table, (_, *guests) = await hosted_at(state, paths.data_dir() / "game.rulz")
    table.saved_at = table.path
    for seen in guests:
        seen.link.timing = timing
    return table, guests


def hands(players):
    return [view.hand for seen in players for view in seen.latest.views.values()]


def changes(table):
    return [event for event in table.room.record.recent_events(1000) if isinstance(event, HostChanged)]


def roles(seen):
    return ["bot" if player.plays_to_win else "own" for player in seen.latest.players]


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
    (table,) = [closing(each) for seen in guests if (each := guest.inherited_table(seen.client))]
    await settle()
    return table, [Seen(table.client) if guest.inherited_table(seen.client) else seen for seen in guests]


async def go_on(guests, clicks=None):
    for seen in clicks or guests:
        seen.go_on()
    return await follow(guests)


def all_cards(state):
    held = (*state.hands, state.deck, state.discards, *(rule.cards() for rule in state.rules))
    return Counter(card for cards in held for card in cards)
