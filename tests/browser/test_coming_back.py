"""Whatever happens to a phone or to the host in mid-draft, the seat is still there."""

import re
import socket

import pytest

from net.messages import events
from net.messages.requests import GiveSeat
from net.web.page import new_host
from tests.browser.namespace import ADDRESS
from tests.browser.rig import pass_time, until
from tests.support.going_on import go_on
from tests.support.network import crash, position

HAND = "red/3 gain_token/lose_token"
RULE = "IF red THEN gain_token"
HOST_IS_DOWN = "Failed to load resource: .*(ERR_CONNECTION_|ERR_EMPTY_RESPONSE|503)"


async def drafting(rig, **fields):
    """Ada, on a phone, has laid half of a rule. Ben is a desktop guest."""
    ada, ben = await rig.at(position(hands=[HAND], **fields), [1] * 9, phones=1)
    await ada.place("Red", "IF")
    return ada, ben


async def finish_the_rule(rig, ada):
    await ada.place("Gain token", "THEN")
    await ada.tap("Lay the rule")
    await until(lambda: rig.rules == [RULE])


async def test_a_reload(rig):
    ada, _ = await drafting(rig)
    await ada.page.reload()
    await finish_the_rule(rig, ada)


async def test_back_closes_an_inner_page_then_leaves_and_forward_returns(rig):
    ada, _ = await drafting(rig)
    await ada.tap("Menu")
    await ada.control("Menu", "heading").wait_for()
    await ada.page.go_back()
    await ada.control("Red, in IF").wait_for()
    await ada.page.go_back()
    assert ada.page.url == "about:blank"
    await ada.page.go_forward()
    await finish_the_rule(rig, ada)


@pytest.mark.parametrize("is_scanned", [True, False], ids=["scanned", "typed"])
async def test_a_second_tab_shares_the_seat_and_the_draft(rig, is_scanned):
    ada, _ = await drafting(rig)
    first = ada.page
    await ada.open(rig.invitation.url if is_scanned else f"http://{rig.invitation.address}/")
    await ada.place("Gain token", "THEN")
    ada.page = first
    await ada.tap("Lay the rule")
    await until(lambda: rig.rules == [RULE])
    assert (len(rig.screen.lobby.players), rig.screen.lobby.spectators) == (2, ())


def is_asleep(rig):
    return any(member.is_asleep for member in rig.host.room.members)


async def test_two_minutes_asleep_during_anothers_turn_cost_nothing(rig):
    ada, ben = await drafting(rig, active=1)
    async with ada.locked():
        await pass_time(120)
        assert is_asleep(rig)
        assert rig.screen.latest.players[0].connected
    await until(lambda: not is_asleep(rig))
    ben.autoplay()
    await finish_the_rule(rig, ada)
    assert rig.screen.events(events.SeatTakenOver) == []


async def test_two_minutes_asleep_on_ones_turn_bring_a_bot_that_keeps_the_draft(rig):
    ada, ben = await drafting(rig)
    async with ada.locked():
        await pass_time(120)
        assert (rig.screen.latest.players[0].stand_in, rig.view.active) == (True, 1)
    await until(lambda: rig.screen.events(events.SeatHandedBack))
    ben.autoplay()
    await finish_the_rule(rig, ada)


async def test_phones_come_back_by_themselves_to_a_host_at_the_same_port(rig):
    ada, _ = await drafting(rig)
    ada.tolerate(HOST_IS_DOWN)
    path, before = rig.host.path, rig.invitation
    await rig.close_table()
    await ada.sees("The host has closed the table.")
    await rig.resume(path)
    assert rig.invitation == before
    await ada.place("Red", "IF")
    await finish_the_rule(rig, ada)


async def test_at_another_port_a_phone_scans_again_picks_its_name_and_the_host_confirms(rig):
    ada, _ = await drafting(rig)
    ada.tolerate(HOST_IS_DOWN)
    path, port = rig.host.path, rig.host.room.secrets.phones_port
    await rig.close_table()
    await ada.page.close()
    with socket.create_server((ADDRESS, port)):
        await rig.resume(path)
    await ada.open(rig.invitation.url)
    await ada.choose("Ask for a seat", "I am Ada")
    await ada.sees("You have asked for your seat back, Ada.")
    assert await ada.control(re.compile("^Card: ")).count() == 0
    await until(lambda: [each.wants for each in rig.screen.lobby.spectators] == [0])
    rig.screen.send(GiveSeat(0, rig.screen.lobby.spectators[0].id))
    await ada.place("Red", "IF")
    await finish_the_rule(rig, ada)
    assert rig.screen.latest.players[0].name == "Ada"


async def test_once_the_host_is_lost_a_phone_scans_the_new_code_and_picks_its_name(rig, monkeypatch):
    monkeypatch.setattr(new_host, "ADVICE_AFTER", 100)
    ada, ben = await rig.at(position(hands=[HAND], active=1), phones=1)
    ada.tolerate(HOST_IS_DOWN)
    await ada.control(re.compile("^Card: ")).first.wait_for()
    for connection in rig.server._site.connections.open[:]:
        connection.abort()
    crash(rig.host)
    await ada.sees("The link to the host is down. Trying again… If the others go on with a new host")
    await pass_time(30)
    await until(lambda: ben.status.going_on)
    await rig.close_table()
    await rig.serve((await go_on([ben]))[0])
    await ada.open(rig.invitation.url)
    await ada.sees("Pick your name")
    await ada.tap("I am Ada")
    await ada.sees("Ben is now the host.")
    assert await ada.control(re.compile("^Card: ")).count() == 2 * len(rig.hand(0)) == 4
