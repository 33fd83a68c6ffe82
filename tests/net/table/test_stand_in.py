"""A stand-in, or a turn that has run out of time, spends nothing, and the log is told."""

import asyncio

import pytest

from core.events import Rolled, TurnStarted
from net.messages import requests
from net.messages.events import BotIntent, PlayedFor, TimedOut
from net.messages.notices import Options
from tests.support.network import hosted_at, position, until

HAND = "roll/draw gain_token/red x2/all plus/cheat 6/blue"


@pytest.mark.parametrize(("is_away", "told"), [(True, PlayedFor(1)), (False, TimedOut(1))])
async def test_a_full_hand_is_as_it_was_left(tmp_path, is_away, told):
    table, (ada, bob) = await hosted_at(position(hands=["", HAND], active=1), tmp_path / "game.rulz")
    hand = bob.latest.views[1].hand
    ada.send(requests.SetOptions(Options(turn_seconds=5)))
    if is_away:
        bob.close()
    await until(lambda: ada.latest.view.turn == 3)
    await asyncio.sleep(1)
    assert (table.room.table.view(1).hand, ada.latest.view.rules, ada.events(BotIntent)) == (hand, (), [])
    kinds = [type(event) for event in ada.events((type(told), Rolled, TurnStarted)) if event.seat == 1]
    assert kinds == [type(told), Rolled, TurnStarted, type(told), Rolled]
