"""Phones at a table that changes host."""

import asyncio
import json
from dataclasses import replace

import pytest

from net.lan import successor
from net.messages import requests
from net.messages.events import SpectatorArrived
from net.messages.notices import TableRefusal
from net.messages.players import Player
from net.table.timing import USUAL
from net.web.phones import Phones
from tests.support.going_on import follow, go_on, lose
from tests.support.network import join, open_table, people, settle
from tests.support.visitors import Visitor
from tests.support.web import Tab, buttons_of, open_phones, parts_of

NOT_LISTED = "I am not in this list"


async def scan(phones):
    return (await Tab(phones).scan()).follow()


async def tap(tab, name):
    await tab.tap(buttons_of(tab.screen)[name])
    await settle()


def shows(tab, words):
    return words in json.dumps(tab.screen, ensure_ascii=False)


def names(tab):
    return [name for name in buttons_of(tab.screen) if name.startswith("I am ") and name != NOT_LISTED]


async def family(*, started=True):
    """The host P0, Bob at a desktop, Ada on a phone with two wins, and Cleo and Dan on one phone."""
    table, phones = await open_phones(await open_table(6, people(1)))
    bob, ada = await join(table, "Bob"), await scan(phones)
    await ada.tap(next(part["tap"] for part in parts_of(ada.screen) if part.get("kind") == "field"), "Ada")
    await tap(ada, "Sit down")
    shared = Visitor(table.room, "Cleo", on_phone=True)
    shared.ask(requests.AddPlayer(Player("Dan", 4)))
    shared.ask(requests.SetReady(True))
    table.room._change_seats([2], lambda seat: replace(seat, wins=2))
    bob.send(requests.SetReady(True))
    await settle()
    if started:
        table.client.send(requests.Start())
        await settle()
    return table, bob, ada


async def hand_over(table, bob):
    assert await successor.hand_over(table)
    new_table, (bob,) = await follow([bob])
    assert Phones(new_table).was_open
    return *await open_phones(new_table), bob


@pytest.mark.parametrize("is_lost", [True, False], ids=["lost", "handed over"])
async def test_one_tap_gives_a_phone_its_seats_once(is_lost):
    table, bob, _ = await family()
    if is_lost:
        await lose(table, [bob])
        table, (bob,) = await go_on([bob])
        _, phones = await open_phones(table)
    else:
        table, phones, bob = await hand_over(table, bob)
    ada, cleo = await scan(phones), await scan(phones)
    assert names(ada) == ["I am Ada", "I am Cleo", "I am Dan"]
    assert [(each.connected, each.plays_to_win) for each in bob.latest.players[2:]] == [(False, is_lost)] * 3

    assert not bob.events(SpectatorArrived)

    too_late = buttons_of(cleo.screen)["I am Ada"]
    await tap(ada, "I am Ada")
    await cleo.tap(too_late)
    assert names(cleo) == ["I am Cleo", "I am Dan"]
    await tap(cleo, "I am Dan")
    room = table.room
    assert [room.seats_of(member) for member in room.members if member.on_phone] == [(2,), (3, 4)]
    assert bob.latest.players[2:] == (Player("Ada", 2), Player("Cleo", 3), Player("Dan", 4))
    assert (bob.lobby.score[0].name, bob.lobby.score[0].wins, bob.lobby.to_scan) == ("Ada", 2, ())
    assert names(await scan(phones)) == []
    assert shows(ada, "Bob is now the host")
    await tap(ada, "Chat")
    await tap(ada, "What happened")
    assert shows(ada, "Bob is now the host")


async def test_no_other_seat_is_taken_that_way_and_no_desktop_takes_a_phones():
    table, _, bob = await hand_over(*(await family())[:2])
    phone, desktop = (
        Visitor(table.room, name, seated=False, on_phone=name == "Eve") for name in ("Eve", "Ada")
    )
    assert phone.ask(requests.AskForSeat(1)) is TableRefusal.SEAT_IN_USE
    phone.ask(requests.AskForSeat(0))
    desktop.ask(requests.AskForSeat(2))
    await settle()
    assert [each.wants for each in bob.lobby.spectators] == [0, 2]


async def test_a_phone_that_is_not_in_the_list_watches_and_can_still_pick_a_name():
    _, phones, bob = await hand_over(*(await family())[:2])
    tab = await scan(phones)
    await tap(tab, NOT_LISTED)
    await tab.tap(tab.screen["back"])
    await tap(tab, NOT_LISTED)
    await tap(tab, "Ask for a seat, or watch")
    assert "Take over from Ada" not in buttons_of(tab.screen)
    await tap(tab, "I am Ada")
    assert (bob.lobby.to_scan, bob.lobby.spectators) == ((3, 4), ())


async def test_a_name_is_picked_at_the_result_too():
    table, bob, ada = await family()
    table.room.table.stop()
    await settle()
    _, phones, bob = await hand_over(table, bob)
    assert (ada.screen["name"], "has a new host" in ada.screen["offline"]) == ("result", True)
    await tap(await scan(phones), "I am Ada")
    bob.send(requests.Rematch())
    await settle()
    assert [player.name for player in bob.lobby.players] == ["Bob", "Ada", "Cleo", "Dan"]
    assert bob.lobby.to_scan == (2, 3)


async def test_a_lobby_holds_the_phones_seats_until_they_scan_or_are_removed():
    _, phones, bob = await hand_over(*(await family(started=False))[:2])
    await asyncio.sleep(2 * USUAL.grace)
    ada = await scan(phones)
    await tap(ada, "I am Ada")
    assert (bob.lobby.ready, bob.lobby.score[0].wins) == ((True, True, False, False), 2)
    assert shows(ada, "Has to scan the new code")
    for seat in (3, 2):
        bob.send(requests.RemovePlayer(seat))
    bob.send(requests.Start())
    await settle()
    assert bob.latest.players == (Player("Bob", 1), Player("Ada", 2))


async def test_a_phone_is_told_of_a_handover_at_once():
    table, bob, ada = await family()
    await hand_over(table, bob)
    assert (ada.screen["closed"], shows(ada, "The table has a new host. Scan the new code")) == (True, True)


@pytest.mark.parametrize("has_heir", [True, False])
async def test_a_new_code_is_spoken_of_only_where_someone_could_host(has_heir):
    table, bob, ada = await family()
    if not has_heir:
        bob.close()
        await settle()
    assert ("advice" in ada.screen) is has_heir
    table.close()
    await settle()
    assert ("scan the new code" in ada.screen["say"]) is has_heir
