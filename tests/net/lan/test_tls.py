"""The encrypted link at the host: its handshake, its password, its tokens and its certificate."""

import asyncio
import hashlib
import json
import ssl
import stat
import sys
import tempfile
from unittest import mock

import pytest

from net.lan import guest, tls
from net.lan.guest import JoinError
from net.lan.tls import Certificate
from net.messages import requests
from net.messages.notices import Cause, LinkState, Options
from net.messages.players import Player
from net.storage import paths, table_secrets
from net.storage.credentials import encrypted_key, password_proof, password_secret, reclaim_secret
from net.storage.tickets import Ticket
from net.table.timing import USUAL
from net.wire.host_end import HostEnd
from net.wire.protocol import Proof
from tests.support.network import (
    RawPeer,
    address_of,
    closing,
    crash,
    join,
    now,
    open_table,
    people,
    refusal,
    resume,
    settle,
    token_of,
    until,
)
from tests.support.web import Tab, open_phones

BOB = [{"name": "Bob", "pawn": 1}]
NAME = "0" * 16


def kinds(peer):
    return [message["type"] for message in peer.messages if message["type"] != "ping"]


async def game_with_bob(path, **options):
    table = await open_table(2, people(1), path=path, autostart=True, **options)
    return table, await join(table, "Bob", **options)


def certificate_file(table):
    return paths.data_dir() / "tables" / f"{table.room.hosting.table}.pem"


# The handshake.


async def test_a_host_greets_again_inside_tls_1_3_on_the_same_connection():
    peer = await RawPeer.hello(table := await open_table(), tls=True)
    secured = peer._writer.get_extra_info("ssl_object")
    assert (secured.version(), kinds(peer)) == ("TLSv1.3", ["greeting", "welcome", "lobby"])
    assert hashlib.sha256(secured.getpeercert(binary_form=True)).hexdigest() == table.fingerprint


async def test_a_host_refuses_tls_1_2():
    peer = await RawPeer.connect(table := await open_table())
    with pytest.raises(ssl.SSLError, match="PROTOCOL_VERSION"):
        await peer.start_tls(newest=ssl.TLSVersion.TLSv1_2)
    await settle()
    assert table.server.ends == []


async def test_so_does_a_guest():
    table = await open_table()
    context = table._certificate.context
    context.minimum_version = context.maximum_version = ssl.TLSVersion.TLSv1_2
    assert await refusal(join(table, "Bob")) is Cause.CONNECTION_LOST
    assert table.client.lobby.players == ()


async def test_pings_are_held_until_the_first_byte():
    peer = await RawPeer.connect(await open_table())
    await asyncio.sleep(USUAL.hello - 0.5)
    # A ping in the clear would now be taken for the host's half of the handshake.
    await peer.start_tls()
    await peer.drain(USUAL.heartbeat)
    assert [message["type"] for message in peer.messages] == ["greeting", "ping"]


def client_hello():
    sent = bytearray()
    tls.Session(sent.extend).decrypt(b"")
    return bytes(sent)


@pytest.mark.parametrize(
    ("pieces", "seconds"),
    [
        (lambda hello: [hello[:1]], USUAL.hello),
        (lambda hello: [hello], USUAL.hello),
        (lambda hello: [hello[at : at + 1] for at in range(20)], USUAL.hello),
        (lambda hello: [hello[:1] + bytes(200)], 0),
        (lambda hello: [hello + b"\x17\x03\x03\x00\x20" + bytes(32)], 0),
    ],
    ids=["one byte", "no answer", "a byte a second", "garbage", "garbage afterwards"],
)
async def test_a_handshake_that_stalls_or_is_garbage_is_dropped(pieces, seconds):
    table = await open_table()
    bob, peer, began = await join(table, "Bob"), await RawPeer.connect(table), now()
    await peer.read()
    for delay, piece in enumerate(pieces(client_hello())[:5]):
        asyncio.get_running_loop().call_later(delay, peer.write, piece)
    await until(lambda: len(table.server.ends) == 1)
    assert now() - began == pytest.approx(seconds, abs=0.1)
    await until(lambda: len(table.connections) == 1, 1)
    assert bob.connected


async def test_a_guest_who_finishes_the_handshake_and_says_no_hello_is_dropped():
    peer = await RawPeer.connect(await open_table(), tls=True)
    await peer.drain(USUAL.hello + 0.1)
    assert peer.farewell == "too_slow"


async def test_what_follows_a_guests_own_end_of_tls_is_not_stored():
    bob = await join(table := await open_table(), "Bob")
    (transport,), own = table.connections, bob.link.end.transport
    with pytest.raises(ssl.SSLWantReadError):
        own._session._tls.unwrap()
    for data in (own._session._outgoing.read(), bytes(1000)):
        own.stream.write(data)
        await settle()
    assert (transport.gone.done(), transport._session._incoming.pending) == (True, 0)


async def test_a_link_that_cannot_encrypt_is_dropped_and_the_others_hear_the_news():
    table = await open_table()
    bob, cat = await join(table, "Bob"), await join(table, "Cat")
    table.server.ends[0].transport._session._tls = mock.Mock(**{"write.side_effect": ssl.SSLWantReadError})
    table.client.chat("Hello")
    await settle()
    assert (bob.connected, cat.chat_log[-1].text) == (False, "Hello")


# The password.


async def guess(table, password, *, fingerprint=None, by="guest"):
    """A peer that has sent its proof, and the proof that it should get back."""
    peer = await RawPeer.connect(table, tls=True)
    greeting = await peer.read()
    secret = password_secret(password, greeting["salt"])
    proof = password_proof(secret, greeting["nonce"], fingerprint or table.fingerprint, by)
    peer.send({"type": "proof", "proof": proof, "nonce": b"n" * 16})
    return peer, password_proof(secret, b"n" * 16, table.fingerprint, by="host")


async def test_the_guest_proves_the_password_first_and_then_the_host():
    table = await open_table(password="pw")
    peer, expected = await guess(table, "pw")
    assert await peer.read() == {"type": "proof", "proof": expected}
    peer.send({"type": "hello", "version": 1, "token": b"t" * 16})
    await peer.drain()
    assert kinds(peer) == ["greeting", "proof", "welcome", "lobby"]


@pytest.mark.parametrize(
    ("password", "options"), [("guess", {}), ("pw", {"fingerprint": "0" * 64}), ("pw", {"by": "host"})]
)
async def test_a_host_proves_nothing_to_a_wrong_guess_or_a_proof_made_for_another_use(password, options):
    peer, _ = await guess(await open_table(password="pw"), password, **options)
    await peer.drain()
    assert (kinds(peer), peer.farewell) == (["greeting", "bye"], "wrong_password")


async def test_the_proof_of_a_plain_link_does_not_serve_over_tls():
    peer = await RawPeer.connect(await open_table(password="pw"), tls=True)
    greeting = await peer.read()
    proof = password_proof(password_secret("pw", greeting["salt"]), greeting["nonce"])
    peer.send({"type": "hello", "version": 1, "token": b"t" * 16, "proof": proof})
    await peer.drain()
    assert peer.farewell == "wrong_password"


async def test_guesses_are_a_second_apart_and_a_hello_cannot_jump_the_queue():
    table, began = await open_table(password="pw"), now()
    peers = [(await guess(table, "guess"))[0] for _ in range(4)]
    peers.pop().send({"type": "hello", "version": 1, "token": b"t" * 16})
    answered = []
    for peer in peers:
        await peer.drain(10)
        answered.append(round(now() - began))
    assert (answered, table.client.lobby.spectators) == ([0, 1, 2], ())


async def test_a_false_host_gets_no_hello(monkeypatch):
    """It takes any proof, and sends back the best that it has: the guest's own."""

    def pretend(end):
        end._is_proved = True
        end.send(Proof(end._proof.proof))

    table = await open_table(password="it does not know")
    monkeypatch.setattr(HostEnd, "_guess_is_wrong", pretend)
    monkeypatch.setattr(HostEnd, "_answer", answer := mock.Mock())
    assert await refusal(join(table, "Bob", password="pw")) is Cause.FALSE_PROOF
    assert (answer.called, Ticket.exists(table.room.hosting.table, "Bob")) == (False, False)


async def test_a_guest_who_is_back_needs_no_password_nor_minds_an_old_one(tmp_path):
    table, bob = await game_with_bob(tmp_path / "game.rulz", password="pw")
    table.client.send(requests.SetPassword("new"))
    for password in ("pw", ""):
        bob.crash()
        bob = await join(table, "Bob", password=password)
        assert bob.latest.seats == (1,)


# Tokens.


async def test_a_pinned_token_opens_nothing_over_the_plain_link_or_for_a_phone(tmp_path):
    table, bob = await game_with_bob(tmp_path / "game.rulz")
    bob.crash()
    token = token_of(table, "Bob")
    refused = await RawPeer.hello(table, token)
    assert (kinds(refused), refused.farewell) == (["greeting", "bye"], "other_version")
    in_the_clear = await RawPeer.hello(table, reclaims=[token, reclaim_secret(token)])
    assert in_the_clear.messages[2]["seats"] == []
    # A phone's token is shorter than a desktop's, but another client's may be as short.
    table = await open_table()
    await RawPeer.hello(table, b"t" * 16, tls=True, players=BOB)
    _, phones = await open_phones(table)
    assert not await Tab(phones, f"{(b't' * 16).hex()}.{'0' * 32}").enter()


async def test_what_guests_are_told_of_a_seat_does_not_open_it(tmp_path):
    table, bob = await game_with_bob(tmp_path / "game.rulz")
    digest = bytes.fromhex(bob.lobby.succession.keys[1].partition(":")[2])
    for secret in (digest, reclaim_secret(bytes.fromhex(bob.link.pin.token))):
        for tls_or_not in (False, True):
            peer = await RawPeer.hello(table, secret, tls=tls_or_not, reclaims=[secret])
            assert peer.messages[2]["seats"] == []
    assert bob.connected


async def test_only_the_heir_itself_is_handed_the_game(tmp_path):
    """Its reclaim secret, as a plain token, has the digest by which it is listed."""
    table, bob = await game_with_bob(tmp_path / "game.rulz")
    peer = await RawPeer.hello(table, reclaim_secret(bytes.fromhex(bob.link.pin.token)))
    await asyncio.sleep(0.1)
    table.server.hand_over(bob.lobby.succession.heirs[0])
    bob.close()
    await peer.drain()
    assert ("hand_over" in kinds(peer), peer.farewell) == (False, "other_version")


@pytest.mark.parametrize("is_resumed", [False, True])
async def test_an_earlier_releases_ticket_gets_its_seat_over_tls_and_its_token_is_then_worthless(
    tmp_path, is_resumed
):
    table, old = await open_table(2, people(1), path=tmp_path / "game.rulz", autostart=True), b"o" * 32
    (await RawPeer.hello(table, old, players=BOB)).close()
    table.client.send(requests.SetPassword("pw"))
    await settle()
    Ticket.take(table.room.hosting.table, "Bob").release(keep=True)
    (ticket,) = (paths.data_dir() / "tickets").iterdir()
    ticket.write_text(json.dumps({"format": 1, "token": old.hex()}) + '\n{"name": "Bob"}\n')
    if is_resumed:
        crash(table)
        table = await resume(tmp_path / "game.rulz")
    bob = await join(table, "Bob")
    assert (bob.latest.seats, bob.link.is_encrypted, bob.lobby.plain) == ((1,), True, ())
    for options in ({"token": old}, {"token": old, "tls": True}, {"reclaims": [old], "tls": True}):
        assert (await RawPeer.hello(table, **options)).farewell == "password_needed"
    bob.crash()
    assert table.room.seats[1].key == encrypted_key(token_of(table, "Bob"))


# Plain guests.


async def test_plain_guests_are_marked_and_the_host_can_refuse_them():
    table = await open_table()
    cat = await join(table, "Cat")
    player, watcher = await RawPeer.hello(table, players=BOB), await RawPeer.hello(table, b"w" * 16)
    assert (cat.lobby.plain, [each.is_plain for each in cat.lobby.spectators]) == ((1,), [True])
    table.client.send(requests.SetOptions(Options(encrypted_only=True)))
    for peer in (player, watcher, await RawPeer.hello(table, b"l" * 16)):
        await peer.drain()
        assert peer.farewell == "other_version"
    assert (await join(table, "Dan")).lobby.seats == (1,)
    assert cat.connected


async def test_a_plain_guest_who_was_waiting_to_come_in_is_refused_too():
    table = await open_table()
    peers = [await RawPeer.hello(table, players=BOB) for _ in range(6)]
    assert any(end.is_queued for end in table.server.ends)
    table.client.send(requests.SetOptions(Options(encrypted_only=True)))
    await peers[-1].drain(2)
    assert (kinds(peers[-1]), table.client.lobby.players) == (["greeting", "bye"], ())


# The certificate.


@pytest.mark.skipif(sys.platform == "win32", reason="there, the user's folder is private as a whole")
async def test_only_its_owner_can_read_a_key_or_a_ticket(tmp_path):
    table, _ = await game_with_bob(tmp_path / "game.rulz")
    files = [path for path in paths.data_dir().rglob("*") if path.is_file()]
    assert sorted(path.suffix for path in files) == [".json", ".pem", ".pem", ".ticket"]
    assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}
    certificate_file(table).chmod(0o644)
    Certificate.named(table.room.hosting.table)
    assert stat.S_IMODE(certificate_file(table).stat().st_mode) == 0o600


async def test_each_table_has_its_own_which_is_not_in_the_save_and_stays_when_it_is_resumed(tmp_path):
    table, bob = await game_with_bob(path := tmp_path / "game.rulz")
    assert table.fingerprint != (await open_table()).fingerprint
    assert [line for line in certificate_file(table).read_text().split() if line in path.read_text()] == []
    crash(table)
    await settle()
    again = await resume(path)
    await until(lambda: bob.connected)
    assert (again.fingerprint, again.invitation) == (table.fingerprint, table.invitation)


async def resumed_elsewhere(table, path):
    crash(table)
    await settle()
    certificate_file(table).unlink()
    table_secrets.forget(table.room.hosting.table)
    return await resume(path)


async def test_on_another_computer_it_is_new_and_a_waiting_guest_is_asked(tmp_path):
    table, bob = await game_with_bob(path := tmp_path / "game.rulz", password="pw")
    moved = await resumed_elsewhere(table, path)
    await asyncio.sleep(10)
    assert bob.status.other_certificate == moved.fingerprint != table.fingerprint
    assert (bob.status.state, moved.client.lobby.players[1].connected) == (LinkState.RECONNECTING, False)
    bob.accept_certificate(moved.fingerprint)
    await until(lambda: bob.connected, 2)
    bob.crash()
    assert (await join(moved, "Bob")).latest.seats == (1,)


@pytest.mark.parametrize("by", ["address", "the old invitation", "the new invitation"])
async def test_so_is_a_guest_who_joins_again_unless_it_has_the_new_invitation(tmp_path, by):
    table, bob = await game_with_bob(path := tmp_path / "game.rulz", password="pw")
    bob.crash()
    moved = await resumed_elsewhere(table, path)
    where, accepted = (
        (table if "old" in by else moved).invitation if "invitation" in by else address_of(moved),
        None,
    )
    if "new" not in by:
        with pytest.raises(JoinError) as caught:
            await guest.join(where, [Player("Bob", 1)])
        assert (caught.value.cause, accepted := caught.value.fingerprint) == (
            Cause.OTHER_CERTIFICATE,
            moved.fingerprint,
        )
    assert closing(await guest.join(where, [Player("Bob", 1)], accepted=accepted)).latest.seats == (1,)


def other_key(text):
    other = tls._new_key_and_certificate()
    return other[: other.index(b"-----BEGIN CERT")] + text[text.index(b"-----BEGIN CERT") :]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: b"\xff" + text,
        lambda text: text[:-100],
        lambda text: text[100:],
        lambda text: text.replace(b"MI", b"!!"),
        other_key,
    ],
    ids=["empty", "not text", "no end", "no start", "not base64", "another key"],
)
def test_a_damaged_file_is_replaced_once(damage):
    first, path = Certificate.named(NAME), table_secrets.find_certificate(NAME)
    path.write_bytes(damage(path.read_bytes()))
    assert first.fingerprint != Certificate.named(NAME).fingerprint == Certificate.named(NAME).fingerprint


async def test_a_data_folder_that_cannot_be_written_still_gives_an_encrypted_table(monkeypatch, tmp_path):
    monkeypatch.setenv("RULZ_HOME", str(tmp_path / "home"))
    # No permission stops an administrator, but a file in the folder's place does.
    (tmp_path / "home").touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    bob = await join(await open_table(), "Bob")
    bob.cut()
    await until(lambda: not bob.connected)
    await until(lambda: bob.connected)
    assert (bob.link.is_encrypted, bob.lobby.seats, [each.name for each in tmp_path.iterdir()]) == (
        True,
        (0,),
        ["home"],
    )
