"""Bots think ahead of what is shown, and nothing else shows that they do."""

import asyncio

import pytest

from core import bots, moves
from core.events import Drew
from net.messages import requests
from net.messages.notices import Update
from net.table import thinking
from tests.support.network import (
    Seen,
    bot,
    join,
    now,
    open_table,
    people,
    position,
    settle,
    solo,
    until,
)

THINKING = 0.3


@pytest.fixture
def thoughts(monkeypatch):
    """The views that slow bots were asked about. Each takes a while, and is answered as `greedy` would."""
    views = []

    async def decide(_thinker, _level, view, rng, _may_hurry):
        views.append(view)
        await asyncio.sleep(THINKING)
        return bots.think("greedy", view, rng)

    async def get_ready(_thinker, _settings):
        views.append("ready")

    monkeypatch.setattr(thinking, "decide", decide)
    monkeypatch.setattr(thinking, "get_ready", get_ready)
    return views


def start(level="expert"):
    state = position(3, rules=["IF draw THEN 1>"], hands=["", "red/3", "blue/4 2/draw"], has_rolled=True)
    return solo([*people(1), bot(1, level), bot(2, level)], state, showing=False)


async def watch_the_bots(game):
    """A draw takes no time to show. Gives what happened, and the time spent with nothing to watch."""
    await game.play(moves.END)
    happened, idle = [], 0.0
    while (update := game.latest).view.active:
        happened += update.events
        await asyncio.sleep(0 if isinstance(update.events[-1], Drew) else 1)
        game.shown(update.number)
        began = now()
        await until(lambda: game.latest is not update, step=0.001)
        idle += now() - began
    return happened, idle


async def test_thinking_is_hidden_done_once_and_changes_no_move(thoughts):
    game = start()
    await settle()
    assert thoughts == ["ready"]
    happened, idle = await watch_the_bots(game)
    assert idle < THINKING / 10
    assert len(thoughts) > 6
    assert all(thoughts.count(view) == 1 for view in thoughts)
    unhurried, idle = await watch_the_bots(start("greedy"))
    assert (happened, idle > THINKING) == (unhurried, True)


async def test_a_paused_game_stays_where_it_is_and_an_undo_plays_out_the_same(thoughts):
    game = start()
    await game.play(moves.END)
    await asyncio.sleep(60)
    assert (game.latest.moves, len(game.record), len(thoughts) > 2) == (1, 2, True)
    game.send(requests.Undo())
    await settle()
    assert (await watch_the_bots(game))[0] == (await watch_the_bots(start()))[0]


async def test_a_bot_thinks_again_when_a_person_changes_the_position(thoughts):
    state = position(hands=["red/3", ""], active=1)
    game = solo([*people(1), bot(1, "expert")], state, showing=False)
    await asyncio.sleep(5)
    await game.play(moves.discard(state.hands[0][0]))
    before = len(thoughts)
    await asyncio.sleep(5)
    assert [view.hand_sizes[0] for view in thoughts[1:before]] == [1, 1, 1, 0]
    assert [(view.hand_sizes[0], view.has_drawn) for view in thoughts[before:]][:1] == [(0, True)]


@pytest.mark.parametrize("guest", [None, "player", "watcher"])
async def test_only_a_host_who_is_alone_can_hurry_a_lan_table(guest):
    table = await open_table(4, [*people(1), bot(1), bot(2)])
    host = Seen(table.client)
    other = guest and await join(table, "Eve", watch=guest == "watcher")
    if guest == "player":
        other.send(requests.SetReady(True))
        await settle()
    host.send(requests.Start())
    await settle()
    for seen in (host, other) if other else (host,):
        seen.autoplay("greedy")
    if other:
        other.subscribe(
            lambda notice: isinstance(notice, Update) and other.send(requests.Shown(notice.number))
        )
    began = now()
    await until(lambda: host.latest.view.round > 1, step=0.2)
    assert (host.can_hurry, now() - began < 1) == (guest is None, guest is None)
