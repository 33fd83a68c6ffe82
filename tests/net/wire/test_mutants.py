"""Real exchanges with one value changed, in both directions. RULZ_MUTANTS=20000 makes a long run."""

import asyncio
import os
from random import Random

import msgpack
import pytest

from net.table.timing import USUAL
from net.wire.trust import Credentials
from tests.support import network
from tests.support.mutants import (
    FINGERPRINT,
    RICH,
    HeirLink,
    Mutator,
    Party,
    Tap,
    accepted_mutants,
    inherit,
    present,
)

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


@pytest.mark.parametrize("part", ["succession", "bookkeeping", "hand_over"])
async def test_what_an_heir_accepts_from_a_host_gives_a_game_or_a_clear_refusal(part):
    party = await Party(RICH, seed=3).play(80, hands_over=True)
    assert [
        await inherit(list(map(msgpack.packb, each)))
        for each in party.from_host
        if each[-2]["type"] == "hand_over"
    ] == [True]
    count, games = COUNT // 5, 0
    for messages, _, how in accepted_mutants(Mutator(party.from_host, seed=3, only={part}), count):
        print(how)
        games += await inherit(messages)
    assert games < count
    assert games or part == "hand_over"


async def test_no_proof_or_hello_harms_the_table_or_the_others():
    server, mutator, causes = network.memory_server(RICH, 6, "sesame"), Mutator([], seed=4), set()
    ada, eve = (HeirLink((each,), each.name, Credentials("sesame"), USUAL) for each in network.people(2))
    await network.connect(server, network.closing(ada.client).link, fingerprint=FINGERPRINT)
    for count in range(COUNT // 2):
        kind, eve._ticket = ("proof", "hello", "hello")[count % 3], None
        to_host = Tap(lambda message, kind=kind: message["type"] == kind and mutator.message(message))
        await network.connect(server, eve, to_host, to_guest := Tap(), FINGERPRINT)
        await network.settle()
        eve.end.abort()
        causes |= {each.get("cause") or each["type"] for each in to_guest.carried}
        await asyncio.sleep(USUAL.grace + 1)
    eve.close()
    assert causes >= {"bad_message", "wrong_password", "welcome"}
    assert (ada.end.is_open, len(ada.client.lobby.players), server.ends[1:]) == (True, 1, [])
    server.close()
