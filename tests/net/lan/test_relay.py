"""What somebody between a guest and its host can read and do, and a link that is slow."""

import asyncio
from dataclasses import replace

import msgpack
import pytest

from core import moves, sets
from net.lan import guest
from net.lan.tls import Certificate
from net.messages import requests
from net.messages.events import PlayedFor, TimedOut, VoteClosed
from net.messages.notices import Cause, LinkState, LinkStatus
from net.messages.players import Player
from net.storage.credentials import reclaim_secret
from net.storage.tickets import Ticket
from net.table.timing import USUAL
from tests.support.network import (
    RawPeer,
    Seen,
    hosted_at,
    join,
    now,
    open_table,
    position,
    refusal,
    settle,
    until,
    vote,
)
from tests.support.relay import Relay, hide_tables

OTHER = "0" * 16


@pytest.fixture(autouse=True)
def _no_way_round(monkeypatch):
    hide_tables(monkeypatch)


def invitation_by(relay):
    return str(replace(relay.table.invitation, addresses=(relay.address,)))


def kinds_in(data):
    """Of messages that are in the clear."""
    kinds, data = [], bytes(data)
    while data:
        stop = 4 + int.from_bytes(data[:4])
        kinds.append(msgpack.unpackb(data[4:stop])["type"])
        data = data[stop:]
    return [kind for kind in kinds if kind != "ping"]


async def play_to_the_end(table, bob):
    ada = Seen(table.client).autoplay("greedy")
    bob.autoplay("greedy").send(requests.SetReady(True))
    await until(lambda: ada.lobby.can_start)
    ada.send(requests.Start())
    await until(lambda: bob.latest and bob.latest.over, seconds=10**4, step=1)
    return ada


@pytest.mark.parametrize("way", ["password", "invitation", "plain"])
async def test_a_relay_reads_nothing_of_a_whole_game_unless_the_link_is_plain(way):
    table = await open_table(
        2, [Player("Adelaide", 0)], password="open sesame", timing=replace(USUAL, pace=0)
    )
    relay = await Relay.to(table)
    relay.strips = way == "plain"
    if way == "invitation":
        bob = Seen(await guest.join(invitation_by(relay), [Player("Bartholomew", 1)]))
    else:
        bob = await relay.join("Bartholomew", password="open sesame", allows_unproved=relay.strips)
    bob.chat("Good luck to you")
    table.client.chat("And the same to you")
    await play_to_the_end(table, bob)
    sought = {
        "names": [b"Adelaide", b"Bartholomew"],
        "chat": [b"Good luck to you", b"And the same to you"],
        # Shorter ones would turn up by chance.
        "cards": [str(card).encode() for card in sets.standard().deck if len(str(card)) > 6],
        "token": [bob.link._ticket.token],
        "password": [b"open sesame", bytes.fromhex(table.room.hosting.secret)],
        "invitation": [table.invitation.secret],
    }
    heard = relay.from_guests + relay.from_host
    read = {what for what, forms in sought.items() if any(form in heard for form in forms)}
    assert read == ({"names", "chat", "cards", "token"} if way == "plain" else set())
    assert (bob.link.is_encrypted, len(bob.chat_log), len(heard) > 5000) == (way != "plain", 2, True)


async def test_a_relay_whose_certificate_is_trusted_does_read_the_token_and_the_invitation():
    """What the other tests look for can be found."""
    relay = await Relay.to(table := await open_table())
    relay.certificate = Certificate.named(OTHER)
    forged = replace(table.invitation, addresses=(relay.address,), fingerprint=relay.certificate.fingerprint)
    bob = Seen(await guest.join(forged, [Player("Bob", 1)]))
    assert kinds_in(relay.from_guests) == ["hello"]
    assert bob.link._ticket.token in relay.from_guests
    assert table.invitation.secret in relay.from_guests


async def test_a_changed_byte_ends_that_connection_and_the_guest_comes_back():
    table = await open_table()
    bob = await join(table, "Bob")
    stream = bob.link.end.transport.stream
    write = stream.write
    stream.write = lambda data: write(data[:-1] + bytes([data[-1] ^ 1]))
    bob.chat("Hello")
    await until(lambda: not bob.connected, 1)
    await until(lambda: bob.connected)
    assert (list(table.client.chat_log), bob.lobby.seats) == ([], (0,))


# A guest who knows whom to expect.

MEDDLING = {
    "strips": Cause.NOT_ENCRYPTED,
    "another certificate": Cause.OTHER_CERTIFICATE,
    "an heir's, with the same number": Cause.OTHER_CERTIFICATE,
    "another, with a higher number": Cause.OTHER_CERTIFICATE,
}


def meddle(relay, how, heir=None):
    relay.cut()
    relay.strips = how == "strips"
    if how not in (None, "strips"):
        relay.certificate = Certificate.named(heir.link.pin.identity if "heir" in how else OTHER)
    else:
        relay.certificate = None
    relay.greeting = {"host_number": 1} if "higher" in (how or "") else {}


async def pinned_by_relay():
    """In a game at which Cat is an heir."""
    table = await open_table(2, autostart=True)
    relay, cat = await Relay.to(table), await join(table, "Cat")
    bob = await relay.join("Bob")
    await until(lambda: bob.latest)
    assert cat.link.as_heir(cat.link.pin.identity).fingerprint in {
        each.fingerprint for each in bob.link.pin.heirs
    }
    return relay, bob, cat


@pytest.mark.parametrize("how", MEDDLING)
async def test_a_guest_who_is_coming_back_says_nothing_to_it_and_waits_for_the_true_host(how):
    relay, bob, cat = await pinned_by_relay()
    pin = bob.link.pin
    meddle(relay, how, cat)
    await asyncio.sleep(10)
    assert (relay.calls > 2, kinds_in(relay.from_guests), bob.status.state) == (
        True,
        [],
        LinkState.RECONNECTING,
    )
    assert bob.status.other_certificate == (relay.certificate and relay.certificate.fingerprint)
    meddle(relay, None)
    await until(lambda: bob.connected)
    assert (bob.link.pin, bob.lobby.seats) == (pin, (1,))


@pytest.mark.parametrize("how", MEDDLING)
async def test_nor_does_one_who_has_restarted_and_its_ticket_survives(how):
    relay, bob, cat = await pinned_by_relay()
    token = bob.link.pin.token
    bob.crash()
    await settle()
    meddle(relay, how, cat)
    for options in ({}, {"password": "any", "allows_unproved": True}):
        assert await refusal(relay.join("Bob", **options)) is MEDDLING[how]
    assert kinds_in(relay.from_guests) == []
    meddle(relay, None)
    bob = await relay.join("Bob")
    assert (bob.link.pin.token, bob.latest.seats) == (token, (1,))


async def test_an_heir_who_claims_the_next_number_is_shown_a_new_token_that_opens_no_seat_here():
    relay, bob, cat = await pinned_by_relay()
    token = bytes.fromhex(bob.link.pin.token)
    bob.crash()
    await settle()
    meddle(relay, "an heir's, with a higher number", cat)
    assert await refusal(relay.join("Bob")) is Cause.ALREADY_STARTED
    assert (token in relay.from_guests, reclaim_secret(token) in relay.from_guests) == (False, True)


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("strips", Cause.NOT_ENCRYPTED),
        ("another certificate", Cause.NOT_INVITED_HOST),
        ("another, with a higher number", Cause.NOT_INVITED_HOST),
    ],
)
async def test_nor_does_one_who_has_an_invitation(how, cause):
    relay = await Relay.to(await open_table(password="pw"))
    meddle(relay, how)
    joining = guest.join(invitation_by(relay), [Player("Bob", 1)], password="pw", allows_unproved=True)
    assert (await refusal(joining), relay.calls > 0, kinds_in(relay.from_guests)) == (cause, True, [])


async def test_an_invitation_outranks_a_false_pin_and_voids_the_token_that_it_gave_away():
    table = await open_table(2, [Player("Ada", 0)], autostart=True)
    relay = await Relay.to(table)
    meddle(relay, "another certificate")
    bob = await relay.join("Bob")
    stolen = bytes.fromhex(bob.link.pin.token)
    assert stolen in relay.from_guests
    bob.crash()
    await settle()
    relay.cut()
    assert await refusal(guest.join(invitation_by(relay), [Player("Bob", 1)])) is Cause.NOT_INVITED_HOST
    assert kinds_in(relay.from_guests) == []
    bob = Seen(await guest.join(str(table.invitation), [Player("Bob", 1)]))
    assert (bob.latest.seats, bob.link.pin.fingerprint) == ((1,), table.fingerprint)
    assert (await RawPeer.hello(table, stolen, tls=True)).messages[2]["seats"] == []


async def test_a_certificate_that_is_accepted_is_not_shown_the_invitation():
    relay = await Relay.to(table := await open_table())
    bob = Seen(await guest.join(invitation_by(relay), [Player("Bob", 1)]))
    meddle(relay, "another certificate")
    await until(lambda: bob.status.other_certificate)
    bob.accept_certificate(bob.status.other_certificate)
    await until(lambda: bob.connected)
    assert ("hello" in kinds_in(relay.from_guests), table.invitation.secret in relay.from_guests) == (
        True,
        False,
    )


# A guest who has only the password.


async def test_a_relay_cannot_pass_a_proof_on():
    relay = await Relay.to(table := await open_table(password="pw"))
    meddle(relay, "another certificate")
    assert await refusal(relay.join("Bob", password="pw")) is Cause.WRONG_PASSWORD
    assert (kinds_in(relay.from_guests), kinds_in(relay.from_host)) == (["proof"], ["bye"])
    assert table.client.lobby.players == ()


@pytest.mark.parametrize("how", ["strips", "another certificate"])
async def test_a_relay_that_hides_the_encryption_or_the_password_is_asked_about(how):
    relay = await Relay.to(await open_table(password="pw"))
    meddle(relay, how)
    relay.greeting = {} if relay.strips else {"salt": None}
    assert await refusal(relay.join("Bob", password="pw")) is Cause.UNPROVED
    assert kinds_in(relay.from_guests) == []


async def test_a_pin_that_was_made_with_no_password_does_not_excuse_a_host_from_proving_one():
    table = await open_table(2, [Player("Ada", 0)], autostart=True)
    relay = await Relay.to(table)
    meddle(relay, "another certificate")
    (await relay.join("Bob")).crash()
    table.client.send(requests.SetPassword("pw"))
    await settle()
    relay.cut()
    assert await refusal(relay.join("Bob", password="pw")) is Cause.WRONG_PASSWORD
    assert kinds_in(relay.from_guests) == ["proof"]


# 150 ms each way.


async def test_a_distant_guest_joins_comes_back_and_plays_to_the_end_with_no_false_timeout():
    table = await open_table(2, [Player("Ada", 0)], password="pw")
    relay, began = await Relay.to(table, delay=0.15), now()
    bob = await relay.join("Bob", password="pw")
    assert now() - began == pytest.approx(12 * 0.15, abs=0.05), "six round trips, with TCP's own"
    relay.cut()
    await until(lambda: not bob.connected)
    await until(lambda: bob.connected, 3)
    ada = await play_to_the_end(table, bob)
    assert [each.state for each in bob.all(LinkStatus)] == [LinkState.RECONNECTING, LinkState.CONNECTED]
    assert (bob.latest.view, ada.events(TimedOut | PlayedFor), relay.calls) == (ada.latest.view, [], 2)


async def test_a_distant_guest_hears_its_move_one_round_trip_later_and_its_vote_counts(tmp_path):
    state = position(3, ["IF draw THEN action"], active=1)
    table, (ada, bob, cat) = await hosted_at(state, tmp_path / "game.rulz")
    relay = await Relay.to(table, delay=0.15)
    bob.crash()
    cat.crash()
    bob, cat = await relay.join("P1"), await relay.join("P2")
    began = now()
    await bob.play(moves.DRAW)
    await until(lambda: bob.latest.moves == 1, step=0.005)
    assert now() - began == pytest.approx(0.3, abs=0.02)
    await bob.play(moves.apply(0))
    await until(lambda: cat.latest.ballot)
    vote(ada, 0, False)
    vote(cat, 2, True)
    await until(lambda: bob.events(VoteClosed), 0.5)
    (closed,) = bob.events(VoteClosed)
    assert (closed.yes, closed.no, bob.all(LinkStatus), cat.all(LinkStatus)) == (1, 1, [], [])


async def test_a_distant_guest_has_the_time_to_take_the_ticket_of_a_hung_copy():
    table = await open_table()
    (await join(table, "Bob")).crash()
    hung = Ticket.take(table.room.hosting.table, "Bob")
    relay = await Relay.to(table, delay=0.3)
    assert (await relay.join("Bob")).lobby.seats == (0,)
    hung.release(keep=True)
