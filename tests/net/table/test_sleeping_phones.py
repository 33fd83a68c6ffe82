"""A sleeping phone is absent only while the game waits for it."""

import asyncio

import pytest

from core import moves
from net.messages import requests
from net.messages.notices import Cause, Countdowns, Options, TableRefusal
from net.messages.players import Player
from net.table.game import Game
from net.table.timing import USUAL
from tests.support.network import bot, crash, open_table, position, resume, settle, until
from tests.support.visitors import Visitor

NO_COUNTDOWNS = Options(countdowns=Countdowns.NONE)


async def phones_at(state, bots=(), dice=(), **options):
    """The host only watches, and a phone has each seat after the bots'."""
    table = await open_table(len(state.squares), bots, **options)
    room = table.room
    phones = [
        Visitor(room, name, on_phone=True) for name in ("Ada", "Bob", "Cat")[: len(state.squares) - len(bots)]
    ]
    room.open_table(Game.begin(room.record, state, dice))
    return table, phones


def play(phone, move):
    assert phone.ask(requests.Play(phone.latest.seats[0], move, phone.latest.number)) is None


def presence(phone):
    """The same in the lobby's notice and in the game's."""
    assert phone.lobby.players == phone.latest.players
    return ["bot" if each.stand_in else "here" if each.connected else "away" for each in phone.latest.players]


async def test_it_is_missed_from_the_start_of_its_turn_until_it_wakes():
    _, (ada, bob) = await phones_at(position(), dice=[1])
    bob.sleep()
    await asyncio.sleep(10 * USUAL.grace)
    assert (presence(ada), ada.lobby.phones) == (["here", "here"], (0, 1))
    while ada.latest.view.active == 0:
        play(ada, moves.END if ada.latest.view.has_rolled else moves.ROLL)
    await asyncio.sleep(USUAL.grace - 1)
    assert presence(ada) == ["here", "away"]
    bob.wake(), bob.sleep()
    await asyncio.sleep(USUAL.grace - 1)
    assert presence(ada) == ["here", "away"]
    await until(lambda: ada.latest.view.active == 0)
    assert presence(ada) == ["here", "bot"]
    bob.wake()
    assert presence(ada) == ["here", "here"]


async def test_bots_play_on_while_the_only_phone_sleeps_but_never_for_it():
    _, (ada,) = await phones_at(position(), [bot(0)])
    ada.sleep()
    await asyncio.sleep(10 * USUAL.grace)
    assert (ada.latest.view.active, presence(ada)) == (1, ["here", "away"])


async def test_the_grace_runs_only_while_somebody_is_awake_and_the_game_is_not_paused():
    _, (ada, bob) = await phones_at(position())
    ada.sleep(), bob.sleep()
    await asyncio.sleep(10 * USUAL.grace)
    bob.wake()
    bob.ask(requests.Pause())
    await asyncio.sleep(10 * USUAL.grace)
    bob.ask(requests.Pause(False))
    assert presence(bob) == ["away", "here"]
    await asyncio.sleep(USUAL.grace + 1)
    assert presence(bob) == ["bot", "here"]


async def test_it_keeps_its_vote_for_the_grace_and_then_holds_nobody_up():
    _, (ada, bob) = await phones_at(position(rules=["IF action THEN draw"]), options=NO_COUNTDOWNS)
    bob.sleep()
    ada.ask(requests.MakeClaim(0, 0, 1))
    await asyncio.sleep(USUAL.grace - 1)
    assert (ada.latest.ballot.waiting, presence(ada)) == ((1,), ["here", "away"])
    await asyncio.sleep(2)
    assert ada.latest.ballot is None


async def test_it_holds_up_a_wish_to_stop_only_for_the_grace():
    _, (ada, bob) = await phones_at(position())
    bob.sleep()
    ada.ask(requests.Stop())
    assert (ada.latest.over, presence(ada)) == (False, ["here", "away"])
    await asyncio.sleep(USUAL.grace + 1)
    assert ada.latest.stopped


@pytest.mark.parametrize("countdowns", Countdowns)
async def test_who_is_missed_under_all_says_nothing_of_who_holds_cheat(countdowns):
    async def seen_by_ada(*hands):
        state = position(3, ["IF roll THEN gain_token all"], ["", *hands])
        _, (ada, *others) = await phones_at(state, dice=[1], options=Options(countdowns=countdowns))
        for phone in others:
            phone.sleep()
        play(ada, moves.ROLL)
        await asyncio.sleep(0.5)
        seen = []
        for _ in range(round(USUAL.grace) - 1):
            seen.append((presence(ada), ada.latest.view.question))
            await asyncio.sleep(1)
        return seen

    seen = await seen_by_ada("plus/cheat", "red/3")
    assert ["here", "away", "away"] in [marks for marks, question in seen if question]
    assert seen == await seen_by_ada("red/3", "plus/cheat") == await seen_by_ada("red/3", "red/3")


async def test_it_keeps_its_place_in_a_lobby_through_a_resume_and_does_not_hold_up_the_start(tmp_path):
    table = await open_table(2, [bot(0)], path=tmp_path / "game.rulz")
    ada = Visitor(table.room, "Ada", on_phone=True)
    assert not ada.lobby.can_start
    ada.sleep()
    assert ada.lobby.can_start
    crash(table)
    table = await resume(tmp_path / "game.rulz")
    await asyncio.sleep(10 * USUAL.grace)
    assert (table.client.lobby.phones, table.client.lobby.can_start) == ((1,), True)


async def test_falling_asleep_starts_no_game_that_nobody_asked_for():
    table = await open_table(3, [bot(0)], headless=True)
    ada, bob = (Visitor(table.room, name, on_phone=True) for name in ("Ada", "Bob"))
    ada.sleep(), bob.sleep()
    assert not ada.lobby.started
    ada.wake()
    ada.ask(requests.SetReady(True))
    ada.sleep()
    assert not ada.lobby.started


@pytest.mark.parametrize("autostart", [False, True])
async def test_with_no_host_a_phone_says_when_everyone_has_sat_down(autostart):
    table = await open_table(4, [bot(0)], headless=True, autostart=autostart)
    ada, bob = Visitor(table.room, "Ada", on_phone=True), Visitor(table.room, "Bob")
    watcher = Visitor(table.room, "Zoe", seated=False, on_phone=True)
    assert ada.ask(requests.Start()) is TableRefusal.NOT_READY
    ada.ask(requests.SetReady(True))
    bob.ask(requests.SetReady(True))
    assert [each.lobby.may_start for each in (ada, bob, watcher)] == [True, False, False]
    assert {bob.ask(requests.Start()), watcher.ask(requests.Start())} == {TableRefusal.HOST_ONLY}
    assert not ada.lobby.started
    assert ada.ask(requests.Start()) is None
    assert ada.lobby.started


async def test_with_no_host_guests_do_not_wait_for_a_sleeping_phone_to_start():
    table = await open_table(4, [], headless=True)
    ada, bob = Visitor(table.room, "Ada", on_phone=True), Visitor(table.room, "Bob")
    ada.sleep()
    bob.ask(requests.SetReady(True))
    assert bob.lobby.started


@pytest.mark.parametrize(("own", "refusal"), [(bot(0), None), (Player("Host", 0), TableRefusal.HOST_ONLY)])
async def test_a_phone_may_start_unless_somebody_plays_at_the_hosts_computer(own, refusal):
    ada = Visitor((await open_table(3, [own])).room, "Ada", on_phone=True)
    ada.ask(requests.SetReady(True))
    assert ada.ask(requests.Start()) is refusal
    assert ada.lobby.started == (refusal is None)


async def test_a_phone_that_lost_its_token_picks_its_name_and_the_host_confirms():
    table, (_, bob) = await phones_at(position(hands=["", "red/3"]))
    again = Visitor(table.room, "", seated=False, key="new token", on_phone=True)
    assert again.lobby.open_seats == ()
    bob.sleep()
    assert again.ask(requests.AskForSeat(*again.lobby.open_seats)) is None
    table.client.send(requests.GiveSeat(1, again.lobby.own_id))
    await settle()
    assert (again.latest.players[1].name, str(again.latest.views[1].hand[0])) == ("Bob", "red/3")
    assert (bob.hung_up, again.lobby.phones, again.lobby.spectators) == ([Cause.DISPLACED], (0, 1), ())


async def test_the_turn_timer_plays_for_nobody_while_every_phone_sleeps():
    _, (ada, bob) = await phones_at(position(), options=Options(turn_seconds=20))
    ada.sleep(), bob.sleep()
    await asyncio.sleep(100)
    assert ada.latest.moves == 0
    bob.wake()
    await until(lambda: ada.latest.moves, seconds=21)


async def test_a_resumed_game_waits_for_phones_that_had_handed_their_seats_to_bots(tmp_path):
    table, phones = await phones_at(position(), path=tmp_path / "game.rulz")
    for seat, phone in enumerate(phones):
        phone.ask(requests.HandToBot(seat))
    crash(table)
    table = await resume(tmp_path / "game.rulz", headless=True)
    for _ in range(100):  # No clock moves while a table spins.
        await asyncio.sleep(0)
    moves_alone = table.client.latest.moves
    ada = Visitor(table.room, "Ada", on_phone=True)
    assert moves_alone == 0
    await until(lambda: ada.latest.moves)
