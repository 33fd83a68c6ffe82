"""Real exchanges with one value changed, in both directions. RULZ_MUTANTS=20000 makes a long run."""

import os
from random import Random

import pytest

from tests.support import network
from tests.support.mutants import RICH, Mutator, Party, accepted_mutants, present

COUNT = int(os.environ.get("RULZ_MUTANTS", "220"))


@pytest.fixture
def party():
    return network.run(Party(RICH, seed=COUNT).play(min(COUNT, 3000)))


async def test_what_a_guest_accepts_from_a_host_can_be_presented(party):
    assert party.complaints == []
    accepted = list(accepted_mutants(Mutator(party.from_host, seed=1), COUNT))
    for count, (messages, at, how) in enumerate(accepted):
        print(how)
        present(messages, at, ("en", "fr")[count % 2])
    assert 0.05 * COUNT < len(accepted) < 0.4 * COUNT


async def test_nothing_that_a_guest_sends_harms_the_table_or_the_others():
    rng, mutator, forged = Random(2), Mutator([], seed=2), []

    def tamper(message):
        forged.append(mutator.message(message) if rng.random() < 0.3 else None)
        return forged[-1]

    party = await Party(RICH, seed=2, tamper=tamper).play(COUNT)
    replies = {each.get("cause") or each["type"] for messages in party.from_host for each in messages}
    assert party.complaints == []
    assert {"bad_message", "refused"} <= replies
    assert party.server.room.record.number > 20
