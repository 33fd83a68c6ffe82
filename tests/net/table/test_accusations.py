"""The accused admits or contests, and the accuser is never the only judge."""

import asyncio

import pytest

from core.events import Declared
from net.client import local
from net.messages import requests
from net.messages.events import AccusationAnswered, CoinTossed, VoteClosed
from net.messages.notices import Countdowns, Options, TableRefusal
from net.storage import paths
from net.table.timing import USUAL
from tests.support.network import (
    Seen,
    hosted_at,
    join,
    open_table,
    people,
    position,
    settle,
    solo,
    until,
    vote,
)

RULES = ["IF action THEN gain_token"]


async def cast(seen, done):
    vote(seen, next(iter(seen.latest.seats), 0), done)
    await settle()


async def accused(tmp_path, players=2, spectators=0, *, earlier=()):
    """Seat 0 accuses seat 1. The players come first, then the spectators."""
    table, everyone = await hosted_at(position(players, RULES), tmp_path / "game.rulz")
    everyone += [await join(table, f"S{at}", watch=True) for at in range(spectators)]
    for member in table.room.members:
        member.is_current = member.name not in earlier
    everyone[0].send(requests.MakeClaim(0, 1, 1))
    await settle()
    return everyone


async def test_an_admission_counts_at_once_and_nobody_votes_before_the_answer(tmp_path):
    ada, bob, cat = await accused(tmp_path, 3)
    await cast(cat, True)
    assert (cat.refusals, cat.latest.ballot.awaited) == ([TableRefusal.NO_VOTE], (1,))
    await cast(bob, True)
    assert (ada.events(AccusationAnswered), ada.events(VoteClosed)) == ([AccusationAnswered(1, 0, True)], [])
    assert ada.events(Declared) == [Declared(1, 0)]


async def test_silence_contests(tmp_path):
    ada, _, _ = await accused(tmp_path, 3)
    await asyncio.sleep(USUAL.vote + 1)
    assert (ada.latest.ballot.waiting, ada.events(AccusationAnswered)) == ((0, 2), [])


async def test_with_two_people_alone_the_coin_decides_once_a_turn():
    outcomes = set()
    for seed in range(8):
        game = solo(people(2), position(rules=RULES), seed=seed)
        game.send(requests.MakeClaim(0, 1, 1))
        await settle()
        vote(game, 1, False)
        game.send(requests.MakeClaim(0, 1, 1))
        await settle()
        (toss,) = game.events(CoinTossed)
        outcomes.add(toss.heads)
        assert (game.latest.view.tokens, game.latest.ballot, len(game.refusals)) == ((0, toss.heads), None, 1)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("votes", "count"), [((True, False, True), (2, 1)), ((False, False), (0, 2)), ((True, False), (1, 1))]
)
async def test_the_spectators_judge_in_the_accusers_place(tmp_path, votes, count):
    ada, bob, *spectators = await accused(tmp_path, spectators=3)
    await cast(bob, False)
    assert set(ada.latest.ballot.jurors) == {each.lobby.own_id for each in spectators}
    await cast(ada, True)
    for spectator, done in zip(spectators, votes, strict=False):
        await cast(spectator, done)
    await cast(spectators[0], True)
    await asyncio.sleep(USUAL.vote + 1)
    (closed,) = bob.events(VoteClosed)
    assert (closed.spectators, closed.done, closed.yes + closed.no) == (count, count[0] > count[1], 1)
    assert bool(bob.events(Declared)) == closed.done
    assert ada.refusals == spectators[0].refusals == [TableRefusal.NO_VOTE]


@pytest.mark.parametrize("leaves", [False, True])
async def test_spectators_who_do_not_vote_leave_it_to_the_coin_even_with_no_countdowns(tmp_path, leaves):
    ada, bob, eve = await accused(tmp_path, spectators=1)
    ada.send(requests.SetOptions(Options(countdowns=Countdowns.NONE)))
    await cast(bob, False)
    if leaves:
        eve.close()
    await until(lambda: ada.events(CoinTossed), seconds=1 if leaves else 46)
    assert (ada.events(VoteClosed), ada.latest.ballot) == ([], None)


async def test_a_third_player_who_goes_does_not_leave_the_accuser_to_judge_alone(tmp_path):
    ada, bob, cat = await accused(tmp_path, 3)
    await cast(bob, False)
    await cast(ada, True)
    cat.crash()
    await until(lambda: ada.events(CoinTossed), seconds=1)
    assert not ada.events(VoteClosed)


async def test_nobody_waits_for_an_earlier_guest_to_answer_or_to_vote_as_a_spectator(tmp_path):
    ada, _, _ = await accused(tmp_path, spectators=1, earlier=("P1", "S0"))
    assert (len(ada.events(CoinTossed)), ada.events(AccusationAnswered)) == (1, [])


async def test_the_shared_screen_is_no_juror():
    table = await open_table(2, [], autostart=True)
    ada, bob = [await join(table, name) for name in ("Ada", "Bob")]
    assert (table.client.lobby.is_host, table.room.jurors) == (True, ())
    eve = await join(table, "Eve", watch=True)
    assert table.room.jurors == (eve.lobby.own_id,)
    assert ada.lobby.own_id is bob.lobby.own_id is None


async def test_a_saved_accusation_is_put_to_the_accused_and_an_admission_can_be_undone():
    path = paths.new_save()
    game = solo(people(2), position(rules=RULES), path=path)
    game.send(requests.MakeClaim(0, 1, 1))
    await settle()
    game.close()
    game = Seen(local.resume(path))
    vote(game, 1, True)
    await settle()
    assert game.latest.view.tokens == (0, 1)
    game.send(requests.Undo())
    await settle()
    assert (game.latest.view.tokens, game.latest.ballot.answering) == ((0, 0), True)
