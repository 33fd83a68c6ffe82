"""The bytes on the wire: what they never hold, and what bad ones do."""

import re
from dataclasses import replace
from random import Random

import msgpack
import pytest

from core import moves
from core.cards import parse_card
from net.lan import guest
from net.lan.guest import JoinError
from net.messages.notices import Cause
from net.storage import credentials, saves
from net.table.hosted_room import MAX_SPECTATORS
from net.table.timing import USUAL, Timing
from net.wire import limits, protocol
from tests.support.network import (
    RawPeer,
    fake_host,
    hosted_at,
    join,
    open_table,
    people,
    position,
    settle,
    token_of,
)

#: None is in the standard set, so each can be looked for in the bytes.
SECRET_HANDS = ["red/red", "blue/blue", "green/green"]
SECRET_DECK = ["1/1", "2/2", "3/3"]


def secrets_in(data):
    return {card for card in SECRET_HANDS + SECRET_DECK if card.encode() in data}


def framed(body):
    return len(body).to_bytes(4, "big") + body


async def test_no_byte_holds_another_hand_or_the_deck(tmp_path):
    state = position(3, ["IF draw THEN take_card"], SECRET_HANDS, deck=tuple(map(parse_card, SECRET_DECK)))
    table, (ada, _, cat) = await hosted_at(state, tmp_path / "game.rulz")
    cat.crash()
    token = token_of(table, "P2")
    player, spectator = await RawPeer.heir(table, token), await RawPeer.heir(table, b"s" * 16)
    for move in (moves.DRAW, moves.apply(0), moves.target(1)):
        await ada.play(move)
    await player.drain()
    await spectator.drain()
    assert len(ada.latest.views[0].hand) == 3
    returning, late = await RawPeer.heir(table, token), await RawPeer.hello(table, b"l" * 16)
    assert secrets_in(player.received) == secrets_in(returning.received) == {"green/green"}
    assert secrets_in(spectator.received) == secrets_in(late.received) == set()
    assert b"e" * 64 in player.received, "it is listed as an heir"
    kept = table.room.secrets
    hidden = [
        token,
        credentials.reclaim_secret(token),
        *map(bytes.fromhex, (kept.token, kept.desktop_invitation)),
    ]
    keys = [seat.key.encode() for seat in table.room.seats[1:]]
    keys += [re.escape(form) for each in hidden for form in (each, each.hex().encode())]
    for peer in (player, returning, spectator, late):
        assert b"card_passed" in peer.received
        assert not re.search(b"|".join([b"seed", b"draws", *keys]), peer.received)


@pytest.mark.parametrize("who", ["heir", "spectator"])
async def test_what_a_guest_is_sent_does_not_depend_on_anything_hidden(tmp_path, who):
    heard = []
    for name, hands, step in [("a", ["red/3", "cheat/4"], 1), ("b", ["plus/5", "blue/1"], -1)]:
        state = position(3, ["IF draw THEN 1< all"], hands)
        state = replace(state, deck=state.deck[::step])
        table, (ada, _, cat) = await hosted_at(state, tmp_path / name, timing=Timing(pace=0))
        cat.crash()
        peer = await (RawPeer.heir(table, token_of(table, "P2")) if who == "heir" else RawPeer.hello(table))
        await ada.play(moves.DRAW)
        await ada.play(moves.apply(0))
        await peer.drain(ada.latest.countdown + 1)
        heard.append([message for message in peer.messages if message["type"] == "change"])
        assert b"bookkeeping" in peer.received or who == "spectator"
    assert heard[0] == heard[1]
    assert len(heard[0]) == 4


@pytest.mark.parametrize(
    ("password", "fields", "cause"),
    [
        ("open sesame", {}, "password_needed"),
        ("open sesame", {"proof": b"guess"}, "wrong_password"),
        ("", {"players": [{"name": "Eve", "pawn": 0}]}, "table_full"),
        ("", {"version": 2, "players": "changed"}, "other_version"),
    ],
)
async def test_a_refused_join_learns_nothing(password, fields, cause):
    peer = await RawPeer.hello(await open_table(2, people(2), password=password), **fields)
    greeting, _ = peer.messages
    assert peer.farewell == cause
    assert set(greeting) <= {"type", "protocol", "version", "table", "nonce", "salt", "knows"}
    assert not re.search(b"Table|P0|sesame", peer.received)


async def test_a_hosted_game_has_no_seed_and_its_save_no_password_or_token(tmp_path):
    path = tmp_path / "game.rulz"
    table = await open_table(2, people(1), password="open sesame", path=path, autostart=True)
    bob = await join(table, "Bob", password="open sesame")
    assert saves.read(path).header.seed is None
    bob.crash()
    token = token_of(table, "Bob")
    assert credentials.encrypted_key(token) in path.read_text()
    kept, reclaim = table.room.secrets, credentials.reclaim_secret(token)
    hidden = ["sesame", token.hex(), reclaim.hex(), kept.token, kept.desktop_invitation, "PRIVATE"]
    assert [each for each in hidden if each in path.read_text()] == []


async def test_a_proof_serves_once():
    table = await open_table(password="pw")
    peer = await RawPeer.connect(table)
    greeting = await peer.read()
    proof = credentials.password_proof(credentials.password_secret("pw", greeting["salt"]), greeting["nonce"])
    peer.send({"type": "hello", "version": 1, "token": b"a" * 16, "proof": proof})
    assert (await peer.read())["type"] == "welcome"
    assert (await RawPeer.hello(table, proof=proof)).farewell == "wrong_password"


def nested(depth):
    return {"type": "ping", "extra": msgpack.unpackb(b"\x91" * (depth - 2) + b"\x90")}


JUNK = {
    "http": b"GET / HTTP/1.1\r\n\r\n",
    "huge frame": b"\xff\xff\xff\xff",
    "empty frame": framed(b""),
    "not msgpack": framed(b"\xc1"),
    "two values": framed(b"\x80\x80"),
    "huge list": framed(b"\xdd\xff\xff\xff\xff"),
    "bad text": framed(b"\x81\xa4type\xa1\xff"),
    "list as a key": framed(b"\x81\x90\x01"),
    "very deep": framed(b"\x91" * 10_000),
    "too deep": framed(msgpack.packb(nested(protocol.MAX_NESTING + 1))),
    "not a map": framed(msgpack.packb([1])),
    "unknown type": framed(msgpack.packb({"type": "shown", "number": "x"})),
    "wrong field": framed(
        msgpack.packb({"type": "play", "seat": True, "move": {"kind": "roll"}, "number": 0})
    ),
    "long chat": framed(msgpack.packb({"type": "say", "text": "a" * 301})),
    "long name": framed(msgpack.packb({"type": "add_player", "player": {"name": "a" * 41, "pawn": 0}})),
    "short token": framed(msgpack.packb({"type": "hello", "version": 1, "token": b""})),
}


@pytest.mark.parametrize("admitted", [False, True])
async def test_junk_closes_that_connection_with_a_reason_and_bans_nobody(admitted):
    table = await open_table()
    bob = await join(table, "Bob")
    for name, junk in JUNK.items():
        peer = await (RawPeer.hello(table) if admitted else RawPeer.connect(table))
        peer.write(junk)
        await peer.drain()
        assert (peer.farewell, bool(peer.messages[-1]["detail"])) == ("bad_message", True), name
    assert bob.connected
    assert (await join(table, "Cat")).lobby.seats == (1,)


async def test_unknown_fields_and_dribbled_bytes_are_fine():
    table = await open_table()
    peer = await RawPeer.hello(table, colour="blue")
    peer.send(nested(protocol.MAX_NESTING))
    for byte in framed(msgpack.packb({"type": "say", "text": "hi", "volume": 11})):
        peer.write(bytes([byte]))
        await settle()
    assert table.client.chat_log[0].text == "hi"


async def test_hello_comes_first_and_once():
    table = await open_table()
    early, twice = await RawPeer.connect(table), await RawPeer.hello(table)
    early.send({"type": "set_ready", "ready": True})
    twice.send({"type": "hello", "version": 1, "token": b"u" * 16})
    for peer in (early, twice):
        await peer.drain()
        assert peer.farewell == "bad_message"


async def test_a_player_who_gives_up_their_seat_watches_under_their_name():
    table = await open_table()
    peer = await RawPeer.hello(table, players=[{"name": "Bob", "pawn": 1}])
    peer.send({"type": "remove_player", "seat": 0})
    await peer.drain()
    assert [spectator.name for spectator in table.client.lobby.spectators] == ["Bob"]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "ping"},
        {"type": "start"},
        {"type": "say", "text": "spam"},
        {"type": "set_ready", "ready": True},
    ],
)
async def test_a_flood_is_cut_off(message):
    peer = await RawPeer.hello(await open_table())
    for _ in range(1000):
        peer.send(message)
    await peer.drain(1)
    assert peer.farewell == "too_fast"


async def test_idle_connections_are_bounded_and_lock_nobody_out():
    table = await open_table()
    idle = [await RawPeer.connect(table) for _ in range(limits.MAX_NEWCOMERS + 5)]
    await settle()
    assert len(table.connections) == limits.MAX_NEWCOMERS
    assert (await join(table, "Bob")).connected
    await idle[-1].drain(USUAL.hello + 1)
    assert idle[-1].farewell == "too_slow"


async def test_spectators_are_bounded_but_players_still_get_in():
    table = await open_table()
    peers = [await RawPeer.hello(table, b"%16d" % count) for count in range(MAX_SPECTATORS + 1)]
    assert [peer.farewell for peer in peers[-2:]] == [None, "too_many_connections"]
    assert (await join(table, "Bob")).lobby.seats == (0,)


async def test_well_formed_nonsense_is_refused_and_changes_nothing(tmp_path):
    table, (ada, bob) = await hosted_at(position(2, ["IF action THEN 1>"]), tmp_path / "game.rulz")
    bob.crash()
    token, rng, before = token_of(table, "P1"), Random(0), ada.latest.view
    peer = await RawPeer.hello(table, token, tls=True)
    for _ in range(200):
        number = lambda: rng.choice([-(2**63), -1, 0, 2, 2**64 - 1])  # noqa: E731
        move = {"kind": rng.choice(list(moves.Kind)).name.lower(), "row": number() or 5, "seat": number()}
        peer.send(
            rng.choice(
                [
                    {
                        "type": "play",
                        "seat": rng.choice([1, number()]),
                        "move": move,
                        "number": ada.latest.number,
                    },
                    {"type": "make_claim", "by": 1, "about": number(), "rule_serial": number()},
                    {"type": "vote", "seat": 1, "done": True, "ballot": number()},
                    {"type": "give_seat", "seat": 0, "spectator": number()},
                ]
            )
        )
        await peer.drain(0.25)
    assert [message["type"] for message in peer.messages].count("refused") == 200
    assert ada.latest.view == before


def set_at(message, path, value):
    for key in path[:-1]:
        message = message[key]
    message[path[-1]] = value


@pytest.mark.parametrize(
    ("index", "path", "value", "cause"),
    [
        (0, ["protocol"], "chess", Cause.NOT_RULZ),
        (0, ["version"], 2, Cause.OTHER_VERSION),
        (2, ["seats"], [9], Cause.BAD_MESSAGE),
        (2, ["settings", "board", "floors"], [["start"] * 9000], Cause.BAD_MESSAGE),
        (3, ["fresh"], False, Cause.BAD_MESSAGE),
        (3, ["view", "squares"], [0, 999], Cause.BAD_MESSAGE),
        (3, ["view", "triggered"], 8, Cause.BAD_MESSAGE),
        (3, ["table", "seats"], [0], Cause.BAD_MESSAGE),
        (3, ["events"], [{"type": "rolled", "seat": 7, "face": 1}], Cause.BAD_MESSAGE),
    ],
)
async def test_a_guest_checks_what_a_host_sends(tmp_path, index, path, value, cause):
    table, _ = await hosted_at(position(), tmp_path / "game.rulz")
    messages = (await RawPeer.hello(table)).messages
    messages[0]["knows"].remove("tls")
    set_at(messages[index], path, value)
    address = await fake_host(b"".join(framed(msgpack.packb(message)) for message in messages))
    with pytest.raises(JoinError) as caught:
        await guest.join(address, [])
    assert caught.value.cause is cause
    await settle()


async def test_another_kind_of_server_is_not_rulz():
    with pytest.raises(JoinError, match="not rulz"):
        await guest.join(await fake_host(b"SSH-2.0-OpenSSH\r\n"), people(1))
    await settle()
