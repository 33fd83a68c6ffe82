"""Whom a guest says hello to, and with which token. All of this is settled before the token is sent."""

import secrets
from dataclasses import dataclass, field, replace

from net.messages.notices import Cause
from net.storage.credentials import reclaim_secret
from net.storage.tickets import Pin, Ticket
from net.wire.protocol import MAX_RECLAIMS, Greeting

_HOSTS_REMEMBERED = 16


@dataclass(frozen=True, slots=True)
class Credentials:
    password: str = field(default="", repr=False)
    #: An invitation's. It is shown only to the certificate that the invitation has `vouched_for`.
    secret: bytes = field(default=b"", repr=False)
    #: A fingerprint that the player was asked about.
    accepted: str | None = None
    #: Use the password at a host that cannot prove it back.
    allows_unproved: bool = False
    vouched_for: str | None = None


def objection(
    greeting: Greeting, fingerprint: str | None, pin: Pin | None, credentials: Credentials
) -> Cause | None:
    """Why not to say hello to this host. A plain link has no `fingerprint`."""
    expects_a_certificate = pin or credentials.vouched_for or credentials.accepted
    if expects_a_certificate and (cause := _other_host(greeting, fingerprint, pin, credentials)):
        return cause
    cannot_prove = fingerprint is None or greeting.salt is None
    if cannot_prove and wants_proof(pin, credentials) and not credentials.allows_unproved:
        return Cause.UNPROVED
    return None


def wants_proof(pin: Pin | None, credentials: Credentials) -> bool:
    """Whether the password is all that can tell the true host from whoever answered first."""
    is_unknown = credentials.vouched_for is None and (pin is None or pin.is_unproved)
    return is_unknown and bool(credentials.password.strip())


def pinned(ticket: Ticket, greeting: Greeting, fingerprint: str, credentials: Credentials) -> Pin:
    """For a host that has met no `objection`.

    A token serves one table's save, over one kind of link. Any other gets a new one, and a way to reclaim.
    """
    pin, number, new = ticket.pin, greeting.host_number, secrets.token_hex(32)
    is_unproved = not (credentials.vouched_for or credentials.password.strip())
    if pin is None:
        reclaims = () if ticket.is_unused else (ticket.token.hex(),)
        identity = secrets.token_hex(8)
        return Pin(greeting.table, new, fingerprint, number, reclaims, identity, is_unproved=is_unproved)
    if number > pin.host_number or pin.is_heir(fingerprint, number):
        pin = _with_token(pin, new, reclaim_secret(ticket.token))
    elif _is_contradicted(pin, credentials):
        # The host that was pinned may have been a false one, and has seen the token.
        pin = replace(_with_token(pin, new, ticket.token), heirs=())
    if fingerprint != pin.fingerprint:
        pin = replace(pin, earlier=(*pin.earlier, pin.fingerprint)[-_HOSTS_REMEMBERED:])
    is_unproved &= pin.is_unproved
    return replace(pin, fingerprint=fingerprint, host_number=number, is_unproved=is_unproved)


def _other_host(
    greeting: Greeting, fingerprint: str | None, pin: Pin | None, credentials: Credentials
) -> Cause | None:
    if fingerprint is None:
        return Cause.NOT_ENCRYPTED
    if pin is not None and greeting.host_number < pin.host_number:
        return Cause.SUPERSEDED
    if fingerprint in (credentials.vouched_for, credentials.accepted):
        return None
    if pin is None or _is_contradicted(pin, credentials):
        return Cause.NOT_INVITED_HOST
    if fingerprint == pin.fingerprint or pin.is_heir(fingerprint, greeting.host_number):
        return None
    return Cause.OTHER_CERTIFICATE


def _is_contradicted(pin: Pin, credentials: Credentials) -> bool:
    """By an invitation from a host that the pin has never led to."""
    return credentials.vouched_for not in (None, pin.fingerprint, *pin.earlier)


def _with_token(pin: Pin, token: str, reclaim: bytes) -> Pin:
    """The oldest reclaims are kept, since the hosts after those never answered."""
    return replace(pin, token=token, reclaims=(*pin.reclaims[: MAX_RECLAIMS - 1], reclaim.hex()))
