"""Cheat under All: everyone with a card is asked at once, and waiting betrays nobody."""

import asyncio
import re
from random import Random

import msgpack
import pytest

from core import moves
from core.events import Cheated
from core.moves import Kind
from core.questions import SOMEONE, CheatQuestion
from core.refusal import Refusal
from net.client.autoplay import Autoplayer
from net.lan import guest
from net.messages import requests
from net.messages.notices import Countdowns, Options, TableRefusal
from net.table import thinking
from net.table.game import Game
from net.table.timing import USUAL, Timing
from tests.support.network import (
    Seen,
    address_of,
    bot,
    closing,
    crash,
    hosted_at,
    join,
    now,
    open_table,
    people,
    position,
    resume,
    settle,
    solo,
    until,
)

PLAIN, CHEAT = "red/3", "cheat/3"


def member_of(table, seat):
    return next(each for each in table.room.members if table.room.seats_of(each) == (seat,))


async def table_for(path, countdowns, hands, effect="1< all"):
    state = position(len(hands), [f"IF lose_token THEN {effect}"], hands, tokens=[1] + [0] * (len(hands) - 1))
    table, seats = await hosted_at(state, path / f"{len(list(path.iterdir()))}.rulz", timing=Timing(pace=0))
    seats[0].send(requests.SetOptions(Options(countdowns=countdowns)))
    await settle()
    return table, seats


async def set_off(ada):
    await ada.play(moves.DROP_TOKEN)
    if ada.latest.view.triggered:  # With no card in her hand, the table applies it.
        await ada.play(moves.apply(0))


async def under_all(path, countdowns, *hands, **options):
    _, seats = await table_for(path, countdowns, hands, **options)
    await set_off(seats[0])
    return seats


def is_asked(seen):
    (seat,) = seen.latest.seats
    return seen.latest.views[seat].question == CheatQuestion(seat)


def is_open(seen):
    return seen.latest.view.question == CheatQuestion(SOMEONE)


async def cheat(seen):
    (view,) = seen.latest.views.values()
    await seen.play(next(move for move in view.legal if move.kind is Kind.CHEAT))


def at_any_table(data, message):
    """Without the digests and the ports, which chance gave before any card was dealt."""
    for heir in message.get("succession", {}).get("heirs", ()):
        data = data.replace(b"port" + msgpack.packb(heir["port"]), b"port")
    return re.sub(b"[0-9a-f]{64}", b"digest", data)


def tap(end):
    """Every message but pings that this connection is sent from now on, before it is encrypted, and when."""
    sent, send, start = [], end.transport.send, now()

    def keep(data):
        if (message := msgpack.unpackb(data))["type"] != "ping":
            sent.append((round(now() - start, 1), at_any_table(data, message)))
        send(data)

    end.transport.send = keep
    return sent


async def overheard(path, countdowns, hands, answers, *, earlier=(), asleep=()):
    """What seat 3, an heir who holds a card and answers at 1 s, and a spectator are sent.

    `answers` lists seats by the second. A seat in `asleep` falls asleep at the second of its number.
    """
    table, seats = await table_for(path, countdowns, ["", *hands, PLAIN])
    await join(table, "Eve", watch=True)
    for seat in earlier:
        member_of(table, seat).is_current = False
    assert member_of(table, 3).heir is not None
    taps = [tap(end) for end in table.server.ends if end.seat in (None, 3)]
    await set_off(seats[0])
    for second in range(60):
        for seat in [*answers.get(second, ()), *([3] if second == 1 else [])]:
            await seats[seat].play(moves.ALLOW)
        if second in asleep:
            table.room.set_asleep(member_of(table, second), True)
        await asyncio.sleep(1)
        if not is_open(seats[3]):
            break
    assert not is_open(seats[3])
    assert min(map(len, taps)) >= 3
    assert any(b"bookkeeping" in data for sent in taps for _, data in sent)
    for seen in seats:
        seen.close()
    table.close()
    return taps


@pytest.mark.parametrize(
    ("countdowns", "first", "second", "options"),
    [
        # With no Cheat, the client answers by itself.
        (Countdowns.BRISK, {0: [2], 3: [1]}, {0: [1]}, {}),
        (Countdowns.RELAXED, {0: [2], 9: [1]}, {0: [1], 9: [2]}, {}),
        (Countdowns.NONE, {0: [2], 20: [1]}, {2: [1], 20: [2]}, {}),
        (Countdowns.RELAXED, {0: [2]}, {0: [1]}, {}),
        (Countdowns.RELAXED, {0: [2], 9: [1]}, {0: [1]}, {"earlier": [1, 2]}),
        (Countdowns.NONE, {2: [2], 9: [1]}, {0: [1], 2: [2]}, {"earlier": [1]}),
        (Countdowns.NONE, {0: [2], 9: [1]}, {0: [1], 9: [2]}, {"asleep": [1, 2]}),
    ],
)
async def test_the_others_are_sent_the_same_bytes_at_the_same_times_whoever_holds_cheat(
    tmp_path, countdowns, first, second, options
):
    one = await overheard(tmp_path, countdowns, [CHEAT, PLAIN], first, **options)
    assert one == await overheard(tmp_path, countdowns, [PLAIN, CHEAT], second, **options)


async def test_brisk_is_one_wait_for_all_and_a_later_seat_can_cheat_first(tmp_path):
    ada, bob, cat, dan = await under_all(tmp_path, Countdowns.BRISK, "", PLAIN, "", CHEAT)
    assert [is_asked(each) for each in (ada, bob, cat, dan)] == [False, True, False, True]
    start = now()
    await cheat(dan)
    await bob.play(moves.ALLOW)
    assert not ada.events(Cheated)
    await until(lambda: not is_open(ada))
    assert now() - start == pytest.approx(USUAL.cheat, abs=0.1)
    assert [event.seat for event in ada.events(Cheated)] == [3]
    assert [square == 0 for square in ada.latest.view.squares] == [False, False, False, True]


async def test_with_no_countdown_it_waits_for_the_last_continue_and_no_longer(tmp_path):
    ada, bob, cat = await under_all(tmp_path, Countdowns.NONE, "", CHEAT, PLAIN)
    await cat.play(moves.ALLOW)
    await asyncio.sleep(50)
    assert (ada.latest.countdown, is_asked(bob), is_asked(cat)) == (None, True, False)
    await cheat(bob)
    assert len(ada.events(Cheated)) == 1


async def test_an_answer_is_given_once_by_one_who_is_asked_and_must_be_legal(tmp_path):
    ada, bob, cat = await under_all(tmp_path, Countdowns.RELAXED, "", CHEAT, PLAIN)
    await cat.play(bob.latest.views[1].legal[1])
    for seen in (ada, cat, cat):
        await seen.play(moves.ALLOW)
    assert (ada.refusals, cat.refusals) == (
        [Refusal.QUESTION_OPEN],
        [Refusal.NOT_AN_ANSWER, TableRefusal.STALE],
    )


async def test_an_earlier_guest_is_shown_its_own_shorter_wait(tmp_path):
    table, (ada, bob, cat) = await table_for(tmp_path, Countdowns.RELAXED, ["", PLAIN, PLAIN])
    member_of(table, 1).is_current = False
    await set_off(ada)
    assert (bob.latest.countdown, cat.latest.countdown) == (12, 45)


async def test_an_absent_player_is_waited_for_only_until_a_bot_stands_in(tmp_path):
    ada, bob, cat = await under_all(tmp_path, Countdowns.NONE, "", CHEAT, CHEAT)
    await cheat(cat)
    bob.crash()
    await asyncio.sleep(USUAL.grace - 1)
    assert is_open(ada)
    await asyncio.sleep(2)
    assert [event.seat for event in ada.events(Cheated)] == [2]


async def test_a_player_who_is_handed_a_card_on_the_way_is_asked_again(tmp_path):
    ada, bob, cat = await under_all(tmp_path, Countdowns.NONE, "", CHEAT, PLAIN, effect="give_card all")
    await bob.play(moves.ALLOW)
    await cat.play(moves.ALLOW)
    await bob.play(moves.target(2))
    await cheat(cat)
    assert [event.seat for event in ada.events(Cheated)] == [2]


async def test_a_cheat_that_is_stolen_on_the_way_is_not_played(tmp_path):
    state = ("red/1 red/2 red/3 red/4 red/5", PLAIN, CHEAT)
    ada, bob, cat = await under_all(tmp_path, Countdowns.NONE, *state, effect="take_card all")
    await cheat(cat)
    await bob.play(moves.ALLOW)
    await bob.play(moves.target(2))
    assert (ada.events(Cheated), ada.latest.view.asked) == ([], 2)


async def test_new_countdowns_ask_everybody_again(tmp_path):
    """Or else the game would be seen to wait for the one client that had not answered by itself."""
    ada, bob, cat = await under_all(tmp_path, Countdowns.BRISK, "", CHEAT, PLAIN)
    await cat.play(moves.ALLOW)
    ada.send(requests.SetOptions(Options(countdowns=Countdowns.NONE)))
    await asyncio.sleep(10)
    assert is_asked(bob)
    assert is_asked(cat)


async def test_a_host_that_resumes_asks_everybody_again(tmp_path):
    table, (ada, bob, cat) = await table_for(tmp_path, Countdowns.NONE, ["", CHEAT, PLAIN])
    await set_off(ada)
    await cat.play(moves.ALLOW)
    path = table.room.journal.path
    crash(table)
    await settle()
    await resume(path)
    await until(lambda: is_asked(cat) and bob.connected)
    await cheat(bob)
    await cat.play(moves.ALLOW)
    assert len(cat.events(Cheated)) == 1


@pytest.mark.parametrize("countdowns", Countdowns)
@pytest.mark.parametrize("hand", [PLAIN, CHEAT])
async def test_a_program_takes_the_brisk_wait_whatever_its_hand(monkeypatch, countdowns, hand):
    state = position(3, ["IF lose_token THEN 6< x2 all"], ["", hand, PLAIN], tokens=[1, 0, 0])
    state.squares[1] = min(state.settings.board.ladders) - 1
    table = await open_table(3, people(1), options=Options(countdowns=countdowns), timing=Timing(pace=0))
    programs = [closing(await guest.join(address_of(table), [bot(seat)])) for seat in (1, 2)]
    ada, begin = Seen(table.client), Game.begin
    monkeypatch.setattr(Game, "begin", lambda record: begin(record, state))
    ada.send(requests.Start())
    playing = [asyncio.create_task(Autoplayer(each, "greedy", 1, 60, Random(1)).play()) for each in programs]
    await settle()
    await set_off(ada)
    start = now()
    await until(lambda: not is_open(ada))
    assert (now() - start, len(ada.events(Cheated))) == (pytest.approx(USUAL.cheat, abs=0.1), hand == CHEAT)
    for task in playing:
        task.cancel()


async def test_an_expert_does_not_search_while_others_watch_it_answer(monkeypatch):
    levels, decide = [], thinking.decide

    def spy(thinker, level, view, rng, _may_hurry):
        levels.extend([level] if view.question else [])
        return decide(thinker, "greedy", view, rng)

    monkeypatch.setattr(thinking, "decide", spy)
    monkeypatch.setattr(thinking, "get_ready", lambda *_: settle())
    state = position(3, ["IF lose_token THEN 1< all"], ["", "", CHEAT], tokens=[1, 0, 0])
    game = solo([*people(2), bot(2, "expert")], state)
    await game.play(moves.DROP_TOKEN)
    await until(lambda: levels)
    assert set(levels) == {"greedy"}


@pytest.mark.parametrize("countdowns", Countdowns)
async def test_a_vote_comes_before_it_since_that_is_what_everyone_is_shown(tmp_path, countdowns):
    rules = ["IF lose_token THEN 1< all", "IF action THEN draw"]
    state = position(3, rules, ["", CHEAT, ""], tokens=[1, 0, 0])
    table, (ada, bob, cat) = await hosted_at(state, tmp_path / "game.rulz", timing=Timing(pace=0))
    ada.send(requests.SetOptions(Options(countdowns=countdowns)))
    await set_off(ada)
    bob.send(requests.MakeClaim(1, 1, 2))
    await asyncio.sleep(USUAL.vote - 1)
    assert (table.room.table.awaited, is_asked(bob)) == ((0, 2), True)
    cat.send(requests.Vote(2, True, cat.latest.ballot.serial))
    await asyncio.sleep(USUAL.cheat - 1)
    assert (table.room.table.awaited, is_asked(bob)) == ((1,), True)
