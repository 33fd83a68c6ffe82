"""Seats that change hands in mid-game: latecomers, lost tokens, goodbyes and bots that stand in."""

import asyncio
import shutil

import pytest

from core import moves
from net.client import local
from net.client.playback import Playback
from net.messages import requests
from net.messages.events import PlayerLeft, SeatGiven, SeatHandedBack, SeatTakenOver, SpectatorArrived
from net.messages.notices import Options, TableRefusal
from net.messages.players import MAX_NAME, Player
from net.storage import paths, saves
from net.table.names import free_name, is_numbered
from net.table.open_room import MAX_ARRIVALS_TOLD
from net.table.timing import USUAL
from tests.support.network import (
    Seen,
    bot,
    crash,
    hosted_at,
    join,
    open_table,
    people,
    position,
    resume,
    settle,
    solo,
    until,
)
from tests.support.visitors import Visitor

SEAT_EVENTS = SeatGiven | PlayerLeft | SeatTakenOver | SeatHandedBack
RULE_MAKING_HAND = "roll/6 6/roll roll/gain_token gain_token/roll"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rulz"


def names(seen):
    return [player.name for player in seen.lobby.players]


async def say(seen, request):
    seen.send(request)
    await settle()


async def against_a_bot(path):
    table = await open_table(2, [*people(1), bot(1, "easy")], path=path)
    ada = Seen(table.client)
    await say(ada, requests.Start())
    await until(lambda: ada.latest.view.asked == 0)
    return table, ada


async def test_a_latecomer_takes_a_bots_seat_under_their_own_name_once_the_host_agrees(path):
    table, ada = await against_a_bot(path)
    zoe = await join(table, "Zoé", watch=True)
    await say(zoe, requests.AskForSeat(0))
    await say(zoe, requests.AskForSeat(1))
    await say(zoe, requests.GiveSeat(1, zoe.lobby.own_id))
    assert zoe.refusals == [TableRefusal.SEAT_IN_USE, TableRefusal.HOST_ONLY]
    assert (ada.lobby.spectators[0].wants, zoe.latest.views) == (1, {})

    await say(ada, requests.GiveSeat(1, zoe.lobby.own_id))
    assert (zoe.latest.seats, zoe.latest.players[1], zoe.lobby.own_id) == ((1,), Player("Zoé", 1), None)
    assert ada.events(SEAT_EVENTS) == [SeatGiven(1, "Zoé", "", "easy")]
    ada.autoplay()
    await asyncio.sleep(300)
    assert ada.latest.view.asked == 1

    crash(table), zoe.crash()
    await settle()
    playback = Playback(saves.read(path))
    assert (playback.client.latest.players[1], playback.final_update().players[1]) == (
        bot(1, "easy"),
        Player("Zoé", 1),
    )
    assert (await join(await resume(path), "Zoé")).latest.seats == (1,)


async def test_a_request_for_a_seat_can_be_declined_withdrawn_or_overtaken(path):
    table, ada = await against_a_bot(path)
    zoe, yan = await join(table, "Zoé", watch=True), await join(table, "Yan", watch=True)

    def wants():
        return [each.wants for each in ada.lobby.spectators]

    await say(zoe, requests.AskForSeat(1))
    await say(ada, requests.DeclineSeat(zoe.lobby.own_id))
    assert (zoe.refusals, wants()) == ([TableRefusal.SEAT_DECLINED], [None, None])
    await say(zoe, requests.AskForSeat(1))
    await say(zoe, requests.AskForSeat(None))
    assert wants() == [None, None]
    await say(zoe, requests.AskForSeat(1))
    await say(yan, requests.AskForSeat(1))
    await say(ada, requests.GiveSeat(1, yan.lobby.own_id))
    assert wants() == [None]
    yan.crash()
    await settle()
    assert wants() == [None]


async def test_with_no_host_the_players_or_the_terminal_consent_but_only_to_what_was_asked():
    table = await open_table(3, [bot(0), bot(1)], headless=True, autostart=True)
    bob = await join(table, "Bob")
    zoe, yan = await join(table, "Zoé", watch=True), await join(table, "Yan", watch=True)
    assert (bob.lobby.gives_seats, zoe.lobby.gives_seats) == (True, False)
    await say(bob, requests.GiveSeat(0, zoe.lobby.own_id))
    assert bob.refusals == [TableRefusal.HOST_ONLY]
    assert table.room.consent(yan.lobby.own_id, given=True) is not None
    await say(zoe, requests.AskForSeat(0))
    await say(yan, requests.AskForSeat(1))
    await say(bob, requests.GiveSeat(0, zoe.lobby.own_id))
    assert table.room.consent(yan.lobby.own_id, given=True) is None
    await settle()
    assert names(bob) == ["Zoé", "Yan", "Bob"]


@pytest.mark.parametrize(
    ("name", "seats", "after"),
    [("cat", (1, 2), ["Bob", "Cat"]), ("", (1, 2), ["Bob", "Cat"]), ("p0", (1,), ["p0 2", "Cat"])],
)
async def test_only_their_owner_gets_back_all_the_seats_of_a_lost_token(name, seats, after):
    table = await open_table(3, people(1))
    bob = await join(table, "Bob")
    bob.add_player("Cat")
    await say(bob, requests.SetReady(True))
    await say(table.client, requests.Start())
    bob.crash()
    shutil.rmtree(paths.data_dir())
    new = await join(table, name, watch=True)
    await say(table.client, requests.GiveSeat(1, new.lobby.own_id))
    assert (new.latest.seats, names(new)[1:]) == (seats, after)


@pytest.mark.parametrize(
    ("name", "taken", "free"),
    [
        ("Zoé", ["ZOE\u0301"], "Zoé 2"),
        ("Bob", ["bob", "Bob 2"], "Bob 3"),
        ("é" * MAX_NAME, ["É" * MAX_NAME], "é" * (MAX_NAME - 2) + " 2"),
        ("", [""], ""),
        ("Bo", ["Bob"], "Bo"),
    ],
)
def test_a_taken_name_gets_a_number(name, taken, free):
    assert free_name(name, taken) == free
    assert is_numbered(free, taken[0]) == (free != name)


async def test_namesakes_are_told_apart_and_each_finds_their_own_seat_again():
    table = await open_table(4, people(1))
    first, second = await join(table, "Bob"), await join(table, "Bob")
    eve = await join(table, "bob", watch=True)
    eve.chat("hi")
    await settle()
    assert (names(first), first.chat_log[-1].name) == (["P0", "Bob", "Bob 2"], "bob 3")
    second.edit_player(2, "Bob 2", 5)
    table.client.edit_player(0, "BOB", 0)
    await settle()
    assert names(first) == ["BOB 3", "Bob", "Bob 2"]
    second.crash()
    assert (await join(table, "Bob")).lobby.seats == (2,)


async def test_someone_who_leaves_says_so_and_is_not_waited_for_even_after_a_resume(path):
    table, (ada, bob, _) = await hosted_at(position(3, active=1), path)
    bob.close()
    await until(lambda: ada.latest.view.active == 2, seconds=USUAL.grace / 2)
    assert ada.events(SEAT_EVENTS) == [PlayerLeft(1), SeatTakenOver(1)]
    crash(table)
    await settle()
    table = await resume(path)
    gone, lost = table.client.latest.players[1:]
    assert (gone.left, gone.stand_in, lost.left, lost.stand_in) == (True, True, False, False)
    assert (await join(table, "P1")).latest.players[1] == Player("P1", 1)


@pytest.mark.parametrize("go", [Seen.crash, lambda seen: seen.close()])
async def test_a_table_that_waits_seats_a_bot_only_when_told_to(path, go):
    _, (ada, bob) = await hosted_at(position(active=1), path)
    await say(ada, requests.SetOptions(Options(waits_for_absent=True)))
    go(bob)
    await asyncio.sleep(10 * USUAL.grace)
    assert (ada.latest.moves, ada.latest.players[1].stand_in) == (0, False)
    ada.send(requests.HandToBot(1))
    await until(lambda: ada.latest.view.active == 0)


async def test_choosing_to_wait_sends_a_stand_in_away_and_choosing_not_to_starts_the_grace(path):
    _, (ada, bob) = await hosted_at(position(), path)
    bob.crash()
    await until(lambda: ada.latest.players[1].stand_in)
    await say(ada, requests.SetOptions(Options(waits_for_absent=True)))
    await asyncio.sleep(2 * USUAL.grace)
    await say(ada, requests.SetOptions(Options()))
    assert not ada.latest.players[1].stand_in
    await until(lambda: ada.latest.players[1].stand_in, seconds=USUAL.grace + 1)


async def test_spectators_are_announced_once_each_and_only_so_many(path):
    table, (ada, _) = await hosted_at(position(), path)
    eve = await join(table, "Eve", watch=True)
    eve.cut()
    await asyncio.sleep(5)
    eve.close()
    await settle()
    (await join(table, "Eve", watch=True)).close()
    await settle()
    assert ada.events(SpectatorArrived) == [SpectatorArrived("Eve")]
    for count in range(3 * MAX_ARRIVALS_TOLD):
        Visitor(table.room, f"Visitor {count}", seated=False).leave()
    assert len(saves.read(path)) == 1 + MAX_ARRIVALS_TOLD


@pytest.mark.parametrize("to_win", [False, True])
async def test_a_seat_handed_over_keeps_its_cards_unless_the_bot_is_to_win(path, to_win):
    table, (ada, bob) = await hosted_at(position(hands=["", RULE_MAKING_HAND], active=1), path)
    bob.send(requests.HandToBot(0))
    bob.send(requests.HandToBot(1, to_win))
    await until(lambda: ada.latest.view.active == 0)
    assert (bool(ada.latest.view.rules), bob.refusals) == (to_win, [TableRefusal.HOST_ONLY])

    crash(table)
    await settle()
    ada = Seen((await resume(path)).client)
    await until(lambda: ada.latest.players[1].connected)
    await settle()
    assert ada.latest.players[1] == Player("P1", 1, stand_in=True, plays_to_win=to_win)
    await say(bob, requests.TakeSeatBack(1))
    assert (ada.latest.players[1], ada.events(SEAT_EVENTS)) == (Player("P1", 1), [SeatHandedBack(1)])


async def test_the_host_hands_over_a_present_players_seat_and_may_then_give_it_away(path):
    table, (ada, bob) = await hosted_at(position(hands=["", "red/3"]), path)
    zoe = await join(table, "Zoé", watch=True)
    await say(ada, requests.HandToBot(1))
    await say(ada, requests.GiveSeat(1, zoe.lobby.own_id))
    assert (bob.connected, bob.latest.views, zoe.latest.players[1]) == (True, {}, Player("Zoé", 1))
    assert ada.events(SEAT_EVENTS) == [SeatTakenOver(1), SeatGiven(1, "Zoé", "P1")]


async def test_an_earlier_release_gets_its_seat_back_by_joining_again():
    table = await open_table(2, people(1))
    Visitor(table.room, "Old", is_current=False).ask(requests.SetReady(True))
    table.client.send(requests.Start())
    await say(table.client, requests.HandToBot(1))
    assert table.client.latest.players[1].stand_in
    assert Visitor(table.room, "Old", is_current=False).latest.players[1].is_person


async def test_on_a_shared_screen_a_seat_goes_to_a_bot_and_comes_back():
    both = solo([*people(2), bot(2)], position(3), showing=False)
    await say(both, requests.HandToBot(2))
    await say(both, requests.HandToBot(0))
    await both.play(moves.ROLL, 0)
    assert (both.latest.views[0].legal, both.refusals) == ((), [TableRefusal.SEAT_IN_USE, TableRefusal.STALE])
    both.showing = True
    both.shown(both.latest.number)
    await until(lambda: both.latest.view.active == 1)
    await say(both, requests.TakeSeatBack(0))
    assert both.events(SEAT_EVENTS) == [SeatTakenOver(0), SeatHandedBack(0)]


async def test_a_handover_in_a_hosted_game_continued_alone_leaves_the_guests_their_keys(path):
    table, (_, bob) = await hosted_at(position(), path)
    seating = table.room.record.seating
    crash(table), bob.crash()
    alone = Seen(local.resume(path))
    await say(alone, requests.HandToBot(1))
    assert (alone.latest.players[1].stand_in, saves.read(path).seating) == (True, seating)
