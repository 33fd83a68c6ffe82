"""The guests of a lost host go on, over real sockets."""

import asyncio
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import pytest

from core import moves, sets
from core.cards import parse_card
from net.lan import guest, host, successor
from net.lan.guest import HeldSeat, JoinError
from net.messages import requests
from net.messages.events import HostChanged
from net.messages.notices import Cause, LinkState, Options, Score, Update
from net.messages.players import Player
from net.messages.succession import GoingOn
from net.storage import paths, saves
from net.table.timing import USUAL
from net.wire.gathering import MAX_STEPS_BACK
from tests.support.going_on import BRIEF, all_cards, changes, follow, go_on, hands, lose, roles, table_of
from tests.support.network import (
    RawPeer,
    Seen,
    address_of,
    bot,
    closing,
    crash,
    join,
    open_table,
    people,
    resume,
    settle,
    token_of,
    until,
)


async def test_one_click_each_and_the_first_heir_hosts_to_the_end():
    table, guests = await table_of(4, timing=BRIEF)
    before, view = hands(guests), guests[0].latest.view
    crash(table)
    await asyncio.sleep(BRIEF.grace - 1)
    assert [seen.status.going_on for seen in guests] == [None] * 3
    await asyncio.sleep(2)
    new_table, players = await go_on(guests[::-1])
    assert guest.inherited_table(guests[0].client) is new_table
    assert (hands(players[::-1]), players[0].latest.view) == (before, view)
    assert (changes(new_table), roles(players[0])) == (
        [HostChanged(1, dealt_again=0b1)],
        ["bot", *["own"] * 3],
    )
    assert (players[0].status.cause, players[0].status.moves_lost) == (Cause.HOST_CHANGED, False)
    assert players[0].lobby.host_number == 1
    assert all_cards(new_table.room.record.position(-1).state) == Counter(sets.standard().deck)
    for seen in players:
        seen.autoplay("greedy")
    await until(lambda: players[0].latest.over, 10_000, 5)
    assert saves.read(new_table.path).position(-1).over


async def test_nothing_listens_before_a_click():
    table, (bob,) = await table_of(2)
    (heir,) = bob.lobby.succession.heirs
    await lose(table, [bob])
    with pytest.raises(ConnectionRefusedError):
        await asyncio.open_connection(heir.addresses[0], heir.port)


async def test_whoever_is_there_is_waited_for_and_told_so():
    table, (bob, cat, dan) = await table_of(4, timing=BRIEF)
    before = hands([bob, cat, dan])
    await lose(table, [bob, cat, dan])
    cat.go_on()
    await asyncio.sleep(BRIEF.grace - 2)
    assert (cat.status.going_on, bob.status.going_on) == (
        GoingOn(True, (), (1, 3)),
        GoingOn(False, (2,), (3,)),
    )
    _, players = await go_on([bob, cat, dan], clicks=[bob, dan])
    assert hands(players) == before


@pytest.mark.parametrize(("clicks", "seconds"), [(2, 5), (1, BRIEF.grace + 2)])
async def test_the_undecided_are_not_waited_for_for_ever_and_arrive_late_to_a_new_hand(clicks, seconds):
    table, (bob, cat) = await table_of(3, timing=BRIEF)
    await lose(table, [bob, cat])
    for _ in range(clicks):
        cat.go_on()
    new_table, (cat,) = await follow([cat], seconds)
    assert (changes(new_table), roles(cat)) == ([HostChanged(2, dealt_again=0b11)], ["bot", "bot", "own"])
    await asyncio.sleep(2 * USUAL.hello)
    assert bob.status.going_on == GoingOn(new_host=2)
    bob.go_on()
    await until(lambda: bob.connected, 2)
    await asyncio.sleep(2 * USUAL.gathering)
    assert (roles(bob), guest.inherited_table(bob.client)) == (["bot", "own", "own"], None)
    assert hands([bob]) == [new_table.room.record.position(-1).state.hands[1]]


async def test_an_heir_who_is_gone_too_is_passed_over_and_finds_the_game_after_a_restart():
    table, (bob, cat, dan) = await table_of(4, active=2)
    bob.crash()
    await lose(table, [cat, dan])
    new_table, _ = await go_on([dan, cat])
    assert changes(new_table) == [HostChanged(2, dealt_again=0b11)]
    for where in (address_of(table), table.invitation, HeldSeat("Table", str(address_of(table)))):
        bob = Seen(await guest.join(where, [Player("P1", 0)]))
        assert (bob.latest.seats, roles(bob)) == ((1,), ["bot", *["own"] * 3])
        bob.crash()


async def test_an_heir_that_nobody_can_reach_stands_back(monkeypatch):
    table, (bob, cat, dan) = await table_of(4)
    before, walled = hands([bob, cat, dan]), bob.lobby.succession.heirs[0].port
    await lose(table, [bob, cat, dan])
    serve = host.Listener.serve
    monkeypatch.setattr(
        host.Listener, "serve", lambda self, accept: self.port == walled or serve(self, accept)
    )
    new_table, players = await go_on([bob, cat, dan])
    assert (changes(new_table)[0].seat, hands(players)) == (2, before)


async def test_an_heir_that_cannot_listen_is_told_and_keeps_trying(monkeypatch):
    table, (bob,) = await table_of(2)
    await lose(table, [bob])
    with monkeypatch.context() as patch:
        patch.setattr(host, "Listener", Mock(side_effect=PermissionError))
        bob.go_on()
        await asyncio.sleep(1)
        assert bob.status.going_on == GoingOn(has_agreed=True, cannot_listen=True)
    await follow([bob], 10)


async def test_the_game_goes_on_from_the_step_that_all_have_and_says_what_was_lost():
    table, (bob, cat) = await table_of(3)
    before = hands([bob, cat])
    cat.link.end.receive = lambda _: None
    await bob.play(moves.DRAW)
    assert (bob.latest.moves, cat.latest.moves) == (1, 0)
    await lose(table, [bob, cat])
    new_table, players = await go_on([bob, cat])
    assert (changes(new_table), hands(players)) == ([HostChanged(1, dealt_again=0b1, moves_lost=1)], before)
    assert not cat.status.moves_lost


async def test_an_heir_who_has_missed_too_much_does_not_take_the_game_back():
    table, (bob, cat, dan) = await table_of(4, active=2)
    bob.link.end.receive = lambda _: None
    for _ in range(MAX_STEPS_BACK):
        dan.send(requests.HandToBot(3))
        await settle()
        dan.send(requests.TakeSeatBack(3))
        await settle()
    await cat.play(moves.DRAW)
    before = hands([bob, cat, dan])
    await lose(table, [bob, cat, dan])
    new_table, players = await go_on([bob, cat, dan])
    assert (changes(new_table), hands(players)) == ([HostChanged(2, dealt_again=0b1)], before)


@pytest.mark.parametrize("lie", ["one card more", "the heir's card", "no card of the deck", "another's seat"])
async def test_a_hand_that_cannot_be_is_dealt_again(lie):
    table, (bob, cat) = await table_of(3)
    (heirs, own), update = hands([bob, cat]), cat.latest
    assert Counter(sets.standard().deck)[heirs[0]] == 1
    false = {
        "one card more": {2: (*own, sets.standard().deck[-1])},
        "the heir's card": {2: (own[0], heirs[0])},
        "no card of the deck": {2: (own[0], parse_card("cheat/cheat"))},
        "another's seat": {0: own},
    }[lie]
    cat.link.past[-1] = replace(
        update, views={seat: update.view._replace(hand=each) for seat, each in false.items()}
    )
    await lose(table, [bob, cat])
    new_table, players = await go_on([bob, cat])
    assert (changes(new_table), hands(players)[0]) == ([HostChanged(1, dealt_again=0b101)], heirs)
    assert all_cards(new_table.room.record.position(-1).state) == Counter(sets.standard().deck)


async def test_no_old_token_and_no_used_secret_opens_a_seat():
    table, (bob, cat) = await table_of(3)
    old = cat.link.pin
    await lose(table, [bob, cat])
    new_table, _ = await go_on([bob, cat])
    assert cat.link.pin.token != old.token
    cat.crash()
    assert (await RawPeer.hello(new_table, bytes.fromhex(old.token))).messages[2].get("seats") == []
    for stale in (replace(old, host_number=1, fingerprint=new_table.fingerprint), old):
        ticket = guest.Ticket.take(old.table, "P2")
        ticket.keep_pin(stale)
        ticket.release(keep=True)
        with pytest.raises(JoinError, match="already started"):
            await join(new_table, "P2")
    assert token_of(new_table, "P2") != old.token


async def test_hosts_are_lost_one_after_another_down_to_a_lone_guest():
    table, players = await table_of(4, active=3)
    eve, last = await join(table, "Eve", watch=True), hands(players)[-1]
    for number in (1, 2, 3):
        await lose(table, players)
        table, (heir, *players) = await go_on(players)
        await until(lambda: eve.connected, 5)
        await settle()
        assert (heir.lobby.host_number, heir.latest.seats, eve.latest.view) == (
            number,
            (number,),
            heir.latest.view,
        )
    assert (hands([heir]), roles(heir)) == ([last], ["bot", "bot", "bot", "own"])


async def test_an_heir_that_was_lost_in_its_turn_joins_again_as_it_first_did():
    first, guests = await table_of(3)
    await lose(first, guests)
    second, (_, cat) = await go_on(guests)
    await lose(second, [cat])
    await go_on([cat])
    assert (await join(first, "P1")).latest.seats == (1,)


async def test_the_evening_carries_on():
    options = Options(hints=False, turn_seconds=600)
    settings = replace(sets.standard(), hand_size=6, ladder_price=1)
    table = closing(await host.open_table(settings, "Ours", 4, [*people(1), bot(3)], port=0, options=options))
    ada, bob = Seen(table.client), await join(table, "Bob")
    seats = [replace(seat, wins=wins) for seat, wins in zip(table.room.seats, (2, 0, 1), strict=True)]
    gone = replace(seats[2], player=Player("Gran", 5), wins=3)
    table.room.record.add_seating(replace(table.room.record.seating, seats=tuple(seats), former=(gone,)))
    bob.send(requests.SetReady(True))
    await settle()
    ada.send(requests.Start())
    await settle()
    before = bob.lobby
    await lose(table, [bob])
    _, (bob,) = await go_on([bob])
    after = bob.lobby
    assert (after.name, after.settings, after.options, after.capacity) == (
        "Ours",
        before.settings,
        options,
        4,
    )
    assert (after.score, after.score[0]) == (before.score, Score("Gran", 5, 3))


@pytest.mark.parametrize("invited", [False, True])
async def test_a_locked_table_stays_locked(invited):
    table = await open_table(2, people(1), password="sesame")
    where, password = (table.invitation, "") if invited else (address_of(table), "sesame")
    bob = Seen(await guest.join(where, [Player("Bob", 1)], password=password))
    bob.send(requests.SetReady(True))
    await settle()
    table.client.send(requests.Start())
    await settle()
    await lose(table, [bob])
    table, (bob,) = await go_on([bob])
    with pytest.raises(JoinError, match="password needed"):
        await join(table, "Eve", watch=True)
    assert (bob.lobby.password == "sesame") != invited
    assert (await join(table, "Eve", watch=True, password=bob.lobby.password)).connected


async def test_a_host_who_is_back_in_time_ends_the_gathering():
    table, (bob, cat) = await table_of(3, timing=BRIEF)
    await lose(table, [bob, cat])
    bob.go_on()
    await asyncio.sleep(4)
    table = await resume(table.saved_at)
    await asyncio.sleep(3 * BRIEF.grace)
    assert [(seen.connected, seen.status.cause, seen.lobby.host_number) for seen in (bob, cat)] == [
        (True, None, 0)
    ] * 2
    assert not list(paths.saves_dir().glob("*"))


async def test_an_old_host_finds_the_newer_table_and_its_seat_and_no_save_is_overwritten():
    table, guests = await table_of(3)
    await lose(table, guests)
    new_table, (_, cat) = await go_on(guests)
    path = table.saved_at
    saved = path.read_bytes()
    for _ in range(2):
        table = await resume(path)
        found = await successor.watch_for(table)
        cat.crash()
        cat = await join(table, "P2")
        assert cat.lobby.host_number == 1
        table.close()
        ada = Seen(await guest.join(found.take_seat(), found.players))
        assert (found.host.name, found.game.host_number, ada.latest.seats) == ("P1", 1, (0,))
        assert hands([ada]) == [new_table.room.record.position(-1).state.hands[0]]
        ada.crash()
    assert path.read_bytes().startswith(saved)
    cat.crash()
    crash(new_table)
    with pytest.raises(JoinError, match="superseded"):
        await join(await resume(path), "P2")


async def test_only_a_listed_heir_supersedes_a_table(tmp_path):
    table, (bob,) = await table_of(2)
    (heir,) = bob.lobby.succession.heirs
    record = saves.read(table.saved_at)
    false = replace(record.seating.hosting, host_number=5, identity="0" * 16)
    record.add_seating(replace(record.seating, hosting=false))
    (tmp_path / "false.rulz").write_bytes(b"".join(record.lines))
    bob.crash()
    await resume(tmp_path / "false.rulz", port=heir.port)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(successor.watch_for(table), 5)


async def test_a_program_goes_on_only_if_it_was_told_to():
    table = await open_table(4, people(1), autostart=True)
    programs = [
        Seen(await guest.join(address_of(table), [Player(name, 0, "greedy")], go_on_after=after))
        for name, after in (("Never", None), ("Slow", 8), ("Quick", 1))
    ]
    table.client.send(requests.Start())
    await settle()
    never, *willing = programs
    assert len(never.lobby.succession.heirs) == 2
    crash(table)
    await settle()
    new_table, players = await follow(willing, 8 + 5)
    assert (changes(new_table)[0].seat, never.status.state) == (2, LinkState.RECONNECTING)
    for seen in players:
        seen.autoplay("greedy")
    await until(lambda: players[1].latest.over, 10_000, 5)


async def test_a_table_is_handed_over_whole():
    table, guests = await table_of(3)
    await guests[0].play(moves.DRAW)
    before = table.room.record
    found = await successor.hand_over(table, seat=2)
    new_table, (bob, _) = await follow(guests)
    after = new_table.room.record
    assert (found.host.name, changes(new_table)) == ("P2", [HostChanged(2, handed_over=True)])
    assert after.step_lines()[: len(before)] == before.step_lines()
    assert (after.position(-1).state, roles(bob)) == (before.position(-1).state, ["bot", "own", "own"])
    assert (bob.status.cause, bob.status.moves_lost) == (Cause.HOST_CHANGED, False)
    assert not any(status.going_on for status in bob.all(type(bob.status)))
    ada = Seen(await guest.join(found.take_seat(), found.players))
    assert (hands([ada]), roles(ada)) == ([before.position(-1).state.hands[0]], ["own"] * 3)


async def test_a_lobby_is_handed_over_without_its_old_host():
    table = await open_table(4, [*people(1), bot(3)])
    guests = [await join(table, name) for name in ("Bob", "Cat")]
    assert await successor.hand_over(table)
    _, (bob, cat) = await follow(guests)
    assert [player.name for player in cat.lobby.players] == ["", "Bob", "Cat"]
    cat.send(requests.SetReady(True))
    await settle()
    bob.send(requests.Start())
    await settle()
    assert (cat.latest.seats, cat.all(Update)[0].number) == ((2,), 0)


async def test_with_no_heir_nothing_is_handed_over():
    table = await open_table(3, people(1))
    await join(table, "Eve", watch=True)
    with pytest.raises(LookupError):
        await successor.hand_over(table)
    assert not table.is_closed


async def test_if_the_heir_fails_the_host_is_told_and_the_others_can_go_on():
    table, (bob, cat) = await table_of(3, timing=BRIEF)
    bob.link.end.receive = lambda _: bob.crash()
    assert await successor.hand_over(table) is None
    await until(lambda: cat.status.going_on, step=1)
    new_table, _ = await go_on([cat])
    assert changes(new_table) == [HostChanged(2, dealt_again=0b11)]
