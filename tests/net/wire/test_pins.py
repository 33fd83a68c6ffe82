"""Which hosts a pin leads to, and which token each is shown."""

from dataclasses import replace

import pytest

from net.messages.notices import Cause
from net.messages.succession import Heir
from net.storage.credentials import reclaim_secret
from net.storage.tickets import Pin, Ticket
from net.wire import protocol, trust
from net.wire.protocol import MAX_RECLAIMS, Greeting
from net.wire.trust import Credentials

HOST, STRANGER, *HEIRS = (digit * 64 for digit in "01234567")
PIN = Pin("table", "aa" * 32, HOST, 1, heirs=tuple(Heir(each, (), 1) for each in HEIRS))
NOTHING = Credentials()


def greeting(number):
    return Greeting(protocol.NAME, protocol.VERSION, "table", b"", host_number=number)


def after(pin, fingerprint, number, credentials=NOTHING):
    assert trust.objection(greeting(number), fingerprint, pin, credentials) is None
    return trust.pinned(Ticket(b"t" * 32, pin=pin), greeting(number), fingerprint, credentials)


@pytest.mark.parametrize(
    ("fingerprint", "causes"),
    [
        (HOST, [Cause.SUPERSEDED, None, None]),
        (HEIRS[0], [Cause.SUPERSEDED, Cause.OTHER_CERTIFICATE, None]),
        (STRANGER, [Cause.SUPERSEDED, Cause.OTHER_CERTIFICATE, Cause.OTHER_CERTIFICATE]),
        (None, [Cause.NOT_ENCRYPTED] * 3),
    ],
    ids=["host", "heir", "stranger", "plain"],
)
def test_a_lower_number_the_same_and_a_higher(fingerprint, causes):
    assert [trust.objection(greeting(number), fingerprint, PIN, NOTHING) for number in range(3)] == causes


def test_the_token_that_an_earlier_release_would_read_is_never_the_pinned_one():
    ticket = Ticket(b"t" * 32)
    ticket.is_unused = True
    pin = trust.pinned(ticket, greeting(0), HOST, NOTHING)
    assert (pin.token == ticket.token.hex(), pin.reclaims) == (False, ())


def test_heirs_who_are_lost_before_they_answer_leave_their_number_to_the_next():
    pins = [PIN]
    for heir in HEIRS:
        pins.append(after(pins[-1], heir, 2))
        assert after(pins[-1], heir, 2) == pins[-1]
    assert len({pin.token for pin in pins}) == len(pins)
    first, before_last = (reclaim_secret(bytes.fromhex(pins[at].token)).hex() for at in (0, -2))
    reclaims = pins[-1].reclaims
    assert (reclaims[0], reclaims[-1], len(reclaims)) == (first, before_last, MAX_RECLAIMS)


def test_one_who_has_answered_keeps_its_number():
    answered = replace(after(PIN, HEIRS[0], 2), reclaims=())
    assert trust.objection(greeting(2), HEIRS[1], answered, NOTHING) is Cause.OTHER_CERTIFICATE


def test_an_heirs_invitation_gives_a_guest_of_the_first_host_its_seat():
    pin = after(PIN, HEIRS[0], 2, Credentials(vouched_for=HEIRS[0]))
    assert pin.reclaims == (reclaim_secret(bytes.fromhex(PIN.token)).hex(),)
