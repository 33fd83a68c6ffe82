"""Whatever people do, in whatever order, each guest is told a possible table and the save follows it."""

import asyncio
from collections import Counter
from dataclasses import replace
from random import Random

from core import sets
from net.messages import requests
from net.messages.notices import Lobby, Options, Update
from net.messages.players import Player
from net.storage import saves
from net.table.names import folded
from net.wire import sanity
from tests.support.network import bot, open_table, people
from tests.support.visitors import Visitor

NAMES = ("Ada", "ada", "Bob", "")


def any_request(rng, lobby):
    seat = rng.choice([rng.randrange(-1, 5), *lobby.seats, *lobby.open_seats])
    spectator = rng.choice([each.id for each in lobby.spectators] or [0])
    wanted = next((each.wants for each in lobby.spectators if each.id == spectator), None)
    return rng.choice(
        [
            *(requests.Start(), requests.Rematch(), requests.SetReady(True), requests.Stop()),
            *(requests.AskForSeat(seat), requests.GiveSeat(seat if wanted is None else wanted, spectator))
            * 3,
            *(requests.HandToBot(seat, rng.random() < 0.5), requests.TakeSeatBack(seat)) * 3,
            *(requests.DeclineSeat(spectator), requests.RemoveSpectator(spectator)),
            *(requests.AddPlayer(Player(rng.choice(NAMES), 0)), requests.AddPlayer(bot(0, "random"))),
            *(requests.EditPlayer(seat, Player(rng.choice(NAMES), 5)), requests.RemovePlayer(seat)),
            requests.SetTable(replace(sets.standard(), table_size=rng.randint(3, 4)), rng.randint(3, 5)),
            requests.SetOptions(Options(waits_for_absent=rng.random() < 0.3)),
            requests.Pause(rng.random() < 0.3),
        ]
    )


def check_as_a_guest_would(notices):
    lobby = update = None
    for notice in notices:
        if isinstance(notice, Lobby):
            sanity.check_lobby(notice, lobby, is_over=bool(update and update.over))
            lobby, update = notice, update if notice.started else None
            names = [folded(each.name) for each in (*lobby.players, *lobby.spectators) if each.name]
            assert len(set(names)) == len(names)
        elif isinstance(notice, Update):
            sanity.check_update(notice, update, lobby)
            update = notice


async def evening(seed, path):
    """How many requests of each kind were accepted."""
    rng, hosted = Random(seed), seed % 2 == 0
    table = await open_table(4, [*people(hosted), bot(1, "random")], headless=not hosted, path=path)
    room, visitors, accepted = table.room, [], Counter()
    for _ in range(400):
        here = [each for each in visitors if each.member in room.members]
        one, luck = rng.choice(here or [None]), rng.random()
        if one is None or luck < 0.07:
            key, name = rng.choice("abcdef"), rng.choice(NAMES)
            seated = room.table is None and len(room.seats) < room.hosting.capacity and key != "f"
            visitors.append(Visitor(room, name, seated=seated, key=key, on_phone=key in "ab"))
        elif luck < 0.12:
            room.leave(one.member, for_good=rng.random() < 0.5)
        elif luck < 0.2:
            room.set_asleep(one.member, one.member.on_phone and not one.member.is_asleep)
        elif luck < 0.25:
            await asyncio.sleep(rng.choice([1, 12]))
        elif luck < 0.35:
            request = rng.choice([requests.Rematch(), requests.Rematch(), requests.Start(), requests.Stop()])
            accepted[type(request)] += sum(room.handle(each, request) for each in room.members[:])
        else:
            request = any_request(rng, one.lobby)
            asker = room.members[0] if hosted and rng.random() < 0.4 else one.member
            accepted[type(request)] += room.handle(asker, request)
    for visitor in visitors:
        check_as_a_guest_would(visitor.notices)
    assert saves.read(table.path, lobby=True).seating == room.record.seating
    table.close()
    return accepted


async def test_any_comings_and_goings(tmp_path):
    accepted = Counter()
    for seed in range(6):
        accepted += await evening(seed, tmp_path / f"{seed}.rulz")
    assert {requests.Rematch, requests.HandToBot, requests.GiveSeat, requests.SetTable} <= set(accepted)
