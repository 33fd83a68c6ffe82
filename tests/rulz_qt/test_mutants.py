"""The real lobby and game screens, at a host whose messages have one value changed.

RULZ_MUTANTS=3000 makes a long run.
"""

import os

import pytest

from rulz_qt.game.screen import GameScreen
from tests.support import network
from tests.support.mutants import RICH, Mutator, Party, Replay, accepted_mutants

COUNT = int(os.environ.get("RULZ_MUTANTS", "20"))
#: Each takes a skip of its own.
OPENING_ROUNDS = 30


@pytest.fixture
def mutants():
    async def collect():
        party = await Party(RICH, seed=COUNT).play(min(COUNT + 100, 3000))
        return list(accepted_mutants(Mutator(party.from_host, seed=3), COUNT))

    return network.run(collect())


def test_what_a_guest_accepts_from_a_host_can_be_drawn(mutants, user):
    drawn = set()
    for messages, changed, how in mutants:
        print(how)
        replay, is_open = Replay(messages), False
        for at in replay:
            if not is_open and replay.client.lobby is not None:
                is_open = True
                user.window.go.to_table(replay.client)
            if at >= changed:
                user.settle()
                user.window.grab()
                drawn.add(type(user.screen))
            if user.is_playing:
                for _ in range(OPENING_ROUNDS):
                    user.screen.animator.skip()
                assert user.screen.display.update is replay.client.latest
                assert not user.screen.display.busy
        user.window.grab()
        user.window.back_to_first()
    assert GameScreen in drawn
