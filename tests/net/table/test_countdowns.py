"""Nobody stalls a hosted table."""

import asyncio

import pytest

from core import moves
from core.events import Cheated, TokensPassed
from core.questions import SOMEONE, CheatQuestion, DiscardQuestion
from net.messages import requests
from net.messages.events import GameStopped, StopProposed, TimedOut
from net.messages.notices import Options, TableRefusal, Update
from net.table.game import Game
from net.table.room import Member
from net.table.timing import USUAL
from tests.support.network import Seen, bot, hosted_at, join, now, open_table, people, position, settle, until


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rulz"


async def trigger(path, rule, **fields):
    _, seats = await hosted_at(position(rules=[f"IF draw THEN {rule}"], **fields), path)
    await seats[0].play(moves.DRAW)
    await seats[0].play(moves.apply(0))
    return seats


def time_given(seconds, *, walk=0):
    """A question's own seconds come on top of those that it takes to watch a rule, and any walk."""
    return pytest.approx(0.55 + walk + seconds, abs=0.1)


async def test_an_unanswered_theft_is_allowed(path):
    ada, bob = await trigger(path, "take_token", tokens=[0, 2])
    assert ada.latest.countdown == bob.latest.countdown == time_given(15)
    await asyncio.sleep(bob.latest.countdown - 1)
    assert not ada.events(TokensPassed)
    await asyncio.sleep(2)
    assert (ada.events(TimedOut), ada.latest.view.tokens, ada.latest.countdown) == (
        [TimedOut(1)],
        (1, 1),
        None,
    )


async def test_the_caretaker_answers_any_other_question(path):
    ada, bob = await trigger(path, "discard all", hands=["", "red/3 blue/4"])
    await until(lambda: isinstance(bob.latest.view.question, DiscardQuestion))
    await asyncio.sleep(bob.latest.countdown + 1)
    assert (ada.latest.view.hand_sizes, ada.events(TimedOut)) == ((0, 1), [TimedOut(1)])


@pytest.mark.parametrize(("hand", "answers"), [("red/3", True), ("cheat/3", True), ("cheat/3", False)])
async def test_under_all_the_others_see_the_same_whatever_the_hand(path, hand, answers):
    ada, bob = await trigger(path, "1< all", hands=["", hand])
    start, told, wait = now(), len(ada.all(Update)), time_given(4, walk=0.3)
    assert (ada.latest.view.question, ada.latest.countdown) == (CheatQuestion(SOMEONE), wait)
    assert bob.latest.views[1].question == CheatQuestion(1)
    if answers:
        await bob.play(moves.ALLOW)
        assert bob.latest.views[1].legal == ()
    await until(lambda: len(ada.all(Update)) > told)
    assert now() - start == wait
    assert (ada.latest.view.question, ada.events(TimedOut), bob.refusals) == (None, [], [])


@pytest.mark.parametrize("hand", ["red/3", "cheat/3"])
async def test_a_guest_of_an_earlier_release_is_given_time_to_catch_up_whatever_the_hand(path, hand):
    _, (ada, bob) = await hosted_at(position(rules=["IF draw THEN 1< all"], hands=["", hand]), path)
    bob.showing = False
    bob.cut()
    await asyncio.sleep(5)
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    assert (bob.latest.views[1].question, bob.latest.fresh) == (CheatQuestion(1), False)
    assert ada.latest.countdown == pytest.approx(4 + 4 * (0.3 + 0.85), abs=0.1)


@pytest.mark.parametrize("watched", [False, True])
async def test_a_person_alone_with_bots_waits_out_all_only_before_a_spectator(watched):
    table = await open_table(2, [*people(1), bot(1)])
    ada = Seen(table.client)
    state = position(rules=["IF roll THEN 1< all"], hands=["red/3", ""], active=1)
    table.room.open_table(Game.begin(table.room.record, state))
    await until(lambda: ada.latest and ada.latest.views[0].question == CheatQuestion(0))
    if watched:
        await join(table, "Eve", watch=True)
    await ada.play(moves.ALLOW)
    assert (ada.latest.view.question == CheatQuestion(SOMEONE)) == watched


async def test_a_triche_needs_no_wait(path):
    ada, bob = await trigger(path, "1< all", hands=["", "cheat/3"])
    await bob.play(bob.latest.views[1].legal[1])
    assert len(ada.events(Cheated)) == 1


async def test_the_turn_timer_covers_the_whole_turn(path):
    _, (ada, bob) = await hosted_at(position(), path)
    await asyncio.sleep(100)
    assert (ada.latest.moves, ada.latest.countdown) == (0, None)
    ada.send(requests.SetOptions(Options(turn_seconds=20)))
    await asyncio.sleep(15)
    await ada.play(moves.DRAW)
    assert bob.latest.countdown == 5
    await until(lambda: bob.latest.view.active == 1, seconds=15)
    assert (bob.events(TimedOut), bob.latest.countdown) == ([TimedOut(0)], 20)


async def test_bots_keep_a_pace_that_people_can_follow_and_wait_for_no_client():
    table = await open_table(2, [bot(0), bot(1)], headless=True)
    eve = await join(table, "Eve", watch=True)
    table.room.handle(Member("", print, is_host=True), requests.Start())
    await asyncio.sleep(12)
    assert 5 < eve.latest.moves < 60
    assert not eve.latest.over


async def test_stopping_takes_everyone_and_undo_is_for_solo_games(path):
    table, (ada, bob, cat) = await hosted_at(position(3), path)
    eve = await join(table, "Eve", watch=True)
    await ada.play(moves.DRAW)
    for client, request in ((ada, requests.Undo()), *((each, requests.Stop()) for each in (eve, ada, bob))):
        client.send(request)
        await settle()
    assert (cat.latest.wishes, cat.events(StopProposed)) == ((0, 1), [StopProposed(0)])
    assert not ada.latest.can_undo
    assert (ada.refusals, eve.refusals) == ([TableRefusal.NOTHING_TO_UNDO], [TableRefusal.NOT_YOUR_SEAT])
    cat.send(requests.Stop(agree=False))
    await settle()
    assert ada.latest.wishes == ()
    ada.send(requests.Stop())
    bob.send(requests.Stop())
    cat.crash()
    await asyncio.sleep(USUAL.grace - 1)
    assert not eve.latest.stopped
    await asyncio.sleep(2)
    assert eve.events()[-1] == GameStopped(agreed=True)


async def test_a_timer_that_is_shortened_in_mid_turn_starts_afresh(tmp_path):
    _, (ada, bob) = await hosted_at(position(active=1), tmp_path / "game.rulz")
    ada.send(requests.SetOptions(Options(turn_seconds=300)))
    await asyncio.sleep(100)
    ada.send(requests.SetOptions(Options(turn_seconds=30)))
    await settle()
    assert (bob.latest.countdown, bob.latest.moves) == (30, 0)


async def test_the_active_player_too_has_only_a_moment_to_cheat_under_all(path):
    state = position(rules=["IF draw THEN take_card", "IF give_card THEN 1< all"], hands=["", "red/3"])
    _, (ada, _) = await hosted_at(state, path)
    await ada.play(moves.DRAW)
    await ada.play(moves.apply(0))
    await until(lambda: ada.latest.views[0].question == CheatQuestion(0))
    assert ada.latest.countdown == time_given(4, walk=0.3)


async def test_a_wish_to_stop_is_told_once_however_long_it_stands(path):
    _, (ada, bob, cat) = await hosted_at(position(3), path)
    ada.send(requests.Stop())
    await ada.play(moves.ROLL)
    await ada.play(moves.END)
    bob.send(requests.Stop())
    await settle()
    assert (cat.latest.wishes, cat.events(StopProposed)) == ((0, 1), [StopProposed(0)])
