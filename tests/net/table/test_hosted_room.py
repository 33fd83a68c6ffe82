"""Hosting and joining, over real TCP."""

import asyncio
import socket

import pytest

from core import sets
from core.actions import REACTIONS
from net.lan import guest, host
from net.lan.addresses import Address
from net.lan.guest import JoinError
from net.messages import requests
from net.messages.notices import Cause, Chat, LinkState, LinkStatus, Options, TableRefusal
from net.storage import paths, saves
from net.table.timing import USUAL
from tests.support.network import (
    LOOPBACK,
    Seen,
    address_of,
    bot,
    closing,
    hosted_at,
    join,
    now,
    open_table,
    people,
    position,
    settle,
    until,
)


async def failure(attempt):
    with pytest.raises(JoinError) as caught:
        await attempt
    return caught.value.cause


def names(seen):
    return [player.name for player in seen.lobby.players]


async def test_from_the_lobby_to_a_rematch():
    table = await open_table(4, people(1), path=paths.new_save(), options=Options(hints=False))
    ada, bob = Seen(table.client), await join(table, "Bob")
    assert table.addresses == [Address(LOOPBACK, table.port)]
    assert (bob.lobby.seats, bob.lobby.players[1].pawn, bob.lobby.settings.deck) == (
        (1,),
        1,
        sets.standard().deck,
    )
    bob.add_player("Cat", 0)
    bob.edit_player(1, "Bobby", 5)
    await settle()
    ada.add_player(bot="greedy")
    ada.send(requests.Start())
    await settle()
    assert (names(ada), ada.refusals) == (["P0", "Bobby", "Cat", ""], [TableRefusal.NOT_READY])
    bob.send(requests.SetReady(True))
    await until(lambda: ada.lobby.can_start)
    ada.send(requests.Start())
    await settle()
    eve = await join(table, "Eve", watch=True)
    assert (bob.latest.seats, eve.latest.seats, eve.latest.views) == ((1, 2), (), {})
    assert not bob.latest.hints_allowed
    assert (ada.is_local, ada.can_save, bob.is_local, bob.can_save) == (False, True, False, False)

    ada.autoplay("greedy"), bob.autoplay("greedy")
    await until(lambda: eve.latest.over, seconds=10**5, step=5)
    assert ada.latest.view == bob.latest.view == eve.latest.view
    finished = eve.latest.game
    bob.send(requests.Rematch())
    await settle()
    assert (eve.latest.game, eve.latest.wishes) == (finished, (1, 2))
    ada.send(requests.Rematch())
    await settle()
    assert (eve.latest, eve.lobby.can_start) == (None, True)
    ada.send(requests.Start())
    await settle()
    assert eve.latest.game != finished
    assert bob.latest.seats == (1, 2)
    assert [save.over for save in saves.list_saves() if save.hosted == "Table"] == [False, True]


async def test_a_guest_can_change_only_their_own_seat():
    table = await open_table(3, [*people(1), bot(1)])
    bob = await join(table, "Bob")
    bob.send(requests.Start())
    bob.add_player(bot="greedy")
    bob.send(requests.SetOptions(Options(turn_seconds=1)))
    bob.send(requests.RemovePlayer(0))
    bob.edit_player(1, "Mine", 4)
    bob.edit_player(2, "Bob", 0)
    bob.add_player("Cat")
    bob.send(requests.Stop())
    await settle()
    assert [refusal.name for refusal in bob.refusals] == [
        *["HOST_ONLY"] * 3,
        *["NOT_YOUR_SEAT"] * 2,
        *["PAWN_TAKEN", "TABLE_FULL", "NOT_STARTED"],
    ]


async def test_a_removed_guest_stays_away_and_later_seats_move_up():
    table = await open_table(3, people(1))
    bob, cat, eve = await join(table, "Bob"), await join(table, "Cat"), await join(table, "Eve", watch=True)
    table.client.send(requests.RemovePlayer(1))
    table.client.send(requests.RemoveSpectator(table.client.lobby.spectators[0].id))
    await asyncio.sleep(10)
    assert bob.status == eve.status == LinkStatus(LinkState.CLOSED, Cause.REMOVED)
    assert (names(cat), cat.lobby.seats, cat.lobby.spectators) == (["P0", "Cat"], (1,), ())


async def test_a_lobby_frees_a_seat_at_once_on_leaving_and_later_on_a_crash():
    table = await open_table(3, people(1))
    bob, cat = await join(table, "Bob"), await join(table, "Cat")
    bob.close()
    cat.crash()
    await settle()
    assert [player.connected for player in table.client.lobby.players] == [True, False]
    await asyncio.sleep(USUAL.grace + 1)
    assert names(table.client) == ["P0"]


async def test_closing_a_lobby_tells_its_guests_and_leaves_no_save():
    table = await open_table(2, people(1), path=paths.new_save())
    bob = await join(table, "Bob")
    assert saves.list_saves() == []
    table.close()
    await settle()
    assert bob.status == LinkStatus(LinkState.CLOSED, Cause.HOST_LEFT)
    assert list(paths.saves_dir().iterdir()) == []


async def test_a_table_with_no_host_starts_when_its_people_are_ready():
    table = await open_table(4, [bot(0)], headless=True)
    bob = await join(table, "Bob")
    assert bob.latest is None
    bob.send(requests.SetReady(True))
    await settle()
    assert bob.latest.seats == (1,)


async def test_join_failures_name_their_cause():
    table = await open_table(2, people(1))
    (await join(table, "Bob")).send(requests.SetReady(True))
    assert await failure(join(table, "Cat")) is Cause.TABLE_FULL
    table.client.send(requests.Start())
    await settle()
    assert await failure(join(table, "Cat")) is Cause.ALREADY_STARTED
    assert await failure(guest.join("what?", people(1))) is Cause.BAD_ADDRESS
    assert len(list((paths.data_dir() / "tickets").iterdir())) == 1
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        address = Address(*deaf.getsockname())
        assert await failure(guest.join(address, people(1))) is Cause.NOT_HOSTING
        deaf.listen()
        assert await failure(guest.join(address, people(1))) is Cause.NO_ANSWER


async def test_passwords_and_the_pace_of_guesses():
    table = await open_table(3, people(1), password="Zoé")
    assert await failure(join(table, "Bob")) is Cause.PASSWORD_NEEDED
    start = now()
    causes = await asyncio.gather(*(failure(join(table, "Bob", password=word)) for word in "abcd"))
    assert set(causes) == {Cause.WRONG_PASSWORD}
    assert now() - start >= 3 * USUAL.guess
    bob = await join(table, "Bob", password=" Zoe\u0301 ")
    bob.crash()
    await settle()
    assert (await join(table, "Bob")).lobby.seats == (1,)
    assert await failure(join(table, "Eve", watch=True)) is Cause.PASSWORD_NEEDED


async def test_a_busy_port_gives_another_or_else_an_error(monkeypatch):
    first = await open_table()
    second = closing(await host.open_table(sets.standard(), "", 2, port=first.port))
    assert second.port > first.port
    monkeypatch.setattr(host, "PORTS_TRIED", 0)
    with pytest.raises(host.HostError, match=f"cannot listen on {LOOPBACK}, port {first.port}"):
        await host.open_table(sets.standard(), "", 2, port=first.port)


async def test_chat_is_one_plain_line_at_a_bounded_rate():
    table = await open_table(2, people(1))
    bob, eve = await join(table, "\u202eBob\n<b>"), await join(table, "Eve", watch=True)
    eve.chat("hi")
    await settle()
    bob.chat("as the host", seat=0)
    for _ in range(10):
        bob.chat("<i>a</i>\x1b[2J" + "é" * 400)
    await settle()
    first, second, *others = table.client.chat_log
    assert first == Chat(None, "Eve", "hi")
    assert (second.seat, second.name, second.text[:13], len(second.text)) == (
        1,
        "Bob <b>",
        "<i>a</i> [2Jé",
        300,
    )
    assert (len(others), bob.refusals) == (8, [TableRefusal.NOT_YOUR_SEAT, TableRefusal.CHAT_TOO_FAST])


async def test_a_guest_is_told_all_of_a_chat_line():
    table = await open_table(2, people(1))
    bob = await join(table, "Bob")
    table.client.send(requests.Say("", None, REACTIONS[0]))
    bob.chat("hi")
    await settle()
    assert list(bob.chat_log) == [Chat(0, "P0", "", REACTIONS[0], pawn=0), Chat(1, "Bob", "hi", pawn=1)]


async def test_with_no_host_bots_alone_do_not_start_and_a_rematch_takes_everyone():
    table = await open_table(4, [bot(0), bot(1)], headless=True)
    assert table.client.latest is None
    ada, bob = await join(table, "Ada"), await join(table, "Bob")
    ada.send(requests.SetReady(True)), bob.send(requests.SetReady(True))
    await settle()
    ada.send(requests.Stop()), bob.send(requests.Stop())
    await settle()
    for seen, over in ((ada, True), (bob, False)):
        seen.send(requests.Rematch())
        await settle()
        assert ada.latest.over == over


async def test_a_program_is_ready_only_while_it_is_there():
    table = await open_table(2, people(1))
    program = Seen(await guest.join(address_of(table), [bot(1)]))
    assert program.lobby.ready == (True, True)
    program.crash()
    await settle()
    assert table.client.lobby.ready == (True, False)


async def test_the_seats_are_fixed_once_the_game_starts(tmp_path):
    _, (ada, bob) = await hosted_at(position(), tmp_path / "game.rulz")
    bob.send(requests.RemovePlayer(1))
    bob.send(requests.SetReady(False))
    await settle()
    assert (bob.refusals, names(ada)) == ([TableRefusal.ALREADY_STARTED] * 2, ["P0", "P1"])
