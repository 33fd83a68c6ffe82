"""From one game to the next through the lobby, and the evening's score."""

import asyncio
import os
from dataclasses import replace
from random import Random

import pytest

from core import sets
from net.lan import guest
from net.lan.guest import JoinError
from net.messages import requests
from net.messages.notices import Cause, TableRefusal
from net.messages.players import Player
from net.storage import disk, paths, saves, table_secrets
from net.storage.saves.entries import Seat, Seating
from net.table import score
from net.table.timing import USUAL
from tests.support.network import (
    Seen,
    address_of,
    bot,
    crash,
    hosted_at,
    join,
    open_table,
    people,
    play_by_itself,
    position,
    resume,
    settle,
    solo,
    until,
)
from tests.support.visitors import Visitor

SMALL = replace(sets.standard(), table_size=3)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rulz"


async def say(seen, *sent):
    for request in sent:
        seen.send(request)
    await settle()


async def won_by_p1(path, **options):
    state = position(3, active=1)
    board = state.settings.board
    state.squares[1] = next(foot for foot, top in board.ladders.items() if top == board.finish)
    table, seen = await hosted_at(state, path, dice=[1], **options)
    stop = play_by_itself(seen[1].client, "greedy", Random(0))
    await settle()
    stop()
    assert seen[0].latest.view.winner == 1
    return table, seen


def wins(seen):
    return [(each.name, each.wins) for each in seen.lobby.score]


async def test_one_guests_wish_leaves_the_others_their_result_and_counts_as_ready(path):
    _, (ada, bob, cat) = await won_by_p1(path)
    await say(bob, requests.Rematch())
    assert cat.latest.over
    await say(ada, requests.Rematch())
    assert (cat.latest, cat.lobby.ready) == (None, (True, True, False))
    await say(cat, requests.Shown(9), requests.Rematch())
    assert (ada.lobby.can_start, cat.refusals) == (True, [])


async def test_the_set_the_seats_and_the_password_change_with_nobody_ejected_and_are_saved(path):
    table, (ada, bob, cat) = await won_by_p1(path)
    eve = await join(table, "Eve", watch=True)
    await say(ada, requests.SetTable(SMALL, 4), requests.Rematch())
    await say(ada, requests.SetTable(SMALL, 2), requests.SetTable(SMALL, 7), requests.SetTable(SMALL, 4))
    await say(ada, requests.SetPassword(" sésame "), requests.AddPlayer(bot(3)))
    await say(bob, requests.SetTable(SMALL, 5), requests.SetPassword("mine"))
    assert ada.refusals == [TableRefusal.ALREADY_STARTED, *[TableRefusal.TABLE_FULL] * 2]
    assert bob.refusals == [TableRefusal.HOST_ONLY] * 2
    assert (ada.lobby.password, bob.lobby.password, bob.lobby.locked) == ("sésame", "", True)
    assert eve.lobby.settings == replace(SMALL, discreet=True)
    eve.cut()
    await asyncio.sleep(5)
    assert eve.connected
    with pytest.raises(JoinError) as caught:
        await join(table, "Dan", watch=True)
    assert caught.value.cause is Cause.PASSWORD_NEEDED
    await join(table, "Dan", watch=True, password="sésame")

    lobby_file = table.path
    assert {*paths.saves_dir().iterdir()} - {*paths.saves_dir().glob("guest-*")} == {lobby_file}
    assert "same" not in lobby_file.read_text()
    crash(table)
    await settle()
    ada = Seen((await resume(lobby_file)).client)
    await until(lambda: all(player.connected for player in ada.lobby.players))
    await say(bob, requests.SetReady(True)), await say(cat, requests.SetReady(True))
    await say(ada, requests.Start())
    assert (ada.lobby.password, wins(ada)[0]) == ("sésame", ("P1", 1))
    assert (bob.latest.view.settings.table_size, len(bob.latest.players)) == (3, 4)
    assert saves.read(lobby_file).settings.table_size == 3


async def test_a_password_can_be_lifted_and_an_older_save_shows_no_wrong_one(path, tmp_path):
    table = await open_table(2, people(1), path=path, password="first")
    table.client.save_as(tmp_path / "older.rulz")
    await say(table.client, requests.SetPassword(""))
    assert not (await join(table, "Bob")).lobby.locked
    await say(table.client, requests.SetPassword("second"))
    crash(table)
    lobby = (await resume(tmp_path / "older.rulz")).client.lobby
    assert (lobby.locked, lobby.password) == (True, "")


async def test_a_lobby_that_is_closed_leaves_no_password_on_disk(path):
    table = await open_table(2, people(1), path=path)
    await say(table.client, requests.SetPassword("sésame"))
    folder = paths.data_dir() / "tables"
    assert sorted(each.suffix for each in folder.iterdir()) == [".json", ".pem"]
    table.close()
    assert [each.suffix for each in folder.iterdir()] == [".pem"]


async def test_a_win_counts_at_once_and_only_once_and_follows_its_winner(path):
    table, (ada, bob, _) = await won_by_p1(path)
    assert wins(bob) == [("P1", 1), ("P0", 0), ("P2", 0)]
    crash(table)
    await settle()
    table = await resume(path)
    ada = Seen(table.client)
    await until(lambda: all(player.connected for player in ada.lobby.players))
    await say(ada, requests.Rematch(), requests.RemovePlayer(0))
    await say(bob, requests.EditPlayer(0, Player("Bob", 5)))
    assert wins(ada) == [("Bob", 1), ("P2", 0)]
    bob.close()
    await settle()
    assert (len(ada.lobby.players), wins(ada)) == (1, [("Bob", 1), ("P2", 0)])
    assert wins(await join(table, "bob")) == [("bob", 1), ("P2", 0)]


def test_a_latecomer_does_not_inherit_the_wins_of_their_seat():
    before = Seating((Seat(bot(0), wins=2), Seat(Player("Ada", 1), "a", wins=1)))
    after = score.reseated(before, (Seat(Player("", 0), "z"), before.seats[1]))
    assert [(each.pawn, each.is_bot, each.wins) for each in score.of(after)] == [
        (0, True, 2),
        (1, False, 1),
        (0, False, 0),
    ]


async def test_those_who_left_are_dropped_and_a_lost_link_has_its_grace(path):
    _, (ada, bob, cat) = await won_by_p1(path)
    bob.close(), cat.crash()
    await asyncio.sleep(USUAL.grace - 1)
    await say(ada, requests.Rematch())
    await asyncio.sleep(USUAL.grace - 1)
    assert [player.name for player in ada.lobby.players] == ["P0", "P2"]
    await asyncio.sleep(2)
    assert len(ada.lobby.players) == 1


@pytest.mark.parametrize("autostart", [False, True])
@pytest.mark.parametrize("how", ["leaves", "sleeps", "is cut off"])
async def test_a_table_with_no_host_plays_again_without_whoever_is_gone(path, autostart, how):
    table = await open_table(3, headless=True, autostart=autostart, path=path)
    ada, old = Visitor(table.room, "Ada"), Visitor(table.room, "Old", is_current=False)
    cat = Visitor(table.room, "Cat", on_phone=how == "sleeps")
    for request in (requests.SetReady(True), requests.Start(), requests.Stop()):
        for each in (ada, old, cat):
            each.ask(request)
    finished = ada.latest.game
    ada.ask(requests.Rematch()), old.ask(requests.Rematch())
    assert cat.lobby.started
    cat.sleep() if how == "sleeps" else table.room.leave(cat.member, for_good=how == "leaves")
    await until(lambda: not ada.latest.over, seconds=2 * USUAL.grace + 1)
    assert len(ada.latest.players) == (3 if how == "sleeps" else 2)
    games = [saves.read(each).header.game for each in (path.with_stem("game-1"), path)]
    assert games == [finished, ada.latest.game]


async def test_alone_a_rematch_is_at_once_and_only_a_caretaker_gives_its_seat_back():
    all_three = solo(people(3), showing=False)
    await say(all_three, requests.HandToBot(1), requests.HandToBot(2, to_win=True), requests.Stop())
    await say(all_three, requests.Rematch())
    assert (all_three.latest.number, [each.stand_in for each in all_three.latest.players]) == (
        0,
        [False, False, True],
    )


@pytest.mark.parametrize("step", ["write", "flush_folder"])
async def test_a_crash_while_the_set_changes_leaves_a_whole_lobby(path, monkeypatch, step):
    table, seen = await open_table(3, people(2), path=path), []
    real = getattr(disk, step)

    def look_first(*arguments):
        seen.append(len(saves.read(path, lobby=True).players) if path.exists() and path.stat().st_size else 0)
        real(*arguments)

    monkeypatch.setattr(disk, step, look_first)
    await say(table.client, requests.SetTable(SMALL, 3), requests.Start())
    assert (set(seen), table.path, saves.read(path).settings.table_size) == ({2}, path, 3)


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_tables_secrets_are_kept_only_while_it_has_a_game_to_go_on_with(path, is_over):
    table = await open_table(2, people(2), path=path, password="sésame")
    await say(table.client, requests.Start(), *[requests.Stop()] * is_over)
    table.close()
    assert table_secrets.load(table.room.hosting.table).password == ("" if is_over else "sésame")


def test_the_secrets_of_a_table_that_was_never_resumed_go_in_the_end():
    secrets = table_secrets.TableSecrets("sésame")
    for table in ("old", "recent"):
        table_secrets.keep(table, secrets)
    os.utime(paths.data_dir() / "tables/old.json", (0, 0))
    table_secrets.keep("new", secrets)
    assert [table_secrets.load(table) == secrets for table in ("old", "recent")] == [False, True]


async def test_someone_removed_while_away_needs_the_new_password(path):
    table = await open_table(3, people(1), path=path)
    (await join(table, "Eve")).crash()
    await settle()
    await say(table.client, requests.RemovePlayer(1), requests.SetPassword("sésame"))
    with pytest.raises(JoinError, match="password needed"):
        await join(table, "Eve")


async def test_a_table_that_is_to_give_its_result_plays_no_rematch(path):
    table = await open_table(2, headless=True, autostart=True, path=path)
    ada, bob = Visitor(table.room, "Ada"), Visitor(table.room, "Bob", on_phone=True)
    result = asyncio.create_task(table.result())
    await settle()
    ada.ask(requests.Stop()), bob.ask(requests.Stop())
    bob.sleep()
    ada.ask(requests.Rematch())
    assert (await result).game == saves.read(path).header.game


async def test_a_lobby_between_games_that_is_resumed_need_not_be_full_either(path):
    table = await open_table(3, headless=True, autostart=True, path=path)
    ada, bob, cat = (Visitor(table.room, name) for name in ("Ada", "Bob", "Cat"))
    for each in (ada, bob, cat):
        each.ask(requests.Stop())
    cat.leave(), bob.ask(requests.Rematch()), bob.leave()
    ada.ask(requests.Rematch())
    crash(table)
    room = (await resume(path, headless=True)).room
    for each in [Visitor(room, name) for name in ("Ada", "Bob")]:
        each.ask(requests.SetReady(True))
    assert room.table is not None


async def test_no_seat_changes_hands_at_the_result_which_would_rename_the_winner(path):
    table, (ada, bob, _) = await won_by_p1(path)
    bob.close()
    eve = await join(table, "Eve", watch=True)
    await say(ada, requests.GiveSeat(1, eve.lobby.own_id))
    assert (eve.lobby.open_seats, saves.read(path).players[1].name) == ((), "P1")


async def test_a_program_left_with_the_tables_bot_is_granted_its_rematch():
    table = await open_table(3, [bot(0)], headless=True, autostart=True)
    mine, other = [Seen(await guest.join(address_of(table), [bot(pawn)])) for pawn in (1, 2)]
    await say(mine, requests.Stop())
    other.close()
    await settle()
    await say(mine, requests.Rematch())
    assert (mine.lobby.started, len(mine.lobby.players)) == (True, 2)
