"""The line that leads a guest to a table: whatever a messenger does to it, and what it opens."""

import base64
import socket
import zlib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from net.lan import addresses, guest
from net.lan.addresses import Address
from net.lan.invitation import START, Invitation, is_invitation, parse_place
from net.messages import requests
from net.messages.notices import Cause
from net.messages.players import Player
from tests.support.going_on import go_on, lose
from tests.support.network import RawPeer, Seen, open_table, people, refusal, settle

DAMAGED = "cut short, or has been changed: copy all of it again"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
SAMPLE = Invitation("01" * 8, (Address("192.168.1.20"), Address("fd00::1")), "ab" * 32, bytes(range(16)))
LINE = str(SAMPLE)


@st.composite
def invitations(draw):
    port = draw(st.integers(1, 65535))
    hosts = sorted(draw(st.lists(st.ip_addresses(), min_size=1, max_size=6)), key=lambda host: host.version)
    table, fingerprint, secret = (draw(st.binary(min_size=size, max_size=size)) for size in (8, 32, 16))
    return Invitation(
        table.hex(), tuple(Address(str(host), port) for host in hosts), fingerprint.hex(), secret
    )


STRAY = ("\n", "\r\n", " ", "\t", "\u00a0", "\u200b", "\u00ad", "\u200e", "\n> ", "\n>> ", "-\n", "=\n")
ROUND = (
    ("", ""), ('"', '"'), ("« ", " »"), ("`", "`"), ("<", ">."), ("*", "*"),
    ("Voilà l'invitation pour RULZ : ", " à ce soir 😀"), ("[21:04] Ada: ", "\nSee you at 8\n"),
)  # fmt: skip


@given(invitations(), st.randoms(use_true_random=False), st.sampled_from(ROUND))
def test_it_survives_a_messenger(invitation, rng, round_it):
    letters = list(rng.choice([str.upper, str.lower, str.title])(str(invitation)))
    for _ in range(rng.randrange(12)):
        letters.insert(rng.randrange(len(letters)), rng.choice(STRAY))
    assert parse_place(round_it[0] + "".join(letters) + round_it[1]) == invitation


def test_it_is_one_short_word_that_no_log_of_its_parts_gives_away():
    assert set(LINE.removeprefix(START)) <= set(LETTERS)
    assert len(str(replace(SAMPLE, addresses=SAMPLE.addresses[:1]))) == 115
    assert repr(SAMPLE.secret) not in repr(SAMPLE)


def test_one_that_is_cut_anywhere_says_so():
    ends = [LINE[:at] + words for at in range(len(START), len(LINE)) for words in ("", " see you")]
    holes = [LINE[:at] + LINE[at + size :] for at in range(len(LINE) - 20) for size in (1, 20)]
    for text in (*ends, *holes, *(LINE[at:] for at in range(1, len(LINE) - 26))):
        with pytest.raises(ValueError, match=DAMAGED):
            parse_place(text)


def test_one_that_is_changed_anywhere_says_so():
    """The last letter has bits to spare, so it may be changed and mean the same."""
    for at in range(len(LINE) - 1):
        for other in set(LETTERS + "01é") - {LINE[at]}:
            with pytest.raises(ValueError, match=DAMAGED):
                parse_place(LINE[:at] + other + LINE[at + 1 :])


@pytest.mark.parametrize("tail", [b"\0\1", b"\0\1\0", b"\0\1\4ab", b"\0\1\5abcde", b"\0\0\4abcd"])
def test_so_does_one_that_was_made_with_no_address(tail):
    data = bytes([57 + len(tail) + 4, *bytes(56), *tail])
    with pytest.raises(ValueError, match=DAMAGED):
        parse_place(START + base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode())


@pytest.mark.parametrize("text", ["rulz1", "RULZ1:7859", "rulz1.local", "[fe80::1]:2", "a" * 63 + ".example"])
def test_an_address_is_not_taken_for_one(text):
    assert (is_invitation(text), type(parse_place(text))) == (False, Address)


def test_of_many_addresses_those_of_ipv4_are_kept():
    many = (*(Address(f"fd00::{at}") for at in range(1, 8)), Address("100.64.0.7"))
    assert parse_place(str(replace(SAMPLE, addresses=many))).addresses == (many[-1], *many[:5])


@pytest.mark.parametrize(
    ("bind", "hosts"),
    [
        ("fe80::1%eth0", ["fe80::1"]),
        ("0.0.0.0", ["10.0.0.2"]),
        (None, ["10.0.0.2", "fd00::2"]),
        ("::1", ["::1"]),
    ],
)
async def test_any_address_that_a_host_keeps_to_gives_one(monkeypatch, bind, hosts):
    table = await open_table()
    monkeypatch.setattr(addresses, "reachable", lambda **_: ["fd00::2", "10.0.0.2"])
    monkeypatch.setattr(table._listener, "bind", bind)
    assert [address.host for address in parse_place(str(table.invitation)).addresses] == hosts
    monkeypatch.setattr(addresses, "reachable", lambda **_: [])
    assert (table.invitation is None) == (bind in (None, "0.0.0.0"))


async def by(invitation, name, **options):
    return Seen(await guest.join(str(invitation), [Player(name, 0)], **options))


async def test_it_stands_for_the_password_until_there_is_a_new_one():
    table = await open_table(password="pw")
    old = table.invitation
    bob = await by(old, "Bob")
    assert (bob.lobby.seats, bob.link.pin.fingerprint) == ((0,), table.fingerprint)
    table.client.send(requests.SetPassword("new"))
    await settle()
    assert await refusal(by(old, "Cat")) is Cause.PASSWORD_NEEDED
    bob.crash()
    welcome = [await by(old, "Bob"), await by(old, "Cat", password="new"), await by(table.invitation, "Dan")]
    assert [each.lobby.seats for each in welcome] == [(0,), (1,), (2,)]


async def test_its_secret_counts_for_nothing_over_the_plain_link():
    table = await open_table(password="pw")
    peers = [await RawPeer.hello(table, tls=tls, invitation=table.invitation.secret) for tls in (False, True)]
    assert [peer.farewell for peer in peers] == ["password_needed", None]


async def test_one_that_is_cut_is_not_looked_up_as_a_name(monkeypatch):
    monkeypatch.delattr(socket, "getaddrinfo")
    for text in (LINE[:-5], LINE[40:80], LINE[20:].lower()):
        assert await refusal(by(text, "Bob")) is Cause.BAD_INVITATION


async def test_the_first_hosts_still_leads_its_guest_to_the_next():
    table = await open_table(3, people(1), autostart=True)
    invitation = table.invitation
    guests = [await by(invitation, name) for name in ("Bob", "Cat")]
    await settle()
    await lose(table, guests)
    new_table, (_, cat) = await go_on(guests)
    cat.crash()
    cat = await by(invitation, "Cat")
    assert (cat.latest.seats, cat.link.pin.fingerprint) == ((2,), new_table.fingerprint)
