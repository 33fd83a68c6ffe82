"""Actions: votes, coins, and claims that wait."""

import asyncio

import pytest

from core import moves
from core.events import Declared, Judged
from core.refusal import Refusal
from net.client import local
from net.messages import requests
from net.messages.events import BallotKind, ClaimDropped, CoinTossed, VoteClosed
from net.messages.notices import Claim, TableRefusal
from net.storage import paths
from net.table.timing import USUAL
from tests.support.network import Seen, bot, crash, hosted_at, people, position, resume, settle, solo, vote

IF_ACTION = "IF action THEN gain_token"
THEN_ACTION = "IF draw THEN action ELSE 1<"


async def test_a_lone_persons_action_is_a_coin_toss_once_a_turn():
    outcomes = set()
    for seed in range(8):
        game = solo([*people(1), bot(1)], position(rules=[IF_ACTION]), seed=seed)
        assert game.latest.by_coin == (0, 1)
        await game.play(moves.declare(0))
        (toss,) = game.events(CoinTossed)
        outcomes.add(toss.heads)
        assert game.latest.view.tokens[0] == toss.heads
        assert moves.declare(0) not in game.latest.views[0].legal
        await game.play(moves.declare(0))
        assert game.refusals == [Refusal.ALREADY_DECLARED if toss.heads else TableRefusal.ALREADY_TRIED]
        await game.play(moves.ROLL)
        await game.play(moves.END)
        assert moves.declare(0) in game.latest.views[0].legal
    assert outcomes == {True, False}


async def test_a_coin_is_not_for_other_turns_and_a_bot_cannot_be_accused():
    state = position(rules=[IF_ACTION, THEN_ACTION], active=1)
    game = solo([*people(1), bot(1)], state, showing=False)
    assert game.latest.views[0].legal == ()
    for about, serial in [(0, 1), (1, 1), (0, 2), (0, 9), (7, 1)]:
        game.send(requests.MakeClaim(0, about, serial))
    await settle()
    assert game.refusals == [
        *(TableRefusal.OWN_TURN_ONLY, TableRefusal.CANNOT_BE_ACCUSED),
        *(Refusal.NO_ACTION_TO_DECLARE, Refusal.NO_SUCH_RULE, Refusal.NO_SUCH_PLAYER),
    ]


async def test_a_bot_tries_an_action_that_pays_once_and_goes_on():
    game = solo([bot(0), *people(1)], position(rules=["IF action THEN gain_token x2"]))
    await settle()
    assert [toss.seat for toss in game.events(CoinTossed)] == [0]
    assert game.latest.view.active == 1


async def test_undo_does_not_toss_again():
    for seed in range(6):
        game = solo([*people(1), bot(1)], position(rules=[THEN_ACTION]), seed=seed)
        await game.play(moves.DRAW)
        await game.play(moves.apply(0))
        game.send(requests.Undo())
        await settle()
        await game.play(moves.apply(0))
        first, second = game.events(CoinTossed)
        assert first == second
        assert game.events(Judged)[0].done == first.heads


async def test_nobody_judges_themself_and_one_vote_stands_for_a_shared_computer():
    game = solo(people(3), position(3, rules=[THEN_ACTION]))
    await game.play(moves.DRAW)
    await game.play(moves.apply(0))
    ballot = game.latest.ballot
    assert (ballot.kind, ballot.about, ballot.waiting) == (BallotKind.VERDICT, 0, (1, 2))
    assert (game.latest.views[0].legal, game.latest.countdown) == ((), None)
    await game.play(moves.DONE)
    vote(game, 1, False)
    vote(game, 2, True)
    await settle()
    assert game.events(VoteClosed) == [VoteClosed(BallotKind.VERDICT, 0, 0, False, 0, 2)]
    assert game.refusals == [TableRefusal.JUDGED_BY_OTHERS, TableRefusal.NO_VOTE]


async def test_a_claim_is_held_until_it_is_legal_even_across_a_restart():
    path = paths.new_save()
    game = solo(people(2), position(rules=[IF_ACTION, "IF draw THEN 1>"]), path=path)
    await game.play(moves.DRAW)
    game.send(requests.MakeClaim(1, 1, 1))
    game.send(requests.MakeClaim(0, 1, 1))
    await settle()
    assert game.refusals == [TableRefusal.ALREADY_CLAIMED]
    vote(game, 0, True)
    game.close()
    game = Seen(local.resume(path))
    assert game.latest.claims == (Claim(1, 1, 1, upheld=True),)
    await game.play(moves.apply(1))
    assert (game.events(Declared), game.latest.claims) == ([Declared(1, 0)], ())
    assert game.latest.view.tokens == (0, 1)


async def test_a_claim_on_a_rule_that_leaves_is_dropped_with_its_vote():
    state = position(rules=[IF_ACTION] + ["IF 6 THEN 1>"] * 9, hands=["red/3 blue/4"])
    game = solo(people(2), state)
    await game.play(moves.declare(0), seat=1)
    assert game.latest.ballot.kind is BallotKind.CLAIM
    cards = position(rules=["IF red THEN 4>"]).rules[0].laid
    await game.play(
        moves.create(laid._replace(card=card) for laid, card in zip(cards, state.hands[0], strict=True))
    )
    assert (game.events(ClaimDropped), game.latest.ballot) == ([ClaimDropped(1, 1)], None)


@pytest.mark.parametrize(
    ("by", "votes", "declared"),
    [
        (0, (), True),
        (0, (True, False), True),
        (0, (False,), False),
        (1, (), False),
        (1, (True, False), False),
        (1, (True, True), True),
    ],
)
async def test_a_tie_or_silence_favours_the_player_concerned(tmp_path, by, votes, declared):
    _, seats = await hosted_at(position(3, rules=[IF_ACTION]), tmp_path / "game.rulz")
    seats[by].send(requests.MakeClaim(by, 0, 1))
    await settle()
    if by:
        vote(seats[0], 0, False)
        await settle()
    assert seats[2].latest.countdown == USUAL.vote
    vote(seats[0], 0, True)
    for seat, done in enumerate(votes, 1):
        vote(seats[seat], seat, done)
    await asyncio.sleep(USUAL.vote + 1)
    assert seats[0].refusals == [TableRefusal.NO_VOTE]
    assert [event.done for event in seats[2].events(VoteClosed)] == [declared]
    assert bool(seats[2].events(Declared)) == declared


async def test_a_verdict_whose_only_judge_leaves_favours_the_player(tmp_path):
    _, (ada, bob) = await hosted_at(position(rules=[THEN_ACTION]), tmp_path / "game.rulz")
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    bob.crash()
    await settle()
    assert ada.events(Judged) == [Judged(0, 0, True)]


async def test_a_late_vote_does_not_count_in_the_next_ballot():
    game = solo(people(2), position(rules=[IF_ACTION, IF_ACTION]))
    await game.play(moves.declare(0))
    late = requests.Vote(1, False, game.latest.ballot.serial)
    await game.play(moves.declare(1))
    game.send(late)
    game.send(late)
    await settle()
    assert (game.refusals, game.latest.ballot.row) == ([TableRefusal.NO_VOTE], 1)


async def test_no_vote_is_settled_while_everybody_is_away(tmp_path):
    path = tmp_path / "game.rulz"
    table, (ada, bob) = await hosted_at(position(rules=[THEN_ACTION]), path)
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    crash(table), bob.crash()
    await settle()
    assert (await resume(path, headless=True)).client.latest.number == ada.latest.number
