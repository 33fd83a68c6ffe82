"""The guests of a lost host go on, over real sockets."""

from core import moves
from net.lan import guest, successor
from net.messages.events import HostChanged
from net.messages.notices import Cause
from tests.support.going_on import follow, lose
from tests.support.network import Seen, hosted_at, position, until

HANDS = ["red/3 blue/2", "green/1", "yellow/4 red/5", "blue/6"]


async def table_of(count, tmp_path, **fields):
    state = position(count, **fields)
    for seat in range(count):
        state.hands[seat], state.deck = state.deck[:2], state.deck[2:]
    return await hosted_at(state, tmp_path / "game.rulz")


async def test_one_click_each_and_the_first_heir_hosts(tmp_path):
    table, (_, *guests) = await table_of(4, tmp_path, active=1)
    hands = [seen.latest.views[seen.latest.seats[0]].hand for seen in guests]
    await lose(table, guests)
    for seen in reversed(guests):
        seen.go_on()
    new_table, players = await follow(guests)
    assert guest.inherited_table(guests[0].client) is new_table
    assert [seen.latest.views[seat].hand for seat, seen in enumerate(players, 1)] == hands
    assert HostChanged(1, dealt_again=0b1) in players[2].all(type(players[2].latest))[-1].events or any(
        HostChanged(1, dealt_again=0b1) in update.events for update in players[2].all(type(players[2].latest))
    )
    await players[0].play(moves.ROLL)
    assert players[1].latest.moves == 1
    for seen in players:
        seen.autoplay("greedy")
    await until(lambda: players[1].latest.over, 10_000, 5)


async def test_a_table_is_handed_over_and_its_old_host_comes_back(tmp_path):
    table, (host, *guests) = await table_of(3, tmp_path, active=1)
    before = table.room.record.position(-1).state
    found = await successor.hand_over(table)
    new_table, players = await follow(guests)
    assert (found.host.name, new_table.room.record.position(-1).state) == ("P1", before)
    assert players[1].status.cause is Cause.HOST_CHANGED
    back = Seen(await guest.join(found.take_seat(), found.players))
    assert back.latest.views[0].hand == before.hands[0]
    assert all(player.is_person for player in back.latest.players)
